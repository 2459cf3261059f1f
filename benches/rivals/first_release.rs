//! The first release's hard computer, as the baseline. It knows only the open board of
//! [`Setup::for_round`](copperhead::rules::Setup::for_round).

use std::collections::VecDeque;

use copperhead::{
    Cell, Direction,
    autopilot::Player,
    rules::{GameView, SnakeView},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SAFE_LEAD: u64 = 5;

pub struct FirstHard(Xoshiro256PlusPlus);

impl FirstHard {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }
}

impl Player for FirstHard {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let snake = game.snakes().nth(seat).unwrap();
        let is_rival = |&(other, it): &(usize, SnakeView)| other != seat && it.crash().is_none();
        let rivals = || game.snakes().enumerate().filter(is_rival).map(|(_, it)| it);
        let (map, foods) = (Map::of(game), game.foods());
        let theirs = Vec::from_iter(rivals().map(|it| map.reach(it.head(), 0)));
        let rival_step = |cell| {
            theirs.iter().filter_map(|it| it.steps[map.place(cell)]).min().unwrap_or(u32::MAX)
        };
        let best_rival = rivals().map(SnakeView::score).max();
        let is_content = best_rival.is_some_and(|best| snake.score() > best + SAFE_LEAD);

        let prospects = |&(_, to): &(Direction, Cell)| {
            let reach = map.reach(to, 1);
            let step_at = |cell| if cell == to { Some(1) } else { reach.steps[map.place(cell)] };
            let meal = foods.iter().filter_map(|&food| Some((step_at(food)?, food))).min();
            let haste = meal.map_or(-1000, |(steps, _)| -(steps as i32));
            let ground =
                reach.cells.iter().filter(|&&it| step_at(it) < Some(rival_step(it))).count();
            let wins_race = meal.is_some_and(|(steps, food)| steps < rival_step(food));
            let has_room = reach.cells.len() > 2 * snake.length();
            let is_safe = (has_room, rival_step(to) > 1, ground.min(snake.length() + 8));
            let appeal =
                if wins_race && !is_content { 5000 + 20 * haste } else { 0 } + ground as i32 / 4;
            (is_safe, appeal, self.0.random::<u8>())
        };
        map.exits(snake.head(), 1).max_by_key(prospects).map_or(snake.heading(), |(way, _)| way)
    }
}

struct Map<'g> {
    game: GameView<'g>,
    /// The first step on which a head can enter each cell.
    opens: Vec<u32>,
}

/// All that a head can get to, and on which step.
struct Reach {
    cells: Vec<Cell>,
    steps: Vec<Option<u32>>,
}

impl<'g> Map<'g> {
    fn of(game: GameView<'g>) -> Self {
        let opens =
            game.rules().size.cells().map(|cell| if game.is_blocked(cell) { u32::MAX } else { 0 });
        let mut map = Self { game, opens: opens.collect() };
        for snake in game.snakes().filter(|snake| snake.crash().is_none()) {
            for (cell, step) in snake.cells().rev().zip(1..) {
                let place = map.place(cell);
                map.opens[place] = step + snake.coiled();
            }
        }
        map
    }

    fn exits(&self, from: Cell, step: u32) -> impl Iterator<Item = (Direction, Cell)> {
        let size = self.game.rules().size;
        let ways = Direction::ALL.into_iter().map(move |way| (way, from.toward(way)));
        ways.filter(move |&(_, to)| size.contains(to) && self.opens[self.place(to)] <= step)
    }

    /// From a head that is on this cell after `steps`.
    fn reach(&self, head: Cell, steps: u32) -> Reach {
        let mut reach = Reach { cells: Vec::new(), steps: vec![None; self.opens.len()] };
        let mut queue = VecDeque::from([(head, steps + 1)]);
        while let Some((from, step)) = queue.pop_front() {
            for (_, to) in self.exits(from, step).filter(|&(_, to)| to != head) {
                if reach.steps[self.place(to)].is_none() {
                    reach.steps[self.place(to)] = Some(step);
                    reach.cells.push(to);
                    queue.push_back((to, step + 1));
                }
            }
        }
        reach
    }

    fn place(&self, cell: Cell) -> usize {
        cell.row as usize * usize::from(self.game.rules().size.width) + cell.column as usize
    }
}
