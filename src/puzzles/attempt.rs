//! A player's way through a puzzle so far, on a copy of the game. Moves are tried there first, and
//! an earlier position is reached by playing it again from the start.

use super::{
    history::{Entry, History},
    moves::open_strides,
    position::is_predictable,
};
use crate::{
    replay::record_moves,
    rules::{Direction, Directions, GameView, NewGame, Outcome, Setup, Simulation, Snapshot},
};

pub(crate) struct Attempt {
    game: Simulation,
    start: Snapshot,
    history: History,
    is_predictable: bool,
    open_ways: Directions,
}

impl Attempt {
    /// For a setup that has been checked.
    pub fn new(setup: &Setup) -> Self {
        let game = Simulation::from(NewGame::of_checked(setup.clone()).with_rules(record_moves));
        let mut attempt = Self {
            start: game.save(),
            game,
            history: History::default(),
            is_predictable: is_predictable(setup),
            open_ways: Directions::default(),
        };
        attempt.find_open_ways();
        attempt
    }

    pub fn view(&self) -> GameView<'_> {
        self.game.view()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn snapshot(&self) -> Snapshot {
        self.game.save()
    }

    /// The moves that can be made now.
    pub fn open_ways(&self) -> Directions {
        self.open_ways
    }

    pub fn is_solved(&self) -> bool {
        self.view().progress().outcome == Some(Outcome::Won)
    }

    pub fn is_stuck(&self) -> bool {
        self.open_ways.is_empty() && !self.is_solved()
    }

    /// False, and nothing changes, if that way is not open.
    pub fn step(&mut self, way: Direction) -> bool {
        let is_open = self.open_ways.contains(way);
        if is_open {
            self.history.push(Entry::Step(way));
            play_move(&mut self.game, way);
            self.find_open_ways();
        }
        is_open
    }

    /// Makes stored moves again, for as long as they are open and leave something to do.
    pub fn resume(&mut self, moves: &[Direction]) {
        _ = moves.iter().all(|&way| self.step(way));
        if self.is_solved() {
            self.history = History::default();
            self.play_history();
        }
    }

    /// False if it is at the start.
    pub fn restart(&mut self) -> bool {
        let has_begun = self.view().progress().steps > 0;
        if has_begun {
            self.history.push(Entry::Restart);
            self.play_history();
        }
        has_begun
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.play_history();
    }

    fn play_history(&mut self) {
        self.game.restore(&self.start).expect("it is of this game");
        self.history.moves().into_iter().for_each(|way| play_move(&mut self.game, way));
        self.find_open_ways();
    }

    fn find_open_ways(&mut self) {
        let strides = open_strides(self.game.view().snake());
        let is_over = self.game.view().progress().is_over();
        self.open_ways = strides.filter(|_| !is_over).map(|stride| stride.heading).collect();
        if !self.is_predictable {
            let before = self.game.save();
            let is_safe = |&way: &Direction| {
                play_move(&mut self.game, way);
                let outcome = self.game.view().progress().outcome;
                self.game.restore(&before).expect("it is of this game");
                matches!(outcome, None | Some(Outcome::Won))
            };
            self.open_ways = self.open_ways.iter().filter(is_safe).collect();
        }
    }
}

fn play_move(game: &mut Simulation, way: Direction) {
    game.steer(0, way);
    game.step();
}
