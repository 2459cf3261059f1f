//! What scores and stars show. It counts whenever they were made, so those from before there were
//! medals do too.

use jiff::civil::Date;

use super::Collection;
use crate::{
    collection::{Award, Edit, Measure, Medal, MedalSlot, Stat, Stats},
    levels::CampaignStop,
    profile::{Campaign, GameRecord, ScoreBook},
    rules::{Biome, Mode, Outcome, Twist},
};

const TOP_SPEED: u8 = 9;
const TWISTS_IN_A_MIX: usize = 3;

impl Collection {
    /// For a game that counts. It may be credited any number of times.
    pub fn credit_game(&mut self, game: &GameRecord) {
        self.credit_games([game]);
    }

    pub fn credit_scores(&mut self, book: &ScoreBook) {
        let mut stats = Stats::default();
        // From its first game on, the collection keeps its own sums, which clearing cannot touch.
        if self.measure(Measure::Stat(Stat::GAMES)) == 0 && book.ranked().next().is_some() {
            let others = book.recent().filter(|game| !game.is_ranked && !game.table.is_match);
            let apples = Vec::from_iter(others.map(|game| u64::from(game.foods)));
            stats.note(Stat::GAMES, book.totals.games.saturating_sub(apples.len() as u64));
            stats.note(Stat::ALL_APPLES, book.totals.foods.saturating_sub(apples.iter().sum()));
        }
        stats.note(Stat::STREAK, longest_streak(book.ranked().filter_map(|game| game.table.day)));
        self.raise(stats);
        self.credit_games(book.ranked());
    }

    pub fn credit_campaign(&mut self, campaign: &Campaign) {
        let stars = Vec::from_iter(CampaignStop::all().map(|it| campaign.stars(it)));
        let levels_with = |least| stars.iter().filter(|&&stars| stars >= least).count() as u64;
        let mut stats = Stats::default();
        stats.note(Stat::LEVELS, levels_with(1));
        stats.note(Stat::PERFECT_LEVELS, levels_with(3));
        stats.note(Stat::STARS, campaign.total_stars() as u64);
        let bosses = Biome::ALL.into_iter().filter(|&it| campaign.has_finished_world(it));
        stats.note(Stat::BOSSES, bosses.count() as u64);
        stats.note(Stat::ENDING, campaign.has_reached_ending());
        for biome in Biome::ALL {
            stats.note(Stat::STARS_IN_WORLD, campaign.stars_in(biome) as u64);
        }
        self.raise(stats);
    }

    pub fn judge_day(&mut self, day: Date, score: u64, medal: Option<Medal>) {
        if let Some(medal) = medal {
            self.award(Award::Medal(MedalSlot::Day(day), medal));
        }
        self.edit(Edit::judged(day, score));
    }

    fn credit_games<'g>(&mut self, games: impl IntoIterator<Item = &'g GameRecord>) {
        let mut stats = Stats::default();
        for record in games {
            note_result(record, &mut stats);
            if let Some(game) = record.table.medal_game()
                && let amount = game.targets().amount(record.foods, record.score)
                && let Some(medal) = game.medal_for(amount, record.rules().speed)
            {
                self.award(Award::Medal(MedalSlot::Game(game), medal));
            }
        }
        self.raise(stats);
    }
}

fn note_result(game: &GameRecord, stats: &mut Stats) {
    let (rules, has_no_level) = (game.rules(), game.table.level.is_none());
    stats.note(Stat::APPLES, game.foods);
    stats.note(Stat::FALSE_START, game.foods == 0 && game.hit.is_some());
    // The rest are no feat for a snake that cannot die.
    if rules.twists.has(Twist::Zen) || rules.is_rush() {
        return;
    }
    let apples_if = |counts: bool| if counts { game.foods } else { 0 };
    stats.note(Stat::LENGTH, game.length);
    stats.note(Stat::FULL_BOARD, has_no_level && game.outcome == Some(Outcome::Won));
    stats.note(Stat::APPLES_AT_TOP_SPEED, apples_if(rules.speed.number() == TOP_SPEED));
    stats.note(Stat::APPLES_IN_DARK, apples_if(rules.twists.has(Twist::Dark)));
    stats.note(Stat::APPLES_IN_MIX, apples_if(rules.twists.iter().count() >= TWISTS_IN_A_MIX));
    if has_no_level && Mode::of(rules) == Some(Mode::Classic) {
        let percent = game.length.saturating_mul(100) / u64::from(rules.size.area());
        stats.note(Stat::CLASSIC_PERCENT, percent);
    }
}

fn longest_streak(days: impl Iterator<Item = Date>) -> u64 {
    let mut days = Vec::from_iter(days);
    days.sort_unstable();
    days.dedup();
    let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|it| it == *next));
    runs.map(|run| run.len() as u64).max().unwrap_or(0)
}
