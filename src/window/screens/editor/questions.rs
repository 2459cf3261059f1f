//! The parts of a level that are typed: its name, author, hint and star marks.

use bevy::prelude::*;

use super::{files::EditorFiles, state::Editor};
use crate::{
    levels::{MOST_HINT_LETTERS, MOST_NAME_LETTERS},
    locale::phrase,
    window::screens::naming::{AskName, NameGiven, Named},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_observer(take_answer);
}

#[derive(Event, Clone)]
pub(super) struct Ask(pub Named);

fn ask(ask: On<Ask>, mut commands: Commands, editor: Res<Editor>) {
    let (named, sheet) = (ask.0, editor.sheet());
    let mark = |place: usize| sheet.stars.map(|marks| marks[place]);
    commands.trigger(match named {
        Named::Author => {
            AskName::words(named, phrase!("editor-author"), &sheet.author, MOST_NAME_LETTERS)
        }
        Named::Hint => {
            AskName::words(named, phrase!("editor-hint"), &sheet.hint, MOST_HINT_LETTERS)
        }
        Named::ThreeStars => AskName::number(named, phrase!("editor-three-stars"), mark(0)),
        Named::TwoStars => AskName::number(named, phrase!("editor-two-stars"), mark(1)),
        _ => AskName::words(named, phrase!("editor-name"), &sheet.name, MOST_NAME_LETTERS),
    });
}

fn take_answer(given: On<NameGiven>, mut files: If<EditorFiles>) {
    let (sheet, answer) = (&mut files.editor.draft.sheet, given.name.clone());
    let (steps, marks) = (answer.parse().ok().filter(|&steps: &u64| steps > 0), sheet.stars);
    match given.named {
        Named::Player | Named::Seat | Named::ListedLevel => {}
        Named::Author => sheet.author = answer,
        Named::Hint => sheet.hint = answer,
        // Two stars never take fewer steps than three.
        Named::ThreeStars => {
            sheet.stars = steps.map(|it| [it, marks.map_or(it, |old| old[1].max(it))])
        }
        Named::TwoStars => {
            sheet.stars = steps.map(|it| [marks.map_or(it, |old| old[0].min(it)), it])
        }
        Named::Level | Named::LevelToSave => {
            sheet.name = answer;
            // Its file takes the name at once, unless that would save other changes too.
            let has_own_file = files.editor.source.as_ref().is_some_and(|it| !it.is_imported);
            if given.named == Named::LevelToSave || has_own_file && !files.editor.has_unsaved_work()
            {
                files.save();
            }
        }
    }
}
