//! `lobby.json`: the seats and rules of the last match. It holds only choices, so one that cannot be
//! read takes its default.

use std::{
    path::Path,
    str::FromStr,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{Disk, FileError, Folders, Notices, Subject, files, json::whole_number};
use crate::{
    locale::phrase,
    rules::Twists,
    sync::lock,
    text::{self, MOST_PLAYER_NAME_LETTERS},
    theme::SnakeLook,
    versus::{Arena, Controller, Lobby, LobbySeat, MatchRules},
};

pub(super) fn plugin(app: &mut App) {
    let (path, notices) = (app.world().resource::<Folders>().lobby(), app.world().resource());
    let keys = read(&path, notices).unwrap_or_else(|error| {
        Notices::tell(notices, phrase!("notice-lobby-unreadable", error = error.phrase()));
        Map::new()
    });
    let stored = Value::from(keys);
    let lobby = lobby_in(&stored);
    let queued = keys_of(&lobby);
    let mut written = queued.clone();
    // The seats that stand in for none have yet to be written.
    for place in (0..lobby.seats.len()).filter(|&place| stored["seats"][place].is_null()) {
        written["seats"][place] = Value::Null;
    }
    app.insert_resource(Saved { written: Arc::new(Mutex::new(written)), queued });
    app.insert_resource(lobby).add_systems(Last, save.run_if(resource_changed::<Lobby>));
}

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 1 << 16;

#[derive(Resource)]
struct Saved {
    /// A lobby also changes in ways that are not kept, as when a pad comes or goes.
    queued: Value,
    /// As it was last read or written, which is what a change is a change from.
    written: Arc<Mutex<Value>>,
}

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
    let is_newer = keys.get("version").and_then(whole_number).is_some_and(|it| it > VERSION);
    if is_newer { Err(FileError::newer(path)) } else { Ok(keys) }
}

fn save(lobby: Res<Lobby>, mut saved: ResMut<Saved>, folders: Res<Folders>, disk: Res<Disk>) {
    let ours = keys_of(&lobby);
    if std::mem::replace(&mut saved.queued, ours.clone()) == ours {
        return;
    }
    let (written, path) = (saved.written.clone(), folders.lobby());
    disk.save(Subject::Lobby, move |notices: &Notices| {
        let mut written = lock(&written);
        write_changes(&path, &written, &ours, notices)?;
        written.clone_from(&ours);
        Ok(())
    });
}

fn write_changes(
    path: &Path,
    before: &Value,
    now: &Value,
    notices: &Notices,
) -> Result<(), FileError> {
    let _lock = files::lock(path)?;
    let mut keys = match read(path, notices) {
        // It is a newer release's, as the player was told at the start.
        Err(error) if error.is_newer() => return Ok(()),
        keys => Value::from(keys?),
    };
    apply_changes(&mut keys, before, now);
    files::write(path, &serde_json::to_vec_pretty(&keys).expect("it is plain data"))
}

/// Writes only what has changed or is missing, so that what this release could not use is kept.
fn apply_changes(stored: &mut Value, before: &Value, now: &Value) {
    match (stored, before, now) {
        (Value::Object(stored), Value::Object(_), Value::Object(now)) => {
            for (key, now) in now {
                apply_changes(stored.entry(key).or_insert_with(|| now.clone()), &before[key], now);
            }
        }
        (Value::Array(stored), _, Value::Array(now)) => {
            stored.extend_from_slice(now.get(stored.len()..).unwrap_or_default());
            for (place, now) in now.iter().enumerate() {
                apply_changes(&mut stored[place], &before[place], now);
            }
        }
        (stored, ..) if before != now => stored.clone_from(now),
        _ => {}
    }
}

fn keys_of(Lobby { seats, rules }: &Lobby) -> Value {
    let seat = |LobbySeat { control, name, snake, team, two_keys, .. }: &LobbySeat| {
        let (control, snake) = (control.to_string(), snake.to_string());
        json!({ "control": control, "name": name, "snake": snake, "team": team, "two_keys": two_keys })
    };
    let arena = match &rules.arena {
        Arena::Level(_, path) => json!({ "level": path.to_str() }),
        ours => json!(ours.key()),
    };
    json!({
        "version": VERSION,
        "seats": Vec::from_iter(seats.iter().map(|it| it.as_ref().map(seat))),
        "mode": rules.mode.to_string(),
        "arena": arena,
        "twists": rules.twists.to_string(),
        "pickups": rules.pickups,
        "teams": rules.teams,
        "speed": rules.speed,
        "wins": rules.wins_needed,
    })
}

fn named<T: FromStr>(value: &Value) -> Option<T> {
    value.as_str()?.parse().ok()
}

fn typed<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

fn whole<T: DeserializeOwned>(value: &Value) -> Option<T> {
    typed(&whole_number(value)?.into())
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
        name: text::printable(keys["name"].as_str().unwrap_or_default(), MOST_PLAYER_NAME_LETTERS),
        snake: snake.unwrap_or_default(),
        team: keys["team"]
            .as_str()
            .and_then(|it| typed(&it.to_lowercase().into()))
            .unwrap_or(new.team),
        two_keys: keys["two_keys"].as_bool(),
        ..new
    }
}

fn rules_in(keys: &Value) -> MatchRules {
    let usual = MatchRules::default();
    let level = typed(&keys["arena"]["level"]).and_then(|path| Arena::open(path).ok());
    let twists = named(&keys["twists"]).filter(|it: &Twists| it.check().is_ok());
    let wins = whole(&keys["wins"]).filter(|wins| (1..=MatchRules::MOST_WINS).contains(wins));
    MatchRules {
        mode: named(&keys["mode"]).unwrap_or_default(),
        arena: level.or(named(&keys["arena"])).unwrap_or_default(),
        twists: twists.unwrap_or_default().for_several_snakes(),
        pickups: keys["pickups"].as_bool().unwrap_or(usual.pickups),
        speed: whole(&keys["speed"]).unwrap_or(usual.speed),
        teams: keys["teams"].as_bool().unwrap_or(usual.teams),
        wins_needed: wins.unwrap_or(usual.wins_needed),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_words_read_the_same_however_they_are_written() {
        let lobby = |team: &str, number: Value| {
            lobby_in(
                &json!({ "seats": [{ "control": "wasd", "team": team }], "wins": number, "speed": number }),
            )
        };
        let plain = lobby("moon", json!(4));
        assert_eq!((plain.rules.wins_needed, plain.rules.speed.number()), (4, 4));
        assert_eq!(lobby("Moon", json!(4.0)), plain);
        assert_eq!(lobby("MOON", json!("4")), plain);
    }

    #[test]
    fn two_copies_of_the_game_keep_each_others_changes() {
        let home = tempfile::tempdir().unwrap();
        let (path, notices) = (&home.path().join("lobby.json"), &Notices::default());
        std::thread::scope(|scope| {
            for copy in ["one", "other"] {
                scope.spawn(move || {
                    for number in 0..20 {
                        let now = json!({ format!("{copy} {number}"): true });
                        write_changes(path, &json!({}), &now, notices).unwrap();
                    }
                });
            }
        });
        assert_eq!(read(path, notices).unwrap().len(), 40);
    }
}
