//! Each snake finds what it is about to hit, or to push.

use bevy::prelude::*;

use super::{
    Body, Cell, CellIndex, GameView, Obstacle, Pushable, RuleSet, Segment, Setup, Stride, Timed,
    Uncrushable, move_rules::MoveRules, step::CollideSet, stride::Push, strides::Strides,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add_to(CollideSet::Hazards, find_crashes.run_if(is_anything_ahead));
}

/// Adds what is needed only with certain modules, once they all have had their say.
pub(super) fn finish(rules: &mut RuleSet) {
    if !rules.moves.pardons.is_empty() {
        rules.add_to(CollideSet::Forgive, forgive_crashes);
    }
    if rules.setup.snake_count() > 1 {
        rules.add_to(CollideSet::Resolve, resolve_rivals);
    }
}

/// Whether snakes and what is [`Timed`] count as obstacles. One who plans ahead knows better where
/// they will be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bodies {
    Solid,
    Ignored,
}

fn is_anything_ahead(
    strides: Query<&Stride>,
    index: Res<CellIndex>,
    setup: Res<Setup>,
    moves: Res<MoveRules>,
) -> bool {
    let is_bare = |cell| setup.rules.size.contains(cell) && index.is_free(cell);
    moves.all_hazards().next().is_some() || strides.iter().any(|stride| !is_bare(stride.to))
}

fn find_crashes(mut strides: Strides) {
    strides.change_each(|game, stride| find_crash(game, stride, Bodies::Solid));
}

pub(super) fn find_crash(game: GameView, stride: &mut Stride, bodies: Bodies) {
    let mut obstacle = obstacle_on(game, stride.to, stride, bodies);
    let pushable = |&solid: &Entity| game.world().entity(solid).contains::<Pushable>();
    if let Some(entity) = game.index().solid(stride.to).filter(pushable) {
        // It cannot take a portal that is left to chance.
        let to = game.lead(stride.to, stride.heading).unwrap_or(Cell::NOWHERE);
        stride.push = Some(Push { entity, to });
        let is_jammed = obstacle_on(game, to, stride, bodies).is_some()
            || game.item::<Uncrushable>(to).is_some();
        obstacle = obstacle.filter(|_| is_jammed);
    }
    let guard = || {
        let named = || game.item(stride.entry()).copied().unwrap_or(Obstacle::Guard);
        game.is_guarded(stride.entry(), stride.heading).then(named)
    };
    let hazard = || match bodies {
        Bodies::Solid => game.move_rules().all_hazards().find_map(|it| it(game, stride)),
        Bodies::Ignored => game.move_rules().hazards.iter().find_map(|it| it(game, stride)),
    };
    if let Some(obstacle) = obstacle.or_else(guard).or_else(hazard) {
        stride.crash_into(obstacle);
    }
}

/// A living rival's tail is left to [`resolve_rivals`], since it depends on that snake's move.
fn obstacle_on(game: GameView, cell: Cell, stride: &Stride, bodies: Bodies) -> Option<Obstacle> {
    if !game.rules().size.contains(cell) {
        return Some(Obstacle::Edge);
    }
    let solid = game.solid(cell)?;
    let Some(segment) = solid.get::<Segment>() else {
        let counts = bodies == Bodies::Solid || !solid.contains::<Timed>();
        return counts.then(|| solid.get().copied().unwrap_or(Obstacle::Wall));
    };
    let seat = usize::from(segment.seat);
    let owner = game.snakes().nth(seat).filter(|_| bodies == Bodies::Solid)?;
    if cell == stride.to && game.move_rules().crossings.iter().any(|may| may(game, stride)) {
        return None;
    }
    let is_tail = owner.part::<Body>().tail() == Some(solid.id()) && owner.crash().is_none();
    if seat == stride.seat {
        (!is_tail || stride.grows).then_some(Obstacle::Itself)
    } else {
        (!is_tail).then_some(Obstacle::Rival)
    }
}

fn forgive_crashes(mut strides: Strides) {
    strides.change_each(forgive);
}

pub(super) fn forgive(game: GameView, stride: &mut Stride) {
    let pardons = &game.move_rules().pardons;
    if stride.crash.is_some() && pardons.iter().any(|pardon| pardon(game, stride)) {
        let to = stride.from;
        *stride = Stride { to, halts: true, crash: None, bite: None, push: None, ..*stride };
    }
}

/// A snake that crashes or halts keeps its tail in place, which can doom one that follows it.
fn resolve_rivals(mut strides: Strides) {
    strides.change_all(|game, strides| {
        loop {
            // All are found before any is stopped, so that no seat has an edge.
            let meets_rival = |&one: &usize| {
                let mut others = strides.iter().filter(|other| other.seat != strides[one].seat);
                strides[one].is_moving() && others.any(|other| meets(game, &strides[one], other))
            };
            let doomed: Vec<usize> = (0..strides.len()).filter(meets_rival).collect();
            if doomed.is_empty() {
                break;
            }
            for one in doomed {
                strides[one].crash_into(Obstacle::Rival);
                forgive(game, &mut strides[one]);
            }
        }
    });
}

/// Two go for one cell or for each other's, or one goes for a tail that stays.
fn meets(game: GameView, one: &Stride, other: &Stride) -> bool {
    if game.move_rules().right_of_way.iter().any(|has_it| has_it(game, one, other)) {
        return false;
    }
    // One that a guard or a jammed crate stops gets into nobody's way.
    let claims = |stride: &Stride| {
        let hit = stride.crash.map(|crash| crash.obstacle);
        let gets_there = !matches!(hit, Some(Obstacle::Guard | Obstacle::Arrow | Obstacle::Crate));
        [Some(stride.to), stride.pushes_to()].into_iter().flatten().filter(move |_| gets_there)
    };
    let tail = game.snakes().nth(other.seat).and_then(|snake| snake.cells().next_back());
    let staying_tail = tail
        .filter(|&tail| (other.grows || !other.is_moving()) && game.index().solid(tail).is_some());
    (one.to == other.from && other.to == one.from)
        || claims(one).any(|cell| Some(cell) == staying_tail || claims(other).any(|it| it == cell))
}
