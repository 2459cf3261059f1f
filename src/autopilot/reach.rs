//! What a head can get to on a map, and how.

use super::map::{Goal, Map, Move, Node};
use crate::rules::Direction;

/// All that a head can get to.
pub(super) struct Reach {
    arrivals: Vec<Arrival>,
    /// Nearest first.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Arrival {
    /// 0 if there is none.
    step: u32,
    from: u32,
    way: Direction,
}

impl Map {
    /// From a head that is on this cell after `steps`.
    pub fn reach(&self, head: Node, steps: u32) -> Reach {
        self.search(head, &self.opens, &[], steps, |_, _| false)
    }

    /// As [`reach`](Self::reach), but never by way of a [shunned](Self::shunned) cell. `None` if
    /// there is no such cell.
    pub fn reach_avoiding_shunned(&self, head: Node) -> Option<Reach> {
        (!self.shunned.is_empty())
            .then(|| self.search(head, &self.opens, &self.shunned, 0, |_, _| false))
    }

    /// Breadth first, up to a cell that `is_end`, which is also given the step of arrival.
    pub fn search(
        &self,
        head: Node,
        opens: &[u32],
        avoided: &[Node],
        now: u32,
        mut is_end: impl FnMut(Node, u32) -> bool,
    ) -> Reach {
        let arrivals = vec![Arrival::default(); opens.len()];
        let mut reach = Reach { arrivals, nodes: Vec::with_capacity(opens.len()) };
        let (mut from, mut step, mut done) = (head, now + 1, 0);
        loop {
            // What lies beyond a push depends on where the piece has gone.
            let is_cut_off =
                from != head && (self.goal(from) == Some(Goal::Push) || avoided.contains(&from));
            for Move { way, to } in self.moves_at(from, opens, step) {
                if !is_cut_off && to != head && reach.arrivals[to].step == 0 {
                    reach.arrivals[to] = Arrival { step, from: from as u32, way };
                    reach.nodes.push(to);
                    if is_end(to, step) {
                        return reach;
                    }
                }
            }
            let Some(&next) = reach.nodes.get(done) else {
                return reach;
            };
            (from, step, done) = (next, reach.arrivals[next].step + 1, done + 1);
        }
    }
}

impl Reach {
    pub fn step_at(&self, node: Node) -> Option<u32> {
        Some(self.arrivals[node].step).filter(|&step| step > 0)
    }

    /// The moves to a cell that can be reached, in order.
    pub fn route_to(&self, mut to: Node) -> Vec<Move> {
        let mut route = Vec::new();
        while let Arrival { step: 1.., from, way } = self.arrivals[to] {
            route.push(Move { way, to });
            to = from as Node;
        }
        route.reverse();
        route
    }
}
