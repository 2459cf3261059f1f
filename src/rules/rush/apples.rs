//! An apple is worth its place in the line, and a trail eaten in one line gives a bonus.

use bevy::prelude::*;

use super::{Happening, Perk, Rush, clock::OVERTIME};
use crate::rules::{Body, Cell, Heading, Progress, RuleSet, Score, StepSet, Stride};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add(StepSet::Eat, price_apple);
    rules.add(StepSet::Score, follow_chain);
}

/// The apples of a longer line are worth no more than this one.
const DEAREST_APPLE: u32 = 15;
/// For each apple of the trail.
const CLEAN_LINE_POINTS: u32 = 15;
const LOOSE_LINE_GAP: u64 = 4;
/// What these perks add to an apple, in percent.
const CORNERING_EXTRA: u32 = 100;
const CHERRY_EXTRA: u32 = 200;

/// Apples eaten on one step after another.
#[derive(Clone, Copy, Default, Hash)]
pub(crate) struct Line {
    pub apples: u32,
    /// Those since the last gap, which only a perk allows.
    unbroken: u32,
    last_step: u64,
}

impl Rush {
    /// The place in its line of an apple that is eaten on this step, counting from 1.
    pub fn place_in_line(&self, step: u64) -> u32 {
        let gap = if self.has(Perk::LooseLine) { LOOSE_LINE_GAP } else { 0 };
        if step <= self.line.last_step + 1 + gap { self.line.apples + 1 } else { 1 }
    }
}

fn price_apple(
    mut snakes: Query<(&mut Stride, &Heading, &Body)>,
    rush: Res<Rush>,
    progress: Res<Progress>,
) {
    for (mut stride, heading, body) in snakes.iter_mut().filter(|(it, ..)| it.eats_food()) {
        let is_last = rush.trails.iter().any(|trail| trail.left == [stride.to]);
        let is_turning = stride.heading != **heading;
        let extra = CORNERING_EXTRA * u32::from(is_turning && rush.has(Perk::Cornering))
            + CHERRY_EXTRA * u32::from(is_last && rush.has(Perk::Cherry));
        let points = rush.place_in_line(progress.steps + 1).min(DEAREST_APPLE);
        if let Some(bite) = &mut stride.bite {
            bite.edible.points = rush.multiplied(points, body.length(), extra);
        }
    }
}

fn follow_chain(
    mut snakes: Query<(&Stride, &Body, &mut Score)>,
    mut rush: ResMut<Rush>,
    progress: Res<Progress>,
) {
    let (rush, step) = (&mut *rush, progress.steps);
    for (stride, body, mut score) in &mut snakes {
        let before = rush.chain.multiplier();
        if let Some(bite) = stride.bite.filter(|_| stride.eats_food()) {
            rush.tally.apple_points += bite.edible.points;
            let unbroken = 1 + if step == rush.line.last_step + 1 { rush.line.unbroken } else { 0 };
            rush.line = Line { apples: rush.place_in_line(step), unbroken, last_step: step };
            score.0 += eat_from_trail(rush, stride.to, body.length(), step);
            rush.chain.add_apple(rush.line.apples, &rush.perks);
        } else if !rush.offer.as_ref().is_some_and(|offer| offer.holds_meter(step)) {
            rush.chain.drain(&rush.perks);
        }
        let multiplier = rush.chain.multiplier();
        if multiplier > before {
            rush.note(step, stride.to, Happening::Raised { multiplier });
        } else if multiplier < before {
            rush.note(step, stride.to, Happening::Dropped);
        }
        rush.tally.best_multiplier = rush.tally.best_multiplier.max(multiplier);
        rush.tally.longest_chain = rush.tally.longest_chain.max(rush.chain.apples);
    }
}

/// Gives the bonus for a clean line, if this apple ends one.
fn eat_from_trail(rush: &mut Rush, cell: Cell, length: usize, step: u64) -> u64 {
    let Some(trail) = rush.trails.iter_mut().find(|trail| trail.left.contains(&cell)) else {
        return 0;
    };
    trail.left.retain(|&apple| apple != cell);
    let apples = trail.cells.len() as u32;
    if !trail.left.is_empty() || rush.line.unbroken < apples || apples == 1 {
        return 0;
    }
    let points = rush.multiplied(CLEAN_LINE_POINTS * apples, length, 0);
    rush.tally.clean_lines += 1;
    rush.tally.line_points += points;
    if rush.has(Perk::Overtime) {
        rush.time_won += OVERTIME;
    }
    rush.note(step, cell, Happening::CleanLine { points });
    points
}
