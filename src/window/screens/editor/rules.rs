//! All of a level that is not on its board: goal, look, size, rules, words and twists.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{goal, questions::Ask, state::Editor};
use crate::{
    levels::{Draft, MOST_LENGTH, Sheet},
    locale::{Phrase, phrase},
    rules::{Biome, BoardSize, Mode, Rules, Setup, Twist},
    window::{
        screen::{Screen, ScreenSystems},
        screens::{
            naming::TextField,
            routes::GoBack,
            rule_controls::{resize, spawn_twists, turn_edges, turn_scoring},
        },
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::EditorRules), spawn_page);
    let show_board = show_board.run_if(resource_exists_and_changed::<Editor>);
    app.add_screen_update(Screen::EditorRules, show_board);
}

#[derive(Component)]
struct Thumbnail;

fn spawn_page(mut commands: Commands, editor: Res<Editor>) {
    let page =
        Page::spawn(&mut commands, Screen::EditorRules, phrase!("editor-rules"), 760.0, GoBack)
            .with_details(&mut commands);
    commands.entity(page.body).with_children(|body| {
        body.spawn(grid(270.0, 12.0)).with_children(|halves| {
            halves.spawn(column(4.0)).with_children(spawn_play);
            halves.spawn(column(4.0)).with_children(|half| {
                let board = (picture(board_of(editor.sheet()), Val::Auto, 2.1), Thumbnail);
                half.spawn((WideOnly, children![board]));
                spawn_words(half);
            });
        });
        body.spawn(text(TextStyle::Heading, phrase!("twists")));
        spawn_twists(
            body,
            Twist::ALL.iter().copied(),
            |it: &Editor| it.sheet().rules.twists,
            |it| &mut it.draft.sheet.rules.twists,
        );
    });
}

fn spawn_play(list: &mut ChildSpawnerCommands) {
    list.spawn((goal::kind_stepper(), AutoFocus));
    list.spawn(goal::amount_stepper());
    list.spawn(rule(
        phrase!("editor-world"),
        phrase!("editor-world.about"),
        world_name,
        turn_world,
    ));
    let widen = |draft: &mut Draft, by| resize_board(draft, |size| resize(&mut size.width, by));
    let deepen = |draft: &mut Draft, by| resize_board(draft, |size| resize(&mut size.height, by));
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
        phrase!("length"),
        phrase!("custom-length"),
        |sheet| sheet.rules.length.into(),
        |draft, by| {
            let length = &mut draft.sheet.rules.length;
            *length = length.saturating_add_signed(by).clamp(1, MOST_LENGTH);
        },
    ));
    list.spawn(rule(
        phrase!("speed"),
        phrase!("editor-speed"),
        |sheet| sheet.rules.speed.number().into(),
        |draft, by| draft.sheet.rules.speed.change(by),
    ));
    let mode = |sheet: &Sheet| wording::mode(sheet.mode);
    list.spawn(rule(phrase!("editor-mode"), phrase!("editor-mode.about"), mode, turn_mode));
    list.spawn(rule(
        phrase!("custom-scoring"),
        phrase!("editor-scoring"),
        |sheet| wording::scoring(sheet.rules.scoring),
        |draft, by| turn_scoring(&mut draft.sheet.rules, by),
    ))
    // Right would change a stepper, so Down is the way to the other column.
    .insert(LeadsOn);
}

fn spawn_words(list: &mut ChildSpawnerCommands) {
    fn words(text: &str) -> Option<Phrase> {
        (!text.is_empty()).then(|| Phrase::verbatim(text))
    }
    list.spawn(typed(phrase!("editor-name"), TextField::Level, |sheet| words(&sheet.name)));
    list.spawn(typed(phrase!("editor-author"), TextField::Author, |sheet| words(&sheet.author)));
    list.spawn(typed(phrase!("editor-hint"), TextField::Hint, |sheet| words(&sheet.hint)));
    list.spawn(typed(phrase!("editor-three-stars"), TextField::ThreeStars, |it| {
        Some(it.stars?[0].into())
    }));
    list.spawn(typed(phrase!("editor-two-stars"), TextField::TwoStars, |it| {
        Some(it.stars?[1].into())
    }));
}

fn rule(
    name: Phrase,
    detail: Phrase,
    value: fn(&Sheet) -> Phrase,
    change: fn(&mut Draft, i32),
) -> impl Bundle {
    let value = move |editor: &Editor| value(editor.sheet());
    (stepper(name, value, move |editor, by| change(&mut editor.draft, by)), Detail(detail))
}

/// A button that shows a value, and asks for another.
fn typed(name: Phrase, field: TextField, value: fn(&Sheet) -> Option<Phrase>) -> impl Bundle {
    let value = move |editor: &Editor| Words(value(editor.sheet()).unwrap_or(phrase!("nothing")));
    (value_button(name.clone(), bind(value), Ask(field)), Detail(wording::about(name)))
}

fn world_name(sheet: &Sheet) -> Phrase {
    sheet.biome.map_or(phrase!("none"), wording::campaign::world)
}

fn turn_world(draft: &mut Draft, by: i32) {
    let worlds = Vec::from_iter([None].into_iter().chain(Biome::ALL.map(Some)));
    cycle(&mut draft.sheet.biome, &worlds, by);
}

/// It brings its scoring, bonus and speed-up. What has a stepper above stays.
fn turn_mode(Draft { sheet, .. }: &mut Draft, by: i32) {
    cycle(&mut sheet.mode, Mode::ALL, by);
    let Rules { scoring, bonus, speed_up, .. } = sheet.mode.rules();
    sheet.rules = Rules { scoring, bonus, speed_up, ..sheet.rules };
}

fn resize_board(draft: &mut Draft, change: impl FnOnce(&mut BoardSize)) {
    let mut size = draft.sheet.rules.size;
    change(&mut size);
    draft.resize(size);
}

fn board_of(sheet: &Sheet) -> Art {
    let mut setup = Setup::new(sheet.rules, 1);
    setup.level = sheet.level();
    setup.level.starts.truncate(1);
    Art::thumbnail(setup)
}

fn show_board(mut thumbnail: Single<&mut Art, With<Thumbnail>>, editor: Res<Editor>) {
    **thumbnail = board_of(editor.sheet());
}
