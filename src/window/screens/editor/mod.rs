//! The level editor. Unsaved work is kept on disk after every stroke.

mod panel;
mod rules;
mod strokes;

use std::{path::Path, sync::Arc};

use bevy::prelude::*;

use super::{Screen, naming::Question, open, play_from};
use crate::{
    art::EditorPreview,
    levels::{self, Draft, LevelFile, Sheet, Symmetry, Tool},
    play::GamePlan,
    profile::{DraftFile, Notices, SavedLevel},
    rules::Cell,
    window::{FrameSet, widgets::Page},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, rules::plugin, strokes::plugin));
    app.add_systems(
        Update,
        show_preview.run_if(in_state(Screen::Editor)).before(FrameSet::Measure),
    );
    app.add_systems(OnExit(Screen::Editor), |mut commands: Commands| {
        commands.remove_resource::<EditorPreview>()
    });
}

#[derive(Resource)]
pub(in crate::window) struct Editor {
    pub draft: Draft,
    /// The file that the draft came from, or was last saved as.
    source: Option<SavedLevel>,
    tool: Tool,
    symmetry: Symmetry,
    cursor: Cell,
    /// The keys work the board, and not the panel.
    is_on_board: bool,
}

impl Editor {
    fn new(sheet: Sheet, source: Option<SavedLevel>) -> Self {
        let size = sheet.rules.size;
        let cursor = Cell::new(i32::from(size.height / 2), i32::from(size.width / 2));
        Self {
            draft: Draft::new(sheet),
            source,
            tool: default(),
            symmetry: default(),
            cursor,
            is_on_board: true,
        }
    }

    fn is_saved(&self) -> bool {
        let saved = self.source.as_ref().map_or_else(Draft::blank, |source| source.sheet.clone());
        saved.to_string() == self.draft.sheet.to_string()
    }
}

/// Opens the editor where it was left.
pub(in crate::window) fn open_editor(world: &mut World) {
    load_draft(world);
    open(Screen::Editor)(world);
}

pub(in crate::window) fn edit_file(world: &mut World, path: &Path) {
    match SavedLevel::open(path) {
        Ok(file) => {
            let level = file.sheet.to_level();
            for warning in level.iter().flat_map(LevelFile::warnings) {
                world.resource::<Notices>().tell(warning.clone().in_file(path).to_string());
            }
            replace_draft(world, file.sheet.clone(), Some(file));
            open(Screen::Editor)(world);
        }
        Err(cause) => world.resource::<Notices>().tell(cause.to_string()),
    }
}

fn load_draft(world: &mut World) {
    if !world.contains_resource::<Editor>() {
        let file = world.get_resource().map(DraftFile::claim);
        let kept = file.as_ref().and_then(|file| file.load(world.resource()));
        file.into_iter().for_each(|file| world.insert_resource(file));
        world.insert_resource(Editor::new(kept.unwrap_or_else(Draft::blank), None));
    }
}

/// Unsaved work goes into a file of its own first. If it cannot, it stays on the board.
fn replace_draft(world: &mut World, sheet: Sheet, source: Option<SavedLevel>) {
    load_draft(world);
    let mut editor = world.resource_mut::<Editor>();
    if !editor.is_saved() {
        editor.source = None;
        if !write(world, "The level that you had not saved is kept") {
            return;
        }
    }
    world.insert_resource(Editor::new(sheet, source));
}

/// Makes a change that can be undone, and keeps it.
fn change(world: &mut World, change: impl FnOnce(&mut Draft)) {
    let mut editor = world.resource_mut::<Editor>();
    change(&mut editor.draft);
    editor.draft.commit();
    world.resource_mut::<Page>().mark_stale();

    let editor = world.resource::<Editor>();
    if let (Some(file), Some(disk)) = (world.get_resource::<DraftFile>(), world.get_resource()) {
        file.keep((!editor.is_saved()).then_some(&editor.draft.sheet), disk);
    }
}

fn rename(world: &mut World, then: fn(&mut World)) {
    let text = world.resource::<Editor>().draft.sheet.name.clone();
    let accept = Arc::new(move |world: &mut World, name: String| {
        change(world, |draft| draft.sheet.name = name);
        then(world);
    });
    Question { title: "The level's name", text, most_letters: levels::MOST_NAME_LETTERS, accept }
        .ask(world);
}

fn save(world: &mut World) {
    let finish = |world: &mut World| _ = write(world, "Saved");
    if world.resource::<Editor>().draft.sheet.name.is_empty() {
        rename(world, finish)
    } else {
        finish(world)
    }
}

fn write(world: &mut World, done: &str) -> bool {
    let (editor, notices) = (world.resource::<Editor>(), world.resource::<Notices>().clone());
    let saved = world
        .get_resource()
        .map(|folders| SavedLevel::save(&editor.draft.sheet, editor.source.as_ref(), folders));
    match saved {
        Some(Ok(file)) => {
            notices.tell(format!("{done} as {}", file.path.display()));
            world.resource_mut::<Editor>().source = Some(file);
            change(world, |_| {});
            return true;
        }
        Some(Err(error)) => notices.tell(format!("{error}.")),
        None => notices.tell("There is no folder to save in."),
    }
    false
}

fn test(world: &mut World) {
    change(world, |_| {});
    let level = world.resource::<Editor>().draft.sheet.to_level().map_err(|error| error.cause);
    let plan = level.and_then(|it| GamePlan::editor_test(&it).map_err(|error| error.to_string()));
    match plan {
        Ok(plan) => play_from(world, plan),
        Err(cause) => {
            world.resource::<Notices>().tell(format!("It cannot be played yet: {cause}."))
        }
    }
}

fn show_preview(mut commands: Commands, editor: Res<Editor>, shown: Option<Res<EditorPreview>>) {
    if editor.is_changed() || shown.is_none() {
        let sheet = &editor.draft.sheet;
        let cursors = editor.symmetry.images(editor.cursor, sheet.rules.size);
        let cursors = if editor.is_on_board { cursors } else { Vec::new() };
        let problem = sheet.to_level().err().and_then(|error| error.cell);
        let preview = EditorPreview { rules: sheet.rules, level: sheet.level(), cursors, problem };
        if shown.is_none_or(|shown| *shown != preview) {
            commands.insert_resource(preview);
        }
    }
}
