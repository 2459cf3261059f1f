//! What follows a win or a loss, and trying again.

use bevy::{input::ButtonState, prelude::KeyCode::*};

use super::*;
use crate::{
    play::Phase,
    rules::{Direction, Outcome},
    window::tests::inspection::{crowded_desk, inspect},
};

/// Until the very frame of the results.
fn crash(desk: &mut Desk) {
    desk.step(Direction::Up);
    while desk.phase() != Phase::Over {
        desk.frame(50);
    }
}

#[test]
fn a_win_shows_its_stars_against_the_marks_and_leads_on_in_playing_order() {
    let mut desk = crowded_desk();
    // Its successor is not the next of the files.
    let is_out_of_order = |it: &CampaignStop| it.later().next().unwrap().place() != it.place() + 1;
    let level = CampaignStop::all().filter(|it| !it.is_boss()).find(is_out_of_order).unwrap();
    desk.finish_levels([level]);
    desk.begin_level(level);
    inspect(&mut desk);
    let game = recorded_win(level);
    desk.play_as(&game);
    inspect(&mut desk);
    assert!(desk.area_of("3 of 3 stars").is_some() && desk.shows("Three stars in"));
    assert!(desk.shows("A new best, by 9,"), "{:?}", desk.texts());
    desk.press([Enter]);
    assert_eq!(desk.phase(), Phase::Ready);
    assert_eq!(desk.level_name(), level.later().next().unwrap().level().name());
}

#[test]
fn r_retries_in_the_frame_after_a_crash_or_a_win_and_a_late_turn_does_nothing() {
    let mut desk = Desk::new();
    desk.begin_level(stop(1));
    crash(&mut desk);
    desk.press([ArrowLeft, Enter]);
    assert_eq!(desk.phase(), Phase::Over);
    desk.send_key(KeyR, None);
    desk.frame(0);
    assert_eq!((desk.phase(), desk.game().progress().steps), (Phase::Ready, 0));

    recorded_win(stop(1)).moves(0).for_each(|way| desk.step(way));
    desk.press([KeyR]);
    assert_eq!((desk.phase(), desk.game().progress().steps), (Phase::Ready, 0));
    assert_eq!(desk.world().resource::<Campaign>().stars(stop(1)), 3, "the win was kept");
}

#[test]
fn in_mid_level_a_slip_of_r_does_nothing_and_a_short_hold_retries() {
    let mut desk = Desk::new();
    desk.begin_level(stop(1));
    desk.step(Direction::Right);
    for (frames, phase) in [(3, Phase::Running), (7, Phase::Ready)] {
        desk.key_event(KeyR, ButtonState::Pressed, None);
        (0..frames).for_each(|_| desk.frame(50));
        desk.key_event(KeyR, ButtonState::Released, None);
        desk.settle();
        assert_eq!(desk.phase(), phase);
    }
}

#[test]
fn a_crash_says_what_went_wrong_and_offers_another_try_or_the_next_level() {
    let mut desk = crowded_desk();
    desk.click_through(["Campaign", "Level 1:"]);
    crash(&mut desk);
    desk.wait();
    assert!(desk.shows("You hit the edge") && desk.shows("apples short of the goal"));
    inspect(&mut desk);
    assert_eq!(desk.focus(), "Play again");
    desk.press([Enter]);
    crash(&mut desk);
    desk.wait();
    desk.click("Skip for now");
    assert_eq!(desk.level_name(), stop(2).level().name());
    desk.press([Escape]);
    desk.assert_map_is_on(stop(2));
}

#[test]
fn a_lost_race_says_so_and_earns_nothing() {
    let mut desk = Desk::new();
    desk.begin_level(CampaignStop::all().find(|it| it.level().name() == "Waterhole").unwrap());
    // It chases its own tail while its rival eats.
    let mut ring = Direction::of_letters("DLLURR").into_iter().cycle();
    while !desk.game().progress().is_over() {
        desk.step(ring.next().unwrap());
    }
    desk.until_results();
    assert_eq!(desk.game().progress().outcome, Some(Outcome::Lost));
    assert!(desk.shows("Your rival got there first"));
    assert_eq!(desk.world().resource::<Campaign>().total_stars(), 0);
}

#[test]
fn a_boss_ends_its_world_and_leads_to_the_next_map_even_from_home() {
    let (mut desk, boss) = (crowded_desk(), boss_of(Biome::Garden));
    desk.begin_level(boss);
    desk.play_as(&recorded_win(boss));
    assert!(desk.shows("World finished!") && desk.shows("a gap in the last hedge"));
    assert!(desk.shows("Pecking order") || desk.shows("new feats"));
    inspect(&mut desk);
    assert_eq!(desk.focus(), "On to the Dunes");
    desk.press([Enter]);
    desk.assert_map_is_on(boss.later().next().unwrap());
    desk.press([Escape]);
    assert_eq!(desk.screen(), Screen::Home);
}
