//! The panel of a game of Rush.

use bevy::prelude::*;

pub(in crate::window) fn plugin(_: &mut App) {}

pub(super) fn spawn_figures(_: &mut ChildSpawnerCommands) {}

pub(in crate::window) fn spawn_lessons(_: &mut ChildSpawnerCommands) {}
