//! A level of the campaign, by where it comes in the order of play.

use super::{LevelFile, campaign, worlds};
use crate::rules::Biome;

/// Earlier ones are less.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CampaignStop {
    world: usize,
    /// Within its world, from 0.
    pub index: usize,
}

impl CampaignStop {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Biome::ALL.into_iter().flat_map(Self::all_in)
    }

    pub fn all_in(biome: Biome) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let world = biome as usize;
        (0..worlds()[world].levels.len()).map(move |index| Self { world, index })
    }

    /// Of the level at this place in [`campaign`].
    pub fn at(place: usize) -> Option<Self> {
        Self::all().find(|stop| stop.place() == place)
    }

    /// In [`campaign`].
    pub fn place(self) -> usize {
        worlds()[self.world].levels[self.index]
    }

    pub fn level(self) -> &'static LevelFile {
        &campaign()[self.place()]
    }

    pub fn biome(self) -> Biome {
        worlds()[self.world].biome
    }

    /// As the player knows it, from 1.
    pub fn number(self) -> usize {
        Self::all().take_while(|&stop| stop <= self).count()
    }

    pub fn is_boss(self) -> bool {
        self.index + 1 == worlds()[self.world].levels.len()
    }

    /// The nearest first.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        Self::all().rev().filter(move |&stop| stop < self)
    }

    pub fn later(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&stop| stop > self)
    }
}
