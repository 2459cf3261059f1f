//! A game with every rule and twist to set.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{
    routes::GoBack,
    rule_controls::{resize, spawn_twists, turn_edges, turn_scoring},
    starting::PlayMode,
};
use crate::{
    locale::{Phrase, phrase},
    profile::Settings,
    rules::{BonusRule, Rules, Setup, Twist},
    window::{
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Custom), spawn_page);
    app.add_screen_update(Screen::Custom, show_board.run_if(resource_changed::<Settings>));
}

const BONUSES: [Option<BonusRule>; 3] = [None, Some(BonusRule::POCKET), Some(BonusRule::ARCADE)];

#[derive(Component)]
struct Preview;

fn spawn_page(mut commands: Commands, settings: Res<Settings>) {
    let page = Page::spawn(&mut commands, Screen::Custom, phrase!("games-mix"), 760.0, GoBack)
        .with_details(&mut commands);
    let summary = bind(|settings: &Settings| Detail(wording::all_rules(&settings.custom)));
    let play = (button(phrase!("play"), PlayMode(None)), AutoFocus, LeadsOn, summary);
    commands.spawn((play, ChildOf(page.header))).entry::<Node>().and_modify(|mut node| {
        node.min_width = px(120);
    });
    commands.entity(page.body).with_children(|body| {
        body.spawn(grid(270.0, 12.0)).with_children(|halves| {
            halves.spawn(column(4.0)).with_children(spawn_steppers);
            let board = picture(board_of(&settings), Val::Auto, 1.2);
            let frame = Node { max_width: px(330), align_self: AlignSelf::Center, ..default() };
            halves.spawn((frame, WideOnly, children![(board, Preview)]));
        });
        body.spawn(text(TextStyle::Heading, phrase!("twists")));
        spawn_twists(
            body,
            Twist::ALL.iter().copied(),
            |it: &Settings| it.custom.twists,
            |it| &mut it.custom.twists,
        );
    });
}

fn rule(name: Phrase, value: fn(&Rules) -> Phrase, change: fn(&mut Rules, i32)) -> impl Bundle {
    let value = move |settings: &Settings| value(&settings.custom);
    stepper(name, value, move |settings, by| change(&mut settings.custom, by))
}

fn spawn_steppers(list: &mut ChildSpawnerCommands) {
    let sides = phrase!("custom-sides", least = Setup::SHORTEST_SHOWN, most = Setup::LONGEST_SHOWN);
    list.spawn((
        rule(
            phrase!("columns"),
            |it| it.size.width.into(),
            |it, by| resize(&mut it.size.width, by),
        ),
        Detail(sides.clone()),
    ));
    list.spawn((
        rule(phrase!("rows"), |it| it.size.height.into(), |it, by| resize(&mut it.size.height, by)),
        Detail(sides),
    ));
    let lengthen =
        |it: &mut Rules, by| it.length = it.length.saturating_add_signed(by).clamp(1, 30);
    list.spawn((
        rule(phrase!("length"), |it| it.length.into(), lengthen),
        Detail(phrase!("custom-length")),
    ));
    list.spawn((
        rule(phrase!("speed"), |it| it.speed.number().into(), |it, by| it.speed.change(by)),
        bind(|settings: &Settings| Detail(wording::step_time(settings.custom.speed))),
    ));
    let speed_up = |it: &Rules| match it.speed_up {
        0 => phrase!("none"),
        percent => phrase!("percent", percent = percent),
    };
    let hasten = |it: &mut Rules, by: i32| {
        it.speed_up = it.speed_up.saturating_add_signed(by as i8).min(10);
    };
    list.spawn((
        rule(phrase!("custom-speed-up"), speed_up, hasten),
        Detail(phrase!("custom-speed-up.detail")),
    ));
    list.spawn((
        rule(phrase!("edges"), |it| wording::edges(it.edges), turn_edges),
        Detail(phrase!("edges.detail")),
    ));
    list.spawn((
        rule(phrase!("custom-scoring"), |it| wording::scoring(it.scoring), turn_scoring),
        bind(|settings: &Settings| {
            Detail(wording::about(wording::scoring(settings.custom.scoring)))
        }),
    ));
    list.spawn((
        rule(
            phrase!("bonus"),
            |it| wording::bonus(it.bonus),
            |it, by| cycle(&mut it.bonus, &BONUSES, by),
        ),
        Detail(phrase!("custom-bonus")),
    ));
}

fn board_of(settings: &Settings) -> Art {
    Art::thumbnail(Setup::new(settings.custom, 6))
}

fn show_board(mut preview: Single<&mut Art, With<Preview>>, settings: Res<Settings>) {
    **preview = board_of(&settings);
}
