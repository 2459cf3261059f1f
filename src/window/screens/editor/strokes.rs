//! Painting with the mouse, the keys or a pad.

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        tab_navigation::{NavAction, TabNavigation},
    },
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    files::TestLevel,
    panel::{Edit, TOOLS},
    state::{Board, Editor, Stroke},
};
use crate::{
    input::{Action, Device, Intent, Intents, Shortcut},
    levels::Tool,
    replay::GameKind,
    rules::Cell,
    window::{
        layout::Layout,
        pointer::PointerMotion,
        screen::{Screen, ScreenSystems},
        screens::routes::LeaveGame,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_input(Screen::Editor, (follow_mouse, follow_keys, end_key_stroke));
    app.add_screen_input(Screen::Game, end_test);
}

impl Editor {
    fn begin_stroke(&mut self, tool: Tool, is_by_mouse: bool) {
        self.draft.commit();
        let tool = self.draft.tool_at(tool, self.cursor);
        self.draft.paint(tool, self.cursor, self.symmetry);
        self.stroke = Some(Stroke { tool, is_by_mouse });
    }

    /// Paints every cell on the way, however fast the mouse went.
    fn move_cursor(&mut self, to: Cell) {
        while self.cursor != to {
            let (down, across) = (to.row - self.cursor.row, to.column - self.cursor.column);
            match down.abs() > across.abs() {
                true => self.cursor.row += down.signum(),
                false => self.cursor.column += across.signum(),
            }
            if let Some(Stroke { tool: tool @ (Tool::Wall | Tool::Erase), .. }) = self.stroke {
                self.draft.paint(tool, self.cursor, self.symmetry);
            }
        }
    }
}

fn follow_mouse(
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
    // Here a drag paints and the right button erases.
    intents.take_all(|intent| intent.device == Device::Pointer);
    if screen.is_changed() {
        *pointer = window.cursor_position();
        return events.clear();
    }
    let size = editor.draft.sheet.rules.size;
    let cell_at = |pixel: Vec2| layout.cell_at(pixel / layout.scale);
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *pointer = Some(moved.position);
                let cell = cell_at(moved.position);
                let is_dragging = editor.stroke.is_some_and(|stroke| stroke.is_by_mouse);
                let to = editor.nearest_on_board(cell);
                if motion.has_moved && (is_dragging || to == cell) && to != editor.cursor {
                    editor.move_cursor(to);
                }
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                if let Some(cell) = pointer.map(cell_at).filter(|&cell| size.contains(cell)) {
                    editor.move_cursor(cell);
                    let is_left = click.button == MouseButton::Left;
                    let tool = if is_left { editor.tool } else { Tool::Erase };
                    editor.begin_stroke(tool, true);
                }
            }
            WindowEvent::MouseButtonInput(_) => editor.stroke = None,
            _ => {}
        }
    }
}

fn follow_keys(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut intents: ResMut<Intents>,
    mut focus: ResMut<InputFocus>,
    board: Single<Entity, With<Board>>,
    tabs: TabNavigation,
) {
    while let Some(intent) = intents.peek() {
        let is_on_board = focus.get() == Some(*board);
        match intent.action {
            _ if run_shortcut(intent, &mut commands) => intents.hold_over(),
            Action::Other => {}
            _ if !is_on_board => return,
            Action::Tab(_) | Action::Scroll(_) => return,
            Action::Back => {
                let first = tabs.navigate(&focus, NavAction::Next).unwrap_or(*board);
                focus.set(first, FocusCause::Navigated);
            }
            Action::Confirm => {
                let tool = editor.tool;
                editor.begin_stroke(tool, false);
            }
            Action::Steer(way) | Action::Navigate(way) => {
                let to = editor.cursor.toward(way);
                if editor.draft.sheet.rules.size.contains(to) {
                    editor.move_cursor(to);
                }
            }
            _ => {}
        }
        intents.drop_first();
    }
}

/// A letter does what the hints say, even where the layout has it on a steering key.
fn run_shortcut(intent: &Intent, commands: &mut Commands) -> bool {
    use KeyCode::*;
    use Shortcut::*;

    let tool = [Digit1, Digit2, Digit3, Digit4].iter().position(|&key| intent.key == Some(key));
    match (intent.shortcut, tool.filter(|_| intent.action == Action::Other)) {
        (_, Some(tool)) => commands.trigger(Edit::Take(TOOLS[tool])),
        (Some(Plain('z') | Command('z')), _) => commands.trigger(Edit::Undo),
        (Some(Plain('y') | Command('y') | CommandShift('z')), _) => commands.trigger(Edit::Redo),
        (Some(Plain('x') | Command('x')), _) => commands.trigger(Edit::NextSymmetry),
        (Some(Plain('t') | Command('t')), _) => commands.trigger(TestLevel),
        _ => return false,
    }
    true
}

fn end_key_stroke(
    mut editor: ResMut<Editor>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
) {
    let is_held = keys.any_pressed([KeyCode::Space, KeyCode::Enter, KeyCode::NumpadEnter])
        || pads.iter().any(|pad| pad.pressed(GamepadButton::South));
    if !is_held && editor.stroke.is_some_and(|stroke| !stroke.is_by_mouse) {
        editor.stroke = None;
    }
}

/// The key that began a test ends it. Where that key steers, it takes Ctrl.
fn end_test(mut commands: Commands, mut intents: ResMut<Intents>, kinds: Query<&GameKind>) {
    let is_test_key = |intent: &Intent| {
        matches!(intent.shortcut, Some(Shortcut::Plain('t') | Shortcut::Command('t')))
            && intent.action == Action::Other
    };
    if kinds.iter().any(|&kind| kind == GameKind::EditorTest) && intents.take_all(is_test_key) > 0 {
        commands.trigger(LeaveGame);
        intents.hold_over();
    }
}
