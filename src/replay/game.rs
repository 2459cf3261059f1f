//! What a replay holds.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Checkpoints, GameKind, Moves, Roster, Summary};
use crate::rules::{Direction, GameView, Setup, Simulation};

/// A recorded game. One that was read from a file may not be true until it has been checked.
#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    pub(crate) header: Header,
    pub(crate) moves: Moves,
    /// Filled by a check, so that a seek need not begin at the start.
    pub(crate) checkpoints: Checkpoints,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub setup: Setup,
    pub result: Summary,
    #[serde(default, rename = "occasion")]
    pub kind: GameKind,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<Timestamp>,
    #[serde(default, rename = "seats", skip_serializing_if = "Roster::is_empty")]
    pub roster: Roster,
    /// A newer release's keys, which are written back.
    #[serde(flatten)]
    unknown: serde_json::Map<String, serde_json::Value>,
}

impl Replay {
    /// The game so far, which these moves have led to.
    pub(super) fn of(game: GameView, moves: Moves) -> Self {
        let setup = game.world().resource::<Setup>().clone();
        let (result, kind) = (Summary::of(game), GameKind::default());
        let (player, roster, unknown) = Default::default();
        let header = Header { setup, result, kind, player, date: None, roster, unknown };
        Self { header, moves, checkpoints: Checkpoints::default() }
    }

    /// Rules, level and seed.
    pub fn setup(&self) -> &Setup {
        &self.header.setup
    }

    /// How the recording says that the game ended.
    pub fn summary(&self) -> &Summary {
        &self.header.result
    }

    /// Who played it, with no control characters. It may be empty.
    pub fn player(&self) -> &str {
        &self.header.player
    }

    /// The headings of the snake in this seat, one for each step.
    pub fn moves(&self, seat: usize) -> impl Iterator<Item = Direction> {
        (0..self.summary().steps).map_while(move |step| self.moves.get(step, seat))
    }

    /// Takes the next recorded step in a run of this game, if there is one.
    pub(crate) fn advance(&self, game: &mut Simulation) -> bool {
        let progress = game.view().progress();
        let step = progress.steps;
        if progress.is_over() || step >= self.moves.steps() {
            return false;
        }
        for seat in 0..self.setup().snake_count() {
            game.steer(seat, self.moves.get(step, seat).unwrap_or_default());
        }
        game.step();
        true
    }
}
