//! The feats. Their names and descriptions are in the catalogue, under `feat-` and the id.

use super::{Goal, Measure, Stat};

#[derive(Debug, PartialEq)]
pub(crate) struct Feat {
    /// It is stored, so it must never change.
    pub id: &'static str,
    pub goal: Goal,
}

const fn feat(id: &'static str, measure: Measure, amount: u64) -> Feat {
    Feat { id, goal: Goal { measure, amount } }
}

const fn by_stat(id: &'static str, stat: Stat, amount: u64) -> Feat {
    feat(id, Measure::Stat(stat), amount)
}

/// Within each group, the easiest first.
pub(crate) const FEATS: &[Feat] = &[
    // Steering.
    by_stat("u-turn", Stat::U_TURNS, 1),
    by_stat("corners", Stat::CORNERS, 4),
    by_stat("stairs", Stat::STAIRS, 8),
    by_stat("close-shave", Stat::CLOSE_SHAVES, 10),
    by_stat("right-turns", Stat::APPLES_BY_RIGHT_TURNS, 8),
    by_stat("wraps", Stat::WRAPS, 25),
    by_stat("ouroboros", Stat::TAIL_CHASE, 12),
    by_stat("grand-tour", Stat::VISITED_PERCENT, 100),
    by_stat("false-start", Stat::FALSE_START, 1),
    // Eating.
    by_stat("five-a-day", Stat::APPLES, 5),
    by_stat("fast-food", Stat::QUICK_APPLES, 8),
    by_stat("fasting", Stat::STEPS_UNFED, 200),
    by_stat("bonuses", Stat::BONUSES, 4),
    by_stat("late-bonus", Stat::LATE_BONUS, 1),
    by_stat("top-speed", Stat::APPLES_AT_TOP_SPEED, 20),
    by_stat("long", Stat::LENGTH, 50),
    by_stat("snug", Stat::FULL_BOARD, 1),
    by_stat("half-full", Stat::CLASSIC_PERCENT, 50),
    by_stat("full-board", Stat::CLASSIC_PERCENT, 100),
    // Rush.
    by_stat("perks", Stat::PERKS, 5),
    by_stat("multiplier", Stat::MULTIPLIER, 8),
    by_stat("grazes", Stat::GRAZES, 50),
    by_stat("chain", Stat::CHAIN, 100),
    by_stat("clean-rush", Stat::CLEAN_RUSH, 1),
    // Twists, mazes and medals.
    by_stat("poisons", Stat::POISONS, 3),
    by_stat("dark", Stat::APPLES_IN_DARK, 25),
    by_stat("mix", Stat::APPLES_IN_MIX, 15),
    feat("modes", Measure::ModesWithMedal, 4),
    feat("some-twists", Measure::TwistsWithMedal, 5),
    feat("many-twists", Measure::TwistsWithMedal, 21),
    feat("mazes", Measure::MazesWithMedal, 5),
    feat("gold", Measure::Golds, 1),
    // The campaign.
    by_stat("three-stars", Stat::PERFECT_LEVELS, 1),
    by_stat("boss", Stat::BOSSES, 1),
    by_stat("half-way", Stat::LEVELS, 12),
    by_stat("campaign", Stat::LEVELS, 24),
    by_stat("perfect-world", Stat::STARS_IN_WORLD, 30),
    by_stat("ending", Stat::ENDING, 1),
    by_stat("all-levels", Stat::LEVELS, 60),
    by_stat("all-stars", Stat::STARS, 180),
    // Versus.
    by_stat("friend", Stat::MATCH_WITH_FRIEND, 1),
    by_stat("rounds", Stat::ROUNDS_WON, 10),
    by_stat("hard", Stat::MATCH_AGAINST_HARD, 1),
    // Coming back.
    by_stat("three-days", Stat::STREAK, 3),
    by_stat("week", Stat::STREAK, 7),
    by_stat("month", Stat::STREAK, 30),
    by_stat("games", Stat::GAMES, 50),
    by_stat("orchard", Stat::ALL_APPLES, 2500),
    feat("daily-gold", Measure::DailyGolds, 1),
];
