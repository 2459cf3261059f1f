//! A snake that races the player for food. It is slower, takes a moment to notice new food, and
//! never enters a cell that a player's head could be on within three moves.

use super::{
    body::{CELL, EnemyBody},
    routes::first_move,
};
use crate::rules::{Cell, Food, GameView};

pub(super) const LENGTH: usize = 4;
const PACE: u32 = CELL * 5 / 6;
/// The steps for which it overlooks a new food.
const NOTICE_STEPS: u64 = 3;
/// Shut in for this many steps, it draws its tail in, so that it cannot be stuck for good.
const PATIENCE: u32 = 8;

#[derive(Clone, Hash)]
pub(crate) struct RivalSnake {
    pub body: EnemyBody,
    pub eaten: u32,
    /// The step of its last meal.
    pub last_meal: Option<u64>,
    /// The steps for which it has had no move.
    pub waited: u32,
    /// With nothing to race for, it only lies there.
    pub is_asleep: bool,
}

impl RivalSnake {
    pub(super) fn new(body: EnemyBody, is_asleep: bool) -> Self {
        Self { body, eaten: 0, last_meal: None, waited: 0, is_asleep }
    }

    /// The foods that it has seen.
    pub fn noticed(game: GameView) -> Vec<Cell> {
        let is_seen = |food: &Food| food.appeared + NOTICE_STEPS <= game.progress().steps;
        let foods = game.pieces::<Food>().into_iter();
        foods.filter(|(_, food)| is_seen(food)).map(|(cell, _)| cell).collect()
    }

    /// Returns the cell of the food that it has eaten.
    pub(super) fn take_step(&mut self, game: GameView) -> Option<Cell> {
        if self.is_asleep {
            return None;
        }
        let (mut foods, near, size) = (Self::noticed(game), game.near_heads(), game.rules().size);
        if foods.is_empty() {
            // The middle is the best place to wait for the next.
            foods.push(size.middle());
        }
        let to_food = |cell| foods.iter().map(|&food| game.distance(cell, food)).min().unwrap_or(0);
        let mut entered = None;
        self.body.travel(PACE, |body| {
            let next = first_move(game, body.head(), to_food, |_, to| !near.contains(&to.cell));
            entered = next.map(|link| link.cell);
            next.map(|link| body.enter(link)).is_some()
        });

        self.waited = if self.body.travelled == 0 { self.waited + 1 } else { 0 };
        if self.waited > PATIENCE {
            self.body.draw_in();
        }
        let meal = entered.filter(|&cell| game.item::<Food>(cell).is_some())?;
        self.eaten += 1;
        self.last_meal = Some(game.progress().steps);
        self.body.length += 1;
        Some(meal)
    }
}
