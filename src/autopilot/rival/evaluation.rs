//! How good a position is for one snake: the ground that it gets to first, and the food on it.

use std::cmp::Reverse;

use super::{
    aims::Aims,
    board::{Board, MEAL, Prize},
};
use crate::{autopilot::map::Node, rules::MOST_SNAKES};

/// On a vast board, ground beyond this many steps is nobody's.
const FARTHEST: u32 = 30;
/// A cell that stays open for this many steps is as good as any.
const LASTING: u32 = 48;
const DEATH: i32 = -1_000_000;
/// A later death leaves a rival more time to err.
const STEP_OF_LIFE: i32 = 1000;
/// The cost of each cell by which its ground is too small for a snake.
const CRAMP: i32 = 600;
/// The worth of each step for which some of its ground stays open, up to that many.
const REFUGE: i32 = 100;
const REFUGE_STEPS: u32 = 24;
/// A prize draws a snake from this far. Taking it is worth a little more than all those steps.
const PULL_STEPS: u32 = 20;
const TAKEN_STEPS: i32 = 24;

/// What one snake gets to before any other.
#[derive(Clone, Copy, Default)]
struct Ground {
    cells: i32,
    /// The cells, each by how long it stays open.
    worth: i32,
    /// How long the last of them stays open.
    refuge: u32,
    steps_to_food: Option<u32>,
    steps_to_pickup: Option<u32>,
}

/// The working memory of an evaluation, kept to save allocating it.
#[derive(Default)]
pub(super) struct Evaluator {
    /// For each cell, the last evaluation that claimed it.
    claimed: Vec<u32>,
    evaluations: u32,
    queue: Vec<Claim>,
    /// Cells gone through so far, which is what a search is charged for.
    pub cost: u32,
}

#[derive(Clone, Copy)]
struct Claim {
    node: u32,
    seat: u8,
    steps: u16,
}

impl Evaluator {
    pub fn evaluate(&mut self, board: &Board, aims: &Aims) -> i32 {
        let own = &board.snakes[aims.seat];
        let foes = || (0..MOST_SNAKES).filter(|&it| aims.is_foe[it] && board.snakes[it].is_alive);
        let foe_count = foes().count() as i32;
        if !own.is_alive {
            return DEATH + STEP_OF_LIFE * board.steps as i32 - aims.knockout * foe_count;
        }
        let grounds = self.divide(board, aims.seat);
        let safety = |seat: usize| {
            let Ground { cells, worth, refuge, .. } = grounds[seat];
            let cramp = (board.snakes[seat].length.min(FARTHEST as i32) + 2 - cells).max(0);
            worth * aims.ground / LASTING as i32 - cramp * CRAMP
                + refuge.min(REFUGE_STEPS) as i32 * REFUGE
        };
        let prizes = |seat: usize| {
            let (ground, snake) = (&grounds[seat], &board.snakes[seat]);
            let pull = |taken: i32, steps: Option<u32>| {
                taken * TAKEN_STEPS / MEAL - steps.unwrap_or(PULL_STEPS).min(PULL_STEPS) as i32
            };
            aims.food * pull(snake.meals, ground.steps_to_food)
                + aims.pickup * pull(snake.pickups, ground.steps_to_pickup)
        };
        let longest = foes().map(|foe| board.snakes[foe].length).max().unwrap_or(0);
        let theirs: i32 = foes().map(|foe| safety(foe) + prizes(foe) / 2).sum();
        let ours =
            safety(aims.seat) + prizes(aims.seat) + aims.lead * (own.length - longest).clamp(-2, 2);
        ours - theirs / foe_count.max(1) - aims.knockout * foe_count
    }

    /// One search from all heads at once. A tie goes to whoever would win the head-on.
    fn divide(&mut self, board: &Board, own: usize) -> [Ground; MOST_SNAKES] {
        self.evaluations += 1;
        self.claimed.resize(board.prizes.len(), 0);
        let mut seats: [usize; MOST_SNAKES] = std::array::from_fn(|seat| seat);
        let rank = |seat: usize| if board.is_party { board.snakes[seat].length } else { 0 };
        seats.sort_unstable_by_key(|&seat| (Reverse(rank(seat)), seat == own, seat));
        let living = seats.into_iter().filter(|&seat| board.snakes[seat].is_alive);
        let head = |seat: usize| Claim {
            node: board.snakes[seat].head as u32,
            seat: seat as u8,
            steps: 0,
        };
        self.queue.clear();
        self.queue.extend(living.map(head));

        let (mut grounds, mut done) = ([Ground::default(); MOST_SNAKES], 0);
        while let Some(&Claim { node, seat, steps }) = self.queue.get(done) {
            let (steps, ground) = (u32::from(steps) + 1, &mut grounds[usize::from(seat)]);
            if steps > FARTHEST {
                break;
            }
            done += 1;
            for exit in board.map.exits[node as Node].iter().flatten() {
                let to = exit.to as Node;
                if self.claimed[to] == self.evaluations || !board.is_open(seat.into(), to, steps) {
                    continue;
                }
                self.claimed[to] = self.evaluations;
                self.queue.push(Claim { node: exit.to, seat, steps: steps as u16 });
                let open = (board.map.steps_open(to) - board.steps).min(LASTING);
                ground.cells += 1;
                ground.worth += open as i32;
                ground.refuge = ground.refuge.max(open);
                match board.prizes[to] {
                    Prize::None => {}
                    _ if open <= steps + 1 => {}
                    Prize::Pickup => _ = ground.steps_to_pickup.get_or_insert(steps),
                    Prize::Food | Prize::Other => _ = ground.steps_to_food.get_or_insert(steps),
                }
            }
        }
        self.cost += self.queue.len() as u32;
        grounds
    }
}
