//! When the head last passed each node and pivot, and what that allows.
//!
//! A body lies on a loop through every node just when it has closed no ring of pivots, that is,
//! when it comes back to a pivot only by the way it left. Closing a ring is no harm as long as the
//! tail has opened it again by the next meal.

use super::lanes::{Lanes, Node};
use crate::rules::Cell;

/// Steps from now. The body was laid in the past.
pub(super) type Time = i32;
const NEVER: Time = Time::MIN / 2;

/// A move that the lanes allow.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub to: Node,
    /// The first time at which the body is out of the way. The tail's cell counts as taken.
    pub opens: Time,
    /// The first time at which it is safe to eat after this move.
    pub heals: Time,
}

pub(super) struct History<'l> {
    pub lanes: &'l Lanes,
    pub head: Node,
    pub now: Time,
    pub length: Time,
    /// The latest [`Move::heals`] so far.
    pub heals: Time,
    nodes: Vec<Time>,
    pivots: Vec<Time>,
    undo: Vec<Undo>,
}

struct Undo {
    head: Node,
    heals: Time,
    node: Time,
    pivots: [Time; 2],
}

impl<'l> History<'l> {
    /// `None` unless this body, given from tail to head, lies on a loop of these lanes.
    pub fn of(lanes: &'l Lanes, body: &[Cell]) -> Option<Self> {
        let length = body.len() as Time;
        let (nodes, pivots) = (vec![NEVER; lanes.junctions.len()], vec![NEVER; lanes.pivot_count]);
        let undo = Vec::new();
        let mut history =
            Self { lanes, head: 0, now: -length, length, heals: NEVER, nodes, pivots, undo };
        history.push(Move { to: lanes.node(body[0]), opens: NEVER, heals: NEVER });
        for &cell in &body[1..] {
            let mut moves = (0..2).filter_map(|exit| history.exit(history.head, exit));
            let taken = moves.find(|it| it.to == lanes.node(cell))?;
            history.push(taken);
        }
        (history.heals <= 0).then_some(history)
    }

    pub fn exit(&self, from: Node, exit: usize) -> Option<Move> {
        let junction = self.lanes.at(from);
        let to = junction.exits[exit]?;
        let touched = self.pivots[usize::from(self.lanes.at(to).pivots[exit])];
        let is_way_back = junction.partner.is_none_or(|partner| self.passed(partner) == touched);
        let heals = if is_way_back { NEVER } else { touched + self.length + 1 };
        Some(Move { to, opens: self.passed(to) + self.length + 1, heals })
    }

    pub fn passed(&self, node: Node) -> Time {
        self.nodes[usize::from(node)]
    }

    pub fn push(&mut self, Move { to, heals, .. }: Move) {
        self.now += 1;
        let mark = |time: &mut Time| std::mem::replace(time, self.now);
        let node = mark(&mut self.nodes[usize::from(to)]);
        let pivots =
            self.lanes.at(to).pivots.map(|pivot| mark(&mut self.pivots[usize::from(pivot)]));
        self.undo.push(Undo { head: self.head, heals: self.heals, node, pivots });
        self.head = to;
        self.heals = self.heals.max(heals);
    }

    /// Takes back the moves made after this time.
    pub fn rewind(&mut self, time: Time) {
        while self.now > time {
            let undo = self.undo.pop().expect("each move has its undo");
            self.nodes[usize::from(self.head)] = undo.node;
            for (pivot, before) in self.lanes.at(self.head).pivots.into_iter().zip(undo.pivots) {
                self.pivots[usize::from(pivot)] = before;
            }
            (self.head, self.heals) = (undo.head, undo.heals);
            self.now -= 1;
        }
    }
}
