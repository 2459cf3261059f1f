//! The week has a rhythm: Rush on two days, and on the other five the twists, each in its turn.

use jiff::civil::{Date, Weekday, date};

use super::day_rng::DayRng;
use crate::{
    levels,
    rules::{
        BoardSize, BonusRule, Edges, Mode, Revision, Rules, Scoring, Setup, Speed,
        Twist::{self, *},
    },
};

/// A Monday.
pub(super) const FIRST_DAY: Date = date(2027, 2, 1);

const TWIST_DAYS: [Weekday; 5] =
    [Weekday::Monday, Weekday::Tuesday, Weekday::Thursday, Weekday::Friday, Weekday::Sunday];

/// Their number has no factor in common with five, so each comes on every one of those days.
const IN_TURN: [Twist; 21] = [
    Keys, Portal, Mines, Cheese, Flip, Order, Hurdles, Dark, Statues, Feast, Arrows, Shield,
    Magnet, Bricks, Phase, Zen, Crates, Drift, Hedges, Poison, Mirror,
];

/// They go with every twist, and leave the title to it.
pub(super) const PARTNERS: [Twist; 5] = [Poison, Bricks, Cheese, Hurdles, Magnet];

pub(super) fn game(day: Date) -> Setup {
    let mut rng = DayRng::of(day);
    let week = (day - FIRST_DAY).get_days() as usize / 7;
    let mut setup = match TWIST_DAYS.iter().position(|&it| it == day.weekday()) {
        Some(place) => {
            let twist = IN_TURN[(week * TWIST_DAYS.len() + place) % IN_TURN.len()];
            twist_day(day.weekday(), twist, &mut rng)
        }
        None => Setup::new(rush_day(day.weekday(), &mut rng), 0),
    };
    (setup.seed, setup.revision) = (rng.number(), Revision::NO_ENDLESS_GAMES);
    setup
}

fn twist_day(weekday: Weekday, twist: Twist, rng: &mut DayRng) -> Setup {
    let mut setup = Setup::new(Rules { scoring: Scoring::Flat(10), ..Mode::Classic.rules() }, 0);
    let rules = &mut setup.rules;
    match weekday {
        Weekday::Tuesday => setup = levels::mazes()[rng.one_of(&[0, 1, 2, 3, 4])].setup(0),
        Weekday::Thursday => {
            rules.size = rng.one_of(&[BoardSize::new(20, 13), BoardSize::new(15, 15)]);
            (rules.edges, rules.bonus) = (Edges::Wrap, Some(BonusRule::POCKET));
            (rules.speed, rules.scoring) = (Speed::nearest(7), Scoring::Level);
        }
        Weekday::Friday => {
            let others = Vec::from_iter(PARTNERS.into_iter().filter(|&it| it != twist));
            rules.twists.set(rng.one_of(&others), true);
        }
        Weekday::Sunday => {
            let (size, speed) = (BoardSize::new(23, 19), Speed::nearest(6));
            *rules = Rules { size, speed, ..Mode::Arcade.rules() };
        }
        _ => {}
    }
    setup.rules.twists.set(twist, true);
    setup
}

/// Wednesday's is the mode as it is.
fn rush_day(weekday: Weekday, rng: &mut DayRng) -> Rules {
    let mut rules = Mode::Rush.rules();
    if weekday == Weekday::Saturday {
        rules.size = rng.one_of(&[BoardSize::new(25, 17), BoardSize::new(17, 17)]);
        match rng.one_of(&[None, None, Some(Mirror), Some(Dark)]) {
            Some(twist) => rules.twists.set(twist, true),
            None => rules.edges = Edges::Wrap,
        }
    }
    rules
}
