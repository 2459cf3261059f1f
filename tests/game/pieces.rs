//! Food, crates and marks in level files.

use copperhead::{
    Cell, Direction,
    levels::{Format, LevelFile},
    replay::{Recorder, Replay},
    rules::{Edges, Guarded, Simulation},
};

use crate::helpers::{level, play};

const ALL_PIECES: &str = "version: 2\nguards: Up left, down,\n.......\n.>.*.%.\n..$.+..\n.%.....\n";

#[test]
fn each_piece_is_where_it_is_drawn_and_a_replay_keeps_them() {
    let file = LevelFile::parse(ALL_PIECES.as_bytes(), Format::Own).unwrap();
    assert!(ALL_PIECES.ends_with(&file.picture()) && file.warnings().is_empty());
    let game = Recorder::new(file.setup(1)).unwrap();
    assert_eq!(game.view().foods(), [(1, 3), (1, 5), (3, 1)].map(|(row, it)| Cell::new(row, it)));
    let sides =
        game.view().pieces::<Guarded>().into_iter().map(|(_, it)| Vec::from_iter(it.iter()));
    assert_eq!(Vec::from_iter(sides), [&[Direction::Up, Direction::Left][..], &[Direction::Down]]);
    assert_eq!(*Replay::from_bytes(&game.finish().to_bytes()).unwrap().setup(), file.setup(1));
}

#[test]
fn placed_food_stays_as_it_is_and_other_food_comes_only_after_it() {
    let mut game = Simulation::new(level(
        "version: 2\ntwists: drift shield portal\n.......\n>.*...*\n.......",
    ))
    .unwrap();
    play(&mut game, "RRRRR");
    assert_eq!(
        (game.view().foods(), game.view().pieces::<Guarded>()),
        (vec![Cell::new(1, 6)], vec![])
    );

    let mut game = Simulation::new(level("version: 2\n>*..\n....")).unwrap();
    play(&mut game, "R");
    assert_eq!((game.view().snake().score(), game.view().foods().len()), (1, 1));
}

#[test]
fn food_behind_a_guard_can_wait_until_that_one_is_eaten() {
    // The food on the right is entered through the guarded one, once that has been eaten from below.
    let parse = |text: &str| LevelFile::parse(text.as_bytes(), Format::Own).is_ok();
    assert!(parse("version: 2\nguards: left up\n>..##\n...%*\n....#"));
    assert!(!parse("version: 2\nguards: left up down\n>..##\n...%*\n....#"));
}

#[test]
fn a_levels_guards_give_way_if_other_rules_seal_the_food_off() {
    let mut setup = level("version: 2\nedges: wrap\nguards: up down right\n.>..\n%...\n....");
    let is_guarded = |setup| !Simulation::new(setup).unwrap().view().pieces::<Guarded>().is_empty();
    assert!(is_guarded(setup.clone()));
    setup.rules.edges = Edges::Solid;
    assert!(!is_guarded(setup));
    // The food is behind the crate, and the crate behind the spikes.
    assert!(!is_guarded(level("version: 2\nguards: up\n.....\n.>...\n##%#.\n##$..\n##+##")));
    // One crate is behind the spikes, and the other behind that one.
    assert!(!is_guarded(level("version: 2\nguards: up\n.......\n.>.....\n#%#.###\n#..$+$+")));
    // A crate squashes the food in its way, spikes and all.
    assert!(is_guarded(level("version: 2\nguards: up\n>.$%+")));
}

#[test]
fn each_fault_is_named_with_its_place() {
    let crowd = format!("version: 2\n>{}\n{}", "*".repeat(100), "*".repeat(101));
    let cases = [
        ("****\n*>.*", "1:1: '*' needs \"version: 2\""),
        ("version: 1\n>.$", "2:3: '$' needs \"version: 2\""),
        ("version: 2\n>.?", "2:3: '?' is not floor"),
        ("version: 2\n>.%", "2:3: guarded food (%) needs its sides"),
        ("version: 2\nguards: north\n>.%", "2:9: guards takes one to three of up, down"),
        ("version: 2\nguards: up down left right\n>.%", "2:9: guards takes one to three"),
        ("version: 2\nguards: up, up\n>.%", "sides of 2 foods, but the picture has 1"),
        ("version: 2\nguards: up\n>..", "sides of 1 food, but the picture has 0"),
        ("version: 2\nguards: left\n>.%.", "3:3: the snake cannot get to an open side"),
        (
            "version: 2\nguards: up down left, up down right\n>.%%.",
            "3:3: the snake cannot get to an open",
        ),
        ("version: 2\nguards: left\n>%.\n...", "3:1: the start faces spikes"),
        ("version: 2\n>$#\n..+", "2:1: the start faces a crate that cannot move"),
        ("version: 2\n>.#*", "2:4: the snake cannot get to this food"),
        ("version: 2\n>.+#$", "2:5: the snake cannot get to this crate"),
        ("version: 2\n>.$.#+", "2:6: the snake cannot get to this mark"),
        ("version: 2\n>.$.$+", "2:5: there are more crates ($) than marks"),
        ("version: 2\n>.+", "2:3: there is no crate"),
        (&crowd, "3:101: there are over 200"),
    ];
    for (text, cause) in cases {
        let error = LevelFile::parse(text.as_bytes(), Format::Own).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    let cornered = LevelFile::parse(b"version: 2\n>.+.\n...$", Format::Own).unwrap();
    assert!(cornered.warnings()[0].to_string().starts_with("3:4: no way was found"));
}
