//! The levels that come with the game, from `assets/`.

use std::sync::LazyLock;

use super::{LevelFile, Sheet};
use crate::rules::Revision;

macro_rules! levels {
    ($folder:literal: $($name:literal),+ $(,)?) => {
        LazyLock::new(|| {
            let files = [$(include_str!(concat!("../../assets/", $folder, "/", $name, ".level"))),+];
            files.map(read).into()
        })
    };
}

/// Stars and past games were earned under the rules that a level came with, so it keeps to them.
fn read(text: &str) -> LevelFile {
    // Checking that they can be played would hold up the first frame, so a test does that.
    let sheet = Sheet::parse(text).expect("a test reads them all");
    let mut level = sheet.unchecked_file(sheet.level());
    let is_of_first_release = level.level.biome.is_none();
    level.origin.revision =
        if is_of_first_release { Revision::FIRST } else { Revision::NO_ENDLESS_GAMES };
    level
}

/// Pocket mode's mazes. Past daily games are played on them, so they must never change.
pub fn mazes() -> &'static [LevelFile] {
    static MAZES: LazyLock<Vec<LevelFile>> =
        levels!("mazes": "box", "tunnel", "mill", "rails", "rooms");
    &MAZES
}

/// The campaign's levels. New ones go at the end, so this is not the order of play. A player's
/// progress is kept by the levels' names.
pub fn campaign() -> &'static [LevelFile] {
    static CAMPAIGN: LazyLock<Vec<LevelFile>> = levels!("campaign":
        "01-first-bite", "02-four-posts", "03-over-the-edge", "04-hairpins",
        "05-courtyard", "06-feast", "07-two-doors", "08-orchard",
        "09-toadstools", "10-snail-shell", "11-bricklayer", "12-four-rooms",
        "13-windfall", "14-deep-breath", "15-turncoat", "16-staircase",
        "17-wormholes", "18-lantern", "19-looking-glass", "20-long-tail",
        "21-bad-harvest", "22-night-shift", "23-switchyard", "24-the-copper-crown",
        "25-garden-path", "26-potting-shed", "27-round-the-back", "28-daisy-chain",
        "29-head-gardener", "30-caravan", "31-waterhole", "32-sundial",
        "33-claim-jumper", "34-pyramid", "35-beetle-crossing", "36-just-so",
        "37-swarm", "38-slimming", "39-temptation", "40-ice-chutes",
        "41-roundabout", "42-crevasses", "43-slalom", "44-bobsleigh",
        "45-two-shifts", "46-loading-bay", "47-dead-weight", "48-doorstop",
        "49-clockwork", "50-glow-worms", "51-cave-in", "52-blasting-powder",
        "53-old-score", "54-the-vault", "55-bramble", "56-sidewinder",
        "57-spitter", "58-charger", "59-ironback", "60-the-copper-king",
    );
    &CAMPAIGN
}

/// In order, four to a world.
pub(crate) fn puzzles() -> &'static [LevelFile] {
    static PUZZLES: LazyLock<Vec<LevelFile>> = levels!("puzzles":
        "01-one-step-at-a-time", "02-last-things-last", "03-full-house", "04-room-to-turn",
        "05-fire-doors", "06-elbow-room", "07-by-the-numbers", "08-back-stairs",
        "09-wrong-way", "10-the-scenic-route", "11-bitter-medicine", "12-whirlpool",
        "13-no-pulling", "14-uncorked", "15-mind-your-tail", "16-removals",
        "17-a-long-reach", "18-dawdle", "19-foot-in-the-door", "20-paperweight",
        "21-side-entrance", "22-special-delivery", "23-airlock", "24-the-last-door",
    );
    &PUZZLES
}

/// Versus's arenas. Each looks the same from all four sides, and has four of its eight starts within
/// the middle that fewer snakes play on.
pub(crate) fn arenas() -> &'static [LevelFile] {
    static ARENAS: LazyLock<Vec<LevelFile>> = levels!("arenas":
        "paddock", "pillars", "pinwheel", "crossroads",
        "bullring", "globe", "trapdoors", "orchard-rows",
    );
    &ARENAS
}

#[cfg(test)]
mod tests {
    use std::{fs, path::Path};

    use super::*;

    #[test]
    fn each_passes_a_players_checks_with_no_warning_and_reads_the_same_without_them() {
        for (folder, shipped) in [
            ("mazes", mazes()),
            ("campaign", campaign()),
            ("puzzles", puzzles()),
            ("arenas", arenas()),
        ] {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(folder);
            let paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
            assert_eq!(paths.len(), shipped.len());
            for path in paths {
                let checked = LevelFile::load(&path).unwrap();
                let level = shipped.iter().find(|it| it.name() == checked.name()).unwrap();
                assert!(checked.warnings().is_empty() && checked == *level, "{path:?}");
            }
        }
    }
}
