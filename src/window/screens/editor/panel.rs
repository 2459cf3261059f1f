//! The editor's screen: the board, and a panel with the level's name, the tools and the buttons.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{
    chips::explained,
    file_menu::FileAction,
    files::{Leave, Save},
    names, palette,
    preview::brush_preview,
    solving::Solve,
    state::{Board, Editor},
    status,
    testing::TestLevel,
};
use crate::{
    levels::Tool,
    locale::{Phrase, phrase},
    window::{layout::cover, screen::Screen, screens::routes::Open, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_panel);
    app.add_observer(
        |_: On<SolveOrShare>, mut commands: Commands, editor: Res<Editor>| match editor
            .sheet()
            .is_puzzle()
        {
            true => commands.trigger(Solve),
            false => commands.trigger(FileAction::Share),
        },
    );
}

#[derive(Event, Clone)]
struct SolveOrShare;

fn spawn_panel(mut commands: Commands) {
    let hints = vec![
        Hint::new(Input::Paint, phrase!("editor-paint")),
        Hint::new(Input::Erase, names::tool(Tool::Erase)),
        Hint::new(Input::ToPanel, phrase!("editor-to-panel")),
        Hint::new(Input::NextTool, phrase!("editor-tool")),
        Hint::new(Input::Variant, phrase!("editor-variant")),
        Hint::new(Input::Test, phrase!("editor-test")),
        Hint::new(Input::Undo, phrase!("editor-undo")),
        Hint::new(Input::Pick, phrase!("editor-pick")),
        Hint::new(Input::NextShape, phrase!("editor-shape")),
        Hint::new(Input::Command('s'), phrase!("editor-save")),
    ];
    let panel = Panel::spawn(&mut commands, Screen::Editor, hints);
    let place = Responsive(|layout, node| cover(node, layout.board));
    let board = (Board, Control, place, AutoFocus, bind(board_caption), children![brush_preview()]);
    let board = commands.spawn(board).id();
    commands
        .entity(panel.root)
        .insert((on_back(Leave), Caption(phrase!("editor"))))
        .insert_child(0, board);

    let mut body = commands.entity(panel.body);
    body.entry::<Node>().and_modify(|mut node| (node.padding, node.row_gap) = (px(8).all(), px(5)));
    body.with_children(|panel| {
        panel.spawn(column(5.0)).with_children(|upper| {
            upper.spawn(title());
            palette::spawn_tools(upper);
        });
        panel.spawn(column(7.0)).with_children(|lower| {
            palette::spawn_gestures(lower);
            lower.spawn(wrapping_row(3.0)).with_children(spawn_buttons);
            lower.spawn(status::status());
        });
    });
}

/// The level's name, which a click changes.
fn title() -> impl Bundle {
    let name = bind(|editor: &Editor| Words(names::level(editor.sheet())));
    let caption =
        |editor: &Editor| Caption(phrase!("editor-title", name = names::level(editor.sheet())));
    let node = Node { min_height: px(24), padding: UiRect::axes(px(3), px(2)), ..column(0.0) };
    (
        (quiet_control(node), triggers(FileAction::Rename)),
        (bind(caption), Detail(phrase!("editor-title.about")), Tip(Some(Input::Rename))),
        children![(TextStyle::Strong, name)],
    )
}

fn spawn_buttons(buttons: &mut ChildSpawnerCommands) {
    buttons.spawn(action(phrase!("editor-test"), Some(Input::Test), TestLevel));
    buttons.spawn(solve_or_share());
    buttons.spawn(action(phrase!("editor-rules"), None, Open(Screen::EditorRules)));
    buttons.spawn(action(phrase!("editor-save"), Some(Input::Command('s')), Save));
    buttons.spawn(action(phrase!("editor-file"), None, Open(Screen::EditorFile)));
    buttons.spawn(action(phrase!("editor-leave"), None, Leave));
}

/// Only a puzzle can be solved, so any other level has Share in that place.
fn solve_or_share() -> impl Bundle {
    let name = |editor: &Editor| match editor.sheet().is_puzzle() {
        true => phrase!("editor-solve"),
        false => phrase!("editor-share"),
    };
    let label = (TextStyle::Label, bind(move |editor: &Editor| Words(name(editor))));
    let tip = bind(move |editor: &Editor| Caption(name(editor)))
        .and(move |editor: &Editor| Detail(wording::about(name(editor))));
    let key = |editor: &Editor| Tip(editor.sheet().is_puzzle().then_some(Input::Letter('h')));
    (small_button_with(label, SolveOrShare), tip.and(key))
}

fn action(name: Phrase, shortcut: Option<Input>, event: impl ButtonEvent) -> impl Bundle {
    (small_button(name.clone(), event), explained(name, shortcut))
}

fn board_caption(editor: &Editor) -> Caption {
    let (row, column) = (editor.cursor.row + 1, editor.cursor.column + 1);
    let tile = names::tile_at(editor.sheet(), editor.cursor);
    Caption(phrase!("editor-board", row = row, column = column, tile = tile))
}
