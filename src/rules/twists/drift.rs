//! Food moves along the diagonals, and bounces.

use bevy::prelude::*;

use crate::rules::{
    Cell, CellPicker, Food, GameView, Moved, Position, Progress, RestockSet, Revision, RuleSet,
    Twist, picker::FreeCells, pieces::Placed, rule_set::TwistModule,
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
        let to = next_cell(free, from, last, &left, &taken);
        if let Some(to) = to.filter(|_| food.appeared < step) {
            commands.entity(entity).insert((Position(to), Moved { from, step }));
            left.push(from);
            taken.push(to);
        }
    }
}

fn next_cell(
    free: FreeCells,
    from: Cell,
    last: Option<&Moved>,
    left: &[Cell],
    taken: &[Cell],
) -> Option<Cell> {
    let is_pulled = |last: &Moved| {
        let is_straight = last.from.row == from.row || last.from.column == from.column;
        is_straight && free.setup.rules.twists.has(Twist::Magnet)
    };
    let (down, across) = match last.filter(|last| !is_pulled(last)) {
        Some(last) => (from.row - last.from.row, from.column - last.from.column),
        None => (from.row % 2 * 2 - 1, from.column % 2 * 2 - 1),
    };
    let is_clear = |to: &Cell| {
        free.setup.rules.size.contains(*to)
            && (free.index.is_free(*to) || left.contains(to))
            && !taken.contains(to)
            && free.spawnable.is_open(*to)
            && !(free.setup.revision > Revision::FIRST && free.spawnable.is_kept_clear(*to))
    };
    let bounces = [(down, across), (-down, across), (down, -across), (-down, -across)];
    let cells = bounces.map(|(down, across)| Cell::new(from.row + down, from.column + across));
    cells.into_iter().find(is_clear)
}

impl GameView<'_> {
    /// Each drifting food's cell, and where it would go if it moved now.
    pub(crate) fn drifts(self) -> Vec<(Cell, Cell)> {
        if !self.rules().twists.has(Twist::Drift) {
            return Vec::new();
        }
        let (mut left, mut taken) = (Vec::new(), Vec::new());
        for from in self.foods().into_iter().filter(|&it| self.item::<Placed>(it).is_none()) {
            if let Some(to) = next_cell(FreeCells::of(self), from, self.item(from), &left, &taken) {
                left.push(from);
                taken.push(to);
            }
        }
        left.into_iter().zip(taken).collect()
    }
}
