//! A game with given perks and no offers, in which a perk can be tested or measured alone.

use bevy::prelude::*;

use super::{Perk, Rush};
use crate::rules::{NewGame, Setup, Simulation, Snapshot, plugin::bare_world};

impl Simulation {
    /// For a setup of Rush that has been checked. The first trail is laid without the perks.
    pub(crate) fn rush_with(setup: Setup, perks: impl IntoIterator<Item = Perk>) -> Self {
        let (game, mut world) = (NewGame::of_checked(setup), bare_world());
        game.clone().apply(&mut world);
        let mut rush = world.resource_mut::<Rush>();
        (rush.perks, rush.offers_made) = (Vec::from_iter(perks), Rush::OFFERS);
        let mut game = Self::from(game);
        game.restore(&Snapshot::of(&world)).expect("both have the same setup");
        game
    }
}
