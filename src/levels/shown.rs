//! A level's words as the player reads them. Only those of the shipped levels can be translated.

use super::{LevelFile, arenas, campaign, mazes, puzzles};
use crate::locale::Phrase;

/// It goes by the name alone, which is all that a score or a replay keeps.
pub(crate) fn shown_name(name: &str) -> Phrase {
    let is_shipped = shipped().any(|level| level.name() == name);
    if is_shipped { Phrase::keyed("level", name) } else { Phrase::verbatim(name) }
}

/// A player's copy of a shipped level may have a hint of its own, or none.
pub(crate) fn shown_hint(name: &str, hint: &str) -> Phrase {
    if !hint.is_empty() && shipped().any(|level| level.name() == name && level.hint == hint) {
        Phrase::keyed("level", name).attribute("hint")
    } else {
        Phrase::verbatim(hint)
    }
}

fn shipped() -> impl Iterator<Item = &'static LevelFile> {
    [mazes, campaign, puzzles, arenas].into_iter().flat_map(|read| read())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_has_the_words_of_the_level_files_and_no_others() {
        for level in shipped() {
            let (name, hint) = (shown_name(level.name()), shown_hint(level.name(), &level.hint));
            assert!(matches!(name, Phrase::Message { .. }), "{name}");
            assert_eq!(matches!(hint, Phrase::Message { .. }), !level.hint.is_empty(), "{name}");
            assert_eq!([name.to_string(), hint.to_string()], [level.name(), &level.hint]);
        }
        let puzzles = include_str!("../../assets/locales/en/puzzles.ftl");
        let puzzles = &puzzles[puzzles.find("\nlevel-").unwrap()..];
        let file = include_str!("../../assets/locales/en/levels.ftl").to_owned() + puzzles;
        let hints = shipped().filter(|level| !level.hint.is_empty());
        assert_eq!(file.matches(" = ").count(), shipped().count() + hints.count());
    }

    #[test]
    fn a_players_own_words_are_shown_as_they_are() {
        assert_eq!(shown_name("first bite"), Phrase::verbatim("first bite"));
        assert_eq!(shown_hint("First bite", "Mine."), Phrase::verbatim("Mine."));
        assert!(shown_hint("First bite", "").is_empty());
    }
}
