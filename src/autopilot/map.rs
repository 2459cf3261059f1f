//! The board as a computer player sees it: how soon each cell is free, and what can be reached.

use std::{collections::VecDeque, rc::Rc};

use crate::rules::{BoardSize, Cell, Direction, GameView};

const FOR_EVER: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Map {
    size: BoardSize,
    /// The first step on which a head can enter each cell.
    opens: Vec<u32>,
    /// Where each direction leads from each cell.
    leads: Rc<[[Option<Cell>; 4]]>,
}

/// All that a head can get to.
pub(super) struct Reach<'m> {
    map: &'m Map,
    arrivals: Vec<Option<Arrival>>,
    /// Nearest first.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
struct Arrival {
    step: u32,
    from: Cell,
    way: Direction,
}

impl Map {
    pub fn of(game: GameView) -> Self {
        let opens =
            game.rules().size.cells().map(|cell| if game.is_blocked(cell) { FOR_EVER } else { 0 });
        let leads = game
            .rules()
            .size
            .cells()
            .map(|cell| Direction::ALL.map(|way| game.destination(cell, way)));
        let mut map =
            Self { size: game.rules().size, opens: opens.collect(), leads: leads.collect() };
        for snake in game.snakes().filter(|snake| snake.crash().is_none()) {
            map.lay(snake.cells().rev(), snake.coiled());
        }
        game.poisons().into_iter().for_each(|cell| map.block(cell));
        map
    }

    /// Puts down a body from tail to head, whose tail waits for this many steps.
    pub fn lay(&mut self, body: impl Iterator<Item = Cell>, wait: u32) {
        for (cell, step) in body.zip(1..) {
            let place = self.place(cell);
            self.opens[place] = step + wait;
        }
    }

    pub fn clear(&mut self, cell: Cell) {
        let place = self.place(cell);
        self.opens[place] = 0;
    }

    pub fn block(&mut self, cell: Cell) {
        let place = self.place(cell);
        self.opens[place] = FOR_EVER;
    }

    /// Whether a snake lies here now, and will move on.
    pub fn has_body(&self, cell: Cell) -> bool {
        (1..FOR_EVER).contains(&self.opens[self.place(cell)])
    }

    /// The moves from a cell that are safe on this step, with where each leads.
    pub fn exits(&self, from: Cell, step: u32) -> impl Iterator<Item = (Direction, Cell)> {
        let leads = move |way| Some((way, self.leads[self.place(from)][way as usize]?));
        Direction::ALL
            .into_iter()
            .filter_map(leads)
            .filter(move |&(_, to)| self.opens[self.place(to)] <= step)
    }

    /// From a head that is on this cell after `steps`.
    pub fn reach(&self, head: Cell, steps: u32) -> Reach<'_> {
        let mut reach =
            Reach { map: self, arrivals: vec![None; self.opens.len()], cells: Vec::new() };
        let mut queue = VecDeque::from([(head, steps + 1)]);
        while let Some((from, step)) = queue.pop_front() {
            for (way, to) in self.exits(from, step).filter(|&(_, to)| to != head) {
                if reach.arrivals[self.place(to)].is_none() {
                    reach.arrivals[self.place(to)] = Some(Arrival { step, from, way });
                    reach.cells.push(to);
                    queue.push_back((to, step + 1));
                }
            }
        }
        reach
    }

    fn place(&self, cell: Cell) -> usize {
        cell.row as usize * usize::from(self.size.width) + cell.column as usize
    }
}

impl Reach<'_> {
    pub fn step_at(&self, cell: Cell) -> Option<u32> {
        self.arrival(cell).map(|arrival| arrival.step)
    }

    /// The moves to a cell that can be reached, the first one last.
    pub fn route_to(&self, mut cell: Cell) -> Vec<(Direction, Cell)> {
        let mut route = Vec::new();
        while let Some(arrival) = self.arrival(cell) {
            route.push((arrival.way, cell));
            cell = arrival.from;
        }
        route
    }

    /// How soon the head can fall in behind a moving body, which it can then follow for ever.
    pub fn escape(&self) -> Option<u32> {
        self.step_at(*self.cells.iter().find(|&&cell| self.map.has_body(cell))?)
    }

    fn arrival(&self, cell: Cell) -> Option<Arrival> {
        let is_on_board = self.map.size.contains(cell);
        is_on_board.then(|| self.arrivals[self.map.place(cell)]).flatten()
    }
}
