//! Whoever a snake ran into gets the credit, and its body turns into apples.

use bevy::prelude::*;

use super::{Contest, Round, drops::drop_apples};
use crate::rules::{
    Body, Cell, Crash, GameView, Obstacle, Passable, Position, Progress, RestockSet, RuleSet,
    Score, Seat, Segment, Setup, StepSet, Stride,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add(StepSet::Score, (find_knockouts.pipe(count_knockouts), count_meals).chain());
    rules.restock(RestockSet::Clear, clear_bodies);
}

/// A body lies for this many steps, harmless, so that all can see what happened.
pub(crate) const STEPS_ON_BOARD: u64 = 4;
/// As much as this many apples.
const KNOCKOUT_POINTS: u64 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Knockout {
    pub seat: usize,
    /// The snake that it ran into, friend or foe.
    pub by: Option<usize>,
    pub obstacle: Obstacle,
    pub cell: Cell,
    pub step: u64,
}

fn find_knockouts(game: GameView) -> Vec<Knockout> {
    let (round, step) = (game.world().resource::<Round>(), game.progress().steps);
    let crashes = game.snakes().enumerate().filter_map(|(seat, it)| Some((seat, it.crash()?)));
    let new = Vec::from_iter(crashes.filter(|&(seat, _)| round.seats[seat].died.is_none()));
    let knockout = |&(seat, Crash { obstacle, cell, .. }): &(usize, Crash)| {
        let owner = |segment: &Entity| {
            let owner = usize::from(game.world().get::<Segment>(*segment)?.seat);
            Some(owner).filter(|&owner| owner != seat && round.seats[owner].died.is_none())
        };
        let met = new.iter().find(|(other, crash)| *other != seat && crash.cell == cell);
        // A segment that can be crossed counts last, since it was hardly what stopped the snake.
        let by = (game.index().solid(cell).as_ref().and_then(owner))
            .or(met.map(|&(other, _)| other))
            .or_else(|| game.index().passables(cell).iter().filter_map(owner).min())
            .filter(|_| obstacle == Obstacle::Rival);
        Knockout { seat, by, obstacle, cell, step }
    };
    new.iter().map(knockout).collect()
}

fn count_knockouts(
    In(knockouts): In<Vec<Knockout>>,
    mut commands: Commands,
    mut snakes: Query<(&Seat, &Body, &mut Score)>,
    positions: Query<(Entity, &Position)>,
    mut round: ResMut<Round>,
    setup: Res<Setup>,
) {
    let Some(party) = &setup.party else { return };
    for knockout in knockouts {
        let returns = round.lives_left(party.contest) != Some(0);
        round.lives_used += u32::from(returns && party.contest != Contest::Feast);
        let victim = &mut round.seats[knockout.seat];
        (victim.died, victim.returns) = (Some(knockout.step), returns);
        (victim.has_shield, victim.ghost_until) = (false, 0);
        victim.tally.crashes += 1;
        victim.tally.tangles += u32::from(knockout.obstacle == Obstacle::Itself);

        let credited = knockout.by.filter(|&by| !party.are_allies(by, knockout.seat));
        for (&Seat(seat), body, mut score) in &mut snakes {
            if seat == knockout.seat {
                for (segment, &at) in positions.iter_many(body.segments()) {
                    commands.entity(segment).insert((Passable, at));
                }
            } else if Some(seat) == credited {
                round.seats[seat].tally.knockouts += 1;
                score.0 += KNOCKOUT_POINTS;
            }
        }
        round.knockouts.push(knockout);
    }
}

fn count_meals(snakes: Query<(&Seat, &Body, &Stride)>, mut round: ResMut<Round>) {
    for (seat, body, stride) in &snakes {
        let tally = &mut round.seats[seat.0].tally;
        tally.apples += u32::from(stride.eats_food());
        tally.longest = tally.longest.max(body.length() as u32);
    }
}

fn clear_bodies(
    mut commands: Commands,
    mut snakes: Query<(&Seat, &mut Body), With<Crash>>,
    positions: Query<&Position>,
    round: Res<Round>,
    progress: Res<Progress>,
) {
    let mut cells = Vec::new();
    for (seat, mut body) in snakes.iter_mut().sort::<&Seat>() {
        let is_due = |died| progress.steps == died + STEPS_ON_BOARD && !progress.is_over();
        if round.seats[seat.0].died.is_some_and(is_due) {
            cells.push(Vec::from_iter(positions.iter_many(body.segments()).map(|at| at.0)));
            body.segments.drain(..).for_each(|segment| commands.entity(segment).despawn());
            (body.vacated, body.coiled) = (None, 0);
        }
    }
    cells.into_iter().for_each(|cells| commands.run_system_cached_with(drop_apples, cells));
}
