//! A level on the drawing board.

use bevy::prelude::*;

use crate::rules::{Cell, Level, Rules, level_world};

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct EditorPreview {
    pub rules: Rules,
    pub level: Level,
    /// The seat whose colours the first start has.
    pub first_seat: usize,
    /// Where painting would go.
    pub cursors: Vec<Cell>,
    pub problem: Option<Cell>,
    /// The head's cells in a solution, from its start.
    pub route: Vec<Cell>,
}

impl EditorPreview {
    /// A world for the drawers to draw.
    pub fn world(&self) -> World {
        let mut world = level_world(self.rules, &self.level);
        world.insert_resource(self.clone());
        world
    }
}
