//! The left button paints, the right erases, the middle picks, and the wheel turns the tool.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    edits::Edit,
    state::{Editor, Grip},
    strokes::Press,
};
use crate::{
    input::{Device, Intents},
    window::{layout::Layout, pointer::PointerMotion, screen::Screen},
};

pub(super) fn follow(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut editor: ResMut<Editor>,
    mut intents: ResMut<Intents>,
    // The window knows only where the pointer ended the frame.
    mut pointer: Local<Option<Vec2>>,
    window: Single<&Window, With<PrimaryWindow>>,
    layout: Res<Layout>,
    motion: Res<PointerMotion>,
    screen: Res<State<Screen>>,
) {
    // Here a drag is no swipe, and the right button does not go back.
    intents.take_all(|intent| intent.device == Device::Pointer);
    if screen.is_changed() {
        *pointer = window.cursor_position();
        return events.clear();
    }
    let size = editor.sheet().rules.size;
    let cell_at = |pixel: Vec2| layout.cell_at(pixel / layout.scale);
    for event in events.read() {
        let grip = editor.drag.as_ref().map(|drag| drag.grip);
        let under_pointer = pointer.map(cell_at).filter(|&cell| size.contains(cell));
        match event {
            WindowEvent::CursorMoved(moved) => {
                *pointer = Some(moved.position);
                let cell = cell_at(moved.position);
                let is_followed = matches!(grip, Some(Grip::Mouse(_))) || size.contains(cell);
                if motion.has_moved && is_followed && editor.nearest_on_board(cell) != editor.cursor
                {
                    editor.move_cursor(cell);
                }
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                if let Some((cell, press)) = under_pointer.zip(press_of(click.button)) {
                    editor.move_cursor(cell);
                    editor.press(press, Grip::Mouse(click.button));
                }
            }
            WindowEvent::MouseButtonInput(click) if grip == Some(Grip::Mouse(click.button)) => {
                editor.release();
            }
            // The release would go to another window.
            WindowEvent::WindowFocused(now) if !now.focused && grip.is_some() => {
                editor.end_stroke()
            }
            &WindowEvent::MouseWheel(MouseWheel { unit: MouseScrollUnit::Line, y, .. })
                if under_pointer.is_some() && y.abs() >= 0.5 =>
            {
                commands.trigger(Edit::TurnBrush(if y < 0.0 { 1 } else { -1 }));
            }
            _ => {}
        }
    }
}

fn press_of(button: MouseButton) -> Option<Press> {
    match button {
        MouseButton::Left => Some(Press::Paint),
        MouseButton::Right => Some(Press::Erase),
        MouseButton::Middle => Some(Press::Pick),
        _ => None,
    }
}
