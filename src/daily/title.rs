//! A day's game is named after what stands out in it.

use jiff::civil::Date;

use super::{game_of, second_era::PARTNERS};
use crate::locale::Phrase;

/// Each subject has this many titles in the catalogue.
const TITLES: i8 = 2;

pub(crate) fn title(day: Date) -> Phrase {
    let setup = game_of(day);
    let subject = match setup.rules.twists.iter().min_by_key(|it| PARTNERS.contains(it)) {
        Some(twist) if setup.rules.is_rush() => format!("rush-{twist}"),
        Some(twist) => twist.to_string(),
        None if setup.rules.is_rush() => format!("rush-{}", setup.rules.edges),
        None if setup.level.walls.is_empty() => "plain".into(),
        None => "maze".into(),
    };
    Phrase::keyed("day", format!("{subject}-{}", day.day() % TITLES + 1))
}
