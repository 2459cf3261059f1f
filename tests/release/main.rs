//! What each release offered is still there: its games, items, flags and JSON keys.
//!
//! The files that these tests read were made with those releases, and must never be made anew.

mod commands;
mod golden;
#[cfg(all(feature = "window", target_os = "linux"))]
mod items;

use std::{fs, path::PathBuf};

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// The lines of this file from every release. A later one lists only what it added.
fn released(file: &str) -> Vec<String> {
    let read = |release| fs::read_to_string(fixture(release).join(file)).unwrap();
    ["release-1", "release-2"].map(read).concat().lines().map(Into::into).collect()
}
