//! From its first day until the next era's, an era makes the games.

use jiff::civil::{Date, date};

use super::{first_era, second_era};
use crate::rules::Setup;

/// The calendar goes back to this day. An earlier one, by a wrong clock, still has a game.
pub(crate) const FIRST_DAY: Date = date(2026, 12, 1);

/// To bring in new games, add an era that starts on a day still to come. Never change an old one.
const ERAS: [Era; 2] = [
    Era { first_day: FIRST_DAY, game: first_era::game },
    Era { first_day: second_era::FIRST_DAY, game: second_era::game },
];

struct Era {
    first_day: Date,
    game: fn(Date) -> Setup,
}

pub(crate) fn game_of(day: Date) -> Setup {
    let era = ERAS.iter().rfind(|era| era.first_day <= day).unwrap_or(&ERAS[0]);
    (era.game)(day)
}
