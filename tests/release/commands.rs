//! Command lines of each release still work, and their JSON still has all that it had.

use std::{fs, process::Command};

use serde_json::Value;

use crate::{fixture, released};

/// Every key of `old` is in `new`, with a value of the same kind.
#[track_caller]
fn assert_covers(new: &Value, old: &Value, place: &str) {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            for (key, old) in old {
                let place = format!("{place}.{key}");
                assert_covers(
                    new.get(key).unwrap_or_else(|| panic!("{place} has gone")),
                    old,
                    &place,
                );
            }
        }
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).for_each(|(new, old)| assert_covers(new, old, place));
        }
        (Value::Number(_), Value::Number(_)) | (Value::String(_), Value::String(_)) => {}
        _ => assert_eq!(new, old, "{place}"),
    }
}

/// Each line has the arguments, and the JSON that they gave on stdout or in the file `OUT`.
#[test]
fn the_cli_takes_every_flag_and_gives_every_key() {
    for line in released("cli.jsonl") {
        let scratch = tempfile::tempdir().unwrap();
        let out = scratch.path().join("out");
        let case: Value = serde_json::from_str(&line).unwrap();
        let arguments = case["arguments"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let output = Command::new(env!("CARGO_BIN_EXE_copperhead-cli"))
            .args(arguments.map(|it| if it == "OUT" { out.as_os_str() } else { it.as_ref() }))
            .current_dir(fixture(""))
            .env("COPPERHEAD_HOME", fixture("profile-1"))
            .output()
            .unwrap();
        let place = case["arguments"].to_string();
        assert!(output.status.success(), "{place}: {}", String::from_utf8_lossy(&output.stderr));
        for (key, bytes) in [("stdout", output.stdout), ("OUT", fs::read(&out).unwrap_or_default())]
        {
            if let Some(old) = case.get(key) {
                assert_covers(&serde_json::from_slice(&bytes).unwrap(), old, &place);
            }
        }
    }
}

/// With no display, flags that are taken get as far as asking for one.
#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn the_game_takes_every_flag() {
    let home = tempfile::tempdir().unwrap();
    for line in released("game-flags.txt") {
        let mut game = Command::new(env!("CARGO_BIN_EXE_copperhead"));
        game.args(line.split(' ')).current_dir(fixture("")).env_clear();
        let output = game.env("COPPERHEAD_HOME", home.path()).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() || errors.contains("WAYLAND_DISPLAY"), "{line}: {errors}");
    }
}
