//! All that a player has earned, as named numbers that only ever rise. So the work of two copies of
//! the game can be merged in any order, and a name that only a newer release knows does no harm.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{FEATS, Feat, Goal, Measure, Medal, MedalGame, REWARDS, Reward, Stat, Stats};
use crate::theme::{Cosmetic, Outfit};

/// What a medal is for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum MedalSlot {
    Game(MedalGame),
    Day(Date),
}

/// Something that has just been earned.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Award {
    Medal(MedalSlot, Medal),
    Feat(&'static Feat),
    Look(Cosmetic),
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Edit {
    Raise { name: String, to: u64 },
    Add { name: String, more: u64 },
}

impl Edit {
    pub fn award(award: Award) -> Self {
        match award {
            Award::Medal(slot, medal) => Self::Raise { name: medal_name(slot), to: medal.rank() },
            Award::Feat(feat) => Self::Raise { name: feat_name(feat), to: 1 },
            Award::Look(look) => Self::Raise { name: look_name(look), to: 1 },
        }
    }

    pub fn raise(stats: Stats) -> impl Iterator<Item = Self> {
        stats.0.into_iter().map(|(stat, to)| Self::Raise { name: stat.0.into(), to })
    }

    pub fn judged(day: Date, score: u64) -> Self {
        Self::Raise { name: judged_name(day), to: score }
    }

    pub fn add(stat: Stat, more: u64) -> Self {
        Self::Add { name: stat.0.into(), more }
    }
}

fn medal_name(slot: MedalSlot) -> String {
    match slot {
        MedalSlot::Game(game) => format!("medal.{game}"),
        MedalSlot::Day(day) => format!("daily.{day}"),
    }
}

fn judged_name(day: Date) -> String {
    format!("judged.{day}")
}

fn feat_name(feat: &Feat) -> String {
    format!("feat.{}", feat.id)
}

fn look_name(look: Cosmetic) -> String {
    match look {
        Cosmetic::Snake(snake) => format!("snake.{snake}"),
        Cosmetic::Food(food) => format!("food.{food}"),
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Earned(pub BTreeMap<String, u64>);

impl Earned {
    /// Whether this release would keep a number under such a name.
    pub fn is_own_name(name: &str) -> bool {
        let families = ["medal", "daily", "judged", "feat", "snake", "food", "best", "total"];
        name.split_once('.').is_some_and(|(family, _)| families.contains(&family))
    }

    /// False if it changes nothing.
    pub fn apply(&mut self, edit: &Edit) -> bool {
        let (name, value) = match edit {
            Edit::Raise { name, to } => (name, *to),
            Edit::Add { name, more } => (name, self.number(name).saturating_add(*more)),
        };
        let rises = value > self.number(name);
        if rises {
            self.0.insert(name.clone(), value);
        }
        rises
    }

    pub fn medal(&self, slot: MedalSlot) -> Option<Medal> {
        Medal::of_rank(self.number(&medal_name(slot)))
    }

    /// The highest score of this day that has been held against its medals.
    pub fn judged_score(&self, day: Date) -> u64 {
        self.number(&judged_name(day))
    }

    pub fn has_feat(&self, feat: &Feat) -> bool {
        self.number(&feat_name(feat)) > 0
    }

    pub fn has_look(&self, look: Cosmetic) -> bool {
        REWARDS.iter().all(|reward| reward.look != look) || self.number(&look_name(look)) > 0
    }

    /// As much of this outfit as has been unlocked.
    pub fn allowed(&self, Outfit { snake, food }: Outfit) -> Outfit {
        Outfit {
            snake: Some(snake).filter(|&it| self.has_look(Cosmetic::Snake(it))).unwrap_or_default(),
            food: Some(food).filter(|&it| self.has_look(Cosmetic::Food(it))).unwrap_or_default(),
        }
    }

    pub fn measure(&self, measure: Measure) -> u64 {
        let count = |prefix, least| self.medals(prefix).filter(|&it| it >= least).count() as u64;
        match measure {
            Measure::Stat(stat) => self.number(stat.0),
            Measure::Feats => FEATS.iter().filter(|feat| self.has_feat(feat)).count() as u64,
            Measure::Medals => self.medals("medal.").map(Medal::rank).sum(),
            Measure::Golds => count("medal.", Medal::Gold),
            Measure::ModesWithMedal => count("medal.mode.", Medal::Bronze),
            Measure::TwistsWithMedal => count("medal.twist.", Medal::Bronze),
            Measure::MazesWithMedal => count("medal.maze.", Medal::Bronze),
            Measure::DailyGolds => count("daily.", Medal::Gold),
        }
    }

    /// How much of it is done, up to its amount.
    pub fn toward(&self, goal: Goal) -> u64 {
        self.measure(goal.measure).min(goal.amount)
    }

    /// From 0 to 1.
    pub fn part_of(&self, goal: Goal) -> f32 {
        self.toward(goal) as f32 / goal.amount as f32
    }

    /// A feat or a look whose goal is met, and that has yet to be given.
    pub fn next_due(&self) -> Option<Award> {
        let is_met = |goal: Goal| self.toward(goal) == goal.amount;
        let feat = FEATS.iter().find(|feat| !self.has_feat(feat) && is_met(feat.goal));
        let look = || self.locked().find(|it| is_met(it.goal)).map(|it| Award::Look(it.look));
        feat.map(Award::Feat).or_else(look)
    }

    /// The locked look that is nearest. One that lacks a single thing is never far.
    pub fn next_reward(&self) -> Option<&'static Reward> {
        let lack = |it: &Reward| (it.goal.amount - self.toward(it.goal)).saturating_sub(1);
        self.locked().min_by_key(|reward| 1000 * lack(reward) / reward.goal.amount)
    }

    fn locked(&self) -> impl Iterator<Item = &'static Reward> {
        REWARDS.iter().filter(|reward| !self.has_look(reward.look))
    }

    fn medals(&self, prefix: &str) -> impl Iterator<Item = Medal> {
        let named = self.0.iter().filter(move |(name, _)| name.starts_with(prefix));
        named.filter_map(|(_, &rank)| Medal::of_rank(rank))
    }

    fn number(&self, name: &str) -> u64 {
        self.0.get(name).copied().unwrap_or(0)
    }
}
