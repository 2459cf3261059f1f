//! The day's game, the same for everyone with no network.

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    levels,
    rules::{BoardSize, BonusRule, Edges, Mode, Revision, Rules, Scoring, Setup, Speed},
};

/// From its first day until the next era's, an era makes the games. To bring in new games, add
/// an era that starts on a day still to come, and never change an old one.
const ERAS: [Era; 1] = [Era { first_day: Date::MIN, game: first_era }];

struct Era {
    first_day: Date,
    game: fn(Draw) -> Setup,
}

/// The day in UTC, so that it turns at one moment for all.
pub(crate) fn today() -> Date {
    Timestamp::now().to_zoned(TimeZone::UTC).date()
}

pub(crate) fn game_of(day: Date) -> Setup {
    let era = ERAS.iter().rfind(|era| era.first_day <= day).unwrap_or(&ERAS[0]);
    let number =
        i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day());
    (era.game)(Draw(Xoshiro256PlusPlus::seed_from_u64(number as u64)))
}

struct Draw(Xoshiro256PlusPlus);

impl Draw {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.0.next_u64() % choices.len() as u64) as usize]
    }
}

fn first_era(mut draw: Draw) -> Setup {
    let (width, height) = draw.one_of(&[(12, 12), (17, 15), (20, 11), (21, 17), (14, 18)]);
    let rules = Rules {
        size: BoardSize::new(width, height),
        edges: draw.one_of(&[Edges::Solid, Edges::Solid, Edges::Wrap]),
        speed: Speed::nearest(draw.one_of(&[5, 6, 6, 7])),
        speed_up: draw.one_of(&[0, 0, 1]),
        scoring: draw.one_of(&[Scoring::Flat(10), Scoring::Decay, Scoring::Level]),
        bonus: draw.one_of(&[None, Some(BonusRule::POCKET), Some(BonusRule::ARCADE)]),
        ..Mode::Classic.rules()
    };
    let seed = draw.0.next_u64();
    let mut setup = match draw.one_of(&[
        None,
        None,
        None,
        None,
        None,
        Some(0),
        Some(1),
        Some(2),
        Some(3),
        Some(4),
    ]) {
        Some(maze) => levels::mazes()[maze].setup(seed),
        None => Setup::new(rules, seed),
    };
    let twists = [
        "",
        "",
        "feast:3",
        "feast:5 poison",
        "bricks",
        "portal",
        "flip",
        "drift",
        "poison",
        "dark",
        "feast:3 bricks",
    ];
    setup.revision = Revision::FIRST;
    setup.rules.twists = draw.one_of(&twists).parse().expect("a test draws them all");
    setup
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Replay;

    #[test]
    fn past_days_have_the_games_that_the_first_release_gave_them() {
        for day in jiff::civil::date(2026, 12, 1).series(jiff::Span::new().days(1)).take(60) {
            let root = env!("CARGO_MANIFEST_DIR");
            let golden = Replay::load(format!("{root}/tests/fixtures/golden/daily-{day}.replay"));
            assert_eq!(game_of(day), *golden.unwrap().setup(), "{day}");
        }
    }
}
