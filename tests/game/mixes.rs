//! Any mix of twists, on any board, with one to eight snakes.

use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, Player},
    play::{GamePlan, Playback},
    replay::{Recorder, Replay, Summary},
    rules::*,
};
use proptest::{collection::vec, prelude::*, sample::subsequence};

use crate::{
    harness::Harness,
    helpers::{level, seeded, to_the_end, wait_until},
    invariants::{assert_invariants, has_goal_in_reach, step_as_previewed},
};

/// A portal is added, from the room on the left to the one on the right.
const WITH_ONE_WAY_PORTAL: &str = ">...#...\n....#...\n....#...\n....#...\n....#...";
const PORTAL: Cell = Cell::new(2, 2);

const BOARDS: [&str; 5] = [
    WITH_ONE_WAY_PORTAL,
    ">.....\n......\n......\n......\n......",
    ">.......\n........\n........\n........\n........\n........\n........",
    ">......\n#...1..\n.......\n.1.#...\n...#...\n.......",
    "guards: up, left down\n>.......\n..$..%..\n....+...\n.%..$.*.\n.+......\n........",
];

fn setups() -> impl Strategy<Value = Setup> {
    let snakes = prop_oneof![2 => Just(1), 3 => 2..=8_usize];
    let board = (0..BOARDS.len(), any::<bool>(), 1..5_u32, any::<u64>());
    let starts = vec((any::<prop::sample::Index>(), 0..4_usize), 7);
    (board, snakes, starts, subsequence(Twist::ALL, 0..6)).prop_map(
        |((board, wraps, length, seed), snakes, starts, twists)| {
            let mut setup = level(&format!("version: 2\nmode: pocket\n{}", BOARDS[board]));
            (setup.seed, setup.rules.length) = (seed, length);
            setup.rules.edges = if wraps { Edges::Wrap } else { Edges::Solid };
            let picture =
                BOARDS[board].lines().filter(|line| !line.contains(':')).flat_map(str::chars);
            let cells = setup.rules.size.cells().zip(picture);
            let mut floor =
                Vec::from_iter(cells.filter(|&(_, it)| it == '.').map(|(cell, _)| cell));
            if BOARDS[board] == WITH_ONE_WAY_PORTAL {
                floor.retain(|&cell| cell != PORTAL);
                let to = Some(Cell::new(2, 6)).filter(|_| seed % 4 > 0);
                setup.level.portals.push(Portal::new(PORTAL, to, 0));
            }
            for (place, heading) in starts.into_iter().take(snakes - 1) {
                let cell = floor.swap_remove(place.index(floor.len()));
                setup.level.starts.push(Start { cell, heading: Direction::ALL[heading] });
            }
            // Each that is not refused beside those before it.
            for twist in twists {
                setup.rules.twists.set(twist, true);
                let is_allowed = NewGame::new(setup.clone()).is_ok();
                setup.rules.twists.set(twist, is_allowed);
            }
            setup
        },
    )
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn any_mix_goes_as_previewed_survives_a_restore_and_ends(
        setup in setups(),
        whims in vec(0..50_usize, 97),
        saved_at in prop_oneof![1..5_u64, 5..60_u64],
    ) {
        let start = || Simulation::new(setup.clone()).unwrap();
        let (mut game, mut restored) = (start(), None::<Simulation>);
        let mut recorder = Recorder::new(setup.clone()).unwrap();
        let mut players = Vec::from_iter(setup.level.starts.iter().map(|_| Autopilot::default()));
        let mut whims = whims.into_iter().cycle();

        // A player gives up after eight steps for each cell without a meal.
        let most_steps = 9 * u64::from(setup.rules.size.area()).pow(2);
        // A snake that sheds length may eat for ever.
        let is_on = |it: &Progress| !it.is_over() && it.foods_eaten <= setup.rules.size.area();
        while is_on(game.view().progress()) {
            let steps = game.view().progress().steps;
            prop_assert!(steps < most_steps, "it does not end");
            let headings = Vec::from_iter(game.view().snakes().enumerate().map(|(seat, snake)| {
                let is_alive = snake.crash().is_none();
                let planned = if is_alive { players[seat].choose(game.view(), seat) } else { snake.heading() };
                Direction::ALL.get(whims.next().unwrap()).copied().filter(|_| setup.seed % 2 == 0).unwrap_or(planned)
            }));
            // A starving player gives up, by a crash if it can, but must not have been left to starve.
            if setup.snake_count() == 1 && players[0].has_given_up() {
                prop_assert!(has_goal_in_reach(game.view()), "there is nothing to go for");
                if game.view().snake().preview(headings[0]).is_none_or(|it| it.crash.is_none()) {
                    break;
                }
            }

            // At the start too, since a crowded round may not last.
            if steps == 0 || steps == saved_at {
                // Every move is tried, and taken back.
                let saved = game.save();
                for way in Direction::ALL {
                    step_as_previewed(&mut game, &vec![way; headings.len()]);
                    game.restore(&saved).unwrap();
                    prop_assert_eq!(game.save().checksum(), saved.checksum());
                }
                restored.insert(start()).restore(&saved).unwrap();
            }
            step_as_previewed(&mut game, &headings);
            if steps < 60 || steps % 16 == 0 {
                assert_invariants(&game);
            }
            recorder.step(&headings);
            if let Some(restored) = &mut restored {
                headings.iter().enumerate().for_each(|(seat, &way)| restored.steer(seat, way));
                restored.step();
            }
        }

        // The recorder's game was never restored, so it shows whatever a snapshot leaves out.
        let board = |it: GameView| (Summary::of(it), it.foods(), it.poisons(), it.pieces::<Guarded>(), it.cells_with::<Pushable>(), it.cells_with::<Solid>(), it.cells_with::<Position>());
        prop_assert_eq!(board(game.view()), board(recorder.view()));
        prop_assert!(restored.is_some_and(|it| it.save().checksum() == game.save().checksum()));

        // From a file, and in the game's own app, it ends the same way too.
        let replay = Replay::from_bytes(&recorder.finish().to_bytes()).unwrap();
        replay.check(to_the_end).unwrap();
        let mut watcher = Harness::idle(None);
        watcher.begin(GamePlan::watch(replay.clone()));
        watcher.app.world_mut().resource_mut::<Playback>().seek(u64::MAX);
        wait_until(|| {
            watcher.wait(0);
            watcher.steps_taken() == replay.summary().steps
        });
        prop_assert_eq!(&Summary::of(watcher.view()), replay.summary());
    }
}
