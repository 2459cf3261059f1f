//! In a feast and in co-op, a dead snake comes back on its start.

use bevy::prelude::*;

use super::{Contest, Round};
use crate::rules::{
    Crash, Direction, GameView, Heading, NextHeading, RuleSet, Setup, Start, StepSet, Stride,
    dice::Purpose, picker::FreeCells, spawn::spawn_body,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    if rules.setup.party.as_ref().is_some_and(|party| party.contest != Contest::Survival) {
        rules.moves.kept_clear.extend(rules.setup.level.starts.iter().map(|start| start.cell));
        rules.add(StepSet::Restock, bring_back);
    }
}

/// From a crash to the return.
pub(crate) const STEPS_AWAY: u64 = 18;
/// For this long a crash only stops it, while its player finds it again.
const SAFE_STEPS: u64 = 14;
/// It waits this long for its own start to clear, and then takes any place.
const MOST_WAIT: u64 = 6;

/// It is exclusive, since each body must be on the board before room is sought for the next.
fn bring_back(world: &mut World) {
    let game = GameView::new(world);
    let (step, seats) = (game.progress().steps, world.resource::<Round>().seats);
    let snakes = Vec::from_iter(game.snakes().map(|snake| snake.entity()));
    for (seat, (snake, state)) in snakes.into_iter().zip(seats).enumerate() {
        let game = GameView::new(world);
        let due = state.died.filter(|_| state.returns && !game.progress().is_over());
        let waited = due.and_then(|died| step.checked_sub(died + STEPS_AWAY));
        let Some(start) = waited.and_then(|waited| place_for(game, seat, waited)) else {
            continue;
        };
        let (Start { cell, heading }, setup) = (start, world.resource::<Setup>().clone());
        let body = spawn_body(world, &setup, seat, start);
        let stride = Stride { seat, heading, from: cell, to: cell, ..default() };
        let alive = (body, stride, Heading(heading), NextHeading(heading));
        world.entity_mut(snake).remove::<Crash>().insert(alive);
        let state = &mut world.resource_mut::<Round>().into_inner().seats[seat];
        (state.died, state.returns, state.safe_until) = (None, false, step + SAFE_STEPS);
    }
}

impl GameView<'_> {
    pub(crate) fn start_of(self, seat: usize) -> Option<Start> {
        self.setup().level.starts.get(seat).copied()
    }
}

fn place_for(game: GameView, seat: usize, waited: u64) -> Option<Start> {
    let free = FreeCells::of(game);
    let has_room = |&Start { cell, heading }: &Start| {
        let ahead = game.destination(cell, heading);
        game.index().is_free(cell) && ahead.is_some_and(|ahead| !game.is_blocked(ahead))
    };
    let facing =
        |cell| Direction::ALL.map(|heading| Start { cell, heading }).into_iter().find(has_room);
    let elsewhere = || {
        let number = game.progress().steps as u32;
        facing(free.pick_open(Purpose::named("return"), number, |cell| facing(cell).is_some())?)
    };
    let own = game.start_of(seat).filter(has_room);
    own.or_else(|| if waited >= MOST_WAIT { elsewhere() } else { None })
}
