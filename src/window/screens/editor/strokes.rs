//! Painting with the mouse, the keys or a pad.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use super::{
    Editor, change,
    panel::{TOOLS, next_symmetry},
    test,
};
use crate::{
    input::{Action, Device, InputSet, Intent, Intents, Shortcut},
    levels::Tool,
    replay::GameKind,
    rules::Cell,
    window::{
        layout::Layout,
        pointer::PointerMotion,
        screens::{Screen, leave_game},
        widgets::Page,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stroke>();
    let editing = (follow_mouse, follow_keys).chain().run_if(in_state(Screen::Editor));
    let systems = (editing, end_test.run_if(in_state(Screen::Game))).chain();
    app.add_systems(PreUpdate, systems.in_set(InputSet::Typing).ambiguous_with(InputSet::Typing));
}

/// The tool of the stroke being drawn, and whether the mouse draws it.
#[derive(Resource, Default)]
struct Stroke {
    tool: Option<Tool>,
    is_by_mouse: bool,
}

impl Stroke {
    fn begin(&mut self, editor: &mut Editor, tool: Tool, is_by_mouse: bool) {
        let tool = editor.draft.tool_at(tool, editor.cursor);
        editor.draft.paint(tool, editor.cursor, editor.symmetry);
        *self = Self { tool: Some(tool), is_by_mouse };
    }

    /// Paints every cell on the way, however fast the mouse went.
    fn extend(&self, editor: &mut Editor, to: Cell) {
        while editor.cursor != to {
            let (down, across) = (to.row - editor.cursor.row, to.column - editor.cursor.column);
            match down.abs() > across.abs() {
                true => editor.cursor.row += down.signum(),
                false => editor.cursor.column += across.signum(),
            }
            if let Some(tool @ (Tool::Wall | Tool::Erase)) = self.tool {
                editor.draft.paint(tool, editor.cursor, editor.symmetry);
            }
        }
    }
}

fn follow_mouse(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut editor: ResMut<Editor>,
    mut stroke: ResMut<Stroke>,
    mut intents: ResMut<Intents>,
    mut page: ResMut<Page>,
    window: Single<&Window, With<PrimaryWindow>>,
    layout: Res<Layout>,
    motion: Res<PointerMotion>,
    screen: Res<State<Screen>>,
) {
    // Here a drag paints and the right button erases.
    intents.take_all(|intent| intent.device == Device::Pointer);
    if screen.is_changed() {
        *stroke = Stroke::default();
        return events.clear();
    }
    let size = editor.draft.sheet.rules.size;
    let cell_at = |pixel: Vec2| {
        Some(layout.cell_at(pixel / layout.scale)).filter(|&cell| size.contains(cell))
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) if motion.has_moved => {
                let cell = cell_at(moved.position);
                if editor.is_on_board != cell.is_some() && stroke.tool.is_none() {
                    editor.is_on_board = cell.is_some();
                    page.mark_stale();
                }
                cell.into_iter().for_each(|cell| stroke.extend(&mut editor, cell));
            }
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => {
                if let Some(cell) = window.cursor_position().and_then(cell_at) {
                    stroke.extend(&mut editor, cell);
                    let tool =
                        if click.button == MouseButton::Left { editor.tool } else { Tool::Erase };
                    stroke.begin(&mut editor, tool, true);
                }
            }
            WindowEvent::MouseButtonInput(_) if stroke.tool.take().is_some() => {
                commands.queue(|world: &mut World| change(world, |_| {}));
            }
            _ => {}
        }
    }
}

fn follow_keys(world: &mut World, pads: &mut QueryState<&Gamepad>) {
    while let Some(intent) = world.resource::<Intents>().peek().cloned() {
        if !obey_shortcut(world, &intent) && !obey_on_board(world, &intent) {
            break;
        }
        world.resource_mut::<Intents>().drop_first();
    }

    let is_held =
        world.resource::<ButtonInput<KeyCode>>().any_pressed([KeyCode::Space, KeyCode::Enter])
            || pads.iter(world).any(|pad| pad.pressed(GamepadButton::South));
    let mut stroke = world.resource_mut::<Stroke>();
    if !stroke.is_by_mouse && !is_held && stroke.tool.take().is_some() {
        change(world, |_| {});
    }
}

fn obey_shortcut(world: &mut World, intent: &Intent) -> bool {
    use KeyCode::*;
    use Shortcut::*;

    let tool = [Digit1, Digit2, Digit3, Digit4].iter().position(|&key| intent.key == Some(key));
    // A letter does what the panel says, even where the layout has it on a steering key.
    match (intent.shortcut, tool.filter(|_| intent.action == Action::Other)) {
        (_, Some(tool)) => world.resource_mut::<Editor>().tool = TOOLS[tool],
        (Some(Plain('z') | Command('z')), _) => change(world, |draft| draft.travel(-1)),
        (Some(Plain('y') | Command('y') | CommandShift('z')), _) => {
            change(world, |draft| draft.travel(1))
        }
        (Some(Plain('x')), _) => next_symmetry(world),
        (Some(Plain('t') | Command('t')), _) => {
            test(world);
            world.resource_mut::<Intents>().hold_over();
        }
        _ => return intent.action == Action::Other,
    }
    world.resource_mut::<Page>().mark_stale();
    true
}

fn obey_on_board(world: &mut World, intent: &Intent) -> bool {
    world.resource_scope(|world, mut editor: Mut<Editor>| {
        let size = editor.draft.sheet.rules.size;
        let last = Cell::new(i32::from(size.height) - 1, i32::from(size.width) - 1);
        editor.cursor =
            Cell::new(editor.cursor.row.min(last.row), editor.cursor.column.min(last.column));
        let mut stroke = world.resource_mut::<Stroke>();
        match intent.action {
            Action::Tab(_) if !editor.is_on_board => editor.is_on_board = true,
            _ if !editor.is_on_board => return false,
            Action::Tab(_) | Action::Back => editor.is_on_board = false,
            Action::Confirm => {
                let tool = editor.tool;
                stroke.begin(&mut editor, tool, false);
            }
            Action::Steer(way) | Action::Navigate(way)
                if size.contains(editor.cursor.toward(way)) =>
            {
                let to = editor.cursor.toward(way);
                stroke.extend(&mut editor, to);
                return true;
            }
            _ => return true,
        }
        world.resource_mut::<Page>().mark_stale();
        true
    })
}

/// The key that began a test ends it. Where that key steers, it takes Ctrl.
fn end_test(mut commands: Commands, mut intents: ResMut<Intents>, kinds: Query<&GameKind>) {
    let is_test_key = |intent: &Intent| {
        matches!(intent.shortcut, Some(Shortcut::Plain('t') | Shortcut::Command('t')))
            && intent.action == Action::Other
    };
    if kinds.iter().any(|&kind| kind == GameKind::EditorTest) && intents.take_all(is_test_key) > 0 {
        commands.queue(leave_game);
        intents.hold_over();
    }
}
