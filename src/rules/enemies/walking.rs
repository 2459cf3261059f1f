//! A boss marks its route ahead of itself, and enters only cells whose warning has run.

use super::{
    attacks::Opponent,
    body::{CELL, Link},
    debris::Debris,
    fight::{BossPhase, Fight, RouteMark},
    routes::first_move,
    scripts::{Act, Goal},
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
const GATE_LOOKAHEAD: u32 = 7;

pub(super) enum Travel {
    UnderWay,
    Blocked,
    Arrived,
}

impl Fight {
    pub(super) fn pace(&self) -> u32 {
        match self.phase {
            BossPhase::Charging { .. } | BossPhase::Diving(_) | BossPhase::Buried => DASH_PACE,
            _ => (self.boss.script().pace + self.bites).min(CELL),
        }
    }

    pub(super) fn mark(&mut self, link: Link, game: GameView) {
        let marked = game.progress().steps;
        self.route.push_back(RouteMark { link, marked, ready: marked + game.warning_steps() });
    }

    /// The only way that a boss's head gets anywhere, but for coming up from below.
    pub(super) fn follow_route(&mut self, game: GameView, pace: u32) -> Travel {
        let step = game.progress().steps;
        // It gives way to a head, except in a dash. One that does not tire does so even then, since
        // it rams gates along a route that was marked as a walk.
        let is_careful = pace < DASH_PACE || !self.tires();
        let gives_way = |cell| is_careful && is_straight_ahead(game, cell);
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
    pub(super) fn walk(&mut self, opponent: Opponent) -> bool {
        let (game, tail) = (opponent.snake.game(), self.body.tail());
        // It takes a gate that shuts on its route for a challenge, and tries to ram it.
        let is_shut = |mark: &RouteMark| is_shut_gate(game, mark.link.cell);
        if let Some(gate) = self.route.iter().position(is_shut).filter(|_| !self.tires()) {
            self.route.truncate(gate + 1);
            self.begin(BossPhase::Charging { is_reckless: false }, game);
            self.body.halt();
            return false;
        }
        let travel = self.follow_route(game, self.pace());
        if tail != self.body.tail() {
            self.sow(game, tail);
        }
        self.waited = if let Travel::Blocked = travel { self.waited + 1 } else { 0 };
        if self.waited > PATIENCE {
            self.route.clear();
        }
        let is_planned = self.phase == BossPhase::Walking { cells_left: 0 };
        if !self.plan_walk(opponent) && self.route.is_empty() && self.body.lag == 0 {
            // It has shut itself in, or been shut in.
            self.body.draw_in();
        }
        is_planned && matches!(travel, Travel::Arrived)
    }

    /// Debris takes a cell over from the tail, so that cell was never open.
    fn sow(&mut self, game: GameView, cell: Cell) {
        let Act::Sow { every, .. } = self.act() else { return };
        let is_apart = |it: &Debris| game.distance(it.cell, cell) >= every;
        if game.index().item(cell).is_none() && self.debris.iter().all(is_apart) {
            let step = game.progress().steps;
            let (marked, lands, goes) = (step, step, step + SOWN_STEPS);
            self.debris.push(Debris { cell, origin: cell, marked, lands, goes });
        }
    }

    /// Marks enough of the walk that it need not wait for a warning. False if there is no way on.
    pub(super) fn plan_walk(&mut self, opponent: Opponent) -> bool {
        let game = opponent.snake.game();
        let goal = if let Act::Walk(goal, _) = self.act() { goal } else { Goal::Lap };
        if goal == Goal::Gates && self.route.is_empty() {
            self.seek_open_gate(game, goal, self.waypoint);
        }
        let extra = if goal == Goal::Gates { GATE_LOOKAHEAD.saturating_sub(self.bites) } else { 0 };
        let lookahead = (opponent.warning_steps as u32 * self.pace()).div_ceil(CELL) + 1 + extra;
        while let BossPhase::Walking { cells_left: left @ 1.. } = self.phase
            && self.route.len() < lookahead as usize
        {
            let end = self.route.back().map_or(self.body.head(), |mark| mark.link);
            let target = self.target(opponent, goal);
            let distance = |cell: Cell| match goal {
                Goal::LineUp(_) => {
                    cell.row.abs_diff(target.row).min(cell.column.abs_diff(target.column))
                }
                _ => game.distance(cell, target),
            };
            // A route over an edge or through a portal would be hard to read.
            let is_allowed = |from: Cell, Link { cell, entered }| {
                from.toward(entered) == cell
                    && self.route.iter().all(|mark| mark.link.cell != cell)
                    && self.body.cells().all(|it| it != cell)
                    && self.debris.iter().all(|lump| lump.cell != cell)
            };
            let next = first_move(game, end, distance, is_allowed);
            let is_there = next.is_some_and(|link| distance(link.cell) == 0);
            let ends_early = is_there && matches!(goal, Goal::LineUp(_));
            self.phase = BossPhase::Walking { cells_left: if ends_early { 0 } else { left - 1 } };

            let Some(next) = next else { return false };
            self.mark(next, game);
            if matches!(goal, Goal::Lap | Goal::Gates) {
                self.pass_waypoint(game, goal, next.cell);
            }
        }
        true
    }

    fn target(&self, opponent: Opponent, goal: Goal) -> Cell {
        if let Goal::Chase(aim) | Goal::LineUp(aim) = goal {
            return opponent.cell(aim);
        }
        let waypoints = waypoints(opponent.snake.game(), goal);
        waypoints[self.waypoint % waypoints.len()]
    }

    /// It keeps to a waypoint until its route is there, however the gates flip. One that it cannot
    /// enter is passed by coming near.
    fn pass_waypoint(&mut self, game: GameView, goal: Goal, end: Cell) {
        let waypoints = waypoints(game, goal);
        let target = waypoints[self.waypoint % waypoints.len()];
        if game.distance(end, target) <= u32::from(game.item::<Gate>(target).is_none()) {
            self.seek_open_gate(game, goal, self.waypoint + 1);
        }
    }

    /// It makes for the first open gate from this waypoint on, or else for that waypoint.
    fn seek_open_gate(&mut self, game: GameView, goal: Goal, first: usize) {
        let waypoints = waypoints(game, goal);
        let is_open = |&it: &usize| game.item::<Gate>(waypoints[it % waypoints.len()]).is_some();
        self.waypoint = (first..first + waypoints.len() - 1).find(is_open).unwrap_or(first);
    }
}

pub(super) fn is_shut_gate(game: GameView, cell: Cell) -> bool {
    game.solid(cell).is_some_and(|solid| solid.contains::<Gate>())
}

/// Never empty.
fn waypoints(game: GameView, goal: Goal) -> Vec<Cell> {
    let mut cells = if goal == Goal::Gates { game.cells_with::<Gate>() } else { Vec::new() };
    if cells.len() < 2 {
        let size = game.rules().size;
        let (bottom, side) = (i32::from(size.height) - 1, i32::from(size.width) - 1);
        let (top, left) = (LAP_INSET.min(bottom / 2), LAP_INSET.min(side / 2));
        let (low, right) = (bottom - top, side - left);
        let corners = [(top, right), (low, right), (low, left), (top, left)];
        cells.extend(corners.map(|(row, column)| Cell::new(row, column)));
    }
    cells
}

fn is_straight_ahead(game: GameView, cell: Cell) -> bool {
    game.living().any(|snake| {
        let onward = |&from: &Cell| game.destination(from, snake.heading());
        std::iter::successors(Some(snake.head()), onward)
            .take(RIGHT_OF_WAY + 1)
            .any(|it| it == cell)
    })
}
