//! Watching replays and the autopilot.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::{KeyCode::*, *},
};

use tempfile::TempDir;

use super::{harness::Desk, inspection::inspect};
use crate::{
    play::{GamePlan, Ghost, Phase, Playback},
    profile::Scores,
    replay::Recorder,
    rules::{Mode, Pushable, Setup},
    window::{Opening, screen::Screen},
};

#[test]
fn a_score_is_watched_sought_through_and_raced() {
    let mut desk = Desk::new();
    desk.press([Enter]);
    desk.score_and_crash();
    let steps = desk.game().progress().steps;
    let mut desk = desk.reopen();
    desk.click("Scores");
    desk.until(|desk| desk.area_of("1, You").is_some());
    desk.click("1, You");
    desk.until(|desk| desk.phase() == Phase::Over);
    assert_eq!(desk.game().progress().steps, steps);

    desk.click("Step back");
    assert_eq!((desk.phase(), desk.game().progress().steps), (Phase::Paused, steps - 1));
    let bar = desk.area_of("Seek").unwrap();
    desk.click_at(Vec2::new(bar.min.x + 13.0, bar.center().y));
    assert_eq!((desk.phase(), desk.game().progress().steps), (Phase::Paused, 0));

    desk.click("Race it");
    assert!(
        desk.world().contains_resource::<Ghost>() && !desk.world().contains_resource::<Playback>()
    );
    assert_eq!((desk.phase(), desk.world().resource::<Scores>().totals.games), (Phase::Ready, 1));
}

#[test]
fn the_autopilot_is_watched_from_home_and_enters_no_score() {
    let mut desk = Desk::new();
    desk.click_through(["Autopilot", "Show path", "Speed"]);
    desk.until(|desk| desk.game().snake().score() > 1);
    inspect(&mut desk);
    desk.press([Escape]);
    assert!(desk.screen() == Screen::Home && !desk.shows("Continue"));
    assert_eq!(desk.world().resource::<Scores>().recent().count(), 0);
}

#[test]
fn each_step_back_counts_once_even_while_a_long_seek_goes_on() {
    // A ring that plays itself, and so long that the way from its start takes many frames.
    let mut setup = Setup::new(Mode::Pocket.rules(), 1);
    setup.rules.length = 1;
    let mut recorder = Recorder::new(setup).unwrap();
    (0..40_000).for_each(|_| recorder.step(&[]));
    let plan = GamePlan::watch(recorder.finish());
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {});
    let has_arrived = |desk: &mut Desk| !desk.world().resource::<Playback>().is_seeking();
    desk.world().resource_mut::<Playback>().seek(u64::MAX);
    desk.until(has_arrived);

    let button = desk.area_of("Step back").unwrap().center();
    desk.move_mouse(button);
    for _ in 0..3 {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            desk.window_event(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: desk.window,
            });
        }
        desk.frame(0);
    }
    desk.press([Enter, Enter]);
    desk.until(has_arrived);
    assert_eq!(desk.game().progress().steps, 40_000 - 5);
}

#[test]
fn a_replay_of_eight_snakes_can_be_watched() {
    let setup = Setup::for_round(8, Mode::Classic.rules().speed, 0, 1);
    let mut recorder = Recorder::new(setup).unwrap();
    (0..5).for_each(|_| recorder.step(&[]));
    let plan = GamePlan::watch(recorder.finish());
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {});
    desk.until(|desk| desk.game().progress().steps == 5 && desk.shows("Snake 8"));
    inspect(&mut desk);
}

#[test]
fn with_crates_the_path_ends_at_a_push() {
    let mut setup = Setup::default();
    setup.rules.twists = "crates".parse().unwrap();
    let plan = GamePlan::new(setup).unwrap().for_autopilot();
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {});
    desk.until(|desk| desk.world().resource::<Playback>().length() > 200);
    let route = desk.game().world().resource::<Playback>().route(desk.game());
    let goals = [desk.game().cells_with::<Pushable>(), desk.game().foods()].concat();
    assert!(route.len() < 40 && goals.contains(route.last().unwrap()), "{route:?}");
}

#[test]
fn the_autopilots_win_gets_a_closing_word() {
    let mut setup = Setup::default();
    setup.rules.size = "6x6".parse().unwrap();
    let plan = GamePlan::new(setup).unwrap().for_autopilot();
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {});
    desk.world().resource_mut::<Playback>().change_rate(9);
    desk.until(|desk| desk.shows("The autopilot filled the board in"));
    assert_eq!(desk.focus(), "Again");
}
