//! The parts of a level that are typed: its name, author, hint and star marks.

use bevy::prelude::*;

use super::{files::EditorFiles, state::Editor};
use crate::{
    levels::{MOST_HINT_LETTERS, MOST_LEVEL_NAME_LETTERS},
    locale::phrase,
    window::screens::naming::{AskText, TextEntered, TextField},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(take_answer);
}

#[derive(Event, Clone)]
pub(super) struct Ask(pub TextField);

fn ask(ask: On<Ask>, mut commands: Commands, editor: Res<Editor>) {
    let (field, sheet) = (ask.0, editor.sheet());
    let mark = |place: usize| sheet.stars.map(|marks| marks[place]);
    commands.trigger(match field {
        TextField::Author => {
            AskText::words(field, phrase!("editor-author"), &sheet.author, MOST_LEVEL_NAME_LETTERS)
        }
        TextField::Hint => {
            AskText::words(field, phrase!("editor-hint"), &sheet.hint, MOST_HINT_LETTERS)
        }
        TextField::ThreeStars => AskText::number(field, phrase!("editor-three-stars"), mark(0)),
        TextField::TwoStars => AskText::number(field, phrase!("editor-two-stars"), mark(1)),
        _ => AskText::words(field, phrase!("editor-name"), &sheet.name, MOST_LEVEL_NAME_LETTERS),
    });
}

fn take_answer(given: On<TextEntered>, mut files: If<EditorFiles>) {
    let (sheet, answer) = (&mut files.editor.draft.sheet, given.text.clone());
    let (steps, marks) = (answer.parse().ok().filter(|&steps: &u64| steps > 0), sheet.stars);
    match given.field {
        TextField::Player | TextField::Seat | TextField::ListedLevel => {}
        TextField::Author => sheet.author = answer,
        TextField::Hint => sheet.hint = answer,
        // Two stars never take fewer steps than three.
        TextField::ThreeStars => {
            sheet.stars = steps.map(|it| [it, marks.map_or(it, |old| old[1].max(it))])
        }
        TextField::TwoStars => {
            sheet.stars = steps.map(|it| [marks.map_or(it, |old| old[0].min(it)), it])
        }
        TextField::Level | TextField::LevelToSave => {
            sheet.name = answer;
            // Its file takes the name at once, unless that would save other changes too.
            let has_own_file = files.editor.source.as_ref().is_some_and(|it| !it.is_imported);
            if given.field == TextField::LevelToSave
                || has_own_file && !files.editor.has_unsaved_work()
            {
                files.save();
            }
        }
    }
}
