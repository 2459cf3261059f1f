//! Each snake finds what it is about to eat.

use bevy::prelude::*;

use super::{
    Bonus, Cell, CellIndex, Edible, Food, GameView, Guarded, Meal, Paired, RuleSet, StepSet,
    Stride, stride::Bite, strides::Strides,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add(StepSet::Eat, find_bites.run_if(is_item_ahead));
}

/// On most steps there is none, and asking costs a third of what the system does.
fn is_item_ahead(strides: Query<&Stride>, index: Res<CellIndex>) -> bool {
    strides.iter().any(|stride| index.item(stride.to).is_some())
}

fn find_bites(mut strides: Strides) {
    strides.change_each(find_bite);
}

pub(super) fn find_bite(game: GameView, stride: &mut Stride) {
    let Some(item) = game.index().item(stride.to).map(|item| game.world().entity(item)) else {
        return;
    };
    let Some(&edible) = item.get::<Edible>() else {
        return;
    };
    let meal = match (item.get::<Food>(), item.get::<Bonus>()) {
        (Some(&food), _) => Meal::Food(food),
        (_, Some(&bonus)) => Meal::Bonus(bonus),
        _ if edible.growth < 0 => Meal::Poison,
        _ => Meal::Other,
    };
    let cell = stride.to;
    stride.to = game.twin_of(cell).unwrap_or(cell);
    let guards = game.item::<Guarded>(stride.to).map(|sides| **sides).unwrap_or_default();
    stride.bite = Some(Bite { entity: item.id(), cell, meal, edible, guards });
    stride.grows |= edible.growth > 0;
}

impl GameView<'_> {
    /// Where the other half is, if the item on this cell is [`Paired`].
    pub(super) fn twin_of(self, cell: Cell) -> Option<Cell> {
        let &pair = self.item::<Paired>(cell)?;
        let mut ends = self.pieces::<Paired>().into_iter();
        ends.find(|&(end, other)| other == pair && end != cell).map(|(end, _)| end)
    }
}
