//! Where a demo's games and moves come from.

use super::{piloted::Piloted, scripted::Scripted};
use crate::rules::Simulation;

pub(super) enum Source {
    Scripted(Box<Scripted>),
    Piloted(Box<Piloted>),
}

impl Source {
    pub fn begin(&mut self) -> Simulation {
        match self {
            Self::Scripted(it) => it.begin(),
            Self::Piloted(it) => it.begin(),
        }
    }

    pub fn has_moves(&self, game: &Simulation) -> bool {
        !game.view().progress().is_over()
            && match self {
                Self::Scripted(it) => it.has_moves(game),
                Self::Piloted(it) => it.has_moves(game),
            }
    }

    pub fn step(&mut self, game: &mut Simulation) {
        match self {
            Self::Scripted(it) => it.step(game),
            Self::Piloted(it) => it.step(game),
        }
    }
}
