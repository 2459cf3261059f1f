//! Opening, saving, testing and sharing the draft.

use std::path::PathBuf;

use bevy::prelude::*;

use super::state::Editor;
use crate::{
    levels::{self, Draft, LevelFile},
    locale::{Phrase, phrase},
    play::GamePlan,
    profile::{DraftFile, Folders, Notices, SavedLevel},
    window::{
        screen::Screen,
        screens::{
            naming::{AskName, NameGiven, Named},
            routes::{GoBack, Open},
            share::Share,
            starting::Play,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(replace).add_observer(leave);
    app.add_observer(save).add_observer(rename).add_observer(take_name);
    app.add_observer(test_level).add_observer(share_level);
}

/// On this file, or else where it was left.
#[derive(Event, Clone)]
pub(in crate::window) struct OpenEditor(pub Option<PathBuf>);

/// With this file, or else with an empty board.
#[derive(Event, Clone)]
pub(super) struct Replace(pub Option<SavedLevel>);

#[derive(Event, Clone)]
pub(super) struct Leave;

#[derive(Event, Clone)]
pub(super) struct Save;

#[derive(Event, Clone)]
pub(super) struct Rename(pub Named);

#[derive(Event, Clone)]
pub(super) struct TestLevel;

#[derive(Event, Clone)]
pub(super) struct ShareLevel;

fn open(
    open: On<OpenEditor>,
    mut commands: Commands,
    editor: Option<Res<Editor>>,
    folders: Option<Res<Folders>>,
    notices: Res<Notices>,
) {
    let file = match open.0.as_deref().map(SavedLevel::open).transpose() {
        Ok(file) => file,
        Err(cause) => return notices.tell(cause.phrase()),
    };
    // Its draft may have changes, which are not to be set aside.
    let file =
        file.filter(|file| editor.as_ref().is_none_or(|it| it.source.as_ref() != Some(file)));
    if editor.is_none() {
        let draft = folders.as_deref().map(DraftFile::claim);
        commands.insert_resource(Editor::new(draft.as_ref().and_then(|it| it.load(&notices))));
        draft.into_iter().for_each(|draft| commands.insert_resource(draft));
    }
    if let Some(file) = file {
        for warning in file.sheet.to_level().iter().flat_map(LevelFile::warnings) {
            notices.tell(warning.clone().in_file(&file.path).phrase());
        }
        commands.trigger(Replace(Some(file)));
    }
    commands.trigger(Open(Screen::Editor));
}

/// Unsaved work goes into a file of its own first. If it cannot, it stays on the board.
fn replace(
    replace: On<Replace>,
    mut editor: ResMut<Editor>,
    folders: Option<Res<Folders>>,
    notices: Res<Notices>,
) {
    if editor.unsaved().is_some() {
        match write(&editor, None, folders.as_deref()) {
            Ok(file) => notices.tell(phrase!("editor-set-aside", path = file.path.as_path())),
            Err(cause) => return notices.tell(cause),
        }
    }
    let sheet = replace.0.as_ref().map_or_else(Draft::blank, |file| file.sheet.clone());
    editor.replace(sheet, replace.0.clone());
}

fn leave(_: On<Leave>, mut commands: Commands, editor: Res<Editor>, notices: Res<Notices>) {
    if editor.unsaved().is_some() {
        notices.tell(phrase!("editor-draft-kept"));
    }
    commands.trigger(GoBack);
}

fn save(_: On<Save>, mut commands: Commands, editor: Res<Editor>) {
    match editor.draft.sheet.name.is_empty() {
        true => commands.trigger(Rename(Named::LevelToSave)),
        false => commands.run_system_cached(save_named),
    }
}

fn rename(rename: On<Rename>, mut commands: Commands, editor: Res<Editor>) {
    commands.trigger(AskName {
        named: rename.0,
        title: phrase!("editor-name"),
        text: editor.draft.sheet.name.clone(),
        most_letters: levels::MOST_NAME_LETTERS,
    });
}

fn take_name(given: On<NameGiven>, mut commands: Commands, editor: Option<ResMut<Editor>>) {
    let Some(mut editor) = editor.filter(|_| given.named != Named::Player) else {
        return;
    };
    editor.draft.sheet.name.clone_from(&given.name);
    if given.named == Named::LevelToSave {
        commands.run_system_cached(save_named);
    }
}

fn save_named(mut editor: ResMut<Editor>, folders: Option<Res<Folders>>, notices: Res<Notices>) {
    match write(&editor, editor.source.as_ref(), folders.as_deref()) {
        Ok(file) => {
            notices.tell(phrase!("editor-saved", path = file.path.as_path()));
            editor.source = Some(file);
        }
        Err(cause) => notices.tell(cause),
    }
}

fn write(
    editor: &Editor,
    over: Option<&SavedLevel>,
    folders: Option<&Folders>,
) -> Result<SavedLevel, Phrase> {
    let folders = folders.ok_or(phrase!("no-folder"))?;
    SavedLevel::save(&editor.draft.sheet, over, folders).map_err(|cause| cause.phrase())
}

fn test_level(
    _: On<TestLevel>,
    mut commands: Commands,
    editor: Res<Editor>,
    notices: Res<Notices>,
) {
    if let Some(level) = playable(&editor, &notices) {
        commands.trigger(Play(GamePlan::editor_test(&level)));
    }
}

fn share_level(
    _: On<ShareLevel>,
    mut commands: Commands,
    editor: Res<Editor>,
    notices: Res<Notices>,
) {
    if let Some(level) = playable(&editor, &notices) {
        let file = editor.source.as_ref().filter(|_| editor.unsaved().is_none());
        commands.trigger(Share::Level(level.into(), file.map(|file| file.path.clone())));
    }
}

/// The draft as a level. If it is none, the player is told why.
fn playable(editor: &Editor, notices: &Notices) -> Option<LevelFile> {
    let level = editor.draft.sheet.to_level();
    level.map_err(|it| notices.tell(phrase!("editor-unplayable", cause = it.cause_phrase()))).ok()
}
