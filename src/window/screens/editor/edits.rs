//! What both a button and a key can ask for.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    files::BringBack,
    names,
    state::{Board, Editor, Finding},
};
use crate::{
    levels::{
        Symmetry, Tile, Tool,
        draft::{Gesture, Variant},
    },
    locale::phrase,
    rules::{Objective, Piece},
    window::widgets::{Announce, Refuse, cycle},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|edit: On<Edit>, mut editing: Editing| editing.apply(*edit));
}

#[derive(Event, Clone, Copy)]
pub(super) enum Edit {
    Take(Tool),
    NextTool(i32),
    Choose(Variant),
    TurnBrush(i32),
    Gesture(Gesture),
    NextGesture,
    NextSymmetry,
    /// -1 undoes, and 1 redoes.
    StepHistory(isize),
}

/// Keys use it directly, so that several in one frame all count before the next click does.
#[derive(SystemParam)]
pub(super) struct Editing<'w, 's> {
    pub editor: ResMut<'w, Editor>,
    pub focus: ResMut<'w, InputFocus>,
    board: Single<'w, 's, Entity, With<Board>>,
    commands: Commands<'w, 's>,
}

impl Editing<'_, '_> {
    pub fn is_on_board(&self) -> bool {
        self.focus.get() == Some(*self.board)
    }

    pub fn apply(&mut self, edit: Edit) {
        self.editor.end_stroke();
        let (before, editor) = (names::in_hand(&self.editor), &mut *self.editor);
        match edit {
            Edit::Take(tool) => editor.take(tool),
            Edit::NextTool(by) => {
                let mut tool = editor.brush.tool;
                cycle(&mut tool, &Tool::ALL, by);
                editor.take(tool);
            }
            Edit::Choose(variant) => match editor.brush.with(variant) {
                Some(brush) => editor.brush = brush,
                None => self.commands.trigger(Refuse(phrase!("editor-spikes-limit"))),
            },
            Edit::TurnBrush(by) => editor.brush = editor.brush.turned(by),
            Edit::Gesture(gesture) => editor.gesture = gesture,
            Edit::NextGesture => cycle(&mut editor.gesture, &Gesture::ALL, 1),
            Edit::NextSymmetry => cycle(&mut editor.symmetry, &Symmetry::ALL, 1),
            Edit::StepHistory(-1) if matches!(editor.finding, Some(Finding::Deleted { .. })) => {
                self.commands.trigger(BringBack);
            }
            Edit::StepHistory(by) => editor.draft.step_history(by),
        }
        if matches!(edit, Edit::Choose(_) | Edit::TurnBrush(_)) {
            editor.change_boss();
        }
        // The focus stays where a second press is likely.
        let is_repeated = matches!(
            edit,
            Edit::Choose(Variant::Spikes(_)) | Edit::NextSymmetry | Edit::StepHistory(_)
        );
        if !is_repeated {
            self.focus.set(*self.board, FocusCause::Navigated);
        }
        if names::in_hand(editor) != before {
            self.commands.trigger(Announce(names::in_hand(editor)));
        }
    }
}

impl Editor {
    fn take(&mut self, tool: Tool) {
        self.brush = match self.sheet().goal {
            goal @ Some(Objective::Boss(_)) if tool == Tool::Boss => {
                self.brush.picking(Tile::Piece(Piece::Enemy), goal)
            }
            _ => self.brush.with_tool(tool),
        };
        if !self.gesture.paints() {
            self.gesture = Gesture::Pencil;
        }
    }

    /// The one on the board becomes the one in hand.
    fn change_boss(&mut self) {
        let goal = &mut self.draft.sheet.goal;
        if self.brush.tool == Tool::Boss && matches!(goal, Some(Objective::Boss(_))) {
            *goal = self.brush.goal(*goal);
        }
    }
}
