//! The puzzles that come with the game, from `assets/puzzles/`.

use std::sync::LazyLock;

use super::{Format, LevelFile};
use crate::rules::Setup;

macro_rules! files {
    ($($name:literal),+ $(,)?) => {
        [$(include_str!(concat!("../../assets/puzzles/", $name, ".level"))),+]
    };
}

/// In order, four to a world.
pub(crate) fn puzzles() -> &'static [LevelFile] {
    static PUZZLES: LazyLock<Vec<LevelFile>> = LazyLock::new(|| {
        let files = files![
            "01-one-step-at-a-time",
            "02-last-things-last",
            "03-full-house",
            "04-room-to-turn",
            "05-fire-doors",
            "06-elbow-room",
            "07-by-the-numbers",
            "08-back-stairs",
            "09-wrong-way",
            "10-the-scenic-route",
            "11-bitter-medicine",
            "12-whirlpool",
            "13-no-pulling",
            "14-uncorked",
            "15-mind-your-tail",
            "16-removals",
            "17-a-long-reach",
            "18-dawdle",
            "19-foot-in-the-door",
            "20-paperweight",
            "21-side-entrance",
            "22-special-delivery",
            "23-airlock",
            "24-the-last-door",
        ];
        let read = |text: &str| LevelFile::parse(text.as_bytes(), Format::Own);
        files.map(|text| read(text).expect("a test reads them all")).into()
    });
    &PUZZLES
}

/// Its place among [`puzzles`], wherever this copy of it came from.
pub(crate) fn puzzle_place(setup: &Setup) -> Option<usize> {
    puzzles().iter().position(|it| it.level == setup.level && it.rules == setup.rules)
}

/// What a player's progress is kept by. Other puzzles than ours may share a name, or be redrawn.
pub(crate) fn puzzle_id(setup: &Setup) -> String {
    let name = &setup.level.name;
    if puzzle_place(setup).is_some() {
        return name.clone();
    }
    let whole = serde_json::to_vec(&(&setup.rules, &setup.level)).expect("it is plain data");
    format!("{name} {:08x}", crc32fast::hash(&whole))
}

impl LevelFile {
    /// A puzzle's shortest solution, if its file gives that as the steps for three stars.
    pub(crate) fn par(&self) -> Option<u64> {
        self.stars.map(|[par, _]| par)
    }
}
