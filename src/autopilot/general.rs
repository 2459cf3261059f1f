//! A player for any game: to the food if the tail can still be reached from there, and
//! otherwise the long way round.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Player,
    map::{Harm, Map, Move, Node, goes_ahead, last_resort},
};
use crate::rules::{
    Cell, Direction, Edible, GameView, Placed, SnakeView, Steers,
    placed::{Exit, Plate, Switch},
};

/// Without a meal for this many times the board's cells, it wanders at random,
const RESTLESS: u32 = 1;
/// then will eat poison that is in its way,
const DESPERATE: u32 = 3;
/// then takes any way to food,
const RECKLESS: u32 = 5;
/// and at last gives up, so that it never circles for ever.
const HOPELESS: u32 = 8;

/// A strong player for walls, portals and twists. It is not sure to win.
pub struct Generalist {
    chance: Xoshiro256PlusPlus,
    /// Foods eaten, and what is done toward the level's goal.
    achieved: (u32, u32),
    /// The steps since that last changed.
    idle_steps: u32,
    has_given_up: bool,
    map: Map,
    /// The switches and plates that it has been on, the latest last.
    tried: Vec<Cell>,
    /// A safe way to a goal, with the move last made first.
    route: VecDeque<Move>,
}

impl Default for Generalist {
    fn default() -> Self {
        Self {
            chance: Xoshiro256PlusPlus::seed_from_u64(0),
            achieved: (0, 0),
            tried: Vec::new(),
            idle_steps: 0,
            has_given_up: false,
            map: Map::default(),
            route: VecDeque::new(),
        }
    }
}

impl Player for Generalist {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let Some(snake) = game.snakes().nth(seat) else {
            return Direction::default();
        };
        let achieved = (game.progress().foods_eaten, game.standing().map_or(0, |it| it.done));
        self.idle_steps = if std::mem::replace(&mut self.achieved, achieved) == achieved {
            self.idle_steps + 1
        } else {
            0
        };
        let hunger = self.idle_steps / game.rules().size.area();
        self.has_given_up = hunger >= HOPELESS;
        if self.has_given_up {
            return snake.heading().opposite();
        }

        let harm = if hunger >= DESPERATE { Harm::Accepted } else { Harm::Avoided };
        let has_changed = self.map.update_pieces(snake, harm)
            || game.snakes().nth(1).is_some()
            || Map::has_timed_pieces(game);
        let head = self.map.node(snake.head());
        if game.item::<Switch>(snake.head()).is_some() || game.item::<Plate>(snake.head()).is_some()
        {
            self.tried.retain(|&cell| cell != snake.head());
            self.tried.push(snake.head());
        }
        let is_on_course = self.route.pop_front().is_some_and(|last| last.to == head);
        if has_changed
            || !is_on_course
            || !self.route.front().is_some_and(|next| goes_ahead(snake, next.way))
        {
            self.map.update_bodies(snake);
            self.route = self
                .route_to_exit(snake, head)
                .or_else(|| self.route_to_goal(snake, head, hunger))
                .or_else(|| self.route_to_control(snake, head))
                .or_else(|| self.route_to_open_way(snake, head))
                .unwrap_or_default()
                .into();
        }
        let next = self.route.front().copied().or_else(|| self.long_way(snake, head, hunger));
        next.map_or_else(|| last_resort(snake), |next| next.way)
    }

    fn has_given_up(&self) -> bool {
        self.has_given_up
    }
}

impl Generalist {
    fn route_to_exit(&self, snake: SnakeView, head: Node) -> Option<Vec<Move>> {
        let mut exits = snake.game().pieces::<Exit>();
        exits.retain(|(_, exit)| exit.is_open);
        exits.first()?;
        let is_exit = |&&node: &&Node| exits.iter().any(|&(cell, _)| self.map.node(cell) == node);
        let mut reaches =
            self.map.reach_avoiding_shunned(head).into_iter().chain([self.map.reach(head, 0)]);
        reaches.find_map(|reach| Some(reach.route_to(*reach.nodes.iter().find(is_exit)?)))
    }

    /// With nothing else to go for, it works the gates, by whatever it has left alone the longest.
    fn route_to_control(&self, snake: SnakeView, head: Node) -> Option<Vec<Move>> {
        let game = snake.game();
        let mut controls = [game.cells_with::<Switch>(), game.cells_with::<Plate>()].concat();
        controls.first()?;
        let reach =
            self.map.reach_avoiding_shunned(head).unwrap_or_else(|| self.map.reach(head, 0));
        let steps = |cell: &Cell| reach.step_at(self.map.node(*cell));
        if reach.nodes.iter().any(|&node| self.map.goal(node).is_some()) {
            return None;
        }
        controls.retain(|cell| steps(cell).is_some());
        controls.sort_by_key(|cell| (self.tried.iter().position(|it| it == cell), steps(cell)));
        let mut routes = controls.iter().map(|&cell| reach.route_to(self.map.node(cell)));
        routes.find(|route| self.map.escape_after(snake, route, 0).is_some())
    }

    fn route_to_goal(&self, snake: SnakeView, head: Node, hunger: u32) -> Option<Vec<Move>> {
        // The next food may appear right where the snake must go, so at first it allows for one.
        let slack = u32::from(hunger < RESTLESS);
        let is_safe = |route: &Vec<Move>| self.map.escape_after(snake, route, slack).is_some();
        let mut reaches =
            self.map.reach_avoiding_shunned(head).into_iter().chain([self.map.reach(head, 0)]);
        reaches.find_map(|reach| {
            let goals = reach.nodes.iter().filter(|&&node| self.map.goal(node).is_some());
            let mut routes = goals.take(3).map(|&goal| reach.route_to(goal));
            routes.find(|route| hunger >= RECKLESS || is_safe(route))
        })
    }

    /// What steers a head is used up by it, so going over one may open a way to food that has none.
    fn route_to_open_way(&self, snake: SnakeView, head: Node) -> Option<Vec<Move>> {
        let game = snake.game();
        let mut pieces = game.cells_with::<Steers>();
        pieces.retain(|&cell| game.item::<Placed>(cell).is_none());
        pieces.first()?;
        let (reach, goals) = (self.map.reach(head, 0), game.cells_with::<Edible>());
        if reach.nodes.iter().any(|&node| self.map.goal(node).is_some()) {
            return None;
        }
        pieces.retain(|&cell| reach.step_at(self.map.node(cell)).is_some());
        pieces.sort_by_key(|&cell| goals.iter().map(|&it| game.distance(cell, it)).min());
        let mut routes = pieces.iter().take(3).map(|&cell| reach.route_to(self.map.node(cell)));
        routes.find(|route| self.map.escape_after(snake, route, 0).is_some())
    }

    /// The move that keeps furthest from the tail, and of equals the one with most room.
    fn long_way(&mut self, snake: SnakeView, head: Node, hunger: u32) -> Option<Move> {
        let rate = |next: Move| {
            let whim = if hunger >= RESTLESS { self.chance.random() } else { 0_u32 };
            (next, self.map.escape_after(snake, &[next], 0).map(|steps| (whim, steps)))
        };
        let mut moves: Vec<_> = self.map.moves(head).map(rate).collect();
        let best = moves.iter().map(|&(_, worth)| worth).max()?;
        moves.retain(|&(_, worth)| worth == best);
        let room =
            |next: &Move| if moves.len() > 1 { self.map.reach(next.to, 1).nodes.len() } else { 0 };
        moves.iter().map(|&(next, _)| next).max_by_key(room)
    }
}
