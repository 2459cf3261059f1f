//! Whether what is drawn can be played.

use super::{LevelError, LevelFile, Sheet, Tile, file::Origin};
use crate::rules::{GameView, Level, MOST_PIECES, Paths, Piece, PlacedPiece, Start, level_world};

impl Sheet {
    /// The level, or the first thing that keeps it from being played.
    pub fn to_level(&self) -> Result<LevelFile, LevelError> {
        let mut warnings = self.source.warnings.clone();
        for tile in (0..Tile::PORTAL_MARKS).map(Tile::Portal) {
            let letter = tile.letter();
            let advice = if letter.is_alphabetic() {
                ". A capital is a portal, and a wall is #"
            } else {
                ""
            };
            match self.cells_with(tile).take(3).collect::<Vec<_>>()[..] {
                [only] => {
                    return Err(
                        self.error_at(only, format!("portal {letter} has no other end{advice}"))
                    );
                }
                [_, _, third] => {
                    return Err(
                        self.error_at(third, format!("portal {letter} has a third end{advice}"))
                    );
                }
                [first, _] if self.looks_like_wall(tile) => {
                    warnings
                        .push(self.error_at(first, format!("{letter} is a portal. A wall is #")));
                }
                _ => {}
            }
        }
        let level = self.level();
        if level.starts.is_empty() {
            let line = self.source.lines.first().copied().unwrap_or(1);
            return Err(LevelError::new(line, 1, "there is no start for the snake"));
        }
        for &Start { cell, heading } in &level.starts {
            let ahead = self.rules.size.neighbour(cell, heading, self.rules.edges);
            if !self.rules.size.contains(ahead) {
                return Err(self.error_at(cell, "the start faces the edge"));
            } else if self.tiles.get(&ahead) == Some(&Tile::Wall) {
                return Err(self.error_at(cell, "the start faces a wall"));
            }
        }
        self.check_pieces(&level, &mut warnings)?;
        let (author, hint) = (self.author.clone(), self.hint.clone());
        let origin = Origin { warnings, ..Origin::default() };
        Ok(LevelFile { rules: self.rules, author, hint, stars: self.stars, level, origin })
    }

    /// X and W are walls in other games. The editor comes to them only when the rest are in use.
    fn looks_like_wall(&self, portal: Tile) -> bool {
        matches!(portal.letter(), 'W' | 'X') && self.tiles.values().all(|it| it.letter() != 'A')
    }

    fn check_pieces(
        &self,
        level: &Level,
        warnings: &mut Vec<LevelError>,
    ) -> Result<(), LevelError> {
        if level.pieces.is_empty() {
            return Ok(());
        } else if let Some(extra) = level.pieces.get(MOST_PIECES) {
            let cause = format!("there are over {MOST_PIECES} foods, crates and marks");
            return Err(self.error_at(extra.cell, cause));
        }
        let [crates, marks] =
            [Piece::Crate, Piece::Mark].map(|it| Vec::from_iter(self.cells_with(Tile::Piece(it))));
        if let Some(&extra) = crates.get(marks.len()) {
            return Err(self.error_at(extra, "there are more crates ($) than marks (+)"));
        } else if let (Some(&mark), []) = (marks.first(), &crates[..]) {
            return Err(self.error_at(mark, "there is no crate ($) for this mark"));
        }

        let world = level_world(self.rules, level);
        let (game, start) = (GameView::new(&world), level.starts[0]);
        let mut paths = Paths::from_heads(game, [start.into()]);
        let enterable = paths.enterable();
        let ahead = game.destination(start.cell, start.heading);
        for &PlacedPiece { cell, piece } in &level.pieces {
            let is_jammed =
                || paths.onward(cell, start.heading).is_none_or(|it| crates.contains(&it));
            let (cell, cause) = match (piece, Some(cell) == ahead, enterable.contains(&cell)) {
                (Piece::Guarded(sides), true, _) if sides.contains(start.heading.opposite()) => {
                    (start.cell, "the start faces spikes")
                }
                (Piece::Crate, true, _) if is_jammed() => {
                    (start.cell, "the start faces a crate that cannot move")
                }
                (Piece::Food, _, false) => (cell, "the snake cannot get to this food"),
                (Piece::Guarded(_), _, false) => {
                    (cell, "the snake cannot get to an open side of this food")
                }
                (Piece::Crate, _, false) => (cell, "the snake cannot get to this crate"),
                (Piece::Mark, _, false) => (cell, "the snake cannot get to this mark"),
                _ => continue,
            };
            return Err(self.error_at(cell, cause));
        }
        let stuck = crates.into_iter().find(|&cell| !paths.can_deliver(cell, &marks));
        let cause = "no way was found to push this crate to a mark, so it will move elsewhere";
        warnings.extend(stuck.map(|cell| self.error_at(cell, cause)));
        Ok(())
    }
}
