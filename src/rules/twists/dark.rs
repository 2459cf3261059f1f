//! You see only around the heads and what they are after. That changes nothing in a step.

use super::keys::Key;
use crate::rules::{
    Cell, FoodSlot, GameView, Mark, Twist,
    party::Pickup,
    placed::{Exit, Plate, Switch},
    rule_set::TwistModule,
    rush::Perk,
};

pub(super) const TWIST: TwistModule = TwistModule::new("dark", |_| {});

/// In tenths of a cell: how far a head and a goal light fully,
pub(crate) const HEAD_LIGHT: u8 = 26;
pub(crate) const GOAL_LIGHT: u8 = 10;
/// how much further the light fades,
pub(crate) const DUSK: u8 = 13;
/// and how far into that things can be made out.
const LEGIBLE_DUSK: u8 = 9;

impl GameView<'_> {
    /// What gives light, apart from the heads.
    pub(crate) fn lit_goals(self) -> impl Iterator<Item = Cell> {
        let goals = [
            self.foods(),
            self.cells_with::<FoodSlot>(),
            self.cells_with::<Mark>(),
            self.cells_with::<Key>(),
            self.cells_with::<Exit>(),
            self.cells_with::<Switch>(),
            self.cells_with::<Plate>(),
            self.cells_with::<Perk>(),
            self.cells_with::<Pickup>(),
        ];
        goals.into_iter().flatten().chain(self.bonus())
    }

    /// The cells that a person cannot see, in reading order.
    pub(crate) fn unlit(self) -> Vec<Cell> {
        if !self.rules().twists.has(Twist::Dark) {
            return Vec::new();
        }
        let heads = self.living().map(|snake| (snake.head(), HEAD_LIGHT));
        let lights = Vec::from_iter(heads.chain(self.lit_goals().map(|it| (it, GOAL_LIGHT))));
        let is_lit = |cell: Cell| {
            lights.iter().any(|&(light, reach)| {
                let gap = (light.row - cell.row).pow(2) + (light.column - cell.column).pow(2);
                gap <= i32::from(reach + LEGIBLE_DUSK).pow(2) / 100
            })
        };
        self.rules().size.cells().filter(|&cell| !is_lit(cell)).collect()
    }
}
