//! Beginning, drawing and ending a stroke, whatever the device.

use super::state::{Drag, Editor, Grip};
use crate::{
    levels::{
        Tool,
        draft::{Gesture, Stroke},
    },
    rules::{Cell, Direction},
};

/// What a key or a button does on the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Press {
    Paint,
    /// In the same shape, whatever the tool.
    Erase,
    Pick,
}

impl Editor {
    pub(super) fn press(&mut self, press: Press, grip: Grip) {
        // A second press finishes a shape. Another button calls it off.
        match self.drag.as_ref().map(|drag| drag.grip) {
            Some(Grip::Tapped) => return self.end_stroke(),
            Some(Grip::Mouse(_)) => return self.cancel_stroke(),
            Some(Grip::Held) => self.end_stroke(),
            None => {}
        }
        self.draft.commit();
        let shape = if self.gesture.paints() { self.gesture } else { Gesture::Pencil };
        let (brush, gesture) = match press {
            Press::Paint => (self.brush, self.gesture),
            Press::Erase => (self.brush.with_tool(Tool::Erase), shape),
            Press::Pick => (self.brush, Gesture::Pick),
        };
        let stroke = Stroke::new(brush, gesture, self.symmetry, self.cursor);
        self.draft.sheet = stroke.painted_on(self.draft.committed());
        self.drag = Some(Drag { stroke, grip });
    }

    pub(super) fn move_cursor(&mut self, to: Cell) {
        self.cursor = self.nearest_on_board(to);
        if let Some(Drag { stroke, .. }) = &mut self.drag {
            stroke.extend(self.cursor);
            self.draft.sheet = stroke.painted_on(self.draft.committed());
        }
    }

    pub(super) fn step_cursor(&mut self, way: Direction) {
        self.move_cursor(self.cursor.toward(way));
    }

    /// A key that goes up where it went down leaves a shape open.
    pub(super) fn release(&mut self) {
        match &mut self.drag {
            Some(Drag { stroke, grip: grip @ Grip::Held })
                if stroke.has_two_ends() && !stroke.has_moved() =>
            {
                *grip = Grip::Tapped;
            }
            _ => self.end_stroke(),
        }
    }

    pub(super) fn end_stroke(&mut self) {
        if let Some(Drag { stroke, .. }) = self.drag.take() {
            self.brush = stroke.brush_after(self.brush, &self.draft.sheet);
            if self.gesture == Gesture::Pick {
                self.gesture = Gesture::Pencil;
            }
        }
        self.check();
    }

    pub(super) fn cancel_stroke(&mut self) {
        self.drag = None;
        self.draft.sheet = self.draft.committed().clone();
    }
}
