//! Guarded food.

use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, Player, play_out},
    rules::{Guarded, Obstacle, Setup, Simulation, Start},
};

use crate::helpers::{crash_of, level, play, twisted};

fn guards(game: &Simulation) -> Vec<Direction> {
    game.view().pieces::<Guarded>().into_iter().flat_map(|(_, sides)| sides.iter()).collect()
}

#[test]
fn a_guarded_side_is_fatal_and_an_open_one_feeds() {
    let setup = level("version: 2\nlength: 1\nguards: left\n...\n^%.\n...");
    let preview = Simulation::new(setup.clone()).unwrap().view().snake().preview(Direction::Right);
    assert_eq!(preview.map(|stride| stride.meal()), Some(None));
    let [fatal, fed] = ["R", "URD"].map(|moves| {
        let mut game = Simulation::new(setup.clone()).unwrap();
        play(&mut game, moves);
        (crash_of(&game), game.view().snake().score())
    });
    assert_eq!([fatal, fed], [(Some(Obstacle::Guard), 0), (None, 1)]);
}

#[test]
fn a_snake_that_dies_on_a_guard_does_not_take_a_rival_with_it() {
    let mut setup = level("version: 2\nlength: 1\nguards: left\n...\n^%.\n...");
    setup.level.starts.push(Start { cell: Cell::new(1, 2), heading: Direction::Left });
    let mut game = Simulation::new(setup).unwrap();
    play(&mut game, "R");
    assert_eq!(game.view().winner(), Some(1));
}

#[test]
fn in_a_ring_with_no_way_to_turn_round_the_side_ahead_opens() {
    let mut setup = level("length: 2\ntwists: shield\n##.....\n>..###.\n##.....");
    for (seed, moves) in (0..10).flat_map(|seed| [(seed, "RRURRRRD"), (seed, "RRDRRRRU")]) {
        setup.seed = seed;
        let mut game = Simulation::with_food(setup.clone(), [Cell::new(1, 6)]).unwrap();
        play(&mut game, moves);
        assert_eq!(game.view().snake().score(), 1, "seed {seed}, {moves}");
    }
}

#[test]
fn food_off_the_board_is_left_alone() {
    let game =
        Simulation::with_food(twisted(Setup::default(), "shield crates"), [Cell::new(-1, 0)]);
    assert_eq!(guards(&game.unwrap()), []);
}

#[test]
fn each_food_has_one_to_three_guards_and_all_counts_occur() {
    let counts = (0..30).map(|seed| {
        let mut setup = twisted(Setup::default(), "shield");
        setup.seed = seed;
        guards(&Simulation::new(setup).unwrap()).len()
    });
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(counts)), [1, 2, 3]);
}

#[test]
fn in_the_only_corridor_the_side_toward_the_snake_is_open() {
    let mut setup = level("twists: shield\n...#####...\n.^.........\n...#####...");
    for seed in 0..30 {
        setup.seed = seed;
        let game = Simulation::with_food(setup.clone(), [Cell::new(1, 5)]).unwrap();
        assert!(!guards(&game).is_empty() && !guards(&game).contains(&Direction::Left));
    }
}

#[test]
fn no_guard_appears_right_in_front_of_a_head() {
    let mut setup = level("twists: shield\n.......\n.......\n>......\n.......\n.......");
    for seed in 0..30 {
        setup.seed = seed;
        let food = [Cell::new(2, 1), Cell::new(2, 4)];
        let mut game = Simulation::with_food(setup.clone(), food).unwrap();
        play(&mut game, "RRRR");
        assert_eq!(game.view().snake().score(), 2, "seed {seed}");
    }
}

/// Whether any way on a board of 5x5 leads to a meal, or lasts for this many steps.
fn survives(
    body: &[Cell],
    heading: Direction,
    steps: usize,
    foods: &[Cell],
    guarded: &[(Cell, Guarded)],
) -> bool {
    let survives_after = |way: Direction| {
        let (head, rest) = (body[0].toward(way), &body[..body.len() - 1]);
        let is_on_board = (0..5).contains(&head.row) && (0..5).contains(&head.column);
        let is_guarded = guarded.iter().any(|(at, it)| *at == head && it.contains(way.opposite()));
        let goes_on = || survives(&[&[head], rest].concat(), way, steps - 1, foods, guarded);
        is_on_board && !is_guarded && !rest.contains(&head) && (foods.contains(&head) || goes_on())
    };
    let mut ways = Direction::ALL.into_iter().filter(|&way| way != heading.opposite());
    steps == 0 || ways.any(survives_after)
}

#[test]
fn new_guards_never_close_a_snakes_only_way_out() {
    let mut checked = 0;
    for (seed, twists) in (0..10).flat_map(|seed| [(seed, "shield"), (seed, "shield portal")]) {
        let mut setup = twisted(level("length: 3\n.....\n.....\n..>..\n.....\n....."), twists);
        setup.seed = seed;
        let (mut game, mut pilot) = (Simulation::new(setup).unwrap(), Autopilot::default());
        while !game.view().progress().is_over() && game.view().progress().steps < 150 {
            let before = game.view().pieces::<Guarded>();
            game.steer(0, pilot.choose(game.view(), 0));
            game.step();
            let (view, snake) = (game.view(), game.view().snake());
            let guarded = view.pieces::<Guarded>();
            if guarded != before && !guarded.is_empty() && snake.coiled() == 0 {
                let body = Vec::from_iter(snake.cells());
                let [plain, spiked] = [&[][..], &guarded]
                    .map(|it| survives(&body, snake.heading(), body.len(), &view.foods(), it));
                assert_eq!(plain, spiked, "{twists}, seed {seed}, step {}", view.progress().steps);
                checked += 1;
            }
        }
    }
    assert!(checked > 150, "{checked}");
}

#[test]
fn a_dead_end_is_no_way_out() {
    let walls = "##.###\n".repeat(6);
    let mut setup = level(&format!("length: 4\ntwists: shield\n{walls}>.....\n......\n......"));
    let mut fed = 0;
    for seed in 0..30 {
        setup.seed = seed;
        let food = [Cell::new(6, 2), Cell::new(6, 3)];
        let mut game = Simulation::with_food(setup.clone(), food).unwrap();
        play(&mut game, "RDRU");
        if game.view().snake().crash().is_none() {
            assert!(!guards(&game).contains(&Direction::Left), "seed {seed}");
            fed += 1;
        }
    }
    assert!(fed > 5, "{fed}");
}

#[test]
fn the_guard_that_a_snake_died_on_stays() {
    let mut setup = level("length: 1\ntwists: shield\n.......\n>......\n.......");
    let mut deaths = 0;
    for seed in 0..10 {
        setup.seed = seed;
        let mut game = Simulation::with_food(setup.clone(), [Cell::new(1, 5)]).unwrap();
        let before = guards(&game);
        play(&mut game, "RRRRR");
        if game.view().snake().crash().is_some() {
            assert_eq!(guards(&game), before, "seed {seed}");
            deaths += 1;
        }
    }
    assert!(deaths > 0);
}

#[test]
fn the_autopilot_eats_guarded_food_in_a_maze() {
    let setup = twisted(copperhead::levels::mazes()[2].setup(1), "shield");
    let replay = play_out(setup, &mut [&mut Autopilot::default()], 500).unwrap();
    assert!(replay.summary().outcome.is_none(), "{}", replay.summary());
    assert!(replay.summary().snakes[0].length > 20, "{}", replay.summary());
}
