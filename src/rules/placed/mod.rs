//! The pieces that a level places. They are made of the twists' components, and a file here has
//! whatever more one of them does.

mod arrows;
mod doors;
mod exits;
mod gates;
mod numbers;
mod spawn;

use bevy::prelude::*;

pub(super) use self::spawn::spawn_pieces;
pub(crate) use self::{
    doors::Door,
    exits::Exit,
    gates::{Gate, Plate, Switch},
    numbers::Numbered,
};
use super::{
    Food, GameView, Leapt, Mark, Piece, Placed, Poison, Pushable, RuleSet, Uncrushable,
    movement::follow_pieces,
    rule_set::RuleModule,
    twists::{hurdles::Hurdle, order::Husk},
};

pub(super) const MODULE: RuleModule = RuleModule::new(|it| !it.level.pieces.is_empty(), plugin);

fn plugin(rules: &mut RuleSet) {
    let level = &rules.setup.level;
    rules.save::<Uncrushable>();
    rules.save::<Toggled>();
    if level.has(Piece::Poison) {
        rules.save::<Poison>();
    }
    if level.has(Piece::Hurdle) {
        follow_pieces(rules);
        rules.save::<Hurdle>();
        rules.save::<Leapt>();
    }
    if level.has_any(|it| matches!(it, Piece::Arrow(_))) {
        arrows::plugin(rules);
    }
    if level.has_any(|it| matches!(it, Piece::Numbered(_))) {
        numbers::plugin(rules);
    }
    if level.has_any(|it| matches!(it, Piece::Key(_) | Piece::Door(_))) {
        doors::plugin(rules);
    }
    if level.has_any(|it| matches!(it, Piece::Gate { .. } | Piece::Switch | Piece::Plate)) {
        gates::plugin(rules);
    }
    if level.has(Piece::Exit) {
        exits::plugin(rules);
    }
}

/// The step on which a door, a gate, a switch or an exit last changed. It is only for drawing.
#[derive(Component, Clone, Copy, Hash)]
pub(crate) struct Toggled(pub u64);

impl GameView<'_> {
    /// The level's own food that is yet to be eaten, that in husks and crates included.
    pub(super) fn placed_food_left(self) -> u32 {
        let crates = self.count_placed::<Pushable>().min(self.cells_with::<Mark>().len());
        (self.count_placed::<Food>() + self.count_placed::<Husk>() + crates) as u32
    }

    fn count_placed<C: Component>(self) -> usize {
        let query = self.world().try_query_filtered::<(), (With<C>, With<Placed>)>();
        query.map_or(0, |mut query| query.iter(self.world()).count())
    }
}
