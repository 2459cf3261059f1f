//! What one perk is worth, for the benchmark that balances Rush.

use super::{Experience, Fallible, Player};
use crate::rules::{Mode, Setup, Simulation, rush::Perk};

/// A game of Rush with one perk or none, from its first step to its last.
#[derive(Debug, Clone, Copy)]
pub struct PerkTrial(Option<Perk>);

impl PerkTrial {
    /// With none, and then with each.
    pub fn all() -> Vec<Self> {
        [None].into_iter().chain(Perk::ALL.iter().copied().map(Some)).map(Self).collect()
    }

    /// The perk's name, or `none`.
    pub fn name(self) -> &'static str {
        self.0.map_or("none", Perk::name)
    }

    /// The score of a player with a person's errors. No other perk is offered.
    pub fn score(self, seed: u64) -> u64 {
        let mut game = Simulation::rush_with(Setup::new(Mode::Rush.rules(), seed), self.0);
        let mut player = Fallible::new(Experience::Regular, seed);
        while !game.view().progress().is_over() {
            game.steer(0, player.choose(game.view(), 0));
            game.step();
        }
        game.view().snake().score()
    }
}
