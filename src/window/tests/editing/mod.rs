//! The editor, and ways to work it.

mod files;
mod making;

use std::fs;

use bevy::{input::ButtonState, prelude::*};

use super::harness::Desk;
use crate::{
    art,
    levels::Sheet,
    rules::Cell,
    window::{Opening, layout::Layout, screens::Editor},
};

pub fn editor() -> Desk {
    let mut desk = Desk::new();
    desk.click("Editor");
    desk
}

/// On this file of the levels folder.
pub fn editor_on(file: &str, text: &str) -> Desk {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("levels").join(file);
    fs::create_dir(home.path().join("levels")).unwrap();
    fs::write(&path, text).unwrap();
    Desk::opening(home, Opening::editing(path).unwrap(), |_| {})
}

pub fn sheet(desk: &mut Desk) -> &Sheet {
    &desk.world().resource::<Editor>().draft.sheet
}

pub fn walls(desk: &mut Desk) -> usize {
    sheet(desk).level().walls.len()
}

/// The board in a file's letters, with a space between its rows.
pub fn rows(desk: &mut Desk) -> String {
    sheet(desk).to_string().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

pub fn pixel_of(desk: &mut Desk, cell: Cell) -> Vec2 {
    let layout = desk.world().resource::<Layout>();
    layout.place(art::centre(cell)) * layout.scale
}

pub fn drag<const N: usize>(desk: &mut Desk, button: MouseButton, way: [Cell; N]) {
    for (number, cell) in way.into_iter().enumerate() {
        let pixel = pixel_of(desk, cell);
        desk.move_mouse(pixel);
        if number == 0 {
            desk.mouse_button(button, ButtonState::Pressed);
        }
    }
    desk.mouse_button(button, ButtonState::Released);
    desk.settle();
}

fn with_ctrl(desk: &mut Desk, key: KeyCode) {
    desk.key_event(KeyCode::ControlLeft, ButtonState::Pressed, None);
    desk.press([key]);
    desk.key_event(KeyCode::ControlLeft, ButtonState::Released, None);
    desk.settle();
}

/// Answers the question on screen.
fn type_in(desk: &mut Desk, text: &str) {
    desk.send_key(KeyCode::KeyA, Some(text));
    desk.press([KeyCode::Enter]);
}
