//! Food moves along the diagonals, and bounces.

use bevy::prelude::*;

use crate::rules::{
    Cell, CellPicker, Food, Moved, Position, Progress, RestockSet, Revision, RuleSet, Setup,
    pieces::Placed, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("drift", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.restock(RestockSet::Motion, drift);
}

/// Food rests between moves, so that a snake can catch it.
const STEPS_A_MOVE: u64 = 3;

fn drift(
    mut commands: Commands,
    foods: Query<(Entity, &Position, &Food, Option<&Moved>), Without<Placed>>,
    picker: CellPicker,
    setup: Res<Setup>,
    progress: Res<Progress>,
) {
    let (step, free) = (progress.steps, picker.free_cells());
    if !step.is_multiple_of(STEPS_A_MOVE) || progress.is_over() {
        return;
    }
    // Each food sees where those before it went.
    let (mut left, mut taken) = (Vec::new(), Vec::new());
    for (entity, &Position(from), food, last) in foods.iter().sort_by_key::<&Position, _>(|it| it.0)
    {
        let (down, across) = match last {
            Some(last) => (from.row - last.from.row, from.column - last.from.column),
            None => (from.row % 2 * 2 - 1, from.column % 2 * 2 - 1),
        };
        let is_clear = |to: &Cell| {
            setup.rules.size.contains(*to)
                && (free.index.is_free(*to) || left.contains(to))
                && !taken.contains(to)
                && free.spawnable.is_open(*to)
                && !(setup.revision > Revision::FIRST && free.spawnable.is_kept_clear(*to))
        };
        let bounces = [(down, across), (-down, across), (down, -across), (-down, -across)];
        let cells = bounces.map(|(down, across)| Cell::new(from.row + down, from.column + across));
        if let Some(to) = cells.into_iter().find(is_clear).filter(|_| food.appeared < step) {
            commands.entity(entity).insert((Position(to), Moved { from, step }));
            left.push(from);
            taken.push(to);
        }
    }
}
