//! A tile for each seat. An empty one adds a computer, and a taken one opens its seat.

use bevy::prelude::*;

use super::seat::OpenSeat;
use crate::{
    locale::{Phrase, phrase},
    profile::Settings,
    replay::Entrant,
    rules::{MOST_SNAKES, party::Team},
    versus::Lobby,
    window::{
        hud::{skin, team_icon},
        key_names::KeyNames,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_update(Screen::Lobby, fill_tiles);
    app.add_observer(choose);
}

/// What it shows, so that it is filled anew only when that changes.
#[derive(Component)]
struct Tile {
    place: usize,
    shown: Option<Option<Contents>>,
}

#[derive(PartialEq)]
struct Contents {
    entrant: Entrant,
    controller: Phrase,
    team: Option<Team>,
}

#[derive(Event, Clone)]
struct Choose(usize);

pub(super) fn spawn(parent: &mut ChildSpawnerCommands) {
    // Two rows of four, or four of two.
    let columns = Responsive(|layout, node| {
        node.grid_template_columns =
            RepeatedGridTrack::flex(if layout.is_narrow() { 2 } else { 4 }, 1.0);
    });
    parent.spawn((grid(0.0, 5.0), columns)).with_children(|tiles| {
        for place in 0..MOST_SNAKES {
            let node = Node { min_height: px(46), padding: UiRect::axes(px(6), px(3)), ..row(6.0) };
            tiles.spawn((control(node), triggers(Choose(place)), Tile { place, shown: None }));
        }
    });
}

fn choose(choice: On<Choose>, mut commands: Commands, mut lobby: ResMut<Lobby>) {
    match lobby.seats[choice.0] {
        Some(_) => commands.trigger(OpenSeat(choice.0)),
        None => lobby.add_computer(choice.0),
    }
}

fn fill_tiles(
    mut commands: Commands,
    mut tiles: Query<(Entity, &mut Tile)>,
    lobby: Res<Lobby>,
    settings: Res<Settings>,
    keys: KeyNames,
) {
    for (entity, mut tile) in &mut tiles {
        if tile.shown.is_some() && !lobby.is_changed() && !keys.is_changed() {
            continue;
        }
        let contents = lobby.seats[tile.place].as_ref().map(|seat| Contents {
            entrant: lobby.entrant(tile.place, &settings.name.0),
            controller: match seat.awaits_pad() {
                true => phrase!("lobby-pad-away"),
                false => keys.controller(seat.control),
            },
            team: lobby.rules.has_teams().then_some(seat.team),
        });
        if tile.shown.as_ref() != Some(&contents) {
            let mut entity = commands.entity(entity);
            fill(entity.despawn_children(), tile.place, contents.as_ref());
            tile.shown = Some(contents);
        }
    }
}

fn fill(tile: &mut EntityCommands, place: usize, contents: Option<&Contents>) {
    let seat = phrase!("lobby-seat", number = place + 1);
    let Some(Contents { entrant, controller, team }) = contents else {
        let words =
            (text(TextStyle::Note, phrase!("lobby-add")), TextLayout::justify(Justify::Center));
        tile.insert((
            Caption(Phrase::list([seat, phrase!("lobby-empty")])),
            Detail(phrase!("lobby-add.detail")),
        ));
        tile.with_child((growing(column(0.0)), children![words]));
        return;
    };
    let team_name = team.map(Team::name).unwrap_or_default();
    let caption = Phrase::list([seat, entrant.name(), controller.clone(), team_name]);
    tile.insert((Caption(caption), Detail(phrase!("lobby-seat.detail")))).with_children(|tile| {
        tile.spawn(Node { align_items: AlignItems::Center, flex_shrink: 0.0, ..column(1.0) })
            .with_children(|pictures| {
                pictures.spawn(picture(skin(entrant.look()), px(46), 2.1));
                team.iter().for_each(|&team| _ = pictures.spawn(team_icon(team, 16.0)));
            });
        let words = children![
            text(TextStyle::Label, entrant.name()),
            text(TextStyle::Note, controller.clone())
        ];
        tile.spawn((growing(column(0.0)), words));
    });
}
