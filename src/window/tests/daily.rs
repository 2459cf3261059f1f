//! The daily game, its calendar, and midnight.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use jiff::civil::{Date, date};

use super::{
    harness::Desk,
    inspection::{crowded_desk, inspect},
};
use crate::{
    autopilot::{Autopilot, Player},
    collection::{Measure, Medal, MedalSlot, Targets},
    daily,
    play::{Challenges, Game, Ghost, Phase, Today},
    profile::Scores,
    replay::GameKind,
    rules::Setup,
    window::{desktop::CopyText, screen::Screen},
};

const DAY: Date = date(2026, 12, 9);
const NEXT_DAY: Date = date(2026, 12, 10);

#[derive(Resource)]
struct Copied(String);

impl Desk {
    fn set_clock(&mut self, moment: &str) {
        self.world().insert_resource(Today::at(moment.parse().unwrap()));
        self.settle();
    }

    fn of_game<C: Component + Clone>(&mut self) -> C {
        Game::find(self.world()).unwrap().get::<C>().unwrap().clone()
    }

    fn medal_of(&self, day: Date) -> Option<Medal> {
        self.earned().medal(MedalSlot::Day(day))
    }

    fn best_of(&self, day: Date) -> Option<u64> {
        self.app.world().resource::<Scores>().best_of_day(day)
    }

    /// From a ready board, by the keys.
    fn reach(&mut self, medal: Medal) {
        let (mark, mut player) = (self.of_game::<Targets>().mark(medal), Autopilot::default());
        while self.game().snake().score() < mark {
            self.step(player.choose(self.game(), 0));
        }
    }

    fn copied_result(&mut self) -> String {
        self.world().add_observer(|copy: On<CopyText>, mut commands: Commands| {
            commands.insert_resource(Copied(copy.text.clone()));
        });
        self.click("Copy result");
        self.world().remove_resource::<Copied>().unwrap().0
    }
}

fn on_ready_board() -> Desk {
    let mut desk = Desk::new().ready_to_earn();
    desk.click_through(["Daily", "Play"]);
    desk
}

#[test]
fn a_day_has_a_title_a_ghost_and_a_medal_that_goes_on_the_calendar_and_into_a_chat() {
    let mut desk = on_ready_board();
    let (title, gold) = (daily::title(DAY).to_string(), desk.of_game::<Targets>().marks[2]);
    assert!(desk.shows(&title) && desk.shows("Daily, 9 December") && desk.shows("Bronze at"));
    desk.reach(Medal::Bronze);
    assert!(desk.world().resource::<Ghost>().view().progress().steps > 0);
    desk.until_results();
    assert!(desk.shows("Bronze medal!") && desk.shows("short of silver"), "{:?}", desk.texts());
    assert_eq!(desk.earned().measure(Measure::Medals), 0);

    let line =
        format!("Copperhead 2026-12-09 · {title} · 🥉 {} · streak 1", desk.best_of(DAY).unwrap());
    assert_eq!(desk.copied_result(), line);
    desk.click("Back");
    assert!(desk.find("9 December, Bronze medal").is_some() && desk.shows("Streak: 1 day"));
    assert!(desk.texts().iter().any(|it| it.replace(',', "") == gold.to_string()));
    assert_eq!(desk.copied_result(), line);
}

#[test]
fn a_window_left_open_over_midnight_turns_to_the_new_day() {
    let mut desk = Desk::new();
    assert!(desk.texts().contains(&"9".into()));
    desk.set_clock("2026-12-10T00:00Z");
    assert!(desk.texts().contains(&"10".into()));

    desk.click("Daily");
    desk.set_clock("2026-12-31T23:59:30Z");
    assert!(desk.shows("Next game in 1 min") && desk.shows("Thursday 31 December"));
    desk.set_clock("2027-01-01T00:00:01Z");
    assert!(
        ["Next game in 24 h", "Friday 1 January", "January 2027"].iter().all(|it| desk.shows(it))
    );

    desk.press([Enter]);
    assert_eq!(desk.of_game::<GameKind>(), GameKind::Daily(date(2027, 1, 1)));
    desk.set_clock("2027-01-02T00:00Z");
    assert_eq!(desk.of_game::<GameKind>(), GameKind::Daily(date(2027, 1, 2)));
    assert_eq!(*desk.world().resource::<Setup>(), daily::game_of(date(2027, 1, 2)));
    assert!(desk.phase() == Phase::Ready && desk.shows("A new day has begun"));
    desk.press([Escape]);
    assert_eq!(desk.screen(), Screen::Daily);
}

#[test]
fn a_game_played_across_midnight_counts_for_the_day_on_which_it_began() {
    let mut desk = on_ready_board();
    desk.eat_apples(1);
    desk.set_clock("2026-12-10T00:00Z");
    desk.reach(Medal::Bronze);
    desk.until_results();
    assert_eq!([DAY, NEXT_DAY].map(|day| desk.medal_of(day)), [Some(Medal::Bronze), None]);
    assert!(desk.best_of(NEXT_DAY).is_none() && desk.copied_result().contains("2026-12-09"));

    desk.click("Play again");
    assert_eq!(desk.of_game::<GameKind>(), GameKind::Daily(NEXT_DAY));
    desk.press([Escape, Escape]);
    assert!(desk.shows("Keep a streak of 1"));
}

#[test]
fn a_game_that_is_continued_has_its_ghost_and_its_medals() {
    let mut desk = on_ready_board();
    desk.reach(Medal::Bronze);
    let targets = desk.of_game::<Targets>();
    let mut desk = desk.reopen().ready_to_earn();
    desk.click("Continue");
    let steps = desk.game().progress().steps;
    assert_eq!(desk.of_game::<Targets>(), targets);
    assert_eq!(desk.world().resource::<Ghost>().view().progress().steps, steps);
    desk.click("Restart");
    assert_eq!(desk.medal_of(DAY), Some(Medal::Bronze));
}

#[test]
fn a_score_from_before_there_were_medals_earns_its_own() {
    let mut desk = on_ready_board();
    desk.reach(Medal::Bronze);
    desk.until_results();
    let Desk { app, home, .. } = desk;
    drop(app);
    fs::remove_file(home.path().join("progress.json")).unwrap();
    let mut desk = Desk::in_home(home);
    desk.until(|desk| desk.medal_of(DAY) == Some(Medal::Bronze));
    desk.until(|desk| desk.shows("Bronze medal for 9 December"));
}

#[test]
fn a_score_is_judged_even_if_its_day_has_a_medal_and_then_never_again() {
    let mut desk = on_ready_board();
    desk.reach(Medal::Silver);
    desk.until_results();
    let Desk { app, home, .. } = desk;
    drop(app);
    let before = r#"{"version": 1, "daily.2026-12-09": 1, "judged.2026-12-09": 1}"#;
    fs::write(home.path().join("progress.json"), before).unwrap();
    let mut desk = Desk::in_home(home);
    desk.until(|desk| desk.medal_of(DAY) == Some(Medal::Silver));

    let mut desk = desk.reopen().ready_to_earn();
    let challenges = desk.world().resource::<Challenges>();
    assert!(!challenges.is_busy() && challenges.ready(DAY).is_none());
}

#[test]
fn a_worse_try_is_compared_with_the_best_of_the_day() {
    let mut desk = on_ready_board();
    desk.reach(Medal::Silver);
    desk.until_results();
    assert!(desk.shows("ghost"), "{:?}", desk.texts());
    desk.click("Play again");
    desk.eat_apples(1);
    desk.until_results();
    assert!(desk.shows("short of your best"), "{:?}", desk.texts());
}

#[test]
fn the_calendar_keeps_to_days_that_have_come_and_a_past_one_is_practice() {
    let mut desk = Desk::new().ready_to_earn();
    desk.set_clock("2027-01-03T09:00Z");
    desk.click_through(["Daily", "Later month"]);
    assert!(desk.shows("January 2027") && desk.find("4 January").is_none());
    desk.click_through(["Earlier month", "Earlier month", "9 December"]);
    assert_eq!(*desk.world().resource::<Setup>(), daily::game_of(DAY));
    assert!(desk.shows(&daily::title(DAY).to_string()) && desk.shows("Practice, 9 December"));
    desk.eat_apples(8);
    desk.until_results();
    assert_eq!((desk.best_of(DAY), desk.medal_of(DAY)), (None, None));
}

#[test]
fn right_and_left_cross_between_play_and_the_calendar() {
    let mut desk = Desk::new();
    desk.click("Daily");
    desk.press([ArrowRight]);
    assert_eq!(desk.focus(), "9 December");
    desk.press([ArrowLeft, ArrowLeft, ArrowLeft]);
    assert_eq!(desk.focus(), "Play");
}

#[test]
fn the_page_and_the_results_fit() {
    let mut desk = crowded_desk().ready_to_earn();
    desk.click_through(["Daily", "Play"]);
    inspect(&mut desk);
    desk.reach(Medal::Bronze);
    desk.until_results();
    inspect(&mut desk);
    desk.click("Back");
    inspect(&mut desk);
}
