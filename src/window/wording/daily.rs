//! Dates and the daily game in a player's words.

use jiff::civil::{Date, Weekday};

use crate::{
    collection::Medal,
    daily,
    locale::{Phrase, phrase},
    play::{Challenges, Today},
};

pub(in crate::window) fn weekday(weekday: Weekday) -> Phrase {
    Phrase::keyed("weekday", weekday.to_monday_one_offset())
}

/// "28 December".
pub(in crate::window) fn day_and_month(day: Date) -> Phrase {
    let month = Phrase::keyed("month", day.month()).attribute("with-day");
    phrase!("date-day-month", day = day.day(), month = month)
}

/// "Monday 28 December".
pub(in crate::window) fn date(day: Date) -> Phrase {
    phrase!("date-with-weekday", weekday = weekday(day.weekday()), date = day_and_month(day))
}

/// "December 2026".
pub(in crate::window) fn month_and_year(day: Date) -> Phrase {
    let month = Phrase::keyed("month", day.month());
    phrase!("date-month-year", month = month, year = Phrase::verbatim(day.year()))
}

pub(in crate::window) fn time_to_next(today: &Today) -> Phrase {
    let (hours, minutes) = (today.minutes_left / 60, today.minutes_left % 60);
    phrase!("daily-next", hours = hours, minutes = minutes)
}

/// The points for a medal, or a dash until they are known.
pub(in crate::window) fn mark(challenges: &Challenges, day: Date, medal: Medal) -> Phrase {
    challenges.ready(day).map_or(phrase!("nothing"), |it| it.targets.mark(medal).into())
}

/// All three, as a sentence.
pub(in crate::window) fn marks(challenges: &Challenges, day: Date) -> Phrase {
    let Some(challenge) = challenges.ready(day) else { return phrase!("daily-marks.waiting") };
    let [bronze, silver, gold] = challenge.targets.marks;
    phrase!("daily-marks", bronze = bronze, silver = silver, gold = gold)
}

/// One line for a chat.
pub(in crate::window) fn result(
    day: Date,
    score: u64,
    medal: Option<Medal>,
    streak: usize,
) -> Phrase {
    let sign = match medal {
        Some(Medal::Gold) => '🥇',
        Some(Medal::Silver) => '🥈',
        Some(Medal::Bronze) => '🥉',
        None => '🐍',
    };
    phrase!(
        "daily-result",
        date = day,
        title = daily::title(day),
        medal = Phrase::verbatim(sign),
        score = score,
        streak = streak,
    )
}
