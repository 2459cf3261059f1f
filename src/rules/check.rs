//! Whether a setup can be played.

use bevy::platform::collections::HashSet;

use super::{
    BoardSize, Setup, SetupError, Twist, Twists, rush,
    setup_error::{MOST_PIECES, MOST_SNAKES, ZeroRule},
};

impl Setup {
    /// Checks that the game can be played, on a board whose sides are within these bounds.
    pub(crate) fn check(&self, least: u16, most: u16) -> Result<(), SetupError> {
        let size = self.rules.size;
        // Finding room for a trail goes through the whole board.
        let most = if self.rules.is_rush() { most.min(Self::LONGEST_SHOWN) } else { most };
        if size.width.min(size.height) < least || size.width.max(size.height) > most {
            return Err(SetupError::Size { size, least, most });
        }
        if self.rules.length == 0 {
            return Err(ZeroRule::Length.error());
        }
        if (self.rules.bonus).is_some_and(|bonus| bonus.every == 0 || bonus.steps == 0) {
            return Err(ZeroRule::Bonus.error());
        }
        if self.snake_count() > MOST_SNAKES {
            return Err(SetupError::TooManySnakes(self.snake_count()));
        }
        if self.level.pieces.len() > MOST_PIECES {
            return Err(SetupError::TooManyPieces(self.level.pieces.len()));
        }
        if self.rules.scoring.to_string().parse() != Ok(self.rules.scoring) {
            return Err(SetupError::Scoring(self.rules.scoring));
        }
        self.rules.twists.check()?;
        self.party.iter().try_for_each(|party| party.check(self))?;
        rush::check(self).map_err(SetupError::Rush)?;
        for twist in self.rules.twists.iter().filter(|_| self.snake_count() > 1) {
            if let Some(reason) = twist.module().one_snake_only {
                return Err(SetupError::OneSnakeOnly { twist, reason: reason().static_english() });
            }
        }
        if let Some(cell) =
            self.level.portals.iter().filter_map(|portal| portal.to).find(|&to| !size.contains(to))
        {
            return Err(SetupError::OffBoard(cell));
        }
        let portals = self.level.portals.iter().map(|portal| portal.cell);
        let heads = self.starts().into_iter().map(|start| start.cell);
        let pieces = self.level.pieces.iter().map(|placed| placed.cell);
        let mut taken = HashSet::new();
        for cell in self.level.walls.iter().copied().chain(heads).chain(portals).chain(pieces) {
            if !size.contains(cell) {
                return Err(SetupError::OffBoard(cell));
            }
            if !taken.insert(cell) {
                return Err(SetupError::Crowded(cell));
            }
        }
        Ok(())
    }
}

impl Twist {
    pub(crate) fn suits_several_snakes(self) -> bool {
        self.module().one_snake_only.is_none()
    }
}

impl Twists {
    /// Without those that need a snake to be alone.
    pub(crate) fn for_several_snakes(mut self) -> Self {
        let lone = self.iter().filter(|twist| !twist.suits_several_snakes());
        lone.for_each(|twist| self.set(twist, false));
        self
    }

    /// Refuses a pair that cannot work together, with the reason.
    pub fn check(self) -> Result<(), SetupError> {
        for one in self.iter() {
            if let Some(clash) = one.module().clashes.iter().find(|clash| self.has(clash.with)) {
                let reason = (clash.reason)().static_english();
                return Err(SetupError::Clash { one, other: clash.with, reason });
            }
        }
        Ok(())
    }
}

impl BoardSize {
    /// Whether a player can choose it in the window: from 5x5 to 128x128.
    pub fn fits_window(self) -> bool {
        let sides = Setup::SHORTEST_SHOWN..=Setup::LONGEST_SHOWN;
        sides.contains(&self.width) && sides.contains(&self.height)
    }
}
