//! Painting in the editor.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::{KeyCode::*, *},
};

use super::{
    editing::{editor, walls},
    harness::Desk,
};
use crate::{
    art,
    rules::Cell,
    window::{layout::Layout, screen::Screen, screens::Editor},
};

fn pixel_of(desk: &mut Desk, cell: Cell) -> Vec2 {
    let layout = desk.world().resource::<Layout>();
    layout.place(art::centre(cell)) * layout.scale
}

fn drag<const N: usize>(desk: &mut Desk, button: MouseButton, way: [Cell; N]) {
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

#[test]
fn a_mouse_paints_mirrors_erases_and_undoes_whole_strokes() {
    let mut desk = editor();
    desk.click("Mirror");
    drag(&mut desk, MouseButton::Left, [Cell::new(1, 1), Cell::new(1, 5)]);
    assert_eq!(walls(&mut desk), 10);
    drag(&mut desk, MouseButton::Right, [Cell::new(1, 1), Cell::new(1, 2)]);
    assert_eq!((walls(&mut desk), desk.screen()), (6, Screen::Editor));
    let counts = ["Undo", "Undo", "Undo", "Redo"].map(|label| {
        desk.click(label);
        walls(&mut desk)
    });
    assert_eq!(counts, [10, 0, 0, 10]);
}

#[test]
fn a_stroke_does_not_outlast_a_test_begun_in_the_middle_of_it() {
    let mut desk = editor();
    desk.move_mouse(Vec2::new(200.0, 100.0));
    desk.mouse_button(MouseButton::Left, ButtonState::Pressed);
    desk.press([KeyT]);
    desk.mouse_button(MouseButton::Left, ButtonState::Released);
    desk.press([KeyT]);
    desk.move_mouse(Vec2::new(400.0, 100.0));
    assert_eq!(walls(&mut desk), 1);
}

#[test]
fn a_board_with_nothing_on_it_uploads_no_empty_mesh() {
    let mut desk = editor();
    drag(&mut desk, MouseButton::Right, [Cell::new(7, 4), Cell::new(7, 5)]);
    desk.press([Tab]);
    assert!(desk.shows("there is no start"));
    let meshes = desk.world().resource::<Assets<Mesh>>();
    assert!(meshes.len() >= 2 && meshes.iter().all(|(_, mesh)| mesh.count_vertices() > 0));
}

#[test]
fn a_drag_within_one_frame_begins_where_it_was_pressed() {
    let mut desk = editor();
    let [from, to] = [1, 5].map(|column| pixel_of(&mut desk, Cell::new(1, column)));
    desk.move_mouse(from);
    let (window, button) = (desk.window, MouseButton::Left);
    desk.window_event(MouseButtonInput { button, state: ButtonState::Pressed, window });
    desk.report_mouse(to);
    assert_eq!(walls(&mut desk), 5);
}

#[test]
fn a_drag_that_leaves_the_board_goes_along_its_edge() {
    let mut desk = editor();
    let way = [(0, 4), (-1, 3), (-1, -1), (3, -1), (4, 0)];
    drag(&mut desk, MouseButton::Left, way.map(|(row, column)| Cell::new(row, column)));
    let walls = desk.world().resource::<Editor>().draft.sheet.level().walls;
    assert!(walls.len() == 9 && walls.iter().all(|it| it.row * it.column == 0), "{walls:?}");
}

#[test]
fn a_stroke_that_is_cut_short_by_leaving_is_kept() {
    let mut desk = editor();
    desk.key_event(Space, ButtonState::Pressed, None);
    desk.press([Escape, Escape]);
    assert_eq!(desk.screen(), Screen::Home);
    let mut desk = desk.reopen();
    desk.click("Editor");
    assert_eq!(walls(&mut desk), 1);
}
