//! Each twist alone, and all of them at random.

use bevy::prelude::KeyCode::*;
use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, Player, play_out},
    replay::{Recorder, Replay},
    rules::{BoardSize, Edges, Mode, Obstacle, Setup, Simulation, Twist},
};
use proptest::{collection::vec, prelude::*};

use crate::{
    harness::{Harness, assert_board, setup_of},
    levels::level,
    players::greedy,
    properties::{assert_index_matches_entities, seeded},
    rules::play,
};

fn twisted(mut setup: Setup, twists: &str) -> Setup {
    setup.rules.twists = twists.parse().unwrap();
    setup
}

fn classic(twists: &str) -> Simulation {
    Simulation::new(twisted(Setup::new(Mode::Classic.rules(), 3), twists)).unwrap()
}

fn eat_one(game: &mut Simulation) {
    let eaten = game.view().progress().foods_eaten;
    while game.view().progress().foods_eaten == eaten {
        assert!(!game.view().progress().is_over());
        game.steer(0, greedy(game.view()));
        game.step();
    }
}

#[test]
fn a_feast_keeps_its_number_of_foods() {
    let mut game = classic("feast:10");
    for _ in 0..4 {
        assert_eq!(game.view().foods().len(), 10);
        eat_one(&mut game);
    }
}

#[test]
fn a_brick_comes_after_every_second_food_clear_of_the_head() {
    let mut game = classic("bricks");
    let mut known = Vec::new();
    for eaten in 1..=8 {
        eat_one(&mut game);
        let (view, head) = (game.view(), game.view().snake().head());
        let is_brick =
            |&cell: &Cell| view.is_blocked(cell) && view.snake().cells().all(|it| it != cell);
        let bricks: Vec<Cell> = view.rules().size.cells().filter(is_brick).collect();
        assert_eq!(bricks.len(), eaten / 2);
        let is_near =
            |brick: &&Cell| brick.row.abs_diff(head.row) + brick.column.abs_diff(head.column) <= 2;
        assert!(bricks.iter().filter(is_near).all(|brick| known.contains(brick)));
        known = bricks;
    }
}

#[test]
fn eating_one_of_a_pair_comes_out_of_the_other() {
    let mut game =
        Simulation::with_food(twisted(setup_of("o > . . . . ."), "portal"), [Cell::new(0, 2)])
            .unwrap();
    let other = game.view().foods()[1];
    play(&mut game, "R");
    assert_eq!(
        game.view().snake().cells().collect::<Vec<_>>(),
        [other, Cell::new(0, 1), Cell::new(0, 0)]
    );
    assert_eq!(game.view().foods(), []);
}

#[test]
fn head_and_tail_swap_on_eating_and_an_old_turn_cannot_kill() {
    let picture = ". . . . . .\n. . o > * .\n. . . . . .";
    let mut game =
        Harness::idle(None).showing(picture, |it| it.rules.twists = "flip".parse().unwrap());
    game.press([ArrowRight]);
    game.assert_board(". . . . . .\n. . < o o .\n. . . . . .");
    game.put_food(Cell::new(2, 5));
    game.press([ArrowRight]);
    game.steps(1);
    game.assert_board(". . . . . .\n. < o o . .\n. . . . . .");
}

#[test]
fn food_drifts_and_bounces() {
    let mut setup = twisted(setup_of("> . . .\n. . . .\n. . . .\n. . . ."), "drift");
    setup.rules.edges = Edges::Wrap;
    let mut game = Simulation::with_food(setup, [Cell::new(1, 1)]).unwrap();
    let places = [(); 3].map(|()| {
        play(&mut game, "RRR");
        game.view().foods()[0].to_string()
    });
    assert_eq!(places, ["2,2", "3,3", "2,2"]);
}

#[test]
fn the_mirror_snake_is_deadly() {
    let mut game = Simulation::with_food(twisted(setup_of("o > . . . ."), "mirror"), []).unwrap();
    play(&mut game, "R");
    assert_board(game.view(), ". o > # # .");
    play(&mut game, "R");
    assert_eq!(game.view().snake().crash().map(|crash| crash.obstacle), Some(Obstacle::Rival));
}

#[test]
fn food_never_waits_where_the_mirror_snakes_would_meet() {
    for seed in 0..40 {
        let mut setup = twisted(setup_of("> . .\n. . .\n. . ."), "mirror");
        setup.seed = seed;
        assert_ne!(Simulation::new(setup).unwrap().view().foods(), [Cell::new(1, 1)]);
    }
}

#[test]
fn in_zen_a_short_snake_can_back_out_of_a_dead_end() {
    let mut game =
        Harness::idle(None).showing(". . o >", |it| it.rules.twists = "zen".parse().unwrap());
    game.press([ArrowRight]);
    game.press([ArrowLeft]);
    game.steps(1);
    game.assert_board(". . < o");
}

#[test]
fn after_a_flip_either_side_can_be_chosen() {
    let picture = ". . . .\no > * .\n. . . .";
    for (key, way) in [(ArrowUp, Direction::Up), (ArrowDown, Direction::Down)] {
        let mut game =
            Harness::idle(None).showing(picture, |it| it.rules.twists = "flip".parse().unwrap());
        game.press([ArrowRight]);
        game.press([key]);
        game.steps(1);
        assert_eq!(game.heading(), way);
    }
}

#[test]
fn poison_takes_length_and_gives_no_points() {
    let setup = twisted(setup_of("o o o o o > . . ."), "poison");
    let mut game = Simulation::with_food(setup, []).unwrap();
    play(&mut game, "RRR");
    assert_board(game.view(), ". . . . . . o o >");
    assert_eq!(game.view().snake().score(), 0);
}

#[test]
fn in_zen_a_crash_waits_for_a_turn_either_way() {
    let picture = "o o > .\n. . . .";
    let mut game =
        Harness::idle(None).showing(picture, |it| it.rules.twists = "zen".parse().unwrap());
    game.press([ArrowUp]);
    game.steps(5);
    game.assert_board(picture);
    game.press([ArrowLeft, ArrowDown]);
    game.steps(1);
    game.assert_board(". o o .\n. . v .");
}

#[test]
fn darkness_changes_nothing_in_the_rules() {
    let [plain, dark] = ["", "dark"].map(|twists| {
        let setup = twisted(Setup::new(Mode::Classic.rules(), 3), twists);
        play_out(setup, &mut [&mut Autopilot::default()], 60).unwrap().summary().clone()
    });
    assert_eq!(plain, dark);
}

#[test]
fn a_pair_that_cannot_work_is_refused_with_the_reason() {
    let refusal = Simulation::new(twisted(Setup::default(), "portal mirror")).err().unwrap();
    assert!(refusal.to_string().contains("no way to dodge"));
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn any_mix_of_twists_holds_together_and_replays(
        switches in vec(prop::bool::weighted(0.4), Twist::ALL.len()),
        (width, height, has_portals, wraps) in (3..8_u16, 3..7_u16, prop::bool::weighted(0.25), any::<bool>()),
        whims in vec(0..40_usize, 250),
        seed: u64,
    ) {
        let mut setup = Setup::new(Mode::Pocket.rules(), seed);
        setup.rules.size = BoardSize::new(width, height);
        if has_portals {
            setup = level("mode: pocket\n......\n#>..1.\n......\n.1.#..");
            setup.seed = seed;
        }
        setup.rules.edges = if wraps { Edges::Wrap } else { Edges::Solid };
        Twist::ALL.iter().zip(switches).for_each(|(&twist, is_on)| setup.rules.twists.set(twist, is_on));
        prop_assume!(setup.rules.twists.check().is_ok());

        let (mut game, mut twin) = (Recorder::new(setup.clone()).unwrap(), Simulation::new(setup).unwrap());
        let mut pilot = Autopilot::default();
        for whim in whims {
            let planned = pilot.choose(game.view(), 0);
            let way = Direction::ALL.get(whim).copied().filter(|_| seed % 2 == 0).unwrap_or(planned);
            game.step(&[way]);
            twin.steer(0, way);
            twin.step();
            assert_index_matches_entities(twin.world());
            let view = twin.view();
            prop_assert!(view.snake().cells().next() == Some(view.snake().head()));
            prop_assert!(view.snake().cells().all(|cell| view.rules().size.contains(cell)));
            prop_assert!(view.progress().is_over() || !view.foods().is_empty());
            if view.progress().is_over() {
                break;
            }
        }

        // In the game's own app, where every twist is installed, it ends the same way too.
        let replay = Replay::from_bytes(&game.finish().to_bytes()).unwrap();
        replay.check(crate::replays::to_the_end).unwrap();
        let mut watcher = Harness::idle(None);
        watcher.begin(copperhead::play::GamePlan::watch(replay.clone()));
        watcher.app.world_mut().resource_mut::<copperhead::play::Playback>().seek(u64::MAX);
        crate::durability::wait_until(|| {
            watcher.wait(0);
            watcher.steps_taken() == replay.summary().steps
        });
        prop_assert_eq!(&copperhead::replay::Summary::of(watcher.view()), replay.summary());
    }
}
