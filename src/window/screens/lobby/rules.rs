//! The rules of the match, and the page of its twists.

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use super::arenas;
use crate::{
    locale::{Phrase, phrase},
    rules::Twist,
    versus::{Lobby, MatchMode, MatchRules},
    window::{
        screen::Screen,
        screens::{
            routes::{GoBack, Open},
            rule_controls::spawn_twists,
        },
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::LobbyTwists), spawn_twists_page);
}

fn rule(
    name: Phrase,
    value: fn(&MatchRules) -> Phrase,
    change: fn(&mut MatchRules, i32),
) -> impl Bundle {
    stepper(
        name,
        move |lobby: &Lobby| value(&lobby.rules),
        move |lobby, by| change(&mut lobby.rules, by),
    )
}

pub(super) fn spawn(list: &mut ChildSpawnerCommands) {
    list.spawn((
        rule(
            phrase!("lobby-mode"),
            |it| it.mode.name(),
            |it, by| cycle(&mut it.mode, MatchMode::ALL, by),
        ),
        bind(|lobby: &Lobby| Detail(wording::about(lobby.rules.mode.name()))),
    ));
    list.spawn(arenas::stepper());
    let wins = |it: &mut MatchRules, by| {
        it.wins_needed = it.wins_needed.saturating_add_signed(by).clamp(1, MatchRules::MOST_WINS)
    };
    list.spawn((
        rule(phrase!("lobby-rounds"), |it| it.wins_needed.into(), wins),
        Detail(phrase!("lobby-rounds.detail")),
    ));
    list.spawn((
        rule(phrase!("speed"), |it| it.speed.number().into(), |it, by| it.speed.change(by)),
        bind(|lobby: &Lobby| Detail(wording::step_time(lobby.rules.speed))),
    ));
    let pickups = switch(
        phrase!("lobby-pickups"),
        |it: &Lobby| it.rules.pickups,
        |it, is_on| it.rules.pickups = is_on,
    );
    let set_teams = |change: On<ValueChange<bool>>,
                     mut commands: Commands,
                     mut lobby: ResMut<Lobby>| match lobby.rules.mode {
        MatchMode::Coop => commands.trigger(Refuse(phrase!("lobby-teams.coop"))),
        _ => lobby.rules.teams = change.value,
    };
    let teams = switch_with(text(TextStyle::Body, phrase!("lobby-teams")));
    let teams = (teams, bind(|it: &Lobby| IsOn(it.rules.has_teams())), observe(set_teams));
    let switches = children![
        (pickups, Detail(phrase!("lobby-pickups.detail"))),
        (teams, Detail(phrase!("lobby-teams.detail")))
    ];
    list.spawn((
        Node { grid_template_columns: RepeatedGridTrack::flex(2, 1.0), ..grid(0.0, 4.0) },
        switches,
    ));
    let names = |lobby: &Lobby| {
        Words(match lobby.rules.twists.iter().count() {
            0 => phrase!("none"),
            1..=2 => Phrase::list(lobby.rules.twists.iter().map(wording::twist)),
            count => count.into(),
        })
    };
    list.spawn((
        value_button(phrase!("twists"), bind(names), Open(Screen::LobbyTwists)),
        Detail(phrase!("lobby-twists")),
    ));
}

fn spawn_twists_page(mut commands: Commands) {
    let page = Page::spawn(&mut commands, Screen::LobbyTwists, phrase!("twists"), 760.0, GoBack)
        .with_details(&mut commands);
    commands.entity(page.body).with_children(|body| {
        let offered = Twist::ALL.iter().copied().filter(|twist| twist.suits_several_snakes());
        spawn_twists(body, offered, |it: &Lobby| it.rules.twists, |it| &mut it.rules.twists);
    });
}
