use jiff::civil::date;

use super::*;
use crate::{
    collection::{Measure, Stat},
    profile::Collection,
    replay::{GameKind, Recorder},
    rules::{Outcome, Setup},
};

fn add(book: &mut ScoreBook, kind: GameKind, score: u64, splits: &[u64]) {
    let recorder = Recorder::new(Setup::default()).unwrap();
    let progress = recorder.view().progress().clone();
    let mut replay = recorder.finish();
    replay.header.kind = kind;
    replay.header.result.snakes[0].score = score;
    let game = GameRecord { splits: splits.into(), ..GameRecord::new(&replay, &progress, &[]) };
    book.apply(&Change::Add(Box::new(game), Arc::new(replay), None));
}

#[test]
fn a_streak_counts_days_in_a_row_and_lasts_through_today() {
    let mut book = ScoreBook::default();
    for day in [date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)] {
        add(&mut book, GameKind::Daily(day), 5, &[]);
    }
    (0..30).for_each(|_| add(&mut book, GameKind::Ranked, 1, &[]));
    assert_eq!([1, 2, 3].map(|day| book.streak(date(2027, 1, day))), [3, 3, 0]);
}

#[test]
fn a_best_split_outlives_its_place_on_the_table() {
    let mut book = ScoreBook::default();
    add(&mut book, GameKind::Ranked, 26, &[30_000]);
    (0..30).for_each(|_| add(&mut book, GameKind::Ranked, 60, &[45_000, 99_000]));
    let table = Table::of(&Setup::default(), GameKind::Ranked);
    let bests = [0, 1, 2].map(|split| book.best_split(&table, split).map(|time| time.as_secs()));
    assert_eq!(bests, [Some(30), Some(99), None]);
}

#[test]
fn the_longest_streak_is_credited_though_it_has_been_broken() {
    let (mut book, mut collection) = (ScoreBook::default(), Collection::default());
    for day in [1, 3, 4, 4, 5, 9] {
        add(&mut book, GameKind::Daily(date(2026, 12, day)), 5, &[]);
    }
    collection.credit_scores(&book);
    assert_eq!(collection.measure(Measure::Stat(Stat::STREAK)), 3);
}

#[test]
fn a_game_that_lasts_its_time_has_not_been_given_up() {
    let mut book = ScoreBook::default();
    add(&mut book, GameKind::Ranked, 1, &[]);
    let game = GameRecord { outcome: Some(Outcome::TimeUp), ..book.games[0].clone() };
    book.totals.count(&game);
    assert_eq!((book.totals.given_up, book.totals.timed_out), (1, 1));
}
