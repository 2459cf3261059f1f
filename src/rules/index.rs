//! What is on each cell, kept in step with the entities by component hooks.

use bevy::{
    ecs::{lifecycle::HookContext, world::DeferredWorld},
    platform::collections::HashMap,
    prelude::*,
};

use super::{Cell, layer::Layer};

/// The cell that a segment or a piece is on.
///
/// It is immutable, so every move is an insert, and no system can leave the [`CellIndex`] stale.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash, Deref)]
#[component(immutable, on_insert = enter_cell, on_discard = leave_cell)]
pub struct Position(pub Cell);

/// Something a snake crashes into. Whatever else has a [`Position`] is an item. Spawn the two together.
#[derive(Component, Debug, Default)]
pub struct Solid;

/// A segment that a head can cross, so several may share a cell. Its [`Position`] is inserted anew
/// whenever this comes or goes.
#[derive(Component, Debug)]
#[non_exhaustive]
pub struct Passable;

/// Finds the entity on a cell in constant time. It holds occupied regions only, so a vast board
/// costs nothing.
#[derive(Resource, Debug, Default)]
pub struct CellIndex {
    solids: Layer,
    items: Layer,
    passables: HashMap<Cell, Vec<Entity>>,
}

impl CellIndex {
    /// The wall, segment or crate on this cell.
    pub fn solid(&self, cell: Cell) -> Option<Entity> {
        self.solids.get(cell)
    }

    /// The food, bonus or other item on this cell.
    pub fn item(&self, cell: Cell) -> Option<Entity> {
        self.items.get(cell)
    }

    /// Whether nothing at all is on this cell.
    pub fn is_free(&self, cell: Cell) -> bool {
        !self.is_covered(cell) && self.item(cell).is_none()
    }

    /// Whether something lies on this cell that is not an item, passable or not.
    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.solid(cell).is_some() || !self.passables(cell).is_empty()
    }

    /// The [`Passable`] segments on this cell, in no set order.
    pub(crate) fn passables(&self, cell: Cell) -> &[Entity] {
        self.passables.get(&cell).map_or(&[], Vec::as_slice)
    }
}

fn enter_cell(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let placed = world.entity(entity);
    let (is_solid, is_passable) = (placed.contains::<Solid>(), placed.contains::<Passable>());
    if let Some(&Position(cell)) = placed.get() {
        let CellIndex { solids, items, passables } = &mut *world.resource_mut();
        if is_passable {
            passables.entry(cell).or_default().push(entity);
        } else {
            if is_solid { solids } else { items }.insert(cell, entity);
        }
    }
}

fn leave_cell(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    if let Some(&Position(cell)) = world.get(entity) {
        let CellIndex { solids, items, passables } = &mut *world.resource_mut();
        solids.remove(cell, entity);
        items.remove(cell, entity);
        if let Some(stack) = passables.get_mut(&cell) {
            stack.retain(|&other| other != entity);
            if stack.is_empty() {
                passables.remove(&cell);
            }
        }
    }
}
