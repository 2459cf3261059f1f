//! Painting in the editor.

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent},
        mouse::MouseButtonInput,
    },
    prelude::{KeyCode::*, *},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::editing::{drag, editor, editor_on, pixel_of, rows, walls};
use crate::{
    rules::Cell,
    window::{screen::Screen, screens::Editor},
};

const EMPTY: &str = "version: 3\n\n.....\n.....\n.....";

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

#[test]
fn a_shape_shows_while_it_is_dragged_and_is_one_step_of_undo() {
    let mut desk = editor_on("empty.level", EMPTY);
    desk.click("Rectangle");
    let [from, far, to] =
        [(0, 0), (2, 4), (2, 2)].map(|(row, column)| pixel_of(&mut desk, Cell::new(row, column)));
    desk.move_mouse(from);
    desk.mouse_button(MouseButton::Left, ButtonState::Pressed);
    desk.move_mouse(far);
    assert!(rows(&mut desk) == "##### #...# #####" && desk.shows("5 × 3"));
    desk.move_mouse(to);
    desk.mouse_button(MouseButton::Left, ButtonState::Released);
    desk.click_through(["Apple", "Fill"]);
    drag(&mut desk, MouseButton::Left, [Cell::new(0, 4)]);
    assert_eq!(rows(&mut desk), "###** #.#** ###**");
    let undone = [(); 2].map(|()| {
        desk.press([KeyZ]);
        rows(&mut desk)
    });
    assert_eq!(undone, ["###.. #.#.. ###..", "..... ..... ....."]);
}

#[test]
fn keys_draw_a_shape_by_holding_or_by_two_presses_and_escape_calls_it_off() {
    let mut desk = editor_on("empty.level", EMPTY);
    desk.press([KeyU, Space, ArrowRight, ArrowUp, Space, ArrowRight]);
    assert_eq!(rows(&mut desk), "..##. ..##. .....");
    desk.press([Space, ArrowDown, Escape]);
    assert!(rows(&mut desk) == "..##. ..##. ....." && desk.focus().starts_with("Board"));
    desk.key_event(Delete, ButtonState::Pressed, None);
    desk.press([ArrowLeft, ArrowLeft]);
    desk.key_event(Delete, ButtonState::Released, None);
    desk.settle();
    desk.press([ArrowUp]);
    assert_eq!(rows(&mut desk), "..##. ..... .....");
    assert_eq!(desk.focus(), "Board, row 1, column 3, Wall");
}

#[test]
fn quick_moves_after_a_tap_do_not_paint() {
    let mut desk = editor();
    desk.press([Space, ArrowUp, ArrowUp]);
    assert_eq!(walls(&mut desk), 1);
}

#[test]
fn the_middle_button_picks_a_tool_with_its_variant() {
    let mut desk = editor_on("door.level", "version: 3\n\n>z.m.");
    drag(&mut desk, MouseButton::Middle, [Cell::new(0, 1)]);
    drag(&mut desk, MouseButton::Left, [Cell::new(0, 2)]);
    assert!(rows(&mut desk) == ">zzm." && desk.shows("Door: Colour 3"));
}

#[test]
fn a_held_direction_on_a_pad_repeats() {
    let mut desk = editor();
    desk.tap(GamepadButton::DPadRight);
    let event = RawGamepadButtonChangedEvent::new(desk.pad.unwrap(), GamepadButton::DPadDown, 1.0);
    desk.world().write_message(RawGamepadEvent::Button(event));
    desk.wait();
    desk.wait();
    assert!(desk.focus().starts_with("Board, row 15, column 10"), "{}", desk.focus());
}

#[test]
fn random_keys_and_drags_never_panic_and_undo_takes_them_all_back() {
    let keys = [
        KeyQ, KeyE, KeyE, KeyE, KeyR, KeyB, KeyN, KeyO, KeyU, KeyF, KeyG, KeyC, KeyX, KeyZ, KeyY,
        KeyH, Space, Space, Delete, ArrowUp, ArrowRight, ArrowDown, ArrowLeft,
    ];
    let buttons = [MouseButton::Left, MouseButton::Left, MouseButton::Right, MouseButton::Middle];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut desk = editor_on("small.level", "version: 3\ngoal: puzzle\n\n>....\n.....\n....@");
    let mut boards = Vec::new();
    for _ in 0..400 {
        let state = if dice.random() { ButtonState::Pressed } else { ButtonState::Released };
        let pixel =
            pixel_of(&mut desk, Cell::new(dice.random_range(0..3), dice.random_range(0..5)));
        match dice.random_range(0..5) {
            0 => desk.move_mouse(pixel),
            1 => desk.mouse_button(*buttons.choose(&mut dice).unwrap(), state),
            _ => desk.send_key(*keys.choose(&mut dice).unwrap(), None),
        }
        desk.frame(0);
        boards.push(rows(&mut desk));
    }
    boards.dedup();
    assert!(boards.len() > 20, "{boards:?}");
    desk.press([KeyZ; 120]);
    assert_eq!(rows(&mut desk), ">.... ..... ....@");
}

#[test]
fn several_shortcuts_in_one_frame_all_count_before_the_next_click() {
    let mut desk = editor_on("empty.level", EMPTY);
    let pixel = pixel_of(&mut desk, Cell::new(0, 0));
    desk.move_mouse(pixel);
    [Digit7, KeyX, KeyX, KeyX].into_iter().for_each(|key| desk.send_key(key, None));
    desk.frame(0);
    desk.mouse_button(MouseButton::Left, ButtonState::Pressed);
    assert_eq!(rows(&mut desk), "$...$ ..... $...$");
}
