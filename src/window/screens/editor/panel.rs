//! The editor's tools, and what is wrong with the level.

use bevy::{
    input_focus::{AutoFocus, FocusCause, InputFocus},
    prelude::*,
};

use super::{
    files::{Leave, Replace, Save, ShareLevel, TestLevel},
    state::{Board, Editor},
};
use crate::{
    levels::{Symmetry, Tool},
    locale::{Phrase, phrase},
    window::{layout::cover, screen::Screen, screens::routes::Open, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_panel).add_observer(edit);
}

pub(super) const TOOLS: [Tool; 4] = [Tool::Wall, Tool::Erase, Tool::Start, Tool::Portal];
const SYMMETRIES: [Symmetry; 4] = [
    Symmetry { across: false, down: false },
    Symmetry { across: true, down: false },
    Symmetry { across: false, down: true },
    Symmetry { across: true, down: true },
];

/// What both a button and a key can ask for.
#[derive(Event, Clone, Copy)]
pub(super) enum Edit {
    Take(Tool),
    NextSymmetry,
    Undo,
    Redo,
}

fn spawn_panel(mut commands: Commands) {
    let hints = vec![
        Hint::new(Input::Paint, phrase!("editor-paint")),
        Hint::new(Input::Erase, tool_name(Tool::Erase)),
        Hint::new(Input::Switch, phrase!("editor-to-panel")),
        Hint::new(Input::Digits(TOOLS.len()), phrase!("editor-tool")),
        Hint::new(Input::Letter('t'), phrase!("editor-test")),
        Hint::new(Input::Letter('z'), phrase!("editor-undo")),
        Hint::new(Input::Letter('y'), phrase!("editor-redo")),
        Hint::new(Input::Letter('x'), phrase!("editor-mirror")),
    ];
    let panel = Panel::spawn(&mut commands, Screen::Editor, hints);
    let place = Responsive(|layout, node| cover(node, layout.board));
    let board = commands.spawn((Board, Control, place, AutoFocus, bind(board_caption))).id();
    commands
        .entity(panel.root)
        .insert((on_back(Leave), Caption(phrase!("editor"))))
        .insert_child(0, board);

    commands.entity(panel.body).with_children(|panel| {
        let name = (TextStyle::Heading, Ink(Tone::Accent), bind(title));
        panel.spawn((column(2.0), children![name, (TextStyle::Small, bind(status))]));
        panel.spawn(column(5.0)).with_children(|painting| {
            painting.spawn(pairs()).with_children(|tools| {
                for tool in TOOLS {
                    let is_taken = bind(move |editor: &Editor| Selection(editor.tool == tool));
                    tools.spawn((small_button(tool_name(tool), Edit::Take(tool)), is_taken));
                }
            });
            let mirror = |editor: &Editor| {
                Words(phrase!("editor-mirroring", way = symmetry_name(editor.symmetry)))
            };
            painting.spawn(button_with((TextStyle::Label, bind(mirror)), Edit::NextSymmetry));
            let undo = small_button(phrase!("editor-undo"), Edit::Undo);
            painting.spawn((
                pairs(),
                children![undo, small_button(phrase!("editor-redo"), Edit::Redo)],
            ));
        });
        panel.spawn((
            column(5.0),
            children![
                small_button(phrase!("editor-rules"), Open(Screen::EditorRules)),
                (
                    pairs(),
                    children![
                        small_button(phrase!("editor-test"), TestLevel),
                        small_button(phrase!("editor-save"), Save),
                        small_button(phrase!("share"), ShareLevel),
                        small_button(phrase!("editor-new"), Replace(None)),
                    ],
                ),
                small_button(phrase!("back"), Leave),
            ],
        ));
    });
}

fn pairs() -> Node {
    Node { grid_template_columns: RepeatedGridTrack::flex(2, 1.0), ..grid(0.0, 5.0) }
}

fn small_button(label: Phrase, event: impl ButtonEvent) -> impl Bundle {
    button_with(text(TextStyle::Label, label), event)
}

fn title(editor: &Editor) -> Words {
    let name = &editor.draft.sheet.name;
    Words(if name.is_empty() { phrase!("editor") } else { Phrase::verbatim(name) })
}

fn status(editor: &Editor) -> Words {
    let standing = match &editor.problem {
        Some(error) => phrase!("editor-problem", cause = error.cause_phrase()),
        None => phrase!("editor-playable"),
    };
    let unsaved = editor.has_unsaved_work().then(|| phrase!("editor-unsaved"));
    Words(Phrase::sentences([standing].into_iter().chain(unsaved)))
}

fn board_caption(editor: &Editor) -> Caption {
    let (row, column) = (editor.cursor.row + 1, editor.cursor.column + 1);
    Caption(phrase!("editor-board", row = row, column = column))
}

fn tool_name(tool: Tool) -> Phrase {
    match tool {
        Tool::Wall => phrase!("editor-wall"),
        Tool::Erase => phrase!("editor-erase"),
        Tool::Start => phrase!("editor-start"),
        Tool::Portal => phrase!("editor-portal"),
    }
}

fn symmetry_name(symmetry: Symmetry) -> Phrase {
    match (symmetry.across, symmetry.down) {
        (false, false) => phrase!("off"),
        (true, false) => phrase!("editor-mirror-across"),
        (false, true) => phrase!("editor-mirror-down"),
        (true, true) => phrase!("editor-mirror-both"),
    }
}

fn edit(
    edit: On<Edit>,
    mut editor: ResMut<Editor>,
    mut focus: ResMut<InputFocus>,
    board: Single<Entity, With<Board>>,
) {
    match *edit {
        Edit::Take(tool) => {
            editor.tool = tool;
            focus.set(*board, FocusCause::Navigated);
        }
        Edit::NextSymmetry => cycle(&mut editor.symmetry, &SYMMETRIES, 1),
        Edit::Undo => editor.draft.travel(-1),
        Edit::Redo => editor.draft.travel(1),
    }
}
