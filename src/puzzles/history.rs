//! What a player has done in a puzzle, all of which can be undone and redone.

use crate::rules::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    Step(Direction),
    Restart,
}

#[derive(Debug, Default)]
pub(crate) struct History {
    done: Vec<Entry>,
    /// The last of them is the next to be redone.
    undone: Vec<Entry>,
}

impl History {
    /// The steps that lead from the start to the present position.
    pub fn moves(&self) -> Vec<Direction> {
        let steps = self.done.iter().rev().map_while(|entry| match *entry {
            Entry::Step(way) => Some(way),
            Entry::Restart => None,
        });
        let mut moves = Vec::from_iter(steps);
        moves.reverse();
        moves
    }

    pub fn last_done(&self) -> Option<Entry> {
        self.done.last().copied()
    }

    pub fn last_undone(&self) -> Option<Entry> {
        self.undone.last().copied()
    }

    /// What was undone can still be redone, for as long as the player does the same again.
    pub fn push(&mut self, entry: Entry) {
        if self.undone.pop() != Some(entry) {
            self.undone.clear();
        }
        self.done.push(entry);
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.done.pop());
    }
}

#[cfg(test)]
mod tests {
    use super::{Direction::*, Entry::*, *};

    #[test]
    fn a_restart_is_undone_like_a_step() {
        let mut history = History::default();
        [Step(Up), Step(Left), Restart, Step(Down)].into_iter().for_each(|it| history.push(it));
        assert_eq!(history.moves(), [Down]);
        history.undo();
        assert_eq!(history.moves(), []);
        history.undo();
        assert_eq!((history.moves(), history.last_undone()), (vec![Up, Left], Some(Restart)));
    }

    #[test]
    fn only_a_different_step_forgets_what_was_undone() {
        let mut history = History::default();
        [Up, Left, Down].into_iter().for_each(|way| history.push(Step(way)));
        (0..4).for_each(|_| history.undo());
        history.push(Step(Up));
        assert_eq!(history.last_undone(), Some(Step(Left)));
        history.push(Step(Right));
        assert_eq!((history.moves(), history.last_undone()), (vec![Up, Right], None));
    }
}
