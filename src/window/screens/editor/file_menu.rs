//! What can be done with the level as a whole.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{
    files::{EditorFiles, playable},
    names,
    questions::Ask,
    state::Editor,
};
use crate::{
    levels::Draft,
    locale::phrase,
    window::{
        desktop::Paste,
        screen::Screen,
        screens::{
            naming::TextField,
            routes::{GoBack, SwitchTo},
            share::Share,
        },
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::EditorFile), spawn_menu).add_observer(act);
}

/// The menu closes, if it is open.
#[derive(Event, Clone, Copy)]
pub(super) enum FileAction {
    NewLevel,
    NewPuzzle,
    OpenList,
    Paste,
    Rename,
    Duplicate,
    Share,
    Delete,
}

fn spawn_menu(mut commands: Commands, editor: Res<Editor>) {
    let dialog =
        spawn_dialog(&mut commands, Screen::EditorFile, names::level(editor.sheet()), GoBack);
    let place = match &editor.source {
        Some(file) if file.is_imported => phrase!("editor-copy-of", path = file.path.as_path()),
        Some(file) => file.path.as_path().into(),
        None => phrase!("editor-no-file"),
    };
    let actions = children![
        (button(phrase!("editor-new"), FileAction::NewLevel), AutoFocus),
        button(phrase!("editor-new-puzzle"), FileAction::NewPuzzle),
        button(phrase!("editor-open"), FileAction::OpenList),
        button(phrase!("levels-paste"), FileAction::Paste),
        button(phrase!("levels-rename"), FileAction::Rename),
        button(phrase!("levels-duplicate"), FileAction::Duplicate),
        button(phrase!("share"), FileAction::Share),
        button(phrase!("levels-delete"), FileAction::Delete),
    ];
    commands.entity(dialog).with_children(|dialog| {
        dialog.spawn(text(TextStyle::Note, place));
        dialog.spawn((grid(170.0, 6.0), actions));
        dialog.spawn(button(phrase!("back"), GoBack));
    });
}

fn act(
    action: On<FileAction>,
    mut commands: Commands,
    mut files: EditorFiles,
    screen: Res<State<Screen>>,
) {
    files.editor.end_stroke();
    let unsaved = files.editor.unsaved();
    let is_blank = unsaved.is_none() && files.editor.source.is_none();
    match *action {
        FileAction::Duplicate | FileAction::Delete if is_blank => {
            return commands.trigger(Refuse(phrase!("editor-blank")));
        }
        FileAction::Share if playable(&files.editor, &mut commands).is_none() => return,
        _ => {}
    }
    if *screen == Screen::EditorFile {
        commands.trigger(GoBack);
        commands.run_system_cached(|mut wanted: ResMut<WantedFocus>| wanted.0 = None);
    }
    match *action {
        FileAction::NewLevel => _ = files.replace(Draft::blank(), None),
        FileAction::NewPuzzle => _ = files.replace(Draft::blank_puzzle(), None),
        FileAction::OpenList => commands.trigger(SwitchTo(Screen::Levels)),
        FileAction::Paste => commands.trigger(Paste),
        FileAction::Rename => commands.trigger(Ask(TextField::Level)),
        FileAction::Duplicate => _ = files.duplicate(),
        FileAction::Delete => _ = files.delete(),
        FileAction::Share => {
            let file =
                files.editor.source.as_ref().filter(|it| !it.is_imported && unsaved.is_none());
            let path = file.map(|file| file.path.clone());
            if let Ok(level) = &files.editor.playable {
                commands.trigger(Share::Level(level.clone().into(), path));
            }
        }
    }
}
