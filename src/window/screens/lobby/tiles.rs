//! A tile for each seat. An empty one adds a computer, and a taken one opens its seat.

use bevy::prelude::*;

use super::{page, seat::OpenSeat};
use crate::{
    locale::{Phrase, phrase},
    profile::Settings,
    replay::Entrant,
    rules::{MOST_SNAKES, party::Team},
    versus::Lobby,
    window::{
        icons::{skin, team_icon},
        key_names::KeyNames,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_update(Screen::Lobby, fill_tiles);
    app.add_observer(choose).add_observer(point_out);
}

const GAP: f32 = 5.0;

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

/// The tile in this place bounces.
#[derive(Event)]
pub(super) struct PointOut(pub usize);

pub(super) fn spawn(parent: &mut ChildSpawnerCommands) {
    parent.spawn(wrapping_row(GAP)).with_children(|tiles| {
        for place in 0..MOST_SNAKES {
            // Two rows of four, or four of two.
            let share = Responsive(|layout, node| {
                let columns = if layout.is_narrow() { 2.0 } else { 4.0 };
                node.width = px(((layout.size.x.min(page::WIDTH) - 32.0 + GAP) / columns - GAP)
                    .floor()
                    - 1.0);
            });
            let node = Node {
                min_height: px(48),
                flex_grow: 1.0,
                padding: UiRect::axes(px(7), px(4)),
                justify_content: JustifyContent::Center,
                ..column(1.0)
            };
            tiles.spawn((
                control(node),
                share,
                triggers(Choose(place)),
                Tile { place, shown: None },
            ));
        }
    });
}

fn choose(choice: On<Choose>, mut commands: Commands, mut lobby: ResMut<Lobby>) {
    match lobby.seats[choice.0] {
        Some(_) => commands.trigger(OpenSeat(choice.0)),
        None => lobby.add_computer(choice.0),
    }
}

fn point_out(wanted: On<PointOut>, mut commands: Commands, tiles: Query<(Entity, &Tile)>) {
    for (tile, _) in tiles.iter().filter(|(_, tile)| tile.place == wanted.0) {
        commands.entity(tile).insert(PopsIn::after(0.0));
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
        tile.with_child(words);
        return;
    };
    let team_name = team.map(Team::name).unwrap_or_default();
    let caption = Phrase::list([seat, entrant.name(), controller.clone(), team_name]);
    tile.insert((Caption(caption), Detail(phrase!("lobby-seat.detail")))).with_children(|tile| {
        let name = (growing(column(0.0)), children![text(TextStyle::Label, entrant.name())]);
        tile.spawn((row(4.0), children![picture(skin(entrant.look()), px(40), 2.4), name]));
        let controller =
            (growing(column(0.0)), children![text(TextStyle::Note, controller.clone())]);
        let mut line = tile.spawn((row(4.0), children![controller]));
        team.iter().for_each(|&team| _ = line.with_child(team_icon(team, 16.0)));
    });
}
