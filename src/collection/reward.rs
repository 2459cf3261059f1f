//! What each snake and food takes to unlock.

use super::{Goal, Measure, Stat};
use crate::theme::{Cosmetic, FoodLook, SnakeLook};

#[derive(Debug, PartialEq)]
pub(crate) struct Reward {
    pub look: Cosmetic,
    pub goal: Goal,
}

const STARS: Measure = Measure::Stat(Stat::STARS);

const fn snake(look: SnakeLook, amount: u64, measure: Measure) -> Reward {
    Reward { look: Cosmetic::Snake(look), goal: Goal { measure, amount } }
}

const fn food(look: FoodLook, amount: u64, measure: Measure) -> Reward {
    Reward { look: Cosmetic::Food(look), goal: Goal { measure, amount } }
}

/// In about the order that they come. A look that is not here is free.
pub(crate) const REWARDS: &[Reward] = &[
    snake(SnakeLook::Garter, 1, Measure::Medals),
    food(FoodLook::Cherries, 4, Measure::Feats),
    snake(SnakeLook::Candy, 6, STARS),
    snake(SnakeLook::Adder, 4, Measure::Medals),
    snake(SnakeLook::Tiger, 8, Measure::Feats),
    food(FoodLook::Strawberry, 8, Measure::Medals),
    food(FoodLook::Melon, 18, STARS),
    snake(SnakeLook::Racer, 13, Measure::Medals),
    snake(SnakeLook::Coral, 14, Measure::Feats),
    food(FoodLook::Chilli, 2, Measure::Golds),
    snake(SnakeLook::Express, 45, STARS),
    snake(SnakeLook::Python, 22, Measure::Medals),
    snake(SnakeLook::Bones, 20, Measure::Feats),
    food(FoodLook::Heart, 26, Measure::Feats),
    snake(SnakeLook::Circuit, 35, Measure::Medals),
    snake(SnakeLook::Midnight, 90, STARS),
    food(FoodLook::Herring, 50, Measure::Medals),
    snake(SnakeLook::Rainbow, 33, Measure::Feats),
    snake(SnakeLook::Dragon, 150, STARS),
    snake(SnakeLook::Midas, 20, Measure::Golds),
];
