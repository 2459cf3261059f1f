//! What is being edited. Unsaved work is kept on disk after every stroke.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    levels::{
        Draft, LevelError, LevelFile, Sheet, Symmetry,
        draft::{Brush, Gesture, Stroke},
    },
    locale::Phrase,
    profile::{Disk, DraftFile, SavedLevel},
    replay::Replay,
    rules::{Cell, Objective, Setup},
    window::{FrameSet, look::choose_theme, widgets::bindings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bindings::<Editor>);
    let follow_edits = follow_edits.run_if(resource_exists_and_changed::<Editor>);
    app.add_systems(Update, follow_edits.after(choose_theme).in_set(FrameSet::Measure));
}

#[derive(Resource)]
pub(in crate::window) struct Editor {
    pub draft: Draft,
    /// The file that the draft came from, or was last saved as.
    pub(super) source: Option<SavedLevel>,
    /// The sheet's text when there was nothing in it to lose.
    pub(super) saved_text: String,
    pub(super) brush: Brush,
    pub(super) gesture: Gesture,
    pub(super) symmetry: Symmetry,
    pub(super) cursor: Cell,
    pub(super) drag: Option<Drag>,
    /// Whether it could be played, when the last stroke ended.
    pub(super) playable: Result<LevelFile, Problem>,
    pub(super) finding: Option<Finding>,
    pub(super) passed_over: PassedOver,
    checked: Sheet,
    draft_file_text: Option<String>,
}

/// What the goal's stepper has left behind, and gives back if it is stepped there again.
#[derive(Default)]
pub(super) struct PassedOver {
    /// With their amounts, the latest last.
    pub goals: Vec<Objective>,
    /// A timed level's star marks while it is a puzzle, or the other way round.
    pub marks: Option<[u64; 2]>,
}

/// A stroke that is being drawn.
pub(super) struct Drag {
    pub stroke: Stroke,
    pub grip: Grip,
}

/// What keeps a stroke going.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Grip {
    Mouse(MouseButton),
    /// A key or a pad's button, for as long as it is down.
    Held,
    /// A tap has set one end of a shape, and the next will set the other.
    Tapped,
}

#[derive(Clone)]
pub(super) struct Problem {
    pub cause: Phrase,
    pub cell: Option<Cell>,
}

impl From<&LevelError> for Problem {
    fn from(error: &LevelError) -> Self {
        Self { cause: error.cause_phrase(), cell: error.cell }
    }
}

/// Something about the board as it is. It goes when the board changes.
pub(super) enum Finding {
    /// A search was asked for.
    NotAPuzzle,
    Searching,
    Solved(Solved),
    Unsolved(Phrase),
    /// The fewest steps that a test has been won in.
    Won(u64),
    /// The board is empty since this file went from that folder.
    Deleted {
        file: PathBuf,
        folder: PathBuf,
        /// What was on the board, if the file did not have it.
        unsaved: Option<Box<Sheet>>,
    },
}

pub(super) struct Solved {
    pub replay: Arc<Replay>,
    /// The head's cells, from its start.
    pub route: Vec<Cell>,
}

/// The control that stands for the board. While it has the focus, keys paint.
#[derive(Component)]
pub(super) struct Board;

impl Editor {
    /// `kept` is what the draft's file held, if anything.
    pub(super) fn new(kept: Option<Sheet>) -> Self {
        let sheet = kept.clone().unwrap_or_else(Draft::blank);
        Self {
            cursor: sheet.rules.size.middle(),
            playable: check(&sheet),
            checked: sheet.clone(),
            draft: Draft::new(sheet),
            source: None,
            saved_text: Draft::blank().to_string(),
            brush: default(),
            gesture: default(),
            symmetry: default(),
            drag: None,
            finding: None,
            passed_over: default(),
            draft_file_text: kept.as_ref().map(Sheet::to_string),
        }
    }

    pub(super) fn replace(&mut self, sheet: Sheet, source: Option<SavedLevel>) {
        (self.cursor, self.saved_text, self.source) =
            (sheet.rules.size.middle(), sheet.to_string(), source);
        (self.draft, self.drag, self.finding) = (Draft::new(sheet), None, None);
        self.check();
    }

    pub(super) fn note_saved(&mut self, file: SavedLevel) {
        (self.saved_text, self.source) = (file.sheet.to_string(), Some(file));
    }

    pub(super) fn sheet(&self) -> &Sheet {
        &self.draft.sheet
    }

    /// What keeps it from being played, or else the first thing on the board that looks amiss.
    pub(super) fn problem(&self) -> Option<Problem> {
        match &self.playable {
            Ok(level) => level.warnings().iter().find(|it| it.cell.is_some()).map(Problem::from),
            Err(problem) => Some(problem.clone()),
        }
    }

    pub(super) fn nearest_on_board(&self, cell: Cell) -> Cell {
        let size = self.sheet().rules.size;
        let within = |place: i32, side: u16| place.clamp(0, i32::from(side) - 1);
        Cell::new(within(cell.row, size.height), within(cell.column, size.width))
    }

    /// The draft as a file would hold it, unless one does.
    pub(super) fn unsaved(&self) -> Option<String> {
        Some(self.sheet().to_string()).filter(|text| *text != self.saved_text)
    }

    /// As of the last frame, which is quick to ask.
    pub(super) fn has_unsaved_work(&self) -> bool {
        self.draft_file_text.is_some()
    }

    /// Makes a step for undo of all that has changed, and looks the result over.
    pub(super) fn check(&mut self) {
        self.draft.commit();
        self.cursor = self.nearest_on_board(self.cursor);
        let sheet = &self.draft.sheet;
        if self.checked != *sheet {
            self.finding.take_if(|_| !self.checked.plays_as(sheet));
            (self.playable, self.checked) = (check(sheet), sheet.clone());
        }
    }
}

fn check(sheet: &Sheet) -> Result<LevelFile, Problem> {
    let level = sheet.to_level().map_err(|error| Problem::from(&error))?;
    let checked = level.setup(0).check(1, Setup::LONGEST_SHOWN);
    checked.map(|()| level).map_err(|error| Problem { cause: error.phrase(), cell: None })
}

/// Whatever changed it, each change is checked, can be undone, and is kept.
pub(super) fn follow_edits(
    mut editor: ResMut<Editor>,
    file: Option<Res<DraftFile>>,
    disk: Option<Res<Disk>>,
) {
    if editor.drag.is_some() {
        return;
    }
    let editor = editor.bypass_change_detection();
    editor.check();
    let unsaved = editor.unsaved();
    if let Some((file, disk)) = file.zip(disk).filter(|_| unsaved != editor.draft_file_text) {
        file.keep(unsaved.is_some().then_some(editor.sheet()), &disk);
    }
    editor.draft_file_text = unsaved;
}
