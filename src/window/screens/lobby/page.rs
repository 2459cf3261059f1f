//! The lobby's page, and starting the match.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{arenas, joining, rules, tiles};
use crate::{
    locale::phrase,
    play::{GamePlan, Seeds},
    profile::Settings,
    versus::Lobby,
    window::{
        key_names::KeyNames,
        screen::Screen,
        screens::{routes::GoBack, starting::Play},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Lobby), spawn_page).add_observer(start);
}

pub(super) const WIDTH: f32 = 760.0;

#[derive(Component)]
pub(super) struct StartButton;

#[derive(Event, Clone)]
pub(super) struct Start;

fn spawn_page(mut commands: Commands, keys: KeyNames) {
    let hints =
        vec![Hint::choose(), Hint::back(), Hint::new(Input::Finish, phrase!("lobby-start"))];
    let page =
        Page::with_hints(&mut commands, Screen::Lobby, phrase!("versus"), WIDTH, GoBack, hints)
            .with_details(&mut commands);
    let about = bind(|lobby: &Lobby| Detail(wording::about(lobby.rules.mode.name())));
    let start = (button(phrase!("lobby-start"), Start), StartButton, AutoFocus, about);
    commands.spawn((start, ChildOf(page.header))).entry::<Node>().and_modify(|mut node| {
        node.min_width = px(170);
    });
    commands.entity(page.body).with_children(|body| {
        body.spawn(column(5.0)).with_children(|seats| {
            tiles::spawn(seats);
            seats.spawn(text(TextStyle::Note, joining::hint(&keys)));
        });
        body.spawn(Node { align_items: AlignItems::Start, ..row(12.0) }).with_children(|halves| {
            halves.spawn(growing(column(4.0))).with_children(rules::spawn);
            halves.spawn((Node::default(), WideOnly, children![arenas::preview()]));
        });
    });
}

fn start(
    _: On<Start>,
    mut commands: Commands,
    mut seeds: ResMut<Seeds>,
    lobby: Res<Lobby>,
    settings: Res<Settings>,
) {
    match GamePlan::first_round(&lobby.clone().with_stand_ins(), &settings.name.0, seeds.draw()) {
        Ok(plan) => commands.trigger(Play(Ok(plan))),
        Err(cause) => commands.trigger(Refuse(phrase!("cannot-start", cause = cause.phrase()))),
    }
}
