//! What a player calls a set of rules.

use super::{Mode, Rules, Twist, Twists};
use crate::locale::{Phrase, phrase};

impl Rules {
    /// The mode that these are, but for their twists.
    pub(crate) fn base_mode(&self) -> Option<Mode> {
        Mode::of(&Self { twists: Twists::default(), ..*self })
    }

    /// A mode, a twist on Classic, a mode with two twists at most, or else "Custom".
    pub(crate) fn name(&self) -> Phrase {
        let twists = Vec::from_iter(self.twists.iter().map(Twist::phrase));
        match (self.base_mode(), &twists[..]) {
            (Some(mode), []) => Phrase::keyed("mode", mode),
            (Some(Mode::Classic), [only]) => only.clone(),
            (Some(mode), [_] | [_, _]) => {
                let mode = Phrase::keyed("mode", mode);
                phrase!("rules-twisted", mode = mode, twists = Phrase::list(twists))
            }
            _ => phrase!("custom"),
        }
    }
}
