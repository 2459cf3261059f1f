//! A crash costs the chain, half the length and some seconds. The snake then waits for a turn.

use std::time::Duration;

use bevy::prelude::*;

use super::{Chain, Happening, Perk, Rush};
use crate::rules::{
    Body, Cell, Direction, GameView, NextHeading, RuleSet, Shrink, SnakeView, StepSet, Stride,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.moves.pardons.push(|_, _| true);
    let is_halted = |strides: Query<&Stride>| strides.iter().any(|stride| stride.halts);
    rules.add(StepSet::Score, judge.pipe(carry_out));
    rules.add(StepSet::Score, free_snake.run_if(is_halted));
}

const COST: Duration = Duration::from_secs(4);
const ALL_IN_COST: Duration = Duration::from_secs(12);
const HELMETS: u32 = 2;
/// The nearest segment that a head can turn into. Only a program can turn back into the neck.
const FIRST_CUT: usize = 3;

impl Rush {
    fn helmets_left(&self) -> u32 {
        if self.has(Perk::Helmet) { HELMETS - self.helmets_used } else { 0 }
    }
}

struct Halt {
    snake: Entity,
    step: u64,
    head: Cell,
    length: usize,
    result: Consequence,
}

enum Consequence {
    /// It has been paid for.
    Waiting,
    /// Only this many segments stay.
    Cut(usize),
    Bounce(Direction),
    Helmet,
    Crash,
}

fn judge(game: GameView, rush: Res<Rush>) -> Option<Halt> {
    let snake = game.living().find(|snake| snake.is_halted())?;
    let (head, heading) = (snake.head(), snake.part::<Stride>().heading);
    let into = game.destination(head, heading).unwrap_or(head.toward(heading));
    let bitten = snake.cells().position(|cell| cell == into);
    let result = match bitten {
        Some(place @ FIRST_CUT..) if rush.has(Perk::Scissors) => Consequence::Cut(place),
        _ if rush.is_stopped => Consequence::Waiting,
        None if rush.has(Perk::Bumpers)
            && let Some(way) = roomier_side(snake, heading) =>
        {
            Consequence::Bounce(way)
        }
        _ if rush.helmets_left() > 0 => Consequence::Helmet,
        _ => Consequence::Crash,
    };
    let step = game.progress().steps;
    Some(Halt { snake: snake.entity(), step, head, length: snake.length(), result })
}

fn roomier_side(snake: SnakeView, heading: Direction) -> Option<Direction> {
    let game = snake.game();
    let room = |&way: &Direction| {
        let onward = |&from: &Cell| game.destination(from, way).filter(|&to| !game.is_blocked(to));
        std::iter::successors(Some(snake.head()), onward).take(10).count()
    };
    let sides = [heading.clockwise(), heading.anticlockwise()].into_iter();
    sides.filter(|&way| way != snake.heading().opposite() && snake.is_safe(way)).max_by_key(room)
}

fn carry_out(In(halt): In<Option<Halt>>, mut commands: Commands, mut rush: ResMut<Rush>) {
    rush.is_stopped = false;
    let Some(Halt { snake, step, head, length, result }) = halt else { return };
    let what = match result {
        Consequence::Waiting => {
            rush.is_stopped = true;
            return;
        }
        Consequence::Cut(kept) => {
            commands.trigger(Shrink { snake, by: length - kept });
            Happening::Spared(Perk::Scissors)
        }
        Consequence::Bounce(way) => {
            commands.entity(snake).insert(NextHeading(way));
            Happening::Spared(Perk::Bumpers)
        }
        Consequence::Helmet => {
            rush.helmets_used += 1;
            rush.is_stopped = true;
            Happening::Spared(Perk::Helmet)
        }
        Consequence::Crash => {
            let cost = if rush.has(Perk::AllIn) { ALL_IN_COST } else { COST };
            commands.trigger(Shrink { snake, by: length / 2 });
            rush.chain = Chain::default();
            rush.time_lost += cost;
            rush.tally.crashes += 1;
            rush.is_stopped = true;
            Happening::Crash { cost }
        }
    };
    rush.note(step, head, what);
}

/// One that is shut in loses more on each step, until it can turn or back out.
fn free_snake(mut commands: Commands, game: GameView) {
    for snake in game.living() {
        if !Direction::ALL.into_iter().any(|way| snake.is_safe(way)) {
            commands.trigger(Shrink { snake: snake.entity(), by: snake.length() / 2 });
            commands.entity(snake.entity()).entry::<Body>().and_modify(|mut it| it.coiled = 0);
        }
    }
}
