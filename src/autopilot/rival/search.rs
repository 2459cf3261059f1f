//! Looking ahead as if nearby snakes will do their worst: minimax with alpha-beta pruning, a step
//! deeper at a time.

use rand::{rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    aims::{Aims, Style},
    board::{Board, Targets},
    evaluation::Evaluator,
};
use crate::{
    autopilot::map::{Map, Move, Node},
    rules::{Direction, MOST_SNAKES, SnakeView},
};

/// How far a search may go.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    most_steps: u32,
    /// Each cell that an evaluation goes through is a node, and a move counts as [`NODES_A_MOVE`].
    /// The first step is searched whatever it costs.
    most_nodes: u32,
    /// How many other snakes have all their moves tried. The rest keep on as best they can.
    most_rivals: usize,
    style: Style,
}

impl Effort {
    pub const HARD: Self = Self {
        most_steps: 1,
        most_nodes: 0,
        most_rivals: 1,
        style: Style { early_ground: 8, food: 60, pickup: 30, lead: 0 },
    };
    pub const EXPERT: Self = Self {
        most_steps: 12,
        most_nodes: 70_000,
        most_rivals: MOST_SNAKES,
        style: Style { early_ground: 2, food: 100, pickup: 60, lead: 1500 },
    };
}

const NODES_A_MOVE: u32 = 16;

pub(super) fn choose(
    map: &Map,
    snake: SnakeView,
    effort: Effort,
    chance: &mut Xoshiro256PlusPlus,
) -> Option<Direction> {
    let (board, aims) = (Board::new(map, snake), Aims::of(snake, effort.style));
    let mut moves = Vec::from_iter(map.moves(map.node(snake.head())));
    moves.shuffle(chance);
    let mut search = Search { board, aims, effort, evaluator: Evaluator::default(), snake };
    let most_steps = if moves.len() > 1 { effort.most_steps } else { 0 };
    for steps in 1..=most_steps {
        // The best so far goes first, so a search that is cut short can only have found a better.
        let (best, is_complete) = search.best_of(&moves, steps);
        moves[..=best].rotate_right(1);
        if !is_complete {
            break;
        }
    }
    moves.first().map(|best| best.way)
}

struct Search<'s> {
    board: Board<'s>,
    aims: Aims,
    effort: Effort,
    evaluator: Evaluator,
    snake: SnakeView<'s>,
}

/// Alpha and beta: a worth that is at most `low`, or at least `high`, changes nothing.
#[derive(Clone, Copy)]
struct Window {
    low: i32,
    high: i32,
}

impl Search<'_> {
    /// The place of the best move, and whether all were weighed. The first step always is.
    fn best_of(&mut self, moves: &[Move], steps: u32) -> (usize, bool) {
        let (mut best, mut window) = (0, Window { low: i32::MIN, high: i32::MAX });
        for (place, own) in moves.iter().enumerate() {
            match self.weigh(Some(own.to), steps, window) {
                None => return (best, false),
                Some(worth) if worth > window.low => (best, window.low) = (place, worth),
                Some(_) => {}
            }
        }
        (best, true)
    }

    /// The worth of the position, with this many steps to go. `None` if the budget has run out.
    fn worth(&mut self, steps: u32, mut window: Window) -> Option<i32> {
        if steps == 0 || !self.board.snakes[self.aims.seat].is_alive {
            return Some(self.evaluator.evaluate(&self.board, &self.aims));
        }
        if self.evaluator.cost > self.effort.most_nodes {
            return None;
        }
        let mut best = i32::MIN;
        for target in self.choices(self.aims.seat) {
            best = best.max(self.weigh(target, steps, window)?);
            window.low = window.low.max(best);
            if best >= window.high {
                break;
            }
        }
        Some(best)
    }

    /// The worth of one move, after the worst that the others can do.
    fn weigh(&mut self, own: Option<Node>, steps: u32, window: Window) -> Option<i32> {
        let snakes = &self.board.snakes;
        let others = (0..MOST_SNAKES).filter(|&it| it != self.aims.seat && snakes[it].is_alive);
        let head = snakes[self.aims.seat].head;
        let mut others =
            Vec::from_iter(others.map(|it| (self.distance(head, snakes[it].head), it)));
        others.sort_unstable();

        let mut targets: Targets = [None; MOST_SNAKES];
        targets[self.aims.seat] = own;
        let mut rivals = Vec::new();
        for (distance, seat) in others {
            // One that cannot get near in the steps that are left has no reply worth trying.
            let matters = rivals.is_empty() || distance <= 2 * steps;
            if matters && (rivals.len() < self.effort.most_rivals || distance <= 2) {
                rivals.push(seat);
            } else {
                targets[seat] =
                    self.board.targets(seat).max_by_key(|&to| self.board.map.steps_open(to));
            }
        }
        self.reply(targets, &rivals, steps, window)
    }

    fn reply(
        &mut self,
        mut targets: Targets,
        rivals: &[usize],
        steps: u32,
        mut window: Window,
    ) -> Option<i32> {
        let Some((&seat, rest)) = rivals.split_first() else {
            self.evaluator.cost += NODES_A_MOVE;
            let undo = self.board.make(&targets);
            let worth = self.worth(steps - 1, window);
            self.board.take_back(undo);
            return worth;
        };
        let mut worst = i32::MAX;
        for target in self.choices(seat) {
            targets[seat] = target;
            worst = worst.min(self.reply(targets, rest, steps, window)?);
            window.high = window.high.min(worst);
            if worst <= window.low {
                break;
            }
        }
        Some(worst)
    }

    /// A snake with no safe move has one choice, which is to die.
    fn choices(&self, seat: usize) -> impl Iterator<Item = Option<Node>> + use<> {
        let (mut targets, mut count) = ([None; 4], 0);
        for target in self.board.targets(seat) {
            targets[count] = Some(target);
            count += 1;
        }
        targets.into_iter().take(count.max(1))
    }

    fn distance(&self, one: Node, other: Node) -> u32 {
        self.snake.game().distance(self.board.map.cell(one), self.board.map.cell(other))
    }
}
