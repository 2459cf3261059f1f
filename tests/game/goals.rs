//! What a level can ask for.

use copperhead::{
    levels::{Format, LevelFile},
    rules::{Obstacle, Outcome},
};

use crate::placed::{after, crash_after};

fn outcome(text: &str, moves: &str) -> Option<Outcome> {
    after(text, moves).view().progress().outcome
}

const WON: Option<Outcome> = Some(Outcome::Won);

#[test]
fn all_is_won_with_the_last_placed_food_and_no_other_comes() {
    let level = "goal: all\n>*.a.$+..";
    assert_eq!(outcome(level, "RRRRR"), None);
    assert_eq!(outcome(level, "RRRRRR"), WON);
    let game = after("goal: all\n>*..@\n.....", "RR");
    assert_eq!((game.view().foods(), game.view().progress().outcome), (vec![], None));
}

#[test]
fn an_exit_is_floor_until_the_goal_is_met() {
    let level = "goal: all\n>@*\n...";
    assert_eq!(outcome(level, "R"), None);
    assert_eq!(outcome(level, "RRDL"), None);
    assert_eq!(outcome(level, "RRDLU"), WON);
    assert_eq!(outcome("goal: 1\n>*.@\n....\n....", "RR"), None);
    assert_eq!(outcome("goal: 1\n>*.@\n....\n....", "RRR"), WON);
}

#[test]
fn an_exit_with_no_goal_is_open_from_the_start() {
    assert_eq!(outcome(">.@\n*..", "RR"), WON);
    assert_eq!(outcome("goal: exit\n>.@\n*..", "RR"), WON);
}

#[test]
fn each_food_takes_ten_steps_off_the_time_to_survive() {
    let level = |row| format!("goal: survive 13\nedges: wrap\n{row}\n*...............");
    assert_eq!(outcome(&level(">..............."), &"R".repeat(12)), None);
    assert_eq!(outcome(&level(">..............."), &"R".repeat(13)), WON);
    assert_eq!(outcome(&level(">*.............."), "RR"), None);
    assert_eq!(outcome(&level(">*.............."), "RRR"), WON);
}

#[test]
fn a_length_must_be_exact_and_poison_mends_one_that_is_too_long() {
    assert_eq!(outcome("goal: length 3\n>*@..*", "RR"), WON);
    assert_eq!(outcome("goal: length 3\n>**@.*", "RRR"), None);
    assert_eq!(outcome("goal: length 3\n>****!@*", "RRRRRR"), WON);
    assert_eq!(outcome("goal: length 4\n>**..", "RR"), WON);
}

#[test]
fn food_that_must_all_be_eaten_cannot_be_squashed() {
    assert_eq!(crash_after("goal: all\n>.$*..\n......", "RR"), Some(Obstacle::Crate));
    assert_eq!(crash_after("goal: 5\n>.$*..\n......", "RR"), None);
}

#[test]
fn a_rival_cannot_beat_a_player_who_has_got_there_first() {
    let gap = ["...................."; 5].join("\n");
    let rows = format!(">**.................\n{gap}\n...&.**............@\n{gap}");
    let game = after(&format!("goal: outscore 2\n{rows}"), &"R".repeat(14));
    assert!(game.view().progress().foods_eaten >= 4);
    assert_eq!(game.view().progress().outcome, None);
}

#[test]
fn a_full_board_is_no_way_round_a_goal() {
    assert_eq!(outcome("goal: length 9\nlength: 1\n>.", "R"), None);
    assert_eq!(outcome("goal: 9\nlength: 1\n>.", "R"), WON);
}

#[test]
fn a_jammed_crate_is_no_way_round_eating_all() {
    let game = after("goal: all\nlength: 1\n>..\n.+.\n..$", "D");
    assert!(game.view().snake().score() > 0 || game.view().progress().outcome.is_none());
}

#[test]
fn no_twist_brings_food_where_the_goal_has_none_come() {
    for twist in ["feast", "order"] {
        let rows = ["............"; 8].join("\n");
        let game = after(&format!("goal: exit\ntwists: {twist}\n>*.........@\n{rows}"), "RRR");
        let mut cells = game.view().rules().size.cells();
        let is_bare = cells.all(|it| it.row == 0 || !game.view().is_blocked(it));
        assert!(game.view().foods().is_empty() && is_bare, "{twist}");
    }
}

#[test]
fn an_exit_that_other_rules_leave_out_is_not_waited_for() {
    assert_eq!(outcome("goal: 1\ntwists: mirror\n>*...\n..@..\n.....", "R"), WON);
}

#[test]
fn a_level_that_lacks_a_piece_is_told_which() {
    let cases = [
        ("goal: exit\n>..", "3:1: this goal needs an exit"),
        ("twists: mirror\n>....\n..@..\n.....", "4:3: the snake cannot get to this exit"),
        ("goal: puzzle\n>*.", "3:1: this goal needs an exit"),
        ("goal: all\n>..", "3:1: this goal needs some food"),
        ("goal: outscore 5\n>..", "3:1: this goal needs an enemy"),
        ("goal: length 4\n>..", "3:1: the snake starts at the length"),
        (">..&", "2:4: an enemy snake (&) needs a goal"),
        ("goal: boss king\n>.&.&", "3:5: there is more than one enemy"),
        (">.k.y", "2:3: there is no door for this key"),
        (">.x..", "2:3: there is no key for this door"),
        (">.|..", "2:3: there is no switch"),
        (">.o..", "2:3: there is no gate"),
        (">.#@", "2:4: the snake cannot get to this exit"),
        (">.x#k", "2:5: the snake cannot get to this key"),
        ("goal: survive\n>.", "2:7: \"survive\" is not a goal"),
        ("goal: boss nobody\n>.", "2:7: \"nobody\" is not a boss"),
        ("world: moon\n>.", "2:8: \"moon\" is not a world"),
    ];
    for (text, message) in cases {
        let read = LevelFile::parse(format!("version: 3\n{text}").as_bytes(), Format::Own);
        let error = read.unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let error = LevelFile::parse(b"version: 2\n>.@", Format::Own).unwrap_err().to_string();
    assert!(error.contains("\"version: 3\""), "{error}");
}
