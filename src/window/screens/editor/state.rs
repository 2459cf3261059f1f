//! What is being edited. Unsaved work is kept on disk after every stroke.

use bevy::{input_focus::InputFocus, prelude::*};

use crate::{
    art::EditorPreview,
    levels::{Draft, LevelError, Sheet, Symmetry, Tool},
    profile::{Disk, DraftFile, SavedLevel},
    rules::Cell,
    window::{FrameSet, layout::measure, look::choose_theme, screen::Screen, widgets::bindings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bindings::<Editor>);
    let systems = (
        follow_edits.run_if(resource_exists_and_changed::<Editor>),
        show_preview.run_if(in_state(Screen::Editor)),
    );
    let systems = systems.chain().after(choose_theme).before(measure);
    app.add_systems(Update, systems.in_set(FrameSet::Measure));
    app.add_systems(
        OnExit(Screen::Editor),
        |mut commands: Commands, mut editor: ResMut<Editor>| {
            editor.stroke = None;
            commands.remove_resource::<EditorPreview>();
        },
    );
}

#[derive(Resource)]
pub(in crate::window) struct Editor {
    pub draft: Draft,
    /// The file that the draft came from, or was last saved as.
    pub(super) source: Option<SavedLevel>,
    pub(super) tool: Tool,
    pub(super) symmetry: Symmetry,
    pub(super) cursor: Cell,
    pub(super) stroke: Option<Stroke>,
    /// Why it cannot be played, as of the sheet beside it.
    pub(super) problem: Option<LevelError>,
    checked: Option<Sheet>,
    draft_file_text: Option<String>,
}

/// A stroke that is being drawn.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub tool: Tool,
    pub is_by_mouse: bool,
}

/// The control that stands for the board. While it has the focus, keys paint.
#[derive(Component)]
pub(super) struct Board;

impl Editor {
    /// `kept` is what the draft's file held, if anything.
    pub(super) fn new(kept: Option<Sheet>) -> Self {
        let sheet = kept.clone().unwrap_or_else(Draft::blank);
        Self {
            cursor: middle_of(&sheet),
            draft: Draft::new(sheet),
            source: None,
            tool: default(),
            symmetry: default(),
            stroke: None,
            problem: None,
            checked: None,
            draft_file_text: kept.as_ref().map(Sheet::to_string),
        }
    }

    pub(super) fn replace(&mut self, sheet: Sheet, source: Option<SavedLevel>) {
        (self.cursor, self.source) = (middle_of(&sheet), source);
        self.draft = Draft::new(sheet);
    }

    pub(super) fn nearest_on_board(&self, cell: Cell) -> Cell {
        let size = self.draft.sheet.rules.size;
        let within = |place: i32, side: u16| place.clamp(0, i32::from(side) - 1);
        Cell::new(within(cell.row, size.height), within(cell.column, size.width))
    }

    /// The draft as a file would hold it, unless one does.
    pub(super) fn unsaved(&self) -> Option<String> {
        let saved = self.source.as_ref().map_or_else(Draft::blank, |source| source.sheet.clone());
        Some(self.draft.sheet.to_string()).filter(|text| *text != saved.to_string())
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        self.draft_file_text.is_some()
    }
}

fn middle_of(sheet: &Sheet) -> Cell {
    Cell::new(i32::from(sheet.rules.size.height / 2), i32::from(sheet.rules.size.width / 2))
}

/// Whatever changed it, each change is checked, can be undone, and is kept.
fn follow_edits(mut editor: ResMut<Editor>, file: Option<Res<DraftFile>>, disk: Option<Res<Disk>>) {
    let editor = editor.bypass_change_detection();
    let sheet = &editor.draft.sheet;
    editor.cursor = editor.nearest_on_board(editor.cursor);
    if editor.checked.as_ref() != Some(sheet) {
        (editor.problem, editor.checked) = (sheet.to_level().err(), Some(sheet.clone()));
    }
    if editor.stroke.is_some() {
        return;
    }
    editor.draft.commit();
    let unsaved = editor.unsaved();
    if let Some((file, disk)) = file.zip(disk).filter(|_| unsaved != editor.draft_file_text) {
        file.keep(unsaved.is_some().then_some(&editor.draft.sheet), &disk);
    }
    editor.draft_file_text = unsaved;
}

fn show_preview(
    mut commands: Commands,
    board: Single<Entity, With<Board>>,
    editor: Res<Editor>,
    focus: Res<InputFocus>,
    shown: Option<Res<EditorPreview>>,
) {
    if editor.is_changed() || focus.is_changed() || shown.is_none() {
        let sheet = &editor.draft.sheet;
        let cursors = match focus.get() == Some(*board) {
            true => editor.symmetry.images(editor.cursor, sheet.rules.size),
            false => Vec::new(),
        };
        let problem = editor.problem.as_ref().and_then(|error| error.cell);
        let preview = EditorPreview { rules: sheet.rules, level: sheet.level(), cursors, problem };
        if shown.is_none_or(|shown| *shown != preview) {
            commands.insert_resource(preview);
        }
    }
}
