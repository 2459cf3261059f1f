//! What a game's moves show, found by playing its replay again. So the rules know nothing of feats,
//! and a game that was continued counts as if it had never stopped.

use std::time::Duration;

use bevy::platform::collections::HashSet;

use super::{Stat, Stats};
use crate::rules::{Cell, Direction, GameView, Meal, Outcome, Setup, Simulation, Stride, Twist};

/// Apples are quick while each comes within this long of the last.
const QUICK: Duration = Duration::from_secs(2);
/// A bonus is late with this many steps left, or fewer.
const LATE_STEPS: u64 = 2;
/// A smaller board makes no grand tour.
const LEAST_TOUR: u64 = 200;

/// Of a game with one snake.
pub(crate) fn tally_moves(
    setup: &Setup,
    moves: impl Iterator<Item = Direction>,
    stats: &mut Stats,
) {
    let Ok(mut game) = Simulation::new(setup.clone()) else { return };
    let (mut steering, mut eating, mut travel) = <(Steering, Eating, Travel)>::default();
    travel.visited.extend(game.view().snake().cells());
    for heading in moves {
        let before = Before::of(game.view(), heading);
        game.steer(0, heading);
        game.step();
        let snake = game.view().snake();
        let stride = game.world().get::<Stride>(snake.entity()).filter(|it| it.is_moving());
        if let Some(stride) = stride {
            steering.note(&before, stats);
            eating.note(game.view(), stride, steering.has_turned_left, stats);
            travel.note(game.view(), &before, stride, stats);
        }
    }
    travel.finish(game.view(), stats);
    tally_rush(game.view(), stats);
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Left,
    Right,
}

/// How things stood as a step began.
struct Before {
    turn: Option<Turn>,
    /// It turned where going on would have been a crash.
    is_close_shave: bool,
    tail: Option<Cell>,
}

impl Before {
    fn of(game: GameView, heading: Direction) -> Self {
        let snake = game.snake();
        let turn = match snake.heading() {
            last if heading == last.clockwise() => Some(Turn::Right),
            last if heading == last.anticlockwise() => Some(Turn::Left),
            _ => None,
        };
        // A snake that has been stopped has all the time in the world.
        let is_close_shave = turn.is_some()
            && !snake.is_halted()
            && snake.preview(snake.heading()).is_some_and(|onward| !onward.is_moving());
        Self { turn, is_close_shave, tail: snake.cells().next_back() }
    }
}

#[derive(Default)]
struct Steering {
    last_turn: Option<Turn>,
    has_turned_left: bool,
    u_turns: u64,
    stairs: u64,
    close_shaves: u64,
}

impl Steering {
    fn note(&mut self, before: &Before, stats: &mut Stats) {
        let is_u_turn = before.turn.is_some() && before.turn == self.last_turn;
        self.u_turns += u64::from(is_u_turn);
        self.stairs = match before.turn {
            None => 0,
            Some(_) if is_u_turn => 1,
            Some(_) => self.stairs + 1,
        };
        self.close_shaves += u64::from(before.is_close_shave);
        self.has_turned_left |= before.turn == Some(Turn::Left);
        self.last_turn = before.turn;
        stats.note(Stat::U_TURNS, self.u_turns);
        stats.note(Stat::STAIRS, self.stairs);
        stats.note(Stat::CLOSE_SHAVES, self.close_shaves);
    }
}

#[derive(Default)]
struct Eating {
    last_apple: Duration,
    quick_apples: u64,
    steps_unfed: u64,
    bonuses: u64,
    poisons: u64,
}

impl Eating {
    fn note(&mut self, game: GameView, stride: &Stride, has_turned_left: bool, stats: &mut Stats) {
        let progress = game.progress();
        self.steps_unfed = if stride.meal().is_some() { 0 } else { self.steps_unfed + 1 };
        stats.note(Stat::STEPS_UNFED, self.steps_unfed);
        match stride.meal() {
            // Rush lays its apples in rows.
            Some(Meal::Food(_)) if !game.rules().is_rush() => {
                let is_quick = progress.time <= self.last_apple + QUICK;
                self.quick_apples = if is_quick { self.quick_apples + 1 } else { 1 };
                self.last_apple = progress.time;
                stats.note(Stat::QUICK_APPLES, self.quick_apples);
                if !has_turned_left {
                    stats.note(Stat::APPLES_BY_RIGHT_TURNS, progress.own_foods());
                }
            }
            Some(Meal::Bonus(bonus)) => {
                self.bonuses += 1;
                stats.note(Stat::BONUSES, self.bonuses);
                stats.note(Stat::LATE_BONUS, bonus.steps_left(progress.steps) <= LATE_STEPS);
            }
            Some(Meal::Poison) => {
                self.poisons += 1;
                stats.note(Stat::POISONS, self.poisons);
            }
            _ => {}
        }
    }
}

#[derive(Default)]
struct Travel {
    visited: HashSet<Cell>,
    wraps: u64,
}

impl Travel {
    fn note(&mut self, game: GameView, before: &Before, stride: &Stride, stats: &mut Stats) {
        self.visited.extend([stride.entry(), stride.to]);
        self.wraps += u64::from(!game.rules().size.contains(stride.from.toward(stride.heading)));
        if !game.rules().is_rush() && !game.rules().twists.has(Twist::Zen) {
            stats.note(Stat::LENGTH, game.snake().length() as u64);
        }
        if before.tail == Some(stride.to) {
            stats.note(Stat::TAIL_CHASE, game.snake().length() as u64);
        }
    }

    fn finish(&self, game: GameView, stats: &mut Stats) {
        let size = game.rules().size;
        let (bottom, right) = (i32::from(size.height) - 1, i32::from(size.width) - 1);
        let corners = [0, bottom].map(|row| [0, right].map(|column| Cell::new(row, column)));
        let reached = corners.as_flattened().iter().filter(|&it| self.visited.contains(it));
        stats.note(Stat::CORNERS, reached.count() as u64);
        stats.note(Stat::WRAPS, self.wraps);
        let floor = u64::from(size.area()).saturating_sub(game.walls().len() as u64);
        if floor >= LEAST_TOUR {
            stats.note(Stat::VISITED_PERCENT, 100 * self.visited.len() as u64 / floor);
        }
    }
}

fn tally_rush(game: GameView, stats: &mut Stats) {
    let Some(rush) = game.rush() else { return };
    let has_lasted = game.progress().outcome == Some(Outcome::TimeUp);
    stats.note(Stat::MULTIPLIER, rush.tally.best_multiplier);
    stats.note(Stat::CHAIN, rush.tally.longest_chain);
    stats.note(Stat::GRAZES, rush.tally.grazes);
    stats.note(Stat::PERKS, rush.perks.len() as u64);
    stats.note(Stat::CLEAN_RUSH, has_lasted && rush.tally.crashes == 0);
}
