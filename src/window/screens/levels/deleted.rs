//! Deleted levels are listed under the others, each with a way back.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    locale::{Phrase, phrase},
    profile::{Folders, Notices, SavedLevel},
    window::{screen::Screen, screens::routes::Open, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(bring_back);
}

/// Earlier ones are still in the folder, and come up as these are brought back.
const MOST_LISTED: usize = 8;

#[derive(Event, Clone)]
struct BringBack(PathBuf);

pub(super) fn spawn_deleted(body: &mut ChildSpawnerCommands, folders: &Folders) {
    let paths = SavedLevel::list_deleted(folders);
    if paths.is_empty() {
        return;
    }
    body.spawn(text(TextStyle::Heading, phrase!("levels-deleted")));
    body.spawn(column(4.0)).with_children(|list| {
        for path in paths.into_iter().take(MOST_LISTED) {
            let name = Phrase::verbatim(SavedLevel::name_at(&path));
            let caption = Caption(phrase!("levels-bring-back-named", name = name.clone()));
            let action = Words(phrase!("levels-bring-back"));
            list.spawn((value_button(name, action, BringBack(path)), caption));
        }
    });
    let folder = SavedLevel::deleted_folder(folders);
    body.spawn(text(TextStyle::Note, phrase!("levels-deleted-folder", path = folder.as_path())));
}

fn bring_back(
    back: On<BringBack>,
    mut commands: Commands,
    folders: If<Res<Folders>>,
    notices: Res<Notices>,
) {
    notices.tell(match SavedLevel::move_into(&back.0, &folders.levels()) {
        Ok(path) => {
            phrase!("levels-brought-back", name = Phrase::verbatim(SavedLevel::name_at(&path)))
        }
        Err(cause) => cause,
    });
    commands.trigger(Open(Screen::Levels));
}
