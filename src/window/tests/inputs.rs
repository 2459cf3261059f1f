//! A keyboard, a mouse and a pad for the [`Desk`].

use bevy::{
    input::{
        ButtonState,
        gamepad::*,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::harness::Desk;

impl Desk {
    /// As winit sends it: by itself, and in the order of all the window's events.
    pub fn window_event(&mut self, event: impl Message + Clone + Into<WindowEvent>) {
        self.world().write_message(event.clone());
        self.world().write_message(event.into());
    }

    pub fn set_focus(&mut self, focused: bool) {
        let window = self.window;
        self.world().get_mut::<Window>(window).unwrap().focused = focused;
        self.window_event(WindowFocused { window, focused });
        self.settle();
    }

    /// Presses a key that has this character on the player's layout.
    pub fn type_key(&mut self, key_code: KeyCode, typed: &str) {
        self.key_input(key_code, Key::Character(typed.into()), ButtonState::Pressed, Some(typed));
        self.key_event(key_code, ButtonState::Released, None);
        self.settle();
    }

    pub fn send_key(&mut self, key_code: KeyCode, text: Option<&str>) {
        self.key_event(key_code, ButtonState::Pressed, text);
        self.key_event(key_code, ButtonState::Released, None);
    }

    pub fn key_event(&mut self, key_code: KeyCode, state: ButtonState, text: Option<&str>) {
        let logical_key = match (key_code, text) {
            (KeyCode::Backspace, _) => Key::Backspace,
            (KeyCode::ArrowLeft, _) => Key::ArrowLeft,
            (KeyCode::ShiftLeft, _) => Key::Shift,
            (KeyCode::Home, _) => Key::Home,
            (_, Some(text)) => Key::Character(text.into()),
            _ => Key::Dead(None),
        };
        self.key_input(key_code, logical_key, state, text);
    }

    fn key_input(
        &mut self,
        key_code: KeyCode,
        logical_key: Key,
        state: ButtonState,
        text: Option<&str>,
    ) {
        let (window, text) = (self.window, text.map(Into::into));
        self.world().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window,
        });
    }

    /// All within one frame, and then the frames it takes to act on them.
    pub fn press<const N: usize>(&mut self, keys: [KeyCode; N]) {
        keys.into_iter().for_each(|key| self.send_key(key, None));
        (0..N).for_each(|_| self.frame(0));
        self.settle();
    }

    pub fn tap(&mut self, button: GamepadButton) {
        let pad = self.pad.unwrap_or_else(|| {
            let pad = self.world().spawn_empty().id();
            let plugged = GamepadConnection::Connected {
                name: "Pad".into(),
                vendor_id: None,
                product_id: None,
            };
            self.world().write_message(GamepadConnectionEvent::new(pad, plugged));
            self.frame(0);
            pad
        });
        self.pad = Some(pad);
        for value in [1.0, 0.0] {
            let event = RawGamepadButtonChangedEvent::new(pad, button, value);
            self.world().write_message(RawGamepadEvent::Button(event));
        }
        self.settle();
    }

    /// In logical pixels. A hand comes from somewhere.
    pub fn move_mouse(&mut self, position: Vec2) {
        if self.app.world().get::<Window>(self.window).unwrap().cursor_position().is_none() {
            self.report_mouse(position + Vec2::X);
        }
        self.report_mouse(position);
    }

    /// Says where the pointer is, as the system also does when it has not moved.
    pub fn report_mouse(&mut self, position: Vec2) {
        let window = self.window;
        self.world().get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
        self.world().write_message(WindowEvent::from(CursorMoved {
            window,
            position,
            delta: None,
        }));
        self.frame(0);
    }

    pub fn mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.window_event(MouseButtonInput { button, state, window: self.window });
        self.frame(0);
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.move_mouse(position);
        self.mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.mouse_button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }
}
