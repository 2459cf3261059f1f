//! Apples raise the multiplier and fill the meter. Each time that the meter runs out, the multiplier
//! falls by one.

use super::Perk;

/// Links from one multiplier to the next.
const LINKS: u32 = 12;
const FULL_METER: u32 = 400;
/// An apple fills it by this, and by that for its place in the line.
const FILL: u32 = 2;
const FILL_PER_PLACE: u32 = 7;
/// A step with no apple drains it by this, and by that for each multiplier.
const DRAIN: u32 = 6;
const DRAIN_PER_MULTIPLIER: u32 = 3;

#[derive(Debug, Clone, Copy, Default, Hash)]
pub(crate) struct Chain {
    /// Eaten since the meter last ran out.
    pub apples: u32,
    links: u32,
    meter: u32,
}

impl Chain {
    pub const MOST_MULTIPLIER: u32 = 8;

    pub fn multiplier(self) -> u32 {
        1 + self.links / LINKS
    }

    /// How full the meter is, in percent.
    pub fn meter(self) -> u32 {
        100 * self.meter / FULL_METER
    }

    /// `place` is the apple's in its line.
    pub(super) fn add_apple(&mut self, place: u32, perks: &[Perk]) {
        let links = if perks.contains(&Perk::HotStreak) { 2 } else { 1 };
        // A new chain starts with a full meter.
        let meter = if self.links == 0 { FULL_METER } else { self.meter };
        self.meter = (meter + FILL + FILL_PER_PLACE * place).min(FULL_METER);
        self.links = (self.links + links).min(LINKS * (Self::MOST_MULTIPLIER - 1));
        self.apples += 1;
    }

    /// Gives back what a step takes.
    pub(super) fn hold(&mut self) {
        if self.meter > 0 {
            self.meter = (self.meter + self.usual_drain()).min(FULL_METER);
        }
    }

    fn usual_drain(self) -> u32 {
        DRAIN + DRAIN_PER_MULTIPLIER * self.multiplier()
    }

    pub(super) fn drain(&mut self, perks: &[Perk]) {
        let has = |perk| u32::from(perks.contains(&perk));
        let percent = 100 + 25 * has(Perk::HotStreak) - 35 * has(Perk::SlowBurn);
        self.meter = self.meter.saturating_sub(self.usual_drain() * percent / 100);
        if self.meter == 0 {
            self.apples = 0;
            self.links = self.multiplier().saturating_sub(2) * LINKS;
            self.meter = if self.links > 0 { FULL_METER / 2 } else { 0 };
        }
    }
}
