//! Keys and doors, gates, arrows and numbered food, as levels place them.

use copperhead::{
    Cell, Direction,
    autopilot::{Generalist, Player, play_out},
    levels::{Format, LevelFile},
    replay::{Recorder, Replay},
    rules::{NewGame, Obstacle, Outcome, Setup, Simulation, Twist},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{select, subsequence},
};

use crate::{
    helpers::{crash_of, level, play, seeded},
    invariants::{assert_index_matches_entities, step_as_previewed},
};

/// The snake is 2 long, unless the text says otherwise.
pub fn after(text: &str, moves: &str) -> Simulation {
    let length = if text.contains("length:") { "" } else { "length: 2\n" };
    let mut game = Simulation::new(level(&format!("version: 3\n{length}{text}"))).unwrap();
    play(&mut game, moves);
    game
}

pub fn crash_after(text: &str, moves: &str) -> Option<Obstacle> {
    crash_of(&after(text, moves))
}

#[test]
fn a_door_opens_with_the_last_key_of_its_colour() {
    assert_eq!(crash_after(">kx.@", "RRR"), None);
    assert_eq!(crash_after(">kx.@\nk....", "RR"), Some(Obstacle::Door));
    assert_eq!(crash_after(">ky.@\nl...x", "RR"), Some(Obstacle::Door));
}

#[test]
fn numbered_food_is_deadly_until_its_turn() {
    assert_eq!(crash_after(">b.a", "R"), Some(Obstacle::Guard));
    assert_eq!(crash_after(">ac.\na...", "RR"), Some(Obstacle::Guard));
    assert_eq!(after("goal: all\n>aaci.", "RRRR").view().snake().score(), 4);
}

#[test]
fn an_arrow_turns_every_head_and_is_never_entered_against() {
    let level = "goal: exit\n>u..\n....\n....\n...@";
    let mut game = after(level, "RR");
    assert_eq!(game.view().snake().head(), Cell::new(1, 1));
    game.step();
    assert_eq!(game.view().snake().head(), Cell::new(2, 1), "it goes on that way");
    assert_eq!(after(level, "RRRULL").view().snake().head(), Cell::new(1, 1));
    assert_eq!(crash_after(">.(.", "RR"), Some(Obstacle::Arrow));
}

#[test]
fn a_flip_never_puts_the_head_on_an_arrow() {
    assert_eq!(crash_after("twists: flip\n.>).*....\n*........", "RRRR"), None);
    // It has not been turned round, so it is not steered clear either.
    let mut game = after("twists: flip\n.>).*#...\n*........", "RRR");
    game.step();
    assert!(game.view().snake().crash().is_some());
}

#[test]
fn a_switch_flips_every_gate_each_time() {
    assert_eq!(crash_after("goal: exit\n>s.|.@", "RRRR"), None);
    assert_eq!(crash_after("goal: exit\n>ss....|@", "RRRRRRR"), Some(Obstacle::Gate));
    assert_eq!(crash_after("goal: exit\n>s...._@", "RRRRRR"), Some(Obstacle::Gate));
}

#[test]
fn a_plate_holds_the_gates_while_a_body_or_a_crate_is_on_it() {
    let level = |length| format!("length: {length}\n>o......|@");
    assert_eq!(crash_after(&level(3), "RRRRRRRR"), Some(Obstacle::Gate));
    assert_eq!(crash_after(&level(4), "RRRRRRRR"), None);
    assert_eq!(crash_after(">$o.......\n........|@", "RDRRRRRRR"), None);
}

#[test]
fn no_gate_shuts_near_a_head_unless_there_is_no_clock() {
    assert_eq!(crash_after("goal: exit\n>s.._@", "RRRR"), None);
    assert_eq!(crash_after("goal: puzzle\n>s.._@", "RRRR"), Some(Obstacle::Gate));
}

#[test]
fn a_gate_waits_for_a_body_to_leave_it() {
    let mut game = after("goal: puzzle\nlength: 3\n>_s....@", "RRR");
    let gate_is_shut = |game: &Simulation| {
        game.view().is_blocked(Cell::new(0, 1))
            && game.view().snake().cells().all(|it| it.column > 1)
    };
    assert!(!gate_is_shut(&game));
    play(&mut game, "R");
    assert!(gate_is_shut(&game));
}

#[test]
fn a_row_that_looks_like_a_word_is_still_a_row() {
    let text = "version: 3\nocked\n>.x|.\nsbase\n";
    let file = LevelFile::parse(text.as_bytes(), Format::Own).unwrap();
    assert!(text.ends_with(&file.picture()) && file.rules.size.height == 3);
}

#[test]
fn the_general_player_fetches_keys_works_gates_and_leaves() {
    let pictures = [
        "goal: all\n>...k#....\n.....x..a.\n..b..x....\n.....#..@.",
        "goal: exit\n>.....#...\n......|...\n.s....|.@.\n......#...",
        "goal: exit\n>.........#..\n..$.......|..\n....o.....|.@\n..........#..\n..........#..",
        "goal: length 3\nlength: 7\n>.......\n..!...*.\n....*...\n.!....@.\n........",
    ];
    for picture in pictures {
        let setup = level(&format!("version: 3\n{picture}"));
        let replay = play_out(setup, &mut [&mut Generalist::default()], 100).unwrap();
        assert_eq!(replay.summary().outcome, Some(Outcome::Won), "{picture}");
    }
}

/// Every piece at random on a small board, with any twists.
fn setups() -> impl Strategy<Value = Setup> {
    let letters = Vec::from_iter("*$!abnu()jso|_~\"kx#..............................".chars());
    let goals = ["4", "all", "exit", "survive 60", "length 6", "puzzle"];
    let parts = (vec(select(letters), 36), select(goals.to_vec()), subsequence(Twist::ALL, 0..4));
    (parts, any::<u64>()).prop_filter_map("it is refused", |((cells, goal, twists), seed)| {
        let rows = Vec::from_iter(cells.chunks(9).map(String::from_iter)).join("\n");
        let text = format!("version: 3\nedges: wrap\ngoal: {goal}\n>..*.k.x.\n{rows}\n.s..|..@.");
        let mut setup = LevelFile::parse(text.as_bytes(), Format::Own).ok()?.setup(seed);
        for twist in twists {
            setup.rules.twists.set(twist, true);
            let is_allowed = NewGame::new(setup.clone()).is_ok();
            setup.rules.twists.set(twist, is_allowed);
        }
        Some(setup)
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_pieces_with_any_twists_play_as_previewed_and_can_be_saved(setup in setups()) {
        let [mut game, mut copy] = [(); 2].map(|()| Simulation::new(setup.clone()).unwrap());
        let (mut player, mut recorder) = (Generalist::default(), Recorder::new(setup.clone()).unwrap());
        while game.view().progress().steps < 50 && !game.view().progress().is_over() {
            let way: Direction = player.choose(game.view(), 0);
            copy.restore(&game.save()).unwrap();
            step_as_previewed(&mut game, &[way]);
            assert_index_matches_entities(&game);
            copy.steer(0, way);
            copy.step();
            recorder.step(&[way]);
            prop_assert_eq!(copy.save().checksum(), game.save().checksum());
        }
        let replay = Replay::from_bytes(&recorder.finish().to_bytes()).unwrap();
        prop_assert_eq!(replay.setup(), &setup);
    }
}
