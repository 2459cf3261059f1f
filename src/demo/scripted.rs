//! Reading a [`DemoScript`].

use super::topic::Topic;
use crate::{
    art::DemoScript,
    levels::Sheet,
    rules::{Cell, Direction, Setup, Simulation},
};

const FOOD_LETTERS: [char; 5] = ['a', 'b', 'c', 'd', 'e'];

pub(super) struct Scripted {
    pub script: DemoScript,
    setup: Setup,
    food: Vec<Cell>,
    /// For each seat.
    moves: Vec<Vec<Direction>>,
    /// The steps taken before it is seen.
    unseen_steps: usize,
    /// The steps taken in the still picture.
    pub still_steps: u64,
}

impl Scripted {
    pub fn new(topic: Topic) -> Self {
        let script = topic.script();
        let DemoScript { header, board, .. } = script;
        let speed = if header.contains("speed:") { "" } else { "speed: 3" };
        let picture = board.join("\n").replace(FOOD_LETTERS, ".");
        let sheet = Sheet::parse(&format!("version: 2\n{speed}\n{header}\n{picture}"));
        let sheet = sheet.expect("a test plays every demo");
        let mut setup = Setup::new(sheet.rules, script.seed);
        (setup.level, setup.rules.bonus) = (sheet.level(), script.bonus);
        if let Topic::Twist(twist) = topic {
            setup.rules.twists.set(twist, true);
        }

        let cell_of = |&letter: &char| {
            let mut rows = board.iter().zip(0..);
            rows.find_map(|(text, row)| Some(Cell::new(row, text.find(letter)? as i32)))
        };
        let headings = |text: &&str| Direction::of_letters(text);
        let parts = Vec::from_iter(script.moves[0].split('|').map(str::len));
        Self {
            script,
            setup,
            food: FOOD_LETTERS.iter().map_while(cell_of).collect(),
            moves: script.moves.iter().map(headings).collect(),
            unseen_steps: parts[0],
            still_steps: (parts[0] + parts[1]) as u64,
        }
    }

    /// The game as it is first seen.
    pub fn begin(&self) -> Simulation {
        let game = Simulation::with_food(self.setup.clone(), self.food.iter().copied());
        let mut game = game.expect("a test plays every demo");
        (0..self.unseen_steps).for_each(|_| self.step(&mut game));
        game
    }

    pub fn has_moves(&self, game: &Simulation) -> bool {
        game.view().progress().steps < self.moves[0].len() as u64
    }

    pub fn step(&self, game: &mut Simulation) {
        let step = game.view().progress().steps as usize;
        for (seat, moves) in self.moves.iter().enumerate() {
            game.steer(seat, moves[step]);
        }
        game.step();
    }
}
