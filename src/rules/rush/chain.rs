//! Apples raise the multiplier, and each time that the meter runs out it falls by one.

use super::Perk;

/// Links from one multiplier to the next.
const LINKS: u32 = 12;
/// The meter is counted in half steps. This is what it holds at x1, and how much less at each next.
const METER: u32 = 44;
const METER_PER_MULTIPLIER: u32 = 3;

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
        100 * self.meter / self.capacity()
    }

    fn capacity(self) -> u32 {
        METER - METER_PER_MULTIPLIER * (self.multiplier() - 1)
    }

    pub(super) fn add_apple(&mut self, perks: &[Perk]) {
        let links = if perks.contains(&Perk::HotStreak) { 3 } else { 1 };
        self.apples += 1;
        self.links = (self.links + links).min(LINKS * (Self::MOST_MULTIPLIER - 1));
        self.meter = self.capacity();
    }

    /// Gives back what this step took.
    pub(super) fn hold(&mut self) {
        if self.meter > 0 {
            self.meter = (self.meter + 2).min(self.capacity());
        }
    }

    pub(super) fn drain(&mut self, perks: &[Perk]) {
        let has = |perk| u32::from(perks.contains(&perk));
        self.meter = self.meter.saturating_sub(2 + has(Perk::HotStreak) - has(Perk::SlowBurn));
        if self.meter == 0 {
            self.apples = 0;
            self.links = self.multiplier().saturating_sub(2) * LINKS;
            self.meter = if self.links > 0 { self.capacity() } else { 0 };
        }
    }
}
