//! The levels that come with the game, from `assets/`.

use std::sync::LazyLock;

use super::{Format, LevelFile};
use crate::rules::Revision;

macro_rules! levels {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        LazyLock::new(|| {
            let files = [$(include_str!(concat!("../../assets/", $folder, "/", $name, ".level"))),+];
            files.map(read).into()
        })
    };
}

/// Stars and past games were earned under the first rules, so these levels keep to them.
fn read(text: &str) -> LevelFile {
    let mut level = LevelFile::parse(text.as_bytes(), Format::Own).expect("a test reads them all");
    level.origin.revision = Revision::FIRST;
    level
}

/// Pocket mode's mazes. Past daily games are played on them, so they must never change.
pub fn mazes() -> &'static [LevelFile] {
    static MAZES: LazyLock<Vec<LevelFile>> =
        levels!("mazes": "box", "tunnel", "mill", "rails", "rooms");
    &MAZES
}

/// The campaign, in order. A player's progress is kept by the levels' names.
pub fn campaign() -> &'static [LevelFile] {
    static CAMPAIGN: LazyLock<Vec<LevelFile>> = levels!("campaign":
        "01-first-bite", "02-four-posts", "03-over-the-edge", "04-hairpins",
        "05-courtyard", "06-feast", "07-two-doors", "08-orchard",
        "09-toadstools", "10-snail-shell", "11-bricklayer", "12-four-rooms",
        "13-windfall", "14-deep-breath", "15-turncoat", "16-staircase",
        "17-wormholes", "18-lantern", "19-looking-glass", "20-long-tail",
        "21-bad-harvest", "22-night-shift", "23-switchyard", "24-the-copper-crown",
    );
    &CAMPAIGN
}
