//! Games that could not end: zen with no safe move, and food out of reach.

use bevy::prelude::KeyCode::*;
use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, play_out},
    levels::{Format, LevelFile},
    replay::{Recorder, Replay},
    rules::{Outcome, Setup, Simulation},
};

use crate::{
    harness::Harness,
    helpers::{level, play, to_the_end},
};

/// The warp leads from the room on the left to the one on the right, and nothing leads back.
const NO_RETURN: &str = "bbbbbbbbbbb\nb....b....b\nb....b.r..b\nbp..Rb....b\nbbbbbbbbbbb";
const BACK_BY_CHANCE: &str = "bbbbbbbbbbbb\nb....b.....b\nb....b.r...b\nbp..Rb....Qb\nbbbbbbbbbbbb";

fn nibbles(picture: &str, twists: &str, seed: u64) -> Setup {
    let mut setup = LevelFile::parse(picture.as_bytes(), Format::Nibbles).unwrap().setup(seed);
    setup.rules.twists = twists.parse().unwrap();
    setup
}

#[test]
fn zen_ends_when_every_way_out_only_looks_clear() {
    let traps = [
        ("a portal into a wall", "length: 3\n####.\n..>1#\n####.\n.1#..", "U"),
        ("the mirror's centre", "length: 3\ntwists: mirror\n#######\n..>....\n#######", "U"),
        ("a tail that has yet to unroll", "length: 9\n>.\n..", "RDLL"),
    ];
    for (trap, text, moves) in traps {
        let mut setup = level(text);
        setup.rules.twists = setup.rules.twists.and("zen".parse().unwrap());
        let mut game = Simulation::with_food(setup, []).unwrap();
        play(&mut game, moves);
        assert_eq!(game.view().progress().outcome, Some(Outcome::Crashed), "{trap}");
    }
}

#[test]
fn a_corridor_that_the_mirror_cuts_in_two_has_food_only_on_the_snakes_side() {
    for width in [9, 10] {
        let (wall, floor) = ("#".repeat(width), ".".repeat(width - 2));
        let mut setup = level(&format!("twists: zen mirror\nlength: 2\n{wall}\n.>{floor}\n{wall}"));
        for seed in 0..20 {
            setup.seed = seed;
            let food = Simulation::new(setup.clone()).unwrap().view().foods()[0];
            assert!(food.column < width as i32 / 2, "{food}");
        }
    }
}

#[test]
fn drifting_food_keeps_off_the_mirrors_centre() {
    let mut setup = level("twists: drift mirror zen\nlength: 1\n>....\n.....\n.....\n.....\n.....");
    for seed in 0..30 {
        setup.seed = seed;
        let mut game = Simulation::new(setup.clone()).unwrap();
        for _ in 0..30 {
            play(&mut game, "U");
            assert_ne!(game.view().foods(), [Cell::new(2, 2)], "seed {seed}");
        }
    }
}

#[test]
fn food_stays_where_the_snake_can_get_and_follows_it_through_a_one_way_warp() {
    for seed in 0..20 {
        let mut game = Recorder::new(nibbles(NO_RETURN, "feast", seed)).unwrap();
        let sides =
            |game: &Recorder| Vec::from_iter(game.view().foods().iter().map(|it| it.column > 5));
        assert_eq!(sides(&game), [false; 3], "seed {seed}");
        (0..2).for_each(|_| game.step(&[Direction::Right]));
        assert_eq!(sides(&game), [true; 3], "seed {seed}");
        Replay::from_bytes(&game.finish().to_bytes()).unwrap().check(to_the_end).unwrap();
    }
}

#[test]
fn a_warp_left_to_chance_is_a_way_back() {
    let is_beyond = |seed| {
        Simulation::new(nibbles(BACK_BY_CHANCE, "", seed)).unwrap().view().foods()[0].column > 5
    };
    assert!((0..20).any(is_beyond));
}

#[test]
fn the_autopilot_ends_or_gives_up_every_zen_game() {
    // It never takes a warp that is left to chance, so it cannot come back for food.
    let maps = [NO_RETURN, BACK_BY_CHANCE];
    for setup in maps.into_iter().flat_map(|map| (0..4).map(move |seed| nibbles(map, "zen", seed)))
    {
        let replay = play_out(setup, &mut [&mut Autopilot::default()], 20_000).unwrap();
        assert!(replay.summary().steps < 20_000, "{}", replay.summary());
    }
}

#[test]
fn with_two_keys_a_stopped_snake_can_still_reach_every_side() {
    let mut game = Harness::with_settings("relative_steering = true")
        .showing("o o > .", |it| it.rules.twists = "zen".parse().unwrap());
    game.press([ArrowLeft]);
    game.press([ArrowRight]);
    game.steps(1);
    game.assert_board(". o o >");
}

#[test]
fn a_replay_names_a_revision_only_if_one_concerns_it() {
    let names_one = |setup: Setup| {
        String::from_utf8(Recorder::new(setup).unwrap().finish().to_bytes())
            .unwrap()
            .contains("revision")
    };
    assert!(names_one(nibbles(NO_RETURN, "", 1)) && !names_one(Setup::default()));
}

#[test]
fn a_stopped_snake_can_back_out_when_it_has_come_by_a_one_way_warp() {
    let picture = "bbbbbbbbbbb\nb....bbbbbb\nb....b..rbb\nbp..Rbbbbbb\nbbbbbbbbbbb";
    let mut game = Harness::new(nibbles(picture, "zen", 1));
    game.press([ArrowRight]);
    game.steps(3);
    assert_eq!(
        (game.view().snake().head(), game.view().snake().length() > 2),
        (Cell::new(2, 8), true)
    );
    game.press([ArrowLeft]);
    game.steps(1);
    assert_eq!(game.view().snake().head(), Cell::new(2, 7));
}

#[test]
fn to_fall_into_a_closed_cell_is_no_win() {
    let picture = "bbbbbbbbb\nb....bbbb\nb....brbb\nbp..Rbbbb\nbbbbbbbbb";
    let mut game = Simulation::new(nibbles(picture, "zen", 1)).unwrap();
    play(&mut game, "RRR");
    assert_eq!(game.view().progress().outcome, Some(Outcome::Crashed));
}
