//! You see only around the heads and what they are after. That changes nothing in a step.

use crate::rules::{Cell, GameView, Twist, rule_set::TwistModule};

pub(super) const TWIST: TwistModule = TwistModule::new("dark", |_| {});

/// The squares of how far a head and a food let anything be made out, in the light that
/// `art/twists/dark.rs` draws.
const HEAD_SIGHT: i32 = 12;
const FOOD_SIGHT: i32 = 3;

impl GameView<'_> {
    /// Those of these cells that a person could not see.
    pub(crate) fn unlit(self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        if !self.rules().twists.has(Twist::Dark) {
            return Vec::new();
        }
        let heads = self.living().map(|snake| (snake.head(), HEAD_SIGHT));
        let lights =
            Vec::from_iter(heads.chain(self.foods().into_iter().map(|it| (it, FOOD_SIGHT))));
        let is_lit = |cell: Cell| {
            let gap =
                |light: Cell| (light.row - cell.row).pow(2) + (light.column - cell.column).pow(2);
            lights.iter().any(|&(light, sight)| gap(light) <= sight)
        };
        cells.filter(|&cell| !is_lit(cell)).collect()
    }
}
