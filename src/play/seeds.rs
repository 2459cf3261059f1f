//! Where the seeds of new games come from. It is a resource, so that a test can fix them.

use bevy::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Seeds(Xoshiro256PlusPlus);

impl Default for Seeds {
    fn default() -> Self {
        Self::new(rand::random())
    }
}

impl Seeds {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn draw(&mut self) -> u64 {
        self.0.next_u64()
    }
}
