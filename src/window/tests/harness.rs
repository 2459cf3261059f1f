//! A window that is only data, and a keyboard, mouse and pad to work it.

use std::{thread, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    gilrs::GilrsPlugin,
    input::{
        ButtonState,
        gamepad::*,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    input_focus::InputFocus,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{PrimaryWindow, WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};
use tempfile::TempDir;

use crate::{
    play::Phase,
    profile::{Folders, Settings},
    rules::GameView,
    window::{Launch, Opening, screens::Screen},
};

pub struct Desk {
    // Before the folder, so that saving ends before the folder goes.
    pub app: App,
    pub home: TempDir,
    pub window: Entity,
    pad: Option<Entity>,
}

impl Desk {
    pub fn new() -> Self {
        Self::in_home(TempDir::new().unwrap())
    }

    pub fn in_home(home: TempDir) -> Self {
        Self::opening(home, Opening::Home, |_| {})
    }

    /// `prepare` has the world before the first frame.
    pub fn opening(home: TempDir, opening: Opening, prepare: impl FnOnce(&mut World)) -> Self {
        let render_creation = WgpuSettings { backends: None, ..default() }.into();
        let engine = (DefaultPlugins.set(RenderPlugin { render_creation, ..default() }))
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .disable::<LogPlugin>();
        let mut app =
            Launch { folders: Some(Folders::at(home.path())), opening, ..default() }.app_on(engine);
        prepare(app.world_mut());
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut desk = Self { app, home, window, pad: None };
        desk.settle();
        desk
    }

    /// Closes the game and opens it again.
    pub fn reopen(self) -> Self {
        let Self { app, home, .. } = self;
        drop(app);
        Self::in_home(home)
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn frame(&mut self, milliseconds: u64) {
        let time = TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds));
        self.app.insert_resource(time).update();
    }

    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(0));
    }

    /// Lets time pass until the test holds. Other threads get their turn meanwhile.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&mut Self) -> bool) {
        for _ in 0..3000 {
            if test(self) {
                return self.settle();
            }
            thread::sleep(Duration::from_millis(1));
            self.frame(100);
        }
        panic!("still on {:?}: {:?}", self.screen(), self.texts());
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let window = self.window;
        let resolution =
            &mut self.world().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set_physical_resolution(width, height);
        let (width, height) = (resolution.width(), resolution.height());
        self.window_event(WindowResized { window, width, height });
        self.settle();
    }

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
        self.key_input(key_code, Key::Dead(None), state, text);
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

    /// Clicks the button whose accessible label starts with this.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let found = self.area_of(label);
        let area = found.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.texts()));
        self.click_at(area.center());
    }

    #[track_caller]
    pub fn click_through<const N: usize>(&mut self, labels: [&str; N]) {
        for label in labels {
            self.click(label);
        }
    }

    pub fn area_of(&mut self, label: &str) -> Option<Rect> {
        let window = self.window;
        let world = self.world();
        let scale = world.get::<Window>(window).unwrap().scale_factor();
        let mut labelled = world.query::<(&AccessibleLabel, &ComputedNode, &UiGlobalTransform)>();
        let matching = labelled.iter(world).filter(|(found, ..)| found.0.starts_with(label));
        let (_, node, place) = matching.min_by_key(|(found, ..)| found.0.len())?;
        Some(Rect::from_center_size(place.translation / scale, node.size() / scale))
    }

    /// The accessible label of what has the focus.
    pub fn focus(&self) -> String {
        let world = self.app.world();
        let label =
            world.resource::<InputFocus>().get().and_then(|it| world.get::<AccessibleLabel>(it));
        label.map(|label| label.0.clone()).unwrap_or_default()
    }

    pub fn texts(&mut self) -> Vec<String> {
        let world = self.world();
        world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn phase(&self) -> Phase {
        **self.app.world().resource::<State<Phase>>()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.world().resource_mut()
    }

    pub fn game(&self) -> GameView<'_> {
        GameView::new(self.app.world())
    }

    /// From a ready board, eats one food and then runs into the edge.
    pub fn score_and_crash(&mut self) {
        use crate::rules::Direction::*;
        let key = |way| {
            [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft]
                [way as usize]
        };
        while self.game().snake().score() == 0 {
            let (snake, food) = (self.game().snake(), self.game().foods()[0]);
            let gap = |way: &_| {
                let next = snake.head().toward(*way);
                (
                    self.game().is_blocked(next),
                    next.row.abs_diff(food.row) + next.column.abs_diff(food.column),
                )
            };
            let (way, steps) =
                ([Up, Right, Down, Left].into_iter().min_by_key(gap), self.game().progress().steps);
            self.send_key(key(way.unwrap()), None);
            while self.game().progress().steps == steps {
                self.frame(55);
            }
        }
        self.until(|desk| desk.shows("Play again"));
    }
}
