//! What a rival wants, which stays the same through one search. The weights were found by playing
//! the rivals against each other.

use crate::rules::{MOST_SNAKES, SnakeView, party::Contest};

/// In a round to the last snake, ground counts in full from this step on.
const LATE: u64 = 150;
const FULL_GROUND: i32 = 8;
/// Under the first release's rules, most rounds go to whoever has eaten more.
const GROUND_ON_POINTS: i32 = 2;
/// With this lead in length, or in points under the first release's rules, more food is only more to
/// trip over.
const SAFE_LENGTH: i64 = 3;
const SAFE_POINTS: i64 = 5;

/// The weights in which the skills differ. Each is as in [`Aims`].
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub early_ground: i32,
    pub food: i32,
    pub pickup: i32,
    pub lead: i32,
}

pub(super) struct Aims {
    pub seat: usize,
    pub is_foe: [bool; MOST_SNAKES],
    /// The worth of a cell,
    pub ground: i32,
    /// of each step nearer to food, and to a pickup,
    pub food: i32,
    pub pickup: i32,
    /// of each of the first segments by which it is longer than its foes,
    pub lead: i32,
    /// and of a foe's death.
    pub knockout: i32,
}

impl Aims {
    pub fn of(snake: SnakeView, Style { early_ground, food, pickup, lead }: Style) -> Self {
        let (game, seat) = (snake.game(), snake.seat());
        let is_foe: [bool; MOST_SNAKES] = std::array::from_fn(|other| {
            game.party().map_or(other != seat, |party| !party.are_allies(seat, other))
        });
        let foes = || game.living().filter(|it| is_foe[it.seat()]);
        let food_until = |safe: i64, worth: fn(SnakeView) -> i64| {
            let is_ahead = foes().all(|foe| worth(snake) >= worth(foe) + safe);
            if is_ahead { food / 16 } else { food }
        };
        let eating = Self { seat, is_foe, ground: 1, food, pickup, lead: 0, knockout: 3000 };
        match game.party().map(|party| party.contest) {
            Some(Contest::Feast | Contest::Coop { .. }) => eating,
            Some(Contest::Survival) => Self {
                ground: if game.progress().steps < LATE { early_ground } else { FULL_GROUND },
                food: food_until(SAFE_LENGTH, |it| it.full_length() as i64),
                lead,
                knockout: 20_000,
                ..eating
            },
            None => {
                let food = food_until(SAFE_POINTS, |it| it.score() as i64);
                Self { ground: GROUND_ON_POINTS, food, knockout: 20_000, ..eating }
            }
        }
    }
}
