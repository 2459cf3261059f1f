//! A level's name, size and rules.

use bevy::prelude::*;

use super::{Editor, change, rename};
use crate::{
    levels::Draft,
    rules::Edges,
    window::{
        screens::{AddScreen, Screen, custom::resize, titled},
        widgets::{Ui, column, cycle},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::EditorRules, build);
}

fn build(mut ui: Ui, editor: Res<Editor>) {
    let sheet = &editor.draft.sheet;
    let rules = sheet.rules;
    let dial = |ui: &mut Ui, label: &str, value: String, turn: fn(&mut Draft, i32)| {
        ui.dial(label, value, move |world, by| change(world, |draft| turn(draft, by)));
    };
    titled(&mut ui, "Size and rules", 460.0, |ui| {
        ui.group(column(5.0), |ui| {
            ui.button("Change name", |world| rename(world, |_| {}));
            ui.hint(if sheet.name.is_empty() { "It has no name yet." } else { &sheet.name });
            dial(ui, "Columns", rules.size.width.to_string(), |draft, by| {
                let mut size = draft.sheet.rules.size;
                resize(&mut size.width, by);
                draft.resize(size);
            });
            ui.hint("Undo brings back what is cut off.");
            dial(ui, "Rows", rules.size.height.to_string(), |draft, by| {
                let mut size = draft.sheet.rules.size;
                resize(&mut size.height, by);
                draft.resize(size);
            });
            ui.hint("Undo brings back what is cut off.");
            dial(ui, "Edges", wording::edges(rules.edges).into(), |draft, by| {
                cycle(&mut draft.sheet.rules.edges, &[Edges::Solid, Edges::Wrap], by);
            });
            dial(ui, "Speed", rules.speed.to_string(), |draft, by| {
                draft.sheet.rules.speed.change(by)
            });
            dial(ui, "Length", rules.length.to_string(), |draft, by| {
                draft.sheet.rules.length =
                    draft.sheet.rules.length.saturating_add_signed(by).clamp(1, 100);
            });
            dial(
                ui,
                "Goal",
                sheet.goal.map_or("Fill it".into(), |goal| format!("{goal} apples")),
                |draft, by| {
                    let goal =
                        draft.sheet.goal.unwrap_or(0).saturating_add_signed(5 * by).min(10_000);
                    draft.sheet.goal = Some(goal).filter(|&goal| goal > 0);
                },
            );
        });
    });
}
