//! Renaming, duplicating and deleting one of the player's levels.

use std::path::PathBuf;

use bevy::{input_focus::AutoFocus, prelude::*};

use crate::{
    levels::MOST_LEVEL_NAME_LETTERS,
    locale::{Phrase, phrase},
    profile::{Folders, Notices, SavedLevel},
    window::{
        screen::Screen,
        screens::{
            editor::LevelFileChanged,
            naming::{AskText, TextEntered, TextField},
            routes::{GoBack, Open},
        },
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LevelFile), spawn_menu);
    app.add_observer(open_menu).add_observer(act).add_observer(rename);
}

#[derive(Event, Clone)]
pub(super) struct OpenFileMenu(pub PathBuf);

/// The file that the menu is about.
#[derive(Resource, Deref)]
struct Chosen(PathBuf);

#[derive(Event, Clone)]
enum FileAction {
    Rename,
    Duplicate,
    Delete,
}

fn open_menu(open: On<OpenFileMenu>, mut commands: Commands) {
    commands.insert_resource(Chosen(open.0.clone()));
    commands.trigger(Open(Screen::LevelFile));
}

fn spawn_menu(mut commands: Commands, path: Res<Chosen>) {
    let (name, file) = (Phrase::verbatim(SavedLevel::name_at(&path)), SavedLevel::open(&path).ok());
    let dialog = spawn_dialog(&mut commands, Screen::LevelFile, name, GoBack);
    commands.entity(dialog).with_children(|dialog| {
        dialog.spawn(text(TextStyle::Note, path.as_path()));
        dialog.spawn(wrapping_row(6.0)).with_children(|buttons| {
            // Another game's file is never written to.
            if file.as_ref().is_some_and(|file| !file.is_imported) {
                buttons.spawn(button(phrase!("levels-rename"), FileAction::Rename));
            }
            if file.is_some() {
                buttons.spawn(button(phrase!("levels-duplicate"), FileAction::Duplicate));
            }
            buttons.spawn(button(phrase!("levels-delete"), FileAction::Delete));
        });
        dialog.spawn((button(phrase!("back"), GoBack), AutoFocus));
    });
}

fn act(
    action: On<FileAction>,
    mut commands: Commands,
    path: Res<Chosen>,
    folders: If<Res<Folders>>,
    notices: Res<Notices>,
) {
    commands.trigger(GoBack);
    let name = SavedLevel::name_at(&path);
    let result = match *action {
        FileAction::Rename => {
            let title = phrase!("editor-name");
            return commands.trigger(AskText::words(
                TextField::ListedLevel,
                title,
                &name,
                MOST_LEVEL_NAME_LETTERS,
            ));
        }
        FileAction::Duplicate => {
            SavedLevel::open(&path).map_err(|it| it.phrase()).and_then(|file| {
                let copy = SavedLevel::duplicate(&file.sheet, &name, &folders)
                    .map_err(|it| it.phrase())?;
                let done = phrase!("levels-duplicated", name = Phrase::verbatim(copy.name()));
                Ok(Phrase::sentences([done].into_iter().chain(file.lost)))
            })
        }
        FileAction::Delete => SavedLevel::delete(&path, &folders).map(|_| {
            commands.trigger(LevelFileChanged { path: path.0.clone(), now: None });
            phrase!("levels-was-deleted", name = Phrase::verbatim(name))
        }),
    };
    notices.tell(result.unwrap_or_else(|cause| cause));
}

fn rename(
    given: On<TextEntered>,
    mut commands: Commands,
    chosen: If<Res<Chosen>>,
    folders: If<Res<Folders>>,
    notices: Res<Notices>,
) {
    if given.field != TextField::ListedLevel || given.text.is_empty() {
        return;
    }
    let path = chosen.to_path_buf();
    let renamed = SavedLevel::open(&path).map_err(|it| it.phrase()).and_then(|file| {
        let mut sheet = file.sheet.clone();
        sheet.name.clone_from(&given.text);
        SavedLevel::save(&sheet, Some(&file), &folders).map_err(|it| it.phrase())
    });
    match renamed {
        Ok(file) => commands.trigger(LevelFileChanged { path, now: Some(file) }),
        Err(cause) => notices.tell(cause),
    }
}
