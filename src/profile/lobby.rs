//! `lobby.json`: the seats and rules of the last match. It holds only choices, so one that cannot be
//! read takes its default.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{Disk, FileError, Folders, Notices, Subject, files};
use crate::{
    levels::LevelFile,
    locale::phrase,
    rules::Twists,
    text::{self, MOST_NAME_LETTERS},
    theme::SnakeLook,
    versus::{Arena, Controller, Lobby, LobbySeat, MatchRules},
};

pub(super) fn plugin(app: &mut App) {
    let (path, notices) = (app.world().resource::<Folders>().lobby(), app.world().resource());
    let keys = read(&path, notices).unwrap_or_else(|error| {
        Notices::tell(notices, phrase!("notice-lobby-unreadable", error = error.phrase()));
        Map::new()
    });
    let lobby = lobby_in(&keys.into());
    app.insert_resource(Saved(keys_of(&lobby))).insert_resource(lobby);
    app.add_systems(Last, save.run_if(resource_changed::<Lobby>));
}

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 16;

/// A lobby also changes in ways that are not kept, as when a pad comes or goes.
#[derive(Resource, PartialEq)]
struct Saved(Map<String, Value>);

/// A damaged file is set aside.
fn read(path: &Path, notices: &Notices) -> Result<Map<String, Value>, FileError> {
    let Some(bytes) = files::read(path, MOST_BYTES)? else {
        return Ok(Map::new());
    };
    let Ok(keys) = serde_json::from_str::<Map<_, _>>(&text::decode(&bytes)) else {
        let kept = files::set_aside(path)?;
        notices.tell(phrase!("notice-lobby-damaged", kept = kept.as_path()));
        return Ok(Map::new());
    };
    let is_newer = keys.get("version").and_then(Value::as_u64).is_some_and(|it| it > VERSION);
    if is_newer { Err(FileError::newer(path)) } else { Ok(keys) }
}

fn save(lobby: Res<Lobby>, mut saved: ResMut<Saved>, folders: Res<Folders>, disk: Res<Disk>) {
    if !saved.set_if_neq(Saved(keys_of(&lobby))) {
        return;
    }
    let (ours, path) = (saved.0.clone(), folders.lobby());
    disk.save(Subject::Lobby, move |notices: &Notices| {
        let mut keys = match read(&path, notices) {
            // It is a newer release's, as the player was told at the start.
            Err(error) if error.is_newer() => return Ok(()),
            keys => keys?,
        };
        keys.extend(ours.clone());
        files::write(&path, &serde_json::to_vec_pretty(&keys).expect("it is plain data"))
    });
}

fn keys_of(Lobby { seats, rules }: &Lobby) -> Map<String, Value> {
    let seat = |LobbySeat { control, name, snake, team, two_keys, .. }: &LobbySeat| {
        let (control, snake) = (control.to_string(), snake.to_string());
        json!({ "control": control, "name": name, "snake": snake, "team": team, "two_keys": two_keys })
    };
    let level = match &rules.arena {
        Arena::Level(_, path) => path.to_str(),
        _ => None,
    };
    let keys = [
        ("version", VERSION.into()),
        ("seats", seats.iter().map(|it| it.as_ref().map(seat)).collect()),
        ("mode", rules.mode.to_string().into()),
        ("arena", rules.arena.key().into()),
        ("level", level.into()),
        ("twists", rules.twists.to_string().into()),
        ("pickups", rules.pickups.into()),
        ("teams", rules.teams.into()),
        ("speed", rules.speed.number().into()),
        ("wins", rules.wins_needed.into()),
    ];
    keys.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn named<T: FromStr>(value: &Value) -> Option<T> {
    value.as_str()?.parse().ok()
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

fn lobby_in(keys: &Value) -> Lobby {
    let mut lobby = Lobby { seats: default(), rules: rules_in(keys) };
    let seats = keys["seats"].as_array().into_iter().flatten().take(lobby.seats.len());
    for (place, seat) in seats.enumerate() {
        let control = named(&seat["control"]).filter(|&it| lobby.is_free(it));
        lobby.seats[place] = control.map(|control| seat_in(seat, control, place));
    }
    let has_seats = lobby.taken().next().is_some();
    if has_seats { lobby } else { Lobby { rules: lobby.rules, ..default() } }
}

fn seat_in(keys: &Value, control: Controller, place: usize) -> LobbySeat {
    let new = LobbySeat::new(control, place);
    let snake =
        keys["snake"].as_str().and_then(|it| text::find_named(SnakeLook::ALL.iter().copied(), it));
    LobbySeat {
        name: text::printable(keys["name"].as_str().unwrap_or_default(), MOST_NAME_LETTERS),
        snake: snake.unwrap_or_default(),
        team: typed(&keys["team"]).unwrap_or(new.team),
        two_keys: keys["two_keys"].as_bool(),
        ..new
    }
}

fn rules_in(keys: &Value) -> MatchRules {
    let usual = MatchRules::default();
    let open = |path: PathBuf| Some(Arena::Level(LevelFile::load(&path).ok()?.into(), path));
    let twists = named(&keys["twists"]).filter(|it: &Twists| it.check().is_ok());
    let wins = typed(&keys["wins"]).filter(|wins| (1..=MatchRules::MOST_WINS).contains(wins));
    MatchRules {
        mode: named(&keys["mode"]).unwrap_or_default(),
        arena: typed(&keys["level"]).and_then(open).or(named(&keys["arena"])).unwrap_or_default(),
        twists: twists.unwrap_or_default().for_several_snakes(),
        pickups: keys["pickups"].as_bool().unwrap_or(usual.pickups),
        speed: typed(&keys["speed"]).unwrap_or(usual.speed),
        teams: keys["teams"].as_bool().unwrap_or(usual.teams),
        wins_needed: wins.unwrap_or(usual.wins_needed),
    }
}
