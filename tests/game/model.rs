//! The rules for one snake, as naively as they can be written.

use copperhead::{
    Cell, Direction,
    rules::{Edges, GameView},
};

pub struct Model {
    rows: i32,
    columns: i32,
    wraps: bool,
    walls: Vec<Cell>,
    pub body: Vec<Cell>,
    pub eaten: u32,
    pub is_dead: bool,
}

impl Model {
    pub fn of(game: GameView) -> Self {
        Self {
            rows: game.rules().size.height.into(),
            columns: game.rules().size.width.into(),
            wraps: game.rules().edges == Edges::Wrap,
            walls: game.walls().to_vec(),
            body: game.snake().cells().collect(),
            eaten: 0,
            is_dead: false,
        }
    }

    pub fn next(&self, from: Cell, direction: Direction) -> Cell {
        let (down, across) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize];
        let (row, column) = (from.row + down, from.column + across);
        match self.wraps {
            true => Cell::new(row.rem_euclid(self.rows), column.rem_euclid(self.columns)),
            false => Cell::new(row, column),
        }
    }

    /// The body after this move, unless the move is fatal.
    pub fn after(&self, direction: Direction, food: Option<Cell>) -> Option<Vec<Cell>> {
        let head = self.next(self.body[0], direction);
        let mut body = self.body.clone();
        if food != Some(head) {
            body.pop();
        }
        let is_inside =
            (0..self.rows).contains(&head.row) && (0..self.columns).contains(&head.column);
        let is_safe = is_inside && !body.contains(&head) && !self.walls.contains(&head);
        is_safe.then(|| [vec![head], body].concat())
    }

    pub fn step(&mut self, direction: Direction, food: Option<Cell>) {
        match self.after(direction, food).filter(|_| !self.is_dead) {
            Some(body) => {
                self.eaten += u32::from(body.len() > self.body.len());
                self.body = body;
            }
            None => self.is_dead = true,
        }
    }
}
