//! The text box.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};

use super::harness::Desk;
use crate::window::screen::Screen;

fn naming() -> Desk {
    let mut desk = Desk::new();
    desk.click_through(["Settings", "Change name"]);
    desk
}

fn finish(desk: &mut Desk) -> String {
    desk.press([Enter]);
    assert_eq!(desk.screen(), Screen::Settings);
    desk.settings().name.0.clone()
}

#[test]
fn it_has_a_caret_and_a_selection() {
    let mut desk = naming();
    desk.type_key(KeyD, "Adx");
    desk.key_event(ShiftLeft, ButtonState::Pressed, None);
    desk.press([ArrowLeft]);
    desk.key_event(ShiftLeft, ButtonState::Released, None);
    desk.type_key(KeyA, "a");
    desk.press([Home]);
    desk.type_key(KeyM, "M");
    assert_eq!((finish(&mut desk), desk.settings().muted), ("MAda".into(), false));
}

#[test]
fn an_input_method_composes_and_keeps_enter_meanwhile() {
    let mut desk = naming();
    let window = desk.window;
    assert!(desk.world().get::<Window>(window).unwrap().ime_enabled);
    desk.world()
        .write_message(Ime::Preedit { window, value: "へび".into(), cursor: Some((6, 6)) });
    desk.settle();
    desk.press([Enter]);
    assert_eq!(desk.screen(), Screen::Naming);
    desk.world().write_message(Ime::Commit { window, value: "蛇".into() });
    desk.settle();
    assert_eq!(finish(&mut desk), "蛇");
    assert!(!desk.world().get::<Window>(window).unwrap().ime_enabled);
}

#[test]
fn a_pad_picks_letters_and_a_key_takes_the_focus_back() {
    use GamepadButton::*;
    let mut desk = naming();
    desk.tap(DPadDown);
    let letter = desk.focus();
    desk.tap(South);
    desk.tap(South);
    desk.type_key(KeyO, "o");
    assert_eq!(finish(&mut desk), format!("{letter}{}o", letter.to_lowercase()));
}

#[test]
fn a_pad_starts_on_the_letters_and_has_buttons_to_delete_and_finish() {
    use GamepadButton::*;
    let mut desk = naming();
    for button in [East, South, South, DPadRight, South, South, West, Start] {
        desk.tap(button);
    }
    assert_eq!((desk.screen(), desk.settings().name.0.as_str()), (Screen::Settings, "Ab"));
}
