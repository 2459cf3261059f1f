//! Whatever the mix, luck decides nothing: what is deadly comes at a distance, and there is always
//! something to go for.

use std::collections::HashSet;

use copperhead::{
    Cell, Direction,
    autopilot::{Generalist, Player},
    rules::*,
};
use proptest::{prelude::*, sample::subsequence};

use crate::{
    helpers::{level, seeded, twisted},
    invariants::{
        assert_invariants, has_goal_in_reach, has_goal_in_reach_facing, step_as_previewed,
    },
};

const BOARDS: [&str; 3] = [
    "........... ........... ........... ........... ...>....... ........... ........... ........... ...........",
    "........... .1......... ........... .....#..... ...>.#..... .....#..... ........... .........1. ...........",
    ".....#..... .....#..... ........... .....#..... ...>.###.## .....#..... ##.###..... .....#..... ...........",
];
const STEPS: u64 = 150;

fn setups() -> impl Strategy<Value = Setup> {
    let (older, newer) = Twist::ALL.split_at(Twist::Keys as usize);
    let board = (0..BOARDS.len(), any::<bool>(), 3..14_u32, any::<u64>());
    (board, subsequence(newer, 1..5), subsequence(older, 0..3)).prop_map(
        |((board, wraps, length, seed), newer, older)| {
            let mut setup = level(&BOARDS[board].replace(' ', "\n"));
            (setup.seed, setup.rules.length) = (seed, length);
            setup.rules.edges = if wraps { Edges::Wrap } else { Edges::Solid };
            for twist in newer.into_iter().chain(older) {
                setup.rules.twists.set(twist, true);
                let is_allowed = setup.rules.twists.check().is_ok();
                setup.rules.twists.set(twist, is_allowed);
            }
            setup
        },
    )
}

/// All that is solid, but for the head and the neck. Bricks and crates keep distances of their own.
fn obstacles(view: GameView) -> HashSet<Cell> {
    let mut cells = view.cells_with::<Solid>();
    for passable in view.cells_with::<Passable>() {
        cells.remove(cells.binary_search(&passable).unwrap());
    }
    let front = Vec::from_iter(view.snake().cells().take(2));
    let spared = [front, view.cells_with::<Wall>(), view.cells_with::<Pushable>()].concat();
    cells.into_iter().filter(|cell| !spared.contains(cell)).collect()
}

fn within_three_moves(view: GameView) -> HashSet<Cell> {
    (0..3).fold(HashSet::from([view.snake().head()]), |near, _| {
        let moves = near.iter().flat_map(|&from| Direction::ALL.map(|way| (from, way)));
        moves.filter_map(|(from, way)| view.destination(from, way)).chain(near.clone()).collect()
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn nothing_deadly_appears_near_the_head_and_a_goal_is_always_in_reach(setup in setups()) {
        let (mut game, mut pilot) = (Simulation::new(setup).unwrap(), Generalist::default());
        let mut known = HashSet::from_iter(game.view().snake().cells());
        let mut has_eaten = true;
        while !game.view().progress().is_over() && game.view().progress().steps < STEPS {
            let (view, steps) = (game.view(), game.view().progress().steps);
            let (near, now) = (within_three_moves(view), obstacles(view));
            let sprung = Vec::from_iter(now.difference(&known).filter(|it| near.contains(it)));
            prop_assert!(sprung.is_empty(), "{sprung:?} after {steps} steps");
            if has_eaten || steps % 5 == 0 {
                assert_invariants(&game);
                // A dead end that it has gone into since its last meal is its own doing.
                let back = view.snake().heading().opposite();
                let is_fair = has_goal_in_reach(view) || (!has_eaten && has_goal_in_reach_facing(view, back));
                prop_assert!(is_fair, "nothing to go for after {steps} steps");
            }
            let heading = pilot.choose(view, 0);
            // The head may be the tail by the time that it is seen there.
            let entered = view.snake().preview(heading).map(|stride| stride.to);
            known = now.into_iter().chain(view.snake().cells().take(2)).chain(entered).collect();
            has_eaten = view.snake().preview(heading).is_some_and(|stride| stride.eats_food());
            step_as_previewed(&mut game, &[heading]);
        }
    }
}

#[test]
fn each_twist_leaves_a_small_board_that_can_be_filled() {
    for twist in &Twist::ALL[Twist::Keys as usize..] {
        let is_won = |seed| {
            let mut setup = twisted(Setup::new(Mode::Classic.rules(), seed), &twist.to_string());
            setup.rules.size = BoardSize::new(6, 6);
            let (mut game, mut pilot) = (Simulation::new(setup).unwrap(), Generalist::default());
            while !game.view().progress().is_over() {
                game.steer(0, pilot.choose(game.view(), 0));
                game.step();
            }
            let is_won = game.view().progress().outcome == Some(Outcome::Won);
            assert!(!is_won || game.view().snake().length() >= 36, "{twist} is won with room left");
            is_won
        };
        assert!((0..60).any(is_won), "{twist}");
    }
}

#[test]
fn all_of_them_at_once_begin_and_step_on_a_board_of_any_size() {
    let twists = "keys cheese statues mines arrows magnet phase order hurdles hedges zen";
    for (width, height) in [(1, 1), (2, 1), (1, 7), (2, 2), (3, 3), (10_000, 3), (10_000, 10_000)] {
        for edges in [Edges::Solid, Edges::Wrap] {
            let mut setup = twisted(Setup::new(Mode::Classic.rules(), 1), twists);
            (setup.rules.size, setup.rules.edges) = (BoardSize::new(width, height), edges);
            let mut game = Simulation::new(setup).unwrap();
            for heading in Direction::ALL.repeat(5) {
                game.steer(0, heading);
                game.step();
            }
            assert!(game.view().progress().is_over() || game.view().progress().steps == 20);
        }
    }
}

/// Plays Classic for some meals, and shows what was passable before each, and the game after it.
fn at_each_meal(twists: &str, mut look: impl FnMut(&HashSet<Cell>, GameView)) {
    for seed in 0..6 {
        let mut setup = twisted(Setup::new(Mode::Classic.rules(), seed), twists);
        setup.rules.length = 12;
        let (mut game, mut pilot) = (Simulation::new(setup).unwrap(), Generalist::default());
        while !game.view().progress().is_over() && game.view().progress().steps < 2 * STEPS {
            let (view, heading) = (game.view(), pilot.choose(game.view(), 0));
            let eats = view.snake().preview(heading).is_some_and(|stride| stride.eats_food());
            let ghosts = HashSet::from_iter(view.cells_with::<Passable>());
            game.steer(0, heading);
            game.step();
            if eats && !game.view().progress().is_over() {
                look(&ghosts, game.view());
            }
        }
    }
}

#[test]
fn a_flipped_head_is_not_shut_in_by_stones_or_hedges() {
    at_each_meal("flip statues hedges", |_, view| {
        let (near, body) = (within_three_moves(view), Vec::from_iter(view.snake().cells()));
        assert!(obstacles(view).iter().all(|it| body.contains(it) || !near.contains(it)));
    });
}

#[test]
fn a_ghost_whose_image_is_near_the_head_stays_a_ghost() {
    at_each_meal("phase mirror", |ghosts, view| {
        let images =
            within_three_moves(view).into_iter().map(|it| Cell::new(14 - it.row, 16 - it.column));
        let solid = obstacles(view);
        assert!(images.into_iter().all(|it| !(ghosts.contains(&it) && solid.contains(&it))));
    });
}

#[test]
fn food_that_a_head_comes_out_of_leaves_no_ghost() {
    at_each_meal("phase portal", |_, view| {
        assert!(!view.cells_with::<GivesWay>().contains(&view.snake().head()));
    });
}
