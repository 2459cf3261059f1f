//! Bad food takes length. It moves whenever good food is eaten, so it never stops a win.

use bevy::prelude::*;

use super::conditions::has_eaten_or_begun;
use crate::rules::{
    Body, Cell, CellPicker, Edges, Edible, GameView, Placed, Position, Progress, RestockSet,
    RuleSet, Setup, Stride, dice::Purpose, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("poison", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.save::<Poison>();
    rules.restock(RestockSet::Clear, clear.run_if(has_eaten_or_begun));
    rules.restock(RestockSet::Items, scatter.run_if(has_eaten_or_begun));
}

/// Old replays need this number. A new twist picks by its name, with `CellPicker::pick`.
const POISON: Purpose = Purpose(7);
const POISONS: u32 = 3;
/// Poison appears more moves than this from each head.
const HEAD_DISTANCE: u32 = 2;

/// Bad food.
#[derive(Component, Debug, Clone, Copy, Hash)]
#[require(Edible = Edible::new(-3, 0))]
#[non_exhaustive]
pub struct Poison;

impl<'w> GameView<'w> {
    /// Where there is poison.
    pub fn poisons(self) -> Vec<Cell> {
        self.cells_with::<Poison>()
    }
}

fn clear(mut commands: Commands, poisons: Query<Entity, (With<Poison>, Without<Placed>)>) {
    poisons.iter().for_each(|poison| commands.entity(poison).despawn());
}

fn scatter(
    mut commands: Commands,
    bodies: Query<&Body, With<Stride>>,
    picker: CellPicker,
    setup: Res<Setup>,
    progress: Res<Progress>,
) {
    let mut laid = Vec::new();
    for number in (0..POISONS).filter(|_| !progress.is_over()) {
        let is_fair = |cell: Cell| {
            let distance =
                |body: &Body| setup.rules.size.distance(body.head_cell(), cell, Edges::Solid);
            !laid.contains(&cell) && bodies.iter().all(|body| distance(body) > HEAD_DISTANCE)
        };
        let number = progress.foods_eaten * POISONS + number;
        if let Some(cell) = picker.free_cells().pick_open(POISON, number, is_fair) {
            commands.spawn((Poison, Position(cell)));
            laid.push(cell);
        }
    }
}
