//! Keyboards of any layout, and pointers, touchpads and pads as a real desktop reports them.

use bevy::{
    input::{
        ButtonState,
        keyboard::KeyboardFocusLost,
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
    window::WindowFocused,
};

use super::{
    editing::{editor, walls},
    harness::Desk,
};
use crate::{play::Phase, profile::KeyUse, rules::Direction, window::screen::Screen};

#[test]
fn the_editors_letters_go_by_letter_on_any_layout() {
    let layouts = [
        ("German", (KeyY, "z"), (KeyZ, "y")),
        ("French", (KeyW, "z"), (KeyY, "y")),
        ("Russian", (KeyZ, "я"), (KeyY, "н")),
    ];
    let mut desk = editor();
    desk.press([Space]);
    for (layout, undo, redo) in layouts {
        let counts = [undo, redo].map(|(key, typed)| {
            desk.type_key(key, typed);
            walls(&mut desk)
        });
        assert_eq!(counts, [0, 1], "{layout}");
    }
}

#[test]
fn on_a_french_keyboard_steering_goes_by_place_muting_by_letter_and_hints_say_so() {
    let mut desk = Desk::new();
    desk.press([Enter]);
    desk.type_key(Semicolon, "m");
    desk.type_key(KeyM, ",");
    assert!(desk.settings().muted);
    desk.type_key(KeyW, "z");
    desk.type_key(KeyA, "q");
    assert_eq!(desk.game().snake().heading(), Direction::Up);
    assert!(desk.shows("Arrows, ZQSD") && desk.texts().contains(&"M".into()));
    assert_eq!(desk.settings().keys.key(KeyUse::Mute), KeyM, "what is stored does not change");
}

#[test]
fn a_key_that_is_chosen_goes_by_its_place_and_the_others_still_by_letter() {
    let mut desk = Desk::new();
    // As on Dvorak.
    [(KeyR, "p"), (KeyO, "r"), (KeyP, "l")]
        .into_iter()
        .for_each(|(key, it)| desk.type_key(key, it));
    desk.click_through(["Settings", "Change keys", "Pause"]);
    desk.type_key(KeyP, "l");
    assert!(desk.area_of("Pause, L").is_some() && desk.area_of("Restart, R").is_some());

    let mut desk = desk.reopen();
    desk.type_key(KeyR, "p");
    desk.press([Enter, ArrowUp]);
    desk.type_key(KeyP, "l");
    assert_eq!(desk.phase(), Phase::Paused);
    assert!(desk.settings().keys.goes_by_letter(KeyUse::Restart));
}

#[test]
fn a_letter_never_takes_a_steering_key_or_a_key_that_was_rebound() {
    let mut desk = Desk::new();
    desk.settings().keys.bind(KeyUse::Mute, KeyB);
    desk.press([Enter]);
    // As on Colemak.
    desk.type_key(KeyS, "r");
    assert_eq!(desk.game().snake().heading(), Direction::Down);
    desk.type_key(KeyR, "p");
    assert_eq!(desk.phase(), Phase::Paused);
    desk.type_key(KeyN, "m");
    assert!(!desk.settings().muted);
}

#[test]
fn a_key_with_ctrl_alt_or_cmd_is_not_a_plain_key() {
    let mut desk = Desk::new();
    for modifier in [ControlLeft, AltLeft, SuperRight] {
        desk.key_event(modifier, ButtonState::Pressed, None);
        desk.press([KeyM, Tab, KeyS, Enter]);
        desk.key_event(modifier, ButtonState::Released, None);
        assert!(desk.focus().starts_with("Play") && !desk.settings().muted, "{modifier:?}");
    }

    desk.click_through(["Settings", "Change name"]);
    desk.key_event(ControlLeft, ButtonState::Pressed, None);
    desk.type_key(KeyV, "v");
    // Its release goes to another window.
    desk.world().write_message(KeyboardFocusLost);
    desk.settle();
    desk.type_key(KeyA, "a");
    desk.press([Enter]);
    assert_eq!(desk.settings().name.0, "a");
}

#[test]
fn ctrl_z_undoes_and_with_shift_redoes() {
    let mut desk = editor();
    desk.press([Space]);
    let counts = [ControlLeft, ShiftLeft].map(|modifier| {
        desk.key_event(modifier, ButtonState::Pressed, None);
        desk.press([KeyZ]);
        walls(&mut desk)
    });
    assert_eq!((counts, desk.screen()), ([0, 1], Screen::Editor));
}

#[test]
fn a_modifier_that_is_bound_to_steering_does_not_stop_other_keys() {
    let mut desk = Desk::new();
    desk.settings().keys.bind(KeyUse::Steer { set: 3, direction: Direction::Up }, ControlLeft);
    desk.press([Enter]);
    desk.key_event(ControlLeft, ButtonState::Pressed, None);
    desk.settle();
    desk.press([KeyP]);
    assert_eq!((desk.game().snake().heading(), desk.phase()), (Direction::Up, Phase::Paused));
}

#[test]
fn a_pointer_at_rest_takes_no_focus_and_one_that_moves_does() {
    let mut desk = Desk::new();
    let quit = desk.area_of("Quit").unwrap().center();
    desk.report_mouse(quit);
    desk.report_mouse(quit);
    desk.resize(1000, 722, 1.0);
    desk.report_mouse(quit + Vec2::Y);
    desk.settle();
    assert!(desk.focus().starts_with("Play"), "{}", desk.focus());
    desk.report_mouse(quit);
    desk.settle();
    assert_eq!(desk.focus(), "Quit");
}

#[test]
fn two_fingers_steer_the_same_at_any_scale_and_can_be_reversed() {
    for (is_reversed, way) in [(false, Direction::Down), (true, Direction::Up)] {
        let mut desk = Desk::new();
        desk.settings().reverse_swipe = is_reversed;
        desk.resize(2000, 1440, 2.0);
        desk.press([Enter]);
        let phases = [(); 2].map(|()| {
            let (unit, window, phase) = (MouseScrollUnit::Pixel, desk.window, TouchPhase::Moved);
            desk.window_event(MouseWheel { unit, x: 0.0, y: 30.0, window, phase });
            desk.settle();
            desk.phase()
        });
        assert_eq!((phases, desk.game().snake().heading()), ([Phase::Ready, Phase::Running], way));
    }
}

#[test]
fn a_pad_does_nothing_while_another_program_has_the_focus() {
    let mut desk = Desk::new();
    desk.set_focus(false);
    desk.tap(GamepadButton::DPadDown);
    desk.tap(GamepadButton::South);
    // What was pressed while it slept comes in the same frame as the focus.
    let window = desk.window;
    desk.world().get_mut::<Window>(window).unwrap().focused = true;
    desk.tap(GamepadButton::South);
    assert_eq!(desk.screen(), Screen::Home);
    desk.tap(GamepadButton::South);
    assert_eq!(desk.phase(), Phase::Ready);
}

#[test]
fn the_click_that_brings_the_focus_back_still_counts() {
    let mut desk = Desk::new();
    let button = desk.area_of("Settings").unwrap().center();
    desk.set_focus(false);
    desk.move_mouse(button);
    desk.window_event(WindowFocused { window: desk.window, focused: true });
    desk.mouse_button(MouseButton::Left, ButtonState::Pressed);
    desk.mouse_button(MouseButton::Left, ButtonState::Released);
    desk.settle();
    assert_eq!(desk.screen(), Screen::Settings);
}

#[test]
fn a_tap_that_moves_presses_and_lets_go_within_a_frame_counts() {
    let mut desk = Desk::new();
    let (position, window) = (desk.area_of("Settings").unwrap().center(), desk.window);
    desk.window_event(CursorMoved { window, position, delta: None });
    for state in [ButtonState::Pressed, ButtonState::Released] {
        desk.window_event(MouseButtonInput { button: MouseButton::Left, state, window });
    }
    desk.settle();
    assert_eq!(desk.screen(), Screen::Settings);
}

#[test]
fn a_wheels_notch_does_not_steer_and_a_mouse_is_told_to_drag() {
    let mut desk = Desk::new();
    desk.click("Play");
    assert!(desk.shows("Drag any way to start"));
    let phases = [1.0, 1.25].map(|y| {
        let (unit, window, phase) = (MouseScrollUnit::Line, desk.window, TouchPhase::Moved);
        desk.window_event(MouseWheel { unit, x: 0.0, y, window, phase });
        desk.settle();
        desk.phase()
    });
    assert_eq!(phases, [Phase::Ready, Phase::Running]);
}
