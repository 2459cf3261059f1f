//! A boss marks its route ahead of itself, and enters only cells whose warning has run.

use super::{
    attacks::Quarry,
    body::{CELL, Link},
    fight::{Fight, Phase, RouteMark},
    hazards::Hazard,
    routes::first_move,
    scripts::{Act, Goal, Weakness},
};
use crate::rules::{Cell, GameView, placed::Gate};

pub(super) const DASH_PACE: u32 = 2 * CELL;
/// The steps for which it waits at something on its route, before it looks for another.
const PATIENCE: u32 = 4;
/// A walking boss does not step onto this many cells straight ahead of a head.
const RIGHT_OF_WAY: usize = 2;
/// A lap keeps this far from the sides.
const LAP_INSET: i32 = 2;
/// The steps for which sown debris lies.
const SOWN_STEPS: u64 = 60;
/// On its way to a gate it marks this many cells more, less one for each bite.
const GATE_LOOKAHEAD: u32 = 6;

pub(super) enum Travel {
    UnderWay,
    Blocked,
    Arrived,
}

impl Fight {
    pub(super) fn pace(&self) -> u32 {
        match self.phase {
            Phase::Charging { .. } | Phase::Diving(_) | Phase::Buried => DASH_PACE,
            _ => (self.boss.script().pace + self.bites).min(CELL),
        }
    }

    pub(super) fn mark(&mut self, link: Link, game: GameView) {
        let marked = game.progress().steps;
        self.route.push_back(RouteMark { link, marked, ready: marked + game.notice() });
    }

    /// The only way that a boss's head gets anywhere, but for coming up from below.
    pub(super) fn follow_route(&mut self, game: GameView, pace: u32) -> Travel {
        let (step, is_walking) = (game.progress().steps, pace < DASH_PACE);
        let gives_way = |cell| is_walking && is_straight_ahead(game, cell);
        let mut is_blocked = false;
        self.body.travel(pace, |body| {
            let Some(mark) = self.route.front().filter(|mark| mark.ready <= step) else {
                return false;
            };
            let link = mark.link;
            is_blocked = game.index().is_covered(link.cell) || gives_way(link.cell);
            if !is_blocked {
                body.enter(link);
                self.route.pop_front();
            }
            !is_blocked
        });
        match is_blocked {
            true => Travel::Blocked,
            false if self.route.is_empty() && self.body.lag == 0 => Travel::Arrived,
            false => Travel::UnderWay,
        }
    }

    /// True once the walk is over.
    pub(super) fn walk(&mut self, quarry: Quarry) -> bool {
        let (game, tail) = (quarry.snake.game(), self.body.tail());
        let travel = self.follow_route(game, self.pace());
        if tail != self.body.tail() {
            self.sow(game, tail);
        }
        self.waited = if let Travel::Blocked = travel { self.waited + 1 } else { 0 };
        if self.waited > 0 && self.faces_shut_gate(game) && self.rest(game, true) {
            return false;
        }
        if self.waited > PATIENCE {
            self.route.clear();
        }
        let is_planned = self.phase == Phase::Walking { cells_left: 0 };
        if !self.plan_walk(quarry) && self.route.is_empty() && self.body.lag == 0 {
            // It has shut itself in, or been shut in.
            self.body.draw_in();
        }
        is_planned && matches!(travel, Travel::Arrived)
    }

    fn faces_shut_gate(&self, game: GameView) -> bool {
        let solid = self.route.front().and_then(|mark| game.index().solid(mark.link.cell));
        self.weakness == Weakness::Gates
            && solid.is_some_and(|solid| game.world().entity(solid).contains::<Gate>())
    }

    /// Debris takes a cell over from the tail, so that cell was never open.
    fn sow(&mut self, game: GameView, cell: Cell) {
        let Act::Sow { every, .. } = self.act() else { return };
        let is_apart = |it: &Hazard| game.distance(it.cell, cell) >= every;
        if game.index().item(cell).is_none() && self.hazards.iter().all(is_apart) {
            let step = game.progress().steps;
            let (marked, lands, goes) = (step, step, step + SOWN_STEPS);
            self.hazards.push(Hazard { cell, origin: cell, marked, lands, goes });
        }
    }

    /// Marks enough of the walk that it need not wait for a warning. False if there is no way on.
    pub(super) fn plan_walk(&mut self, quarry: Quarry) -> bool {
        let game = quarry.snake.game();
        let goal = if let Act::Walk(goal, _) = self.act() { goal } else { Goal::Lap };
        let extra = if goal == Goal::Gates { GATE_LOOKAHEAD.saturating_sub(self.bites) } else { 0 };
        let lookahead = (quarry.notice as u32 * self.pace()).div_ceil(CELL) + 1 + extra;
        while let Phase::Walking { cells_left: left @ 1.. } = self.phase
            && self.route.len() < lookahead as usize
        {
            let end = self.route.back().map_or(self.body.head(), |mark| mark.link);
            let target = self.target(quarry, goal);
            let distance = |cell: Cell| match goal {
                Goal::LineUp(_) => {
                    cell.row.abs_diff(target.row).min(cell.column.abs_diff(target.column))
                }
                _ => game.distance(cell, target),
            };
            let is_unused = |cell| {
                self.route.iter().all(|mark| mark.link.cell != cell)
                    && self.body.cells().all(|it| it != cell)
                    && self.hazards.iter().all(|hazard| hazard.cell != cell)
            };
            let next = first_move(game, end, distance, is_unused);
            let is_there = next.is_some_and(|link| distance(link.cell) == 0);
            let is_spent = self.stamina == 0 && self.weakness != Weakness::Walls;
            let ends_early = is_spent || is_there && matches!(goal, Goal::LineUp(_));
            self.phase = Phase::Walking { cells_left: if ends_early { 0 } else { left - 1 } };

            let Some(next) = next else { return false };
            self.mark(next, game);
            // A corner that something stands on is passed by coming near.
            let near = if goal == Goal::Gates && !self.tires() { 0 } else { 1 };
            self.waypoint += usize::from(distance(next.cell) <= near && !aims(goal));
        }
        true
    }

    fn target(&self, quarry: Quarry, goal: Goal) -> Cell {
        let game = quarry.snake.game();
        let mut waypoints = match goal {
            Goal::Chase(aim) | Goal::LineUp(aim) => return quarry.cell(aim),
            Goal::Gates => game.cells_with::<Gate>(),
            Goal::Lap => Vec::new(),
        };
        let is_shut = |cell| game.item::<Gate>(cell).is_none();
        waypoints.retain(|&gate| !is_shut(gate));
        if waypoints.len() < 2 {
            let size = game.rules().size;
            let (low, right) = (i32::from(size.height) - 1, i32::from(size.width) - 1);
            let (top, left) = (LAP_INSET.min(low / 2), LAP_INSET.min(right / 2));
            let corners =
                [(top, right - left), (low - top, right - left), (low - top, left), (top, left)];
            waypoints.extend(corners.map(|(row, column)| Cell::new(row, column)));
        }
        waypoints[self.waypoint % waypoints.len()]
    }
}

fn aims(goal: Goal) -> bool {
    matches!(goal, Goal::Chase(_) | Goal::LineUp(_))
}

fn is_straight_ahead(game: GameView, cell: Cell) -> bool {
    game.living().any(|snake| {
        let onward = |&from: &Cell| game.destination(from, snake.heading());
        std::iter::successors(Some(snake.head()), onward)
            .take(RIGHT_OF_WAY + 1)
            .any(|it| it == cell)
    })
}
