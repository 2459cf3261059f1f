//! A level's name, size and rules.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{files::Rename, state::Editor};
use crate::{
    levels::{Draft, Sheet},
    locale::{Phrase, phrase},
    rules::BoardSize,
    window::{
        screen::Screen,
        screens::{
            custom::{resize, turn_edges},
            naming::Named,
            routes::GoBack,
        },
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::EditorRules), spawn_page);
}

fn spawn_page(mut commands: Commands) {
    let page =
        Page::spawn(&mut commands, Screen::EditorRules, phrase!("editor-rules"), 560.0, GoBack)
            .with_details(&mut commands);
    let name = |editor: &Editor| match editor.draft.sheet.name.as_str() {
        "" => Detail(phrase!("editor-no-name")),
        name => Detail(Phrase::verbatim(name)),
    };
    commands.spawn((column(5.0), ChildOf(page.body))).with_children(|list| {
        list.spawn((button(phrase!("change-name"), Rename(Named::Level)), AutoFocus, bind(name)));
        let widen = |draft: &mut Draft, by| resize_board(draft, |size| resize(&mut size.width, by));
        let deepen =
            |draft: &mut Draft, by| resize_board(draft, |size| resize(&mut size.height, by));
        let cut = phrase!("editor-size");
        list.spawn(rule(phrase!("columns"), cut.clone(), |it| it.rules.size.width.into(), widen));
        list.spawn(rule(phrase!("rows"), cut, |it| it.rules.size.height.into(), deepen));
        list.spawn(rule(
            phrase!("edges"),
            phrase!("edges.detail"),
            |sheet| wording::edges(sheet.rules.edges),
            |draft, by| turn_edges(&mut draft.sheet.rules, by),
        ));
        list.spawn(rule(
            phrase!("speed"),
            phrase!("editor-speed"),
            |sheet| sheet.rules.speed.number().into(),
            |draft, by| draft.sheet.rules.speed.change(by),
        ));
        list.spawn(rule(
            phrase!("length"),
            phrase!("custom-length"),
            |sheet| sheet.rules.length.into(),
            |draft, by| {
                let length = &mut draft.sheet.rules.length;
                *length = length.saturating_add_signed(by).clamp(1, 100);
            },
        ));
        list.spawn(rule(
            phrase!("editor-goal"),
            phrase!("editor-goal.detail"),
            |sheet| {
                sheet
                    .level()
                    .goal
                    .map_or(phrase!("editor-no-goal"), |it| phrase!("editor-apples", apples = it))
            },
            |draft, by| {
                let goal =
                    draft.sheet.level().goal.unwrap_or(0).saturating_add_signed(5 * by).min(10_000);
                draft.sheet.goal =
                    Some(goal).filter(|&goal| goal > 0).map(crate::rules::Objective::Foods);
            },
        ));
    });
}

fn rule(
    name: Phrase,
    detail: Phrase,
    value: fn(&Sheet) -> Phrase,
    change: fn(&mut Draft, i32),
) -> impl Bundle {
    let value = move |editor: &Editor| value(&editor.draft.sheet);
    (stepper(name, value, move |editor, by| change(&mut editor.draft, by)), Detail(detail))
}

fn resize_board(draft: &mut Draft, change: impl FnOnce(&mut BoardSize)) {
    let mut size = draft.sheet.rules.size;
    change(&mut size);
    draft.resize(size);
}
