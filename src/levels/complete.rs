//! Whether a level has all the pieces that its goal and its other pieces call for.

use super::{LevelError, Sheet};
use crate::{
    locale::phrase,
    rules::{Level, Objective, Piece, PlacedPiece},
};

impl Sheet {
    pub(super) fn check_objective(&self, level: &Level) -> Result<(), LevelError> {
        let mut enemies = level.pieces.iter().filter(|it| it.piece == Piece::Enemy);
        let has_opponent = matches!(self.goal, Some(Objective::Outscore(_) | Objective::Boss(_)));
        if let Some(extra) = enemies.nth(has_opponent.into()) {
            let cause = match has_opponent {
                true => phrase!("error-level-second-enemy"),
                false => phrase!("error-level-idle-enemy"),
            };
            return Err(self.error_at(extra.cell, cause));
        }
        let has_exit = level.has(Piece::Exit);
        let cause = match self.goal {
            _ if has_opponent && !level.has(Piece::Enemy) => phrase!("error-level-no-enemy"),
            Some(Objective::Exit | Objective::Puzzle) if !has_exit => {
                phrase!("error-level-no-exit")
            }
            Some(Objective::AllFood) if level.food_count() == 0 => phrase!("error-level-no-food"),
            Some(Objective::Length(length)) if length == self.rules.length && !has_exit => {
                phrase!("error-level-length-at-start")
            }
            _ => return Ok(()),
        };
        Err(self.error_at_picture(cause))
    }

    pub(super) fn check_partners(&self, level: &Level) -> Result<(), LevelError> {
        let has_gate = [true, false].into_iter().any(|is_open| level.has(Piece::Gate { is_open }));
        let has_control = level.has(Piece::Switch) || level.has(Piece::Plate);
        for &PlacedPiece { cell, piece } in &level.pieces {
            let cause = match piece {
                Piece::Door(colour) if !level.has(Piece::Key(colour)) => {
                    phrase!("error-level-no-key")
                }
                Piece::Key(colour) if !level.has(Piece::Door(colour)) => {
                    phrase!("error-level-no-door")
                }
                Piece::Gate { .. } if !has_control => phrase!("error-level-no-switch"),
                Piece::Switch | Piece::Plate if !has_gate => phrase!("error-level-no-gate"),
                _ => continue,
            };
            return Err(self.error_at(cell, cause));
        }
        Ok(())
    }
}
