//! How good a position is for one snake: the ground that it gets to first, and the food on it.

use std::cmp::Reverse;

use super::{
    board::{Board, MEAL, Prize},
    tune,
};
use crate::{
    autopilot::map::Node,
    rules::{MOST_SNAKES, SnakeView, party::Contest},
};

/// On a vast board, ground beyond this many steps is nobody's.
const FARTHEST: u32 = 30;
/// A cell that stays open for this many steps is as good as any.
const LASTING: u32 = 48;
pub(super) const DEATH: i32 = -1_000_000;

/// What a snake wants, which stays the same through one search.
pub(super) struct Aims {
    pub seat: usize,
    pub is_foe: [bool; MOST_SNAKES],
    /// The worth of each step nearer to food.
    hunger: i32,
    /// The worth of a foe's death.
    knockout: i32,
    /// The worth of a cell, in eighths.
    ground: i32,
    cramp: i32,
    refuge: i32,
    envy: i32,
}

impl Aims {
    pub fn of(snake: SnakeView) -> Self {
        let (game, seat) = (snake.game(), snake.seat());
        let is_foe: [bool; MOST_SNAKES] = std::array::from_fn(|other| {
            game.party().map_or(other != seat, |party| !party.are_allies(seat, other))
        });
        let foes = || game.living().filter(|it| is_foe[it.seat()]);
        let lead =
            |worth: fn(SnakeView) -> i64| worth(snake) - foes().map(worth).max().unwrap_or(0);
        // Once it leads, more length is only more to trip over.
        let (is_hungry, ground, knockout) = match game.party().map(|party| party.contest) {
            None => (lead(|it| it.score() as i64) < tune("OLDLEAD", 5).into(), 8, 20_000),
            Some(Contest::Survival) => {
                (lead(|it| it.full_length() as i64) < tune("LEAD", 3).into(), 8, 20_000)
            }
            Some(Contest::Feast) => (true, 1, 3000),
            Some(Contest::Coop { .. }) => (true, 1, 0),
        };
        let hunger = if is_hungry { tune("HUNGER", 60) } else { tune("SATED", 5) };
        Self {
            seat,
            is_foe,
            hunger,
            knockout,
            ground,
            cramp: tune("CRAMP", 600),
            refuge: tune("REFUGE", 100),
            envy: tune("ENVY", 4),
        }
    }
}

/// What one snake gets to before any other.
#[derive(Clone, Copy, Default)]
struct Ground {
    cells: i32,
    /// The cells, each by how long it stays open.
    worth: i32,
    /// How long the last of them stays open.
    refuge: u32,
    steps_to_food: Option<u32>,
}

/// The working memory of a judgement, kept to save allocating it.
#[derive(Default)]
pub(super) struct Outlook {
    /// For each cell, the last judgement that claimed it.
    claimed: Vec<u32>,
    judgements: u32,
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

impl Outlook {
    pub fn judge(&mut self, board: &Board, aims: &Aims) -> i32 {
        let own = &board.runners[aims.seat];
        let foes = || (0..MOST_SNAKES).filter(|&it| aims.is_foe[it] && board.runners[it].is_alive);
        let fallen = aims.knockout * -(foes().count() as i32);
        if !own.is_alive {
            // A later death leaves a rival more time to err.
            return DEATH + 1000 * board.steps as i32 + fallen;
        }
        let grounds = self.divide(board, aims.seat);
        let standing = |seat: usize| {
            let (Ground { cells, worth, refuge, .. }, runner) =
                (grounds[seat], &board.runners[seat]);
            let cramp = (runner.length.min(FARTHEST as i32) + 2 - cells).max(0);
            worth * aims.ground / LASTING as i32 - cramp * aims.cramp
                + refuge.min(24) as i32 * aims.refuge
        };
        let feeding = |seat: usize| {
            let steps = grounds[seat].steps_to_food.unwrap_or(FARTHEST).min(20) as i32;
            aims.hunger * (board.runners[seat].gain * 24 / MEAL - steps)
        };
        let theirs: i32 = foes().map(|foe| standing(foe) + feeding(foe) * aims.envy / 8).sum();
        standing(aims.seat) + feeding(aims.seat) - theirs / (foes().count() as i32).max(1) + fallen
    }

    /// One search from all heads at once. A tie goes to whoever would win the head-on.
    fn divide(&mut self, board: &Board, own: usize) -> [Ground; MOST_SNAKES] {
        self.judgements += 1;
        self.claimed.resize(board.prizes.len(), 0);
        let mut seats: [usize; MOST_SNAKES] = std::array::from_fn(|seat| seat);
        let rank = |seat: usize| if board.is_party { board.runners[seat].length } else { 0 };
        seats.sort_unstable_by_key(|&seat| (Reverse(rank(seat)), seat == own, seat));
        let living = seats.into_iter().filter(|&seat| board.runners[seat].is_alive);
        let head = |seat: usize| Claim {
            node: board.runners[seat].head as u32,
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
                if self.claimed[to] == self.judgements || !board.is_open(seat.into(), to, steps) {
                    continue;
                }
                self.claimed[to] = self.judgements;
                self.queue.push(Claim { node: exit.to, seat, steps: steps as u16 });
                let open = (board.map.steps_open(to) - board.steps).min(LASTING);
                ground.cells += 1;
                ground.worth += open as i32;
                ground.refuge = ground.refuge.max(open);
                if board.prizes[to] != Prize::None && open > steps + 1 {
                    ground.steps_to_food.get_or_insert(steps);
                }
            }
        }
        self.cost += self.queue.len() as u32;
        grounds
    }
}
