//! Whether what is drawn can be played.

use super::{LevelError, LevelFile, Sheet, Tile, file::Origin};
use crate::{
    locale::{Phrase, phrase},
    rules::{
        GameView, Level, MOST_PIECES, Objective, Paths, Piece, PlacedPiece, Simulation, Start,
        Twists, level_world, placed::Exit,
    },
};

impl Sheet {
    /// The level, or the first thing that keeps it from being played.
    pub fn to_level(&self) -> Result<LevelFile, LevelError> {
        let mut warnings = self.source.warnings.clone();
        for tile in (0..Tile::PORTAL_MARKS).map(Tile::Portal) {
            self.check_portal(tile, &mut warnings)?;
        }
        let level = self.level();
        if level.starts.is_empty() {
            return Err(self.error_at_picture(phrase!("error-level-no-start")));
        }
        for &Start { cell, heading } in &level.starts {
            let ahead = self.rules.size.neighbour(cell, heading, self.rules.edges);
            if !self.rules.size.contains(ahead) {
                return Err(self.error_at(cell, phrase!("error-level-start-faces-edge")));
            } else if self.tiles.get(&ahead) == Some(&Tile::Wall) {
                return Err(self.error_at(cell, phrase!("error-level-start-faces-wall")));
            }
        }
        self.check_pieces(&level, &mut warnings)?;
        self.check_objective(&level)?;
        self.check_partners(&level)?;
        let mut file = self.unchecked_file(level);
        file.origin.warnings = warnings;
        self.check_exit_stays(&file)?;
        Ok(file)
    }

    /// `level` is this sheet's.
    pub(super) fn unchecked_file(&self, level: Level) -> LevelFile {
        let (author, hint, origin) = (self.author.clone(), self.hint.clone(), Origin::default());
        LevelFile { rules: self.rules, author, hint, stars: self.stars, level, origin }
    }

    /// A twist may leave a piece out. With no exit left, to reach one would ask for nothing.
    fn check_exit_stays(&self, file: &LevelFile) -> Result<(), LevelError> {
        let has_none = |game: Simulation| game.view().cells_with::<Exit>().is_empty();
        match self.cells_with(Tile::Piece(Piece::Exit)).next() {
            Some(exit)
                if self.objective() == Some(Objective::Exit)
                    && self.rules.twists != Twists::default()
                    && Simulation::new(file.setup(0)).is_ok_and(has_none) =>
            {
                Err(self.error_at(exit, phrase!("error-level-unreachable-exit")))
            }
            _ => Ok(()),
        }
    }

    fn check_portal(&self, tile: Tile, warnings: &mut Vec<LevelError>) -> Result<(), LevelError> {
        let portal = || Phrase::verbatim(tile.letter());
        let (cell, mut cause) = match self.cells_with(tile).take(3).collect::<Vec<_>>()[..] {
            [only] => (only, phrase!("error-level-portal-one-end", portal = portal())),
            [_, _, third] => (third, phrase!("error-level-portal-third-end", portal = portal())),
            [first, _] if self.looks_like_wall(tile) => {
                let cause = phrase!("warning-level-portal-like-wall", portal = portal());
                warnings.push(self.error_at(first, cause));
                return Ok(());
            }
            _ => return Ok(()),
        };
        if tile.letter().is_alphabetic() {
            cause = phrase!("error-level-capital-portal", cause = cause);
        }
        Err(self.error_at(cell, cause))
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
            let cause = phrase!("error-level-too-many-pieces", most = MOST_PIECES);
            return Err(self.error_at(extra.cell, cause));
        }
        let [crates, marks] =
            [Piece::Crate, Piece::Mark].map(|it| Vec::from_iter(self.cells_with(Tile::Piece(it))));
        // A stuck crate is moved only where there are marks and it is no puzzle. Any other level
        // may have spare crates, just for pushing.
        let delivers_all = !marks.is_empty() && !level.is_puzzle();
        if let Some(&extra) = crates.get(marks.len()).filter(|_| delivers_all) {
            return Err(self.error_at(extra, phrase!("error-level-too-many-crates")));
        } else if let (Some(&mark), []) = (marks.first(), &crates[..]) {
            return Err(self.error_at(mark, phrase!("error-level-no-crate")));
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
                    (start.cell, phrase!("error-level-start-faces-spikes"))
                }
                (Piece::Crate, true, _) if is_jammed() => {
                    (start.cell, phrase!("error-level-start-faces-crate"))
                }
                (Piece::Food | Piece::Numbered(_), _, false) => {
                    (cell, phrase!("error-level-unreachable-food"))
                }
                (Piece::Guarded(_), _, false) => (cell, phrase!("error-level-unreachable-side")),
                (Piece::Crate, _, false) => (cell, phrase!("error-level-unreachable-crate")),
                (Piece::Mark, _, false) => (cell, phrase!("error-level-unreachable-mark")),
                (Piece::Key(_), _, false) => (cell, phrase!("error-level-unreachable-key")),
                (Piece::Exit, _, false) => (cell, phrase!("error-level-unreachable-exit")),
                _ => continue,
            };
            return Err(self.error_at(cell, cause));
        }
        let stuck =
            crates.into_iter().find(|&cell| delivers_all && !paths.can_deliver(cell, &marks));
        let cause = phrase!("warning-level-stuck-crate");
        warnings.extend(stuck.map(|cell| self.error_at(cell, cause)));
        Ok(())
    }
}
