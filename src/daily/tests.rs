use std::{collections::HashSet, ops::ControlFlow};

use jiff::{
    Span,
    civil::{Date, date},
};

use super::*;
use crate::{
    replay::Replay,
    rules::{Setup, Twist},
};

fn days_from(first: Date, count: usize) -> impl Iterator<Item = Date> {
    first.series(Span::new().days(1)).take(count)
}

fn checksum(games: impl Iterator<Item = Setup>) -> u32 {
    let games = Vec::from_iter(games);
    assert!(games.iter().all(|game| game.check(5, 128).is_ok()));
    crc32fast::hash(&serde_json::to_vec(&games).unwrap())
}

#[test]
fn past_days_have_the_games_that_the_first_release_gave_them() {
    for day in days_from(FIRST_DAY, 60) {
        let root = env!("CARGO_MANIFEST_DIR");
        let golden = Replay::load(format!("{root}/tests/fixtures/golden/daily-{day}.replay"));
        assert_eq!(game_of(day), *golden.unwrap().setup(), "{day}");
    }
}

#[test]
fn an_era_never_changes() {
    assert_eq!(checksum(days_from(FIRST_DAY, 400).map(first_era::game)), 4_290_015_733);
    assert_eq!(checksum(days_from(second_era::FIRST_DAY, 3000).map(second_era::game)), 618_811_909);
}

#[test]
fn the_second_era_begins_on_its_day_and_has_rush_and_every_twist_within_a_month() {
    assert_eq!(game_of(date(2027, 1, 31)), first_era::game(date(2027, 1, 31)));
    let games = Vec::from_iter(days_from(date(2027, 2, 1), 29).map(game_of));
    let twists = HashSet::<Twist>::from_iter(games.iter().flat_map(|it| it.rules.twists.iter()));
    assert_eq!(twists.len(), 21);
    assert_eq!(games.iter().filter(|game| game.rules.is_rush()).count(), 8);
}

#[test]
fn every_day_has_a_title_even_by_a_wrong_clock() {
    let days = days_from(FIRST_DAY, 800).chain([Date::MIN, date(1970, 1, 1), Date::MAX]);
    let titles = HashSet::<String>::from_iter(days.map(|day| title(day).to_string()));
    assert!(titles.len() > 45);
    assert!(titles.iter().all(|it| it.starts_with(char::is_uppercase)), "{titles:?}");
}

#[test]
fn a_day_of_either_era_has_a_true_ghost_and_gold_for_beating_it() {
    for day in [date(2026, 12, 9), date(2027, 2, 1)] {
        let DailyChallenge { ghost, targets } = DailyChallenge::of(day);
        assert_eq!(*ghost.setup(), game_of(day));
        ghost.check(|_| ControlFlow::Continue(())).unwrap();
        let [bronze, silver, gold] = targets.marks;
        assert!(0 < bronze && bronze < silver && silver < gold, "{day}: {targets:?}");
        assert_eq!(gold, ghost.summary().snakes[0].score + 1);
    }
    let marks = || DailyChallenge::of(FIRST_DAY).targets;
    assert_eq!(marks(), marks());
}
