//! What the first release offered is still there: its games, items, flags and JSON keys.
//!
//! The files that these tests read were made with that release, and must never be made anew.

mod commands;
mod golden;
#[cfg(all(feature = "window", target_os = "linux"))]
mod items;

use std::path::PathBuf;

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}
