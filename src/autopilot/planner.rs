//! A player for Rush. It goes to one end of a trail, round its other apples, and eats it in a line.

use std::{cmp::Reverse, collections::VecDeque};

use super::{
    Player,
    map::{Harm, Map, Move, Node, goes_ahead, last_resort},
};
use crate::rules::{
    Cell, Direction, GameView, SnakeView,
    rush::{Perk, Rush},
};

/// As much as a trail can make it grow.
const SLACK: u32 = 2;
/// The perks that pay a player who makes no errors, the best last.
const FAVOURITES: [Perk; 9] = [
    Perk::Overtime,
    Perk::Cherry,
    Perk::Cornering,
    Perk::TwinTrails,
    Perk::LongTrails,
    Perk::NextDoor,
    Perk::AllIn,
    Perk::Heavyweight,
    Perk::Turbo,
];

#[derive(Default)]
pub(super) struct Planner {
    map: Map,
    /// With the move last made first.
    route: VecDeque<Move>,
    /// The step on which the offer was made that the route knows of.
    offer: Option<u64>,
}

impl Player for Planner {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let (Some(snake), Some(rush)) = (game.snakes().nth(seat), game.rush()) else {
            return Direction::default();
        };
        let head = game.rules().size.number(snake.head());
        let is_on_course = self.route.pop_front().is_some_and(|last| last.to == head)
            && self.route.front().is_some_and(|next| goes_ahead(snake, next.way));
        let offer = rush.offer.as_ref().map(|offer| offer.made);
        // A line that is begun is finished first.
        let has_news = offer != self.offer && rush.place_in_line(game.progress().steps + 1) == 1;
        if !is_on_course || has_news {
            self.offer = offer;
            // Apples change no move, so without twists one map lasts the game.
            if self.map.exits.is_empty() || !game.rules().twists.is_empty() {
                self.map.update_pieces(snake, Harm::Avoided);
            }
            self.map.update_bodies(snake);
            self.route = self.plan(snake, rush).unwrap_or_default().into();
        }
        self.route.front().map_or_else(|| last_resort(snake), |next| next.way)
    }
}

impl Planner {
    fn plan(&self, snake: SnakeView, rush: &Rush) -> Option<Vec<Move>> {
        let (map, game) = (&self.map, snake.game());
        let nodes = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| map.node(cell)));
        let head = map.node(snake.head());
        let items = [nodes(&game.foods()), nodes(&game.cells_with::<Perk>())].concat();
        let reach = map.search(head, &map.opens, &items, 0, |_, _| false);
        let route_to = |node: Node| reach.step_at(node).map(|_| reach.route_to(node));
        let is_safe = |route: &Vec<Move>| map.escape(snake, route, SLACK, None).is_some();

        let mut offered = game.pieces::<Perk>();
        offered.sort_by_key(|(_, perk)| Reverse(FAVOURITES.iter().position(|it| it == perk)));
        let to_perk = offered.iter().filter_map(|&(it, _)| route_to(map.node(it))).find(is_safe);

        let mut lines = Vec::new();
        for run in rush.trails.iter().flat_map(|it| it.left.chunk_by(|&a, &b| is_beside(a, b))) {
            let forward = nodes(run);
            let backward = Vec::from_iter(forward.iter().rev().copied());
            for run in [forward, backward] {
                lines.extend(route_to(run[0]).map(|way_in| self.along(way_in, &run[1..])));
            }
        }
        let begun = rush.place_in_line(game.progress().steps + 1) - 1;
        lines.sort_by_key(|line| Reverse(line.points_a_step(begun)));
        let line = || lines.into_iter().map(|line| line.route).find(is_safe);

        let to_safety = || {
            let escape = |next: &Move| map.escape(snake, &[*next], 0, None);
            let room = |next: &Move| map.reach(next.to, 1).nodes.len();
            map.moves(head).max_by_key(|next| (escape(next), room(next))).map(|next| vec![next])
        };
        to_perk.or_else(line).or_else(to_safety)
    }

    /// Goes on through these cells, for as far as it can.
    fn along(&self, mut route: Vec<Move>, rest: &[Node]) -> LinePlan {
        let approach = route.len() - 1;
        for &node in rest {
            let (from, step) = (route[route.len() - 1].to, route.len() as u32 + 1);
            match self.map.moves_at(from, &self.map.opens, step).find(|next| next.to == node) {
                Some(next) => route.push(next),
                None => break,
            }
        }
        LinePlan { route, approach }
    }
}

struct LinePlan {
    route: Vec<Move>,
    /// Moves before the first apple.
    approach: usize,
}

impl LinePlan {
    /// In hundredths, for a snake whose line has this many apples so far.
    fn points_a_step(&self, begun: u32) -> usize {
        let begun = if self.approach == 0 { begun as usize } else { 0 };
        let points: usize = (1..=self.route.len() - self.approach).map(|it| begun + it).sum();
        100 * points / self.route.len()
    }
}

fn is_beside(one: Cell, other: Cell) -> bool {
    one.way_to(other).is_some()
}
