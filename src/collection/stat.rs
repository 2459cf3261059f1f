//! The numbers that feats go by.

use std::collections::BTreeMap;

/// Its name is stored, so it must never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stat(pub(super) &'static str);

/// Sums, over all games that count.
impl Stat {
    pub const GAMES: Self = Self("total.games");
    pub const ALL_APPLES: Self = Self("total.apples");
    pub const ROUNDS_WON: Self = Self("total.rounds-won");
}

/// The most in one game, or 1 for what has happened at all.
impl Stat {
    pub const APPLES: Self = Self("best.apples");
    pub const APPLES_AT_TOP_SPEED: Self = Self("best.apples-at-top-speed");
    pub const APPLES_IN_DARK: Self = Self("best.apples-in-dark");
    pub const APPLES_IN_MIX: Self = Self("best.apples-in-mix");
    pub const APPLES_BY_RIGHT_TURNS: Self = Self("best.apples-by-right-turns");
    pub const QUICK_APPLES: Self = Self("best.quick-apples");
    pub const LENGTH: Self = Self("best.length");
    pub const CLASSIC_PERCENT: Self = Self("best.classic-percent");
    pub const FULL_BOARD: Self = Self("best.full-board");
    pub const FALSE_START: Self = Self("best.false-start");
    pub const U_TURNS: Self = Self("best.u-turns");
    pub const STAIRS: Self = Self("best.stairs");
    pub const CLOSE_SHAVES: Self = Self("best.close-shaves");
    pub const CORNERS: Self = Self("best.corners");
    pub const VISITED_PERCENT: Self = Self("best.visited-percent");
    pub const TAIL_CHASE: Self = Self("best.tail-chase");
    pub const STEPS_UNFED: Self = Self("best.steps-unfed");
    pub const WRAPS: Self = Self("best.wraps");
    pub const BONUSES: Self = Self("best.bonuses");
    pub const LATE_BONUS: Self = Self("best.late-bonus");
    pub const POISONS: Self = Self("best.poisons");
    pub const MULTIPLIER: Self = Self("best.multiplier");
    pub const CHAIN: Self = Self("best.chain");
    pub const PERKS: Self = Self("best.perks");
    pub const GRAZES: Self = Self("best.grazes");
    pub const CLEAN_RUSH: Self = Self("best.clean-rush");
    pub const MATCH_WITH_FRIEND: Self = Self("best.match-with-friend");
    pub const MATCH_AGAINST_HARD: Self = Self("best.match-against-hard");
    pub const LEVELS: Self = Self("best.levels");
    pub const PERFECT_LEVELS: Self = Self("best.perfect-levels");
    pub const STARS: Self = Self("best.stars");
    pub const STARS_IN_WORLD: Self = Self("best.stars-in-world");
    pub const BOSSES: Self = Self("best.bosses");
    pub const ENDING: Self = Self("best.ending");
    pub const STREAK: Self = Self("best.streak");
}

/// The highest value seen of each.
#[derive(Debug, Default)]
pub(crate) struct Stats(pub(super) BTreeMap<Stat, u64>);

impl Stats {
    pub fn note(&mut self, stat: Stat, value: impl Into<u64>) {
        let best = self.0.entry(stat).or_default();
        *best = value.into().max(*best);
    }
}
