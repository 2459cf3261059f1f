//! Taking seats and setting the rules.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use tempfile::TempDir;

use crate::{
    play::Phase,
    rules::{Direction, Twist},
    versus::{Arena, Lobby, MatchMode},
    window::{look::Look, screen::Screen, tests::harness::Desk},
};

#[test]
fn enter_on_the_lobby_as_it_opens_starts_you_against_a_computer() {
    let mut desk = Desk::new();
    desk.click("Versus");
    desk.press([Enter]);
    assert_eq!((desk.phase(), desk.game().snakes().count()), (Phase::Countdown, 2));
    assert!(desk.shows("Player 1: Arrows") && desk.shows("Fang"));
}

#[test]
fn one_who_comes_with_a_pad_is_not_taken_for_a_second_person() {
    let mut desk = Desk::new();
    desk.tap(GamepadButton::DPadDown);
    desk.click("Versus");
    desk.tap(GamepadButton::South);
    assert_eq!(
        (desk.phase(), desk.seats()),
        (Phase::Countdown, vec!["pad".into(), "normal".into()])
    );
}

#[test]
fn each_person_steers_their_own_snake_in_their_own_way() {
    let mut desk = Desk::new().in_lobby();
    desk.press([KeyW, KeyX]);
    assert_eq!(desk.seats(), ["arrows", "wasd", "zx"]);
    desk.click_through(["Seat 2", "Steer with two keys", "Done", "Start"]);
    desk.until_running();
    let before = desk.headings();
    assert_eq!(before[0], Direction::Right);
    desk.press([ArrowDown, KeyD, KeyZ]);
    desk.next_step();
    assert_eq!(
        desk.headings(),
        [Direction::Down, before[1].clockwise(), before[2].anticlockwise()]
    );
}

#[test]
fn a_seat_keeps_its_colour_on_the_board_whoever_leaves() {
    let mut desk = Desk::new().in_lobby();
    desk.click_through(["Seat 6", "Seat 2", "Empty the seat", "Start"]);
    let palette = desk.world().resource::<Look>().on_board().clone();
    assert_eq!([0, 1].map(|seat| palette.skin_number(seat)), [0, 5]);
}

#[test]
fn the_lobby_is_remembered() {
    let mut desk = Desk::new().in_lobby();
    desk.press([KeyI]);
    desk.click_through(["Seat 5", "Game", "Teams", "Pickups", "Rounds to win", "Twists", "Dark"]);
    desk.click_through(["Back", "Seat 2", "Team", "Name", "Z", "Done", "Done"]);
    let lobby = desk.lobby().clone();
    assert!(lobby.rules.mode == MatchMode::Feast && lobby.rules.twists.has(Twist::Dark));
    assert_eq!(lobby.seats[1].as_ref().unwrap().name, "Z");
    assert_eq!(*desk.reopen().lobby(), lobby);
}

fn with_file(text: &str) -> Desk {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("lobby.json"), text).unwrap();
    Desk::in_home(home)
}

fn file_after_a_change(desk: Desk) -> (String, Desk) {
    let desk = desk.in_lobby().reopen();
    (fs::read_to_string(desk.home.path().join("lobby.json")).unwrap(), desk)
}

#[test]
fn the_first_version_of_its_file_opens_whole() {
    let mut desk = with_file(include_str!("../../../../tests/fixtures/lobby-1/lobby.json"));
    assert_eq!(desk.seats(), ["wasd", "expert", "zx", "pad"]);
    let Lobby { seats, rules } = desk.lobby().clone();
    let first = seats[0].as_ref().unwrap();
    assert_eq!(
        (&*first.name, first.snake.to_string(), first.two_keys),
        ("Зоя", "tiger".into(), Some(true))
    );
    assert_eq!(
        (rules.mode, rules.arena.key().unwrap(), rules.wins_needed),
        (MatchMode::Feast, "globe".into(), 5)
    );
    assert!(
        rules.teams && !rules.pickups && rules.twists.has(Twist::Dark) && rules.speed.number() == 4
    );
}

#[test]
fn a_file_that_is_damaged_newer_or_odd_loses_nothing() {
    let mut damaged = with_file("{\"seats\": [");
    assert!(damaged.shows("damaged") && damaged.home.path().join("lobby.json.damaged-1").exists());

    let newer = r#"{"version": 2}"#;
    assert_eq!(file_after_a_change(with_file(newer)).0, newer);

    let odd = r#"{"seats": [{"control": "wasd", "hat": 1}, {"control": "wasd"}, {"control": "voice"}, 3],
        "wins": 0, "twists": "mirror", "mode": "golf", "scarves": 1}"#;
    let (text, mut desk) = file_after_a_change(with_file(odd));
    let rules = desk.lobby().rules.clone();
    assert_eq!(
        (desk.seats(), rules.wins_needed, rules.arena),
        (vec!["wasd".into()], 3, Arena::Shipped(0))
    );
    assert!(rules.twists.is_empty());
    assert!(["hat", "voice", "golf", "scarves"].iter().all(|it| text.contains(it)), "{text}");
}

#[test]
fn a_pad_that_has_gone_does_not_get_the_seat_of_whoever_comes_next() {
    let mut desk = Desk::new();
    desk.tap(GamepadButton::DPadDown);
    desk.unplug_pad();
    desk.click("Versus");
    assert_eq!(desk.seats(), ["arrows", "normal"]);
}

#[test]
fn a_level_with_enough_starts_can_be_dropped_on_it_or_chosen_among_ones_own() {
    let mut desk = Desk::new();
    let folder = desk.home.path().join("levels");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("lone.level"), "name: Lone\n.>...").unwrap();
    fs::write(folder.join("pond.level"), "name: Pond\n.>......\n......<.").unwrap();
    desk.click("Versus");
    desk.window_event(FileDragAndDrop::DroppedFile {
        window: desk.window,
        path_buf: folder.join("lone.level"),
    });
    desk.settle();
    assert!(desk.shows("only one start") && desk.lobby().rules.arena == Arena::Shuffle);

    desk.until(|desk| {
        desk.click("Arena");
        desk.focus() == "Arena, Pond"
    });
    desk.click_through(["Seat 3", "Start"]);
    assert!(desk.shows("Pond has 2 starts, and there are 3 snakes"));
    desk.click_through(["Seat 3", "Empty the seat", "Start"]);
    assert_eq!((desk.screen(), desk.game().rules().size.width), (Screen::Game, 8));
    assert_eq!(desk.reopen().lobby().rules.arena.name().to_string(), "Pond");
}

#[test]
fn a_pad_that_drops_out_comes_back_to_its_seat_in_the_lobby_and_in_a_round() {
    let mut desk = Desk::new().in_lobby();
    desk.tap(GamepadButton::South);
    desk.unplug_pad();
    assert!(desk.shows("Pad is away"));
    desk.tap(GamepadButton::West);
    assert!(!desk.shows("Pad is away") && desk.seats() == ["arrows", "pad"]);

    desk.click("Start");
    desk.until_running();
    desk.unplug_pad();
    assert_eq!(desk.phase(), Phase::Paused);
    desk.tap(GamepadButton::Start);
    desk.until_running();
    desk.tap(GamepadButton::DPadUp);
    desk.next_step();
    assert_eq!(desk.headings(), [Direction::Right, Direction::Up]);
}

#[test]
fn a_name_outlasts_stepping_past_the_computers_but_not_a_new_person() {
    let mut desk = with_file(
        r#"{"seats": [{"control": "arrows", "name": "Z"},
        {"control": "easy", "name": "Y"}]}"#,
    );
    desk.click_through(["Versus", "Seat 1"]);
    desk.press([ArrowLeft]);
    assert_eq!(desk.seats(), ["expert", "easy"]);
    desk.press([ArrowRight, Escape]);
    desk.press([KeyW]);
    let names = Vec::from_iter(desk.lobby().taken().map(|(_, seat)| seat.name.clone()));
    assert_eq!(names, ["Z", ""]);
}

#[test]
fn a_lone_seat_goes_to_whoever_comes_but_the_arrows_leave_other_keys_alone() {
    let file = r#"{"seats": [{"control": "wasd"}, {"control": "easy"}]}"#;
    let mut desk = with_file(file);
    desk.tap(GamepadButton::DPadDown);
    desk.click("Versus");
    assert_eq!(desk.seats(), ["pad", "easy"]);

    let mut desk = with_file(file);
    desk.press([ArrowDown]);
    desk.click("Versus");
    assert_eq!(desk.seats(), ["wasd", "easy"]);
}

#[test]
fn a_seat_that_another_copy_has_emptied_stays_empty() {
    let desk = with_file(r#"{"seats": [{"control": "arrows"}, {"control": "easy"}]}"#);
    let emptied = r#"{"seats": [{"control": "arrows"}, null]}"#;
    fs::write(desk.home.path().join("lobby.json"), emptied).unwrap();
    assert_eq!(file_after_a_change(desk).1.seats(), ["arrows"]);
}

#[test]
fn the_seats_that_stand_in_for_none_are_saved_with_the_next() {
    let mut desk = with_file(r#"{"seats": [null, null]}"#);
    desk.click_through(["Versus", "Seat 3"]);
    assert_eq!(desk.reopen().seats(), ["arrows", "normal", "normal"]);
}

#[test]
fn a_guest_who_tries_their_keys_changes_nothing() {
    let mut desk = Desk::new().in_lobby();
    let rules = desk.lobby().rules.clone();
    desk.press([KeyW, KeyA, KeyS, KeyD, KeyS, KeyS, KeyD, KeyZ, KeyX]);
    assert_eq!(desk.lobby().rules, rules);
    desk.press([Enter]);
    assert_eq!((desk.phase(), desk.game().snakes().count()), (Phase::Countdown, 3));
}

#[test]
fn a_name_that_another_seat_has_is_refused() {
    let mut desk =
        with_file(r#"{"seats": [{"control": "arrows", "name": "z"}, {"control": "wasd"}]}"#);
    desk.click_through(["Versus", "Seat 2", "Name", "Z", "Done"]);
    assert!(desk.shows("Z is another seat's name"));
    assert_eq!(desk.lobby().seats[1].as_ref().unwrap().name, "");
}

#[test]
fn a_guests_pad_gives_up_its_seat_with_b_and_starts_the_match_with_start() {
    use GamepadButton::*;
    let mut desk = Desk::new().in_lobby();
    desk.tap(South);
    desk.tap(East);
    assert!(desk.screen() == Screen::Lobby && desk.seats() == ["arrows", "normal"]);
    desk.tap(South);
    desk.tap(Start);
    assert_eq!(desk.screen(), Screen::Game);
}
