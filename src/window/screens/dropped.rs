//! A file dropped on the window is opened.

use bevy::prelude::*;

use super::{checking::check_file, levels::play_file};
use crate::{FileKind, input::InputSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped.after(InputSet::Files).before(InputSet::Guard));
}

fn open_dropped(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    if let Some(path) = paths.last() {
        commands.queue(move |world: &mut World| match FileKind::of(&path) {
            FileKind::Replay => check_file(world, path),
            FileKind::Level => play_file(world, &path),
        });
    }
}
