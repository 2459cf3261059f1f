//! Whether a route leaves the snake a way to live.

use super::map::{FOR_EVER, Goal, Map, Move, Node};
use crate::rules::SnakeView;

/// With this many cells for each of its own, a snake need not follow its tail.
const ROOM_FOR_EACH: usize = 3;

impl Map {
    /// How soon after this route the snake could fall in behind a moving body, which it can then
    /// follow for ever. After a meal, it must hold even if the snake grows by `slack` more.
    pub fn escape_after(&self, snake: SnakeView, route: &[Move], slack: u32) -> Option<u32> {
        let last = *route.last()?;
        match self.goal(last.to) {
            None => self.escape(snake, route, 0, None),
            Some(Goal::Meal { growth }) => self.escape(snake, route, growth + slack, None),
            Some(Goal::Push) => {
                let from = route.iter().nth_back(1).map_or(self.node(snake.head()), |it| it.to);
                let landing = self.exits[from][last.way as usize]?.also_needs as Node;
                self.escape_by_pushing(snake, route.to_vec(), landing)
            }
        }
    }

    /// Along a wall or in a corridor, the only way out may be to push on.
    fn escape_by_pushing(
        &self,
        snake: SnakeView,
        mut route: Vec<Move>,
        mut landing: Node,
    ) -> Option<u32> {
        let way = route.last()?.way;
        for _ in 0..self.size.width.max(self.size.height) {
            let is_in_way = |it: &Move| it.to == landing;
            let mut body = route.iter().rev().take(snake.length());
            if self.opens[landing] > route.len() as u32 || body.any(is_in_way) {
                return None;
            } else if self.marks.contains(&landing) {
                return self.escape(snake, &route, 1, None);
            } else if let Some(steps) = self.escape(snake, &route, 0, Some(landing)) {
                return Some(steps);
            }
            route.push(Move { way, to: landing });
            let exit = self.exits[landing][way as usize].filter(|it| it.to == it.also_needs)?;
            landing = exit.to as Node;
        }
        None
    }

    pub fn escape(
        &self,
        snake: SnakeView,
        route: &[Move],
        growth: u32,
        piece: Option<Node>,
    ) -> Option<u32> {
        let mut opens = self.opens.clone();
        let length = (snake.length() as u32).saturating_add(snake.coiled());
        route.iter().zip(1..).for_each(|(it, step)| opens[it.to] = length.saturating_add(step));
        piece.into_iter().for_each(|piece| opens[piece] = FOR_EVER);
        // While it grows, the tail stands still.
        let now = route.len() as u32;
        let wait = growth.min(now);
        opens.iter_mut().for_each(|step| *step = step.saturating_add(wait));
        let has_body = |node: Node, step: u32| {
            let leaves = opens[node].max(self.leaves[node].saturating_add(wait));
            now < leaves && leaves <= step && !self.is_yet_to_close(node, step)
        };
        let reach = self.search(route.last()?.to, &opens, &[], now, has_body);
        let &furthest = reach.nodes.last()?;
        // A lone head has no tail to follow, and needs only somewhere to go.
        let is_lone = length == 1 && growth == 0;
        // A tail that leaves a wall behind it cannot be followed.
        let has_room = self.is_closing_in() && reach.nodes.len() > ROOM_FOR_EACH * length as usize;
        reach
            .step_at(furthest)
            .filter(|&step| has_body(furthest, step))
            .map(|step| step - now)
            .or((is_lone || has_room).then_some(0))
    }
}
