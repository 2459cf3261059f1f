//! Ways through the screens, by each device alone.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};

use tempfile::TempDir;

use super::{
    harness::Desk,
    inspection::{crowded_desk, inspect},
};
use crate::{
    play::{GamePlan, Phase},
    profile::{Folders, KeyUse, Scores},
    replay::Replay,
    rules::{Direction, Mode, Setup},
    theme::Theme,
    window::{Opening, look::Look, screen::Screen},
};

#[test]
fn enter_and_an_arrow_start_a_game_even_within_one_frame() {
    let mut desk = Desk::new();
    desk.press([Enter, ArrowUp]);
    assert_eq!((desk.phase(), desk.game().snake().heading()), (Phase::Running, Direction::Up));
}

#[test]
fn each_game_has_a_new_seed_and_each_run_of_a_test_the_same_ones() {
    let two_games = || {
        let mut desk = Desk::new();
        [(); 2].map(|()| {
            desk.press([Enter, ArrowUp]);
            desk.until_results();
            desk.world().resource::<Setup>().seed
        })
    };
    let seeds = two_games();
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!(seeds, two_games());
}

#[test]
fn keys_that_moved_the_focus_do_not_steer() {
    let mut desk = Desk::new();
    desk.press([ArrowDown, Enter, ArrowRight, ArrowRight, ArrowRight]);
    desk.press([ArrowDown, ArrowRight, ArrowUp, Enter]);
    assert_eq!((desk.screen(), desk.phase()), (Screen::Game, Phase::Ready));
    assert_eq!(
        (Mode::of(desk.game().rules()), desk.game().rules().speed.number()),
        (Some(Mode::Pocket), 6)
    );
    assert_eq!(desk.world().resource::<Look>().theme, Theme::Lcd);

    let mut desk = desk.reopen();
    assert!(desk.shows("Pocket · Bronze at"), "the choice is remembered");
}

#[test]
fn a_pad_alone_plays_pauses_changes_a_setting_and_comes_back() {
    use GamepadButton::*;
    let mut desk = Desk::new();
    for button in
        [South, DPadUp, Start, DPadDown, DPadDown, South, DPadDown, DPadDown, DPadLeft, East]
    {
        desk.tap(button);
    }
    assert_eq!(
        (desk.phase(), desk.focus(), desk.settings().volume.get()),
        (Phase::Paused, "Settings".into(), 60)
    );
    desk.tap(East);
    assert_eq!(desk.phase(), Phase::Countdown);
}

#[test]
fn a_mouse_alone_chooses_a_game_steers_by_swiping_and_pauses() {
    let mut desk = Desk::new();
    desk.click("Games");
    let speed = desk.area_of("Speed, 7").unwrap();
    desk.click_at(Vec2::new(speed.max.x - 12.0, speed.center().y));
    assert_eq!(desk.focus(), "Speed, 8");
    desk.click("Arcade");

    desk.move_mouse(Vec2::new(300.0, 300.0));
    desk.mouse_button(MouseButton::Left, ButtonState::Pressed);
    desk.move_mouse(Vec2::new(305.0, 340.0));
    desk.mouse_button(MouseButton::Left, ButtonState::Released);
    assert_eq!(desk.game().snake().heading(), Direction::Down);
    desk.click("Pause");
    assert_eq!(desk.phase(), Phase::Paused);
}

#[test]
fn the_panel_follows_in_the_frame_of_the_step() {
    let mut desk = Desk::new();
    desk.prefer(Mode::Arcade);
    desk.press([Enter]);
    assert!(desk.shows("100"));
    desk.send_key(ArrowRight, None);
    desk.frame(0);
    assert!(desk.shows("99"));
}

#[test]
fn rebinding_explains_a_conflict_shows_in_the_hints_and_can_be_reset() {
    let mut desk = Desk::new();
    desk.click_through(["Settings", "Change keys", "Pause"]);
    desk.press([KeyM]);
    assert!(desk.shows("M was Mute, so the two have swapped") && !desk.settings().muted);
    desk.click("Restart");
    desk.press([Enter]);
    assert!(desk.shows("Enter works the menus"));

    let mut desk = desk.reopen();
    desk.press([Enter, ArrowUp]);
    assert!(desk.shows("M, Esc"));
    desk.press([Escape]);
    desk.click_through(["Settings", "Change keys", "Reset"]);
    assert_eq!(desk.settings().keys.key(KeyUse::Pause), KeyP);
}

#[test]
fn a_name_is_asked_once_and_signs_the_score_and_its_replay() {
    let mut desk = Desk::new();
    desk.press([Enter]);
    desk.score_and_crash();
    assert_eq!(desk.focus(), "Play again");
    desk.click("Add your name");
    for (key, text) in [(KeyM, "Ж"), (Space, " "), (KeyP, "x"), (Backspace, "\u{8}"), (KeyW, "蛇")]
    {
        desk.send_key(key, Some(text));
    }
    desk.press([Enter]);
    assert!(!desk.shows("Add your name") && !desk.settings().muted);

    let mut desk = desk.reopen();
    desk.click("Scores");
    desk.until(|desk| desk.shows("Ж 蛇"));
    let folders = Folders::at(desk.home.path());
    let replay = desk.world().resource::<Scores>().tables()[0][0].replay(&folders);
    assert_eq!(Replay::load(replay).unwrap().player(), "Ж 蛇");
}

#[test]
fn a_bad_file_dropped_in_mid_game_is_explained_and_the_game_waits() {
    let mut desk = Desk::new();
    desk.press([Enter, ArrowRight]);
    let path_buf = desk.home.path().join("odd.replay");
    std::fs::write(&path_buf, "copperhead replay 1\n{\"setup\"").unwrap();
    desk.world()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    desk.until(|desk| desk.shows("Cannot play odd.replay: it is damaged"));
    assert_eq!((desk.screen(), desk.phase()), (Screen::Game, Phase::Paused));
}

#[test]
fn home_offers_to_continue_a_game_that_was_left() {
    let mut desk = Desk::new();
    assert!(!desk.shows("Continue"));
    desk.press([Enter, ArrowUp]);
    let mut desk = desk.reopen();
    desk.resize(640, 480, 1.0);
    assert!(!desk.shows("Scroll"), "all of the menu is in view");
    desk.resize(600, 1000, 1.0);
    let mut texts = desk.world().query::<(&Text, &ComputedNode)>();
    assert!(
        texts.iter(desk.world()).any(|(text, node)| text.0 == "Copperhead" && !node.is_empty())
    );
    desk.click("Continue");
    assert_eq!(
        (desk.phase(), desk.game().progress().steps, desk.focus()),
        (Phase::Paused, 1, "Resume".into())
    );
}

#[test]
fn clearing_scores_asks_first() {
    let mut desk = Desk::new();
    desk.press([Enter]);
    desk.score_and_crash();
    desk.click_through(["Home", "Scores", "Statistics", "Clear scores"]);
    desk.press([Enter]);
    assert_eq!(desk.world().resource::<Scores>().totals.games, 1);
    desk.click_through(["Clear scores", "Clear them"]);
    assert_eq!(desk.world().resource::<Scores>().totals.games, 0);
}

#[test]
fn shift_tab_goes_back_even_within_one_frame() {
    let mut desk = Desk::new();
    desk.key_event(ShiftLeft, ButtonState::Pressed, None);
    desk.send_key(Tab, None);
    desk.key_event(ShiftLeft, ButtonState::Released, None);
    desk.settle();
    assert_eq!(desk.focus(), "Quit");
}

#[test]
fn a_dropped_file_is_known_by_its_contents_and_a_level_shows_its_words() {
    let mut desk = crowded_desk();
    let drop = |desk: &mut Desk, name: &str, text: &str| {
        let path_buf = desk.home.path().join(name);
        std::fs::write(&path_buf, text).unwrap();
        desk.window_event(FileDragAndDrop::DroppedFile { window: desk.window, path_buf });
    };
    let (author, hint) = ("W".repeat(40), "Keep to the left. ".repeat(5));
    drop(&mut desk, "a.replay", &format!("author: {author}\nhint: {hint}\n\n  .>...\n  ....."));
    desk.until(|desk| desk.shows("the indent before every row is left out"));
    assert!(desk.shows(&author) && desk.shows(hint.trim()));
    desk.until(|desk| !desk.shows("the indent"));
    inspect(&mut desk);

    drop(&mut desk, "b.txt", include_str!("../../../tests/fixtures/replays/classic-flat.replay"));
    desk.until(|desk| desk.shows("Race it"));
}

#[test]
fn what_is_not_saved_stays_on_screen_until_it_is() {
    let mut desk = Desk::new();
    let settings = desk.home.path().join("settings.toml");
    std::fs::create_dir(&settings).unwrap();
    desk.press([KeyM]);
    desk.until(|desk| desk.shows("Not saved yet: your settings"));
    std::fs::remove_dir(&settings).unwrap();
    desk.until(|desk| !desk.shows("Not saved yet"));
    desk.until(|desk| desk.shows("Everything is saved now"));
    assert!(std::fs::read_to_string(settings).unwrap().contains("muted = true"));
}

#[test]
fn a_game_that_replaces_one_on_its_ready_board_gets_a_page_of_its_own() {
    let first = GamePlan::campaign(0).unwrap();
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(first), |_| {});
    let mut setup = crate::levels::campaign()[0].setup(1);
    setup.level.name = "Another".into();
    GamePlan::new(setup).unwrap().begin(desk.world());
    desk.settle();
    assert!(desk.shows("Another"));
}
