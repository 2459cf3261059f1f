//! Never loses on an open board.
//!
//! The snake keeps to one-way [`lanes`]. Whenever it eats, its body is part of some loop through
//! every cell, which [`history`] can tell in constant time, so there is always a way to the next
//! food. Between meals it is free to break that, and [`route`] uses the freedom to save steps.

mod history;
mod lanes;
mod route;

use self::{
    history::History,
    lanes::{Lanes, Node},
};
use crate::rules::{Cell, Direction, GameView};

#[derive(Default)]
pub(super) struct Perfect {
    /// The lanes and their mirror image. A snake laid out for a person fits one of them.
    layouts: Vec<Lanes>,
    /// The cells still to enter, the next one last, and the one that the head is on.
    route: Vec<Cell>,
    /// Takes no short cuts, as a baseline.
    keeps_to_one_loop: bool,
}

impl Perfect {
    pub fn on_one_loop() -> Self {
        Self { keeps_to_one_loop: true, ..Self::default() }
    }

    /// `None` if this game is not one that it can be sure to win.
    pub fn choose(&mut self, game: GameView) -> Option<Direction> {
        let head = game.snake().head();
        if self.route.pop() != Some(head) || self.route.is_empty() {
            self.route = self.plan(game).unwrap_or_default();
        }
        head.way_to(*self.route.last()?)
    }

    fn plan(&mut self, game: GameView) -> Option<Vec<Cell>> {
        let size = game.rules().size;
        if !game.is_plain() || size.width.min(size.height) < 2 || size.area() > Node::MAX.into() {
            return None;
        }
        if self.layouts.first().is_none_or(|lanes| lanes.size != size) {
            self.layouts = vec![Lanes::new(size, false), Lanes::new(size, true)];
        }

        let food = *game.foods().first().filter(|&&food| size.contains(food))?;
        let body: Vec<Cell> = game.snake().cells().rev().collect();
        let history = self.layouts.iter().find_map(|lanes| History::of(lanes, &body))?;
        let (lanes, goal) = (history.lanes, history.lanes.node(food));
        let nodes = match self.keeps_to_one_loop {
            true => lanes.loop_between(history.head, goal),
            false => route::find(history, goal),
        };
        Some(
            nodes
                .into_iter()
                .rev()
                .map(|node| if node == goal { food } else { lanes.cell(node) })
                .collect(),
        )
    }
}
