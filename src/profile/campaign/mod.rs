//! How far the player has come in the campaign, and which levels that opens.

mod file;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use bevy::prelude::*;

pub(super) use self::file::plugin;
use super::step_records::{FewestSteps, keep_fewest};
use crate::{
    levels::{self, CampaignStop},
    rules::Biome,
};

/// A finished level opens this many after it, so that it takes as many in a row to bar the way.
const OPEN_AHEAD: usize = 3;
const FIRST_RELEASE_LEVELS: usize = 24;

/// By the levels' names.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub(crate) struct Campaign {
    fewest_steps: FewestSteps,
    /// The first release had these open, when they came in another order.
    kept_open: BTreeSet<String>,
}

impl Campaign {
    /// There, every level was open up to the second after the furthest that was finished.
    fn of_first_release(fewest_steps: FewestSteps) -> Self {
        let names = levels::campaign()[..FIRST_RELEASE_LEVELS].iter().map(|level| level.name());
        let furthest = names.clone().rposition(|name| fewest_steps.contains_key(name));
        let kept_open = names.take(furthest.map_or(0, |it| it + 3)).map(String::from).collect();
        Self { fewest_steps, kept_open }
    }

    pub fn fewest_steps(&self, stop: CampaignStop) -> Option<u64> {
        self.fewest_steps.get(stop.level().name()).copied()
    }

    pub fn has_finished(&self, stop: CampaignStop) -> bool {
        self.fewest_steps(stop).is_some()
    }

    /// Its boss is beaten.
    pub fn has_finished_world(&self, biome: Biome) -> bool {
        CampaignStop::all_in(biome).next_back().is_some_and(|boss| self.has_finished(boss))
    }

    pub fn has_reached_ending(&self) -> bool {
        self.has_finished_world(Biome::Caverns)
    }

    pub fn stars(&self, stop: CampaignStop) -> usize {
        self.fewest_steps(stop).map_or(0, |steps| stop.level().stars_for(steps))
    }

    pub fn stars_in(&self, biome: Biome) -> usize {
        CampaignStop::all_in(biome).map(|stop| self.stars(stop)).sum()
    }

    pub fn total_stars(&self) -> usize {
        CampaignStop::all().map(|stop| self.stars(stop)).sum()
    }

    pub fn is_open(&self, stop: CampaignStop) -> bool {
        self.is_within_reach(stop)
            || self.has_finished(stop)
            || self.kept_open.contains(stop.level().name())
    }

    fn is_within_reach(&self, stop: CampaignStop) -> bool {
        stop.number() <= OPEN_AHEAD || Self::openers(stop).any(|earlier| self.has_finished(earlier))
    }

    /// Finishing any of these opens this level. The nearest comes first.
    pub fn openers(stop: CampaignStop) -> impl Iterator<Item = CampaignStop> {
        stop.earlier().take(OPEN_AHEAD)
    }

    /// The level to play next. One that was skipped waits until there is no going on, and then come
    /// those with a star to win.
    pub fn next_stop(&self) -> CampaignStop {
        // A player of the first release has finished levels far beyond gaps.
        let reached = CampaignStop::all().take_while(|&stop| self.is_within_reach(stop));
        let is_new = |stop: &CampaignStop| !self.kept_open.contains(stop.level().name());
        let furthest = reached.filter(is_new).filter(|&stop| self.has_finished(stop)).last();
        let onward = furthest.and_then(|it| it.later().find(|&stop| !self.has_finished(stop)));
        onward.or_else(|| self.most_wanting(CampaignStop::all())).or(furthest).unwrap_or_default()
    }

    /// The level that a world's map opens on.
    pub fn next_stop_in(&self, biome: Biome) -> CampaignStop {
        let next = Some(self.next_stop()).filter(|stop| stop.biome() == biome);
        let next = next.or_else(|| self.most_wanting(CampaignStop::all_in(biome)));
        next.or(CampaignStop::all_in(biome).next()).unwrap_or_default()
    }

    /// The first open level that is unfinished, or else that lacks a star.
    fn most_wanting(&self, stops: impl Iterator<Item = CampaignStop>) -> Option<CampaignStop> {
        let wanting = stops.filter(|&stop| self.is_open(stop) && self.stars(stop) < 3);
        wanting.min_by_key(|&stop| self.has_finished(stop))
    }

    pub fn finish(&mut self, name: &str, steps: u64) {
        keep_fewest(&mut self.fewest_steps, name, steps);
    }
}
