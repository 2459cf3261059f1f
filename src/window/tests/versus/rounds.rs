//! A match, from its first round to the podium.

use std::ops::ControlFlow;

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use tempfile::TempDir;

use crate::{
    autopilot::Skill,
    play::{GamePlan, Phase, Seeds, replay_so_far},
    profile::Scores,
    versus::{Controller, MatchMode, MatchRules, Series},
    window::{
        Opening,
        screen::Screen,
        tests::{
            harness::Desk,
            inspection::{crowded_desk, inspect},
        },
    },
};

/// Two people, of whom the first turns into the nearest edge.
fn start_duel(desk: Desk, wins_needed: u32) -> Desk {
    let mut desk = desk.in_lobby();
    desk.press([KeyW]);
    desk.lobby().rules.wins_needed = wins_needed;
    desk.click("Start");
    desk.press([ArrowUp]);
    desk
}

#[test]
fn a_round_shows_its_end_again_slowly_and_counts_once() {
    let mut desk = start_duel(Desk::new(), 3);
    desk.until(|desk| desk.game().progress().is_over());
    let steps = desk.game().progress().steps;
    desk.until(|desk| desk.shows("The deciding moment"));
    assert_eq!((desk.phase(), desk.game().progress().steps < steps), (Phase::Running, true));
    desk.press([ArrowDown]);
    desk.next_step();
    let shown = desk.game().progress().steps;
    (0..5).for_each(|_| desk.frame(50));
    assert_eq!(desk.game().progress().steps, shown, "a step takes longer than in play");

    desk.until_results();
    assert_eq!((desk.game().progress().steps, desk.standings().wins), (steps, vec![0, 1]));
    assert!(desk.shows("Round to Player 2") && desk.shows("Hit the edge"));
    assert_eq!(desk.world().resource::<Scores>().recent().count(), 1);
}

#[test]
fn a_key_skips_the_slow_motion_to_the_true_end_and_no_further() {
    for (key, is_at_end) in [(Enter, false), (Enter, true), (Escape, false), (KeyR, false)] {
        let mut desk = start_duel(Desk::new(), 3);
        desk.until(|desk| desk.shows("The deciding moment"));
        desk.until(|desk| desk.game().progress().is_over() == is_at_end);
        desk.press([key, Enter]);
        assert_eq!((desk.phase(), desk.game().winner()), (Phase::Over, Some(1)), "{key:?}");
    }
}

#[test]
fn a_seeded_round_goes_in_the_window_as_it_does_without_one() {
    let seats = [Skill::Easy, Skill::Normal];
    let plan = GamePlan::versus(&seats.map(Controller::Computer), default(), Some(4)).unwrap();
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {});
    desk.until(|desk| desk.game().progress().is_over());
    let alone = Series::new(default(), seats.into(), 4).unwrap().play(0).replay;
    assert_eq!(replay_so_far(desk.world()).moves, alone.moves);
}

#[test]
fn once_the_last_person_is_out_the_round_hurries_and_enter_skips_to_a_true_result() {
    let mut desk = Desk::new().in_lobby();
    (1..4).for_each(|place| desk.lobby().seat(place, Controller::Computer(Skill::Normal), None));
    desk.click("Start");
    desk.press([ArrowUp]);
    desk.until_running();
    desk.press([Enter]);
    assert_eq!(desk.phase(), Phase::Running, "there is no skipping while a person plays");
    desk.until(|desk| desk.shows("Fast forward"));
    desk.press([Enter]);
    desk.until(|desk| desk.game().progress().is_over());
    assert_eq!(desk.phase(), Phase::Over, "a round that is skipped has no slow motion");
    let replay = replay_so_far(desk.world());
    replay.check(|_| ControlFlow::Continue(())).unwrap();
    let wins = desk.standings().wins;
    assert_eq!(Vec::from_iter((0..4).filter(|&seat| wins[seat] == 1)), replay.summary().winners());
}

#[test]
fn a_match_ends_on_a_podium_with_awards_and_one_key_brings_the_rematch() {
    let mut desk = start_duel(crowded_desk(), 1);
    desk.until_results();
    assert!(desk.shows("Match to Player 2!") && desk.shows("1 win") && desk.shows("crashed once"));
    inspect(&mut desk);
    (0..20).for_each(|_| desk.frame(100));
    desk.press([Enter]);
    assert_eq!((desk.phase(), desk.standings().wins), (Phase::Countdown, vec![0, 0]));
    assert!(!desk.shows("1 win"));
}

#[test]
fn co_op_is_lost_by_as_many_rounds_as_would_win_it() {
    let mut desk = Desk::new().in_lobby();
    desk.press([KeyW]);
    (desk.lobby().rules.mode, desk.lobby().rules.wins_needed) = (MatchMode::Coop, 1);
    desk.click("Start");
    assert!(desk.shows("Spare lives") && desk.shows("0 of 32"), "{:?}", desk.texts());
    desk.until_results();
    assert!(desk.shows("Match lost") && desk.shows("Rematch"));
}

#[test]
fn a_match_is_not_left_unasked_and_outlasts_watching_a_round() {
    let mut desk = start_duel(crowded_desk(), 3);
    desk.until_results();
    inspect(&mut desk);

    desk.press([Escape]);
    assert_eq!((desk.screen(), desk.focus()), (Screen::LeaveMatch, "Stay".into()));
    inspect(&mut desk);
    desk.press([Escape]);
    desk.click("Watch");
    desk.until(|desk| desk.shows("Round to Player 2"));
    desk.press([KeyR]);
    assert_eq!(desk.phase(), Phase::Running, "R starts the replay again");
    desk.press([Escape, Enter]);
    assert_eq!((desk.phase(), desk.standings().wins), (Phase::Countdown, vec![0, 1]));

    desk.press([Escape]);
    desk.click_through(["Leave", "Leave"]);
    assert_eq!((desk.screen(), desk.phase()), (Screen::Lobby, Phase::Idle));
}

#[test]
fn a_dropped_file_does_not_take_the_place_of_a_match() {
    let mut desk = start_duel(Desk::new(), 3);
    desk.until_results();
    let path_buf = desk.home.path().join("pond.level");
    std::fs::write(&path_buf, ".>...").unwrap();
    let drop = FileDragAndDrop::DroppedFile { window: desk.window, path_buf };
    for screen in [Screen::Game, Screen::Viewer] {
        desk.window_event(drop.clone());
        desk.settle();
        assert!(desk.screen() == screen && desk.shows("Finish or leave the match"));
        if screen == Screen::Game {
            desk.click("Watch");
        }
    }
}

#[test]
fn a_skipped_round_ends_as_it_would_have() {
    for mode in [MatchMode::Survival, MatchMode::Feast] {
        let (seats, rules) = ([Skill::Normal; 3], MatchRules { mode, ..default() });
        let plan = GamePlan::versus(&seats.map(Controller::Computer), rules.clone(), Some(4));
        let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan.unwrap()), |_| {});
        desk.until(|desk| desk.game().progress().steps > 10);
        desk.press([Enter]);
        desk.until_results();
        let alone = Series::new(rules, seats.into(), 4).unwrap().play(0).replay;
        assert_eq!(replay_so_far(desk.world()).summary(), alone.summary(), "{mode}");
    }
}

#[test]
fn holding_the_restart_key_does_not_undo_a_round_that_is_being_lost() {
    let mut desk = start_duel(Desk::new(), 1);
    desk.until_running();
    assert!(!desk.shows("Restart"));
    desk.key_event(KeyR, ButtonState::Pressed, None);
    (0..60).for_each(|_| desk.frame(50));
    assert_eq!(desk.standings().wins, [0, 1]);
}

#[test]
fn enter_skips_from_the_moment_of_the_end_but_not_past_the_podium() {
    let mut desk = start_duel(Desk::new(), 1);
    while !desk.game().progress().is_over() {
        desk.frame(50);
    }
    for _ in 0..4 {
        desk.send_key(Enter, None);
        (0..6).for_each(|_| desk.frame(50));
        assert_eq!(desk.phase(), Phase::Over);
    }
}

#[test]
fn a_feast_leads_with_its_points_and_a_podium_names_its_teams() {
    let mut desk = crowded_desk().in_lobby();
    desk.click("Seat 3");
    let rules = &mut desk.lobby().into_inner().rules;
    (rules.mode, rules.teams, rules.wins_needed) = (MatchMode::Feast, true, 1);
    // A few seeds in a hundred give a draw, which has no podium.
    desk.world().insert_resource(Seeds::new(100));
    desk.click("Start");
    assert!(desk.shows("0 wins") && !desk.shows("0 points"));
    desk.until_results();
    assert!(desk.shows("points") && desk.shows("1 win"));
    let teams = desk.texts().into_iter().filter(|it| it.contains("Moon") && !it.contains("Match"));
    assert_eq!(teams.count(), 2, "in the panel and on the podium");
    inspect(&mut desk);
}
