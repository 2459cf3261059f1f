//! A game with every rule and twist to set.

use bevy::{
    ecs::component::Mutable,
    input_focus::AutoFocus,
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use super::{routes::GoBack, starting::PlayMode};
use crate::{
    locale::{Phrase, phrase},
    profile::Settings,
    rules::{BonusRule, Edges, Rules, Scoring, Setup, Twist, Twists},
    window::{
        hud::twist_icon,
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Custom), spawn_page);
    app.add_screen_update(Screen::Custom, show_board.run_if(resource_changed::<Settings>));
}

const SCORINGS: [Scoring; 5] =
    [Scoring::Count, Scoring::Flat(10), Scoring::Flat(100), Scoring::Decay, Scoring::Level];
const BONUSES: [Option<BonusRule>; 3] = [None, Some(BonusRule::POCKET), Some(BonusRule::ARCADE)];
/// Sides grow by one up to here, and then by eight, so that 128 is not far.
const FINE_SIDES: u16 = 32;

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
        bind(|settings: &Settings| {
            let time = settings.custom.speed.step_time().as_millis();
            Detail(phrase!("custom-speed", milliseconds = time))
        }),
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

/// For twists in a resource: a switch for each, or a stepper for one that has amounts.
pub(super) fn spawn_twists<R: Resource<Mutability = Mutable>>(
    body: &mut ChildSpawnerCommands,
    offered: impl Iterator<Item = Twist>,
    get: fn(&R) -> Twists,
    get_mut: fn(&mut R) -> &mut Twists,
) {
    let mut list = body.spawn(grid(270.0, 4.0));
    for twist in offered {
        let change = move |by, mut owner: ResMut<R>, mut commands: Commands| {
            let mut twists = get(&owner);
            twists.cycle(twist, by);
            match twists.check() {
                Ok(()) => *get_mut(&mut owner) = twists,
                Err(it) => commands.trigger(Refuse(phrase!("custom-clash", cause = it.phrase()))),
            }
        };
        let name = wording::twist(twist);
        let about = Detail(wording::about(name.clone()));
        let label = (row(8.0), children![twist_icon(twist, 24.0), text(TextStyle::Body, name)]);
        let mut alone = Twists::default();
        alone.set(twist, true);
        if alone.amount(twist).is_some() {
            let amount =
                move |it: &R| Words(get(it).amount(twist).map_or(phrase!("off"), Phrase::from));
            let adjust = move |it: On<Adjust>, owner: ResMut<R>, commands: Commands| {
                change(it.by, owner, commands)
            };
            list.with_child((stepper_with(label, bind(amount)), about, observe(adjust)));
        } else {
            let is_on = bind(move |owner: &R| IsOn(get(owner).has(twist)));
            let toggle = move |_: On<ValueChange<bool>>, owner: ResMut<R>, commands: Commands| {
                change(1, owner, commands)
            };
            list.with_child((switch_with(label), is_on, about, observe(toggle)));
        }
    }
}

fn board_of(settings: &Settings) -> Art {
    Art::thumbnail(Setup::new(settings.custom, 6))
}

fn show_board(mut preview: Single<&mut Art, With<Preview>>, settings: Res<Settings>) {
    **preview = board_of(&settings);
}

pub(super) fn turn_edges(rules: &mut Rules, by: i32) {
    cycle(&mut rules.edges, &[Edges::Solid, Edges::Wrap], by);
}

pub(super) fn turn_scoring(rules: &mut Rules, by: i32) {
    cycle(&mut rules.scoring, &SCORINGS, by);
}

pub(super) fn resize(side: &mut u16, by: i32) {
    let next = match (by > 0, *side) {
        (true, ..FINE_SIDES) => *side + 1,
        (true, _) => (*side + 1).next_multiple_of(8),
        (false, ..=FINE_SIDES) => *side - 1,
        (false, _) => (*side - 1) / 8 * 8,
    };
    *side = next.clamp(Setup::SHORTEST_SHOWN.min(*side), Setup::LONGEST_SHOWN);
}
