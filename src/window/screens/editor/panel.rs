//! The editor's tools, and what is wrong with the level.

use bevy::prelude::*;

use super::{Editor, change, replace_draft, save, test};
use crate::{
    levels::{Draft, Symmetry, Tool},
    text::capitalised,
    window::{
        screens::{AddScreen, Screen, back, open},
        widgets::{TextStyle, Ui, cycle, row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Editor, build);
}

pub(super) const TOOLS: [Tool; 4] = [Tool::Wall, Tool::Erase, Tool::Start, Tool::Portal];
const SYMMETRIES: [(Symmetry, &str); 4] = [
    (Symmetry { across: false, down: false }, "Off"),
    (Symmetry { across: true, down: false }, "Across"),
    (Symmetry { across: false, down: true }, "Down"),
    (Symmetry { across: true, down: true }, "Both"),
];

pub(super) fn next_symmetry(world: &mut World) {
    cycle(&mut world.resource_mut::<Editor>().symmetry, &SYMMETRIES.map(|(it, _)| it), 1);
}

fn build(mut ui: Ui, editor: Res<Editor>) {
    let sheet = &editor.draft.sheet;
    let is_portrait = ui.layout.is_portrait;
    let whole = Node { width: percent(100), overflow: Overflow::clip(), ..default() };
    let flow = Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        row_gap: px(4),
        ..row(4.0)
    };
    ui.on_back(back);
    ui.rest_focus(editor.is_on_board);
    ui.root("Editor", ui.layout.panel, flow, |ui| {
        if !is_portrait {
            ui.group(whole.clone(), |ui| {
                ui.text(TextStyle::Heading, "Editor");
                ui.spacer();
                ui.text(TextStyle::Note, if editor.is_saved() { "" } else { "Not saved" });
            });
        }
        for tool in TOOLS {
            let mark = if tool == editor.tool { "• " } else { "" };
            tile(ui, 76.0, &format!("{mark}{tool:?}"), move |world| {
                let mut editor = world.resource_mut::<Editor>();
                (editor.tool, editor.is_on_board) = (tool, true);
            });
        }
        let symmetry = SYMMETRIES.iter().find(|(it, _)| *it == editor.symmetry).map_or("", |it| it.1);
        tile(ui, 156.0, &format!("Mirror: {symmetry}"), next_symmetry);
        tile(ui, 76.0, "Undo", |world| change(world, |draft| draft.travel(-1)));
        tile(ui, 76.0, "Redo", |world| change(world, |draft| draft.travel(1)));
        tile(ui, 156.0, "Size and rules", open(Screen::EditorRules));
        tile(ui, 76.0, "Test", test);
        tile(ui, 76.0, "Save", save);
        tile(ui, 76.0, "New", |world| replace_draft(world, Draft::blank(), None));
        tile(ui, 76.0, "Back", back);

        ui.group(whole.clone(), |ui| match sheet.to_level() {
            Err(error) => _ = ui.text_in(*ui.look.accent, TextStyle::Strong, capitalised(error.cause) + "."),
            Ok(_) => _ = ui.text(TextStyle::Small, "Ready to play."),
        });
        ui.group(whole, |ui| {
            ui.text(TextStyle::Note, "Drag, or hold Space and move, to paint. 1 to 4 pick a tool. Z undoes, Y redoes, X mirrors, T tests. Tab comes here.");
        });
    });
}

fn tile(ui: &mut Ui, width: f32, label: &str, press: impl Fn(&mut World) + Send + Sync + 'static) {
    let node = Node {
        width: px(width),
        height: px(29),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    ui.control(label, node, press, |ui| {
        ui.text(TextStyle::Strong, label).insert(TextLayout::no_wrap());
    });
}
