//! How a game stands, in a few numbers.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::{GameView, Obstacle, Outcome, leader};

/// How a game ended, or how far it got.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    /// Steps taken, a fatal one included.
    pub steps: u64,
    /// `None` for a game that was left unfinished.
    pub outcome: Option<Outcome>,
    /// One for each seat.
    pub snakes: Vec<SnakeSummary>,
    /// Only a party round names them, since they do not follow from the rest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    winners: Option<Vec<usize>>,
}

/// How one snake did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SnakeSummary {
    /// Its points.
    pub score: u64,
    /// Its cells.
    pub length: u64,
    /// What killed it.
    pub hit: Option<Obstacle>,
}

impl Summary {
    /// The game as it stands.
    pub fn of(game: GameView) -> Self {
        let snakes = game.snakes().map(|snake| SnakeSummary {
            score: snake.score(),
            length: snake.length() as u64,
            hit: snake.crash().map(|crash| crash.obstacle),
        });
        Self {
            steps: game.progress().steps,
            outcome: game.progress().outcome,
            snakes: snakes.collect(),
            winners: game.party().map(|_| game.winners()),
        }
    }

    /// The seats of the side that has won.
    #[doc(hidden)]
    pub fn winners(&self) -> Vec<usize> {
        let scores = self.snakes.iter().map(|snake| snake.hit.is_none().then_some(snake.score));
        let leader = || Vec::from_iter(self.outcome.and(leader(&Vec::from_iter(scores))));
        self.winners.clone().unwrap_or_else(leader)
    }
}

/// "score 12, length 16, hit a wall, after 340 steps".
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (snake, number) in self.snakes.iter().zip(1..) {
            if self.snakes.len() > 1 {
                write!(f, "snake {number}: ")?;
            }
            write!(f, "score {}, length {}, ", snake.score, snake.length)?;
            if let Some(obstacle) = snake.hit {
                write!(f, "hit {obstacle}, ")?;
            }
        }
        if let Some(winners) = self.winners.as_ref().filter(|it| !it.is_empty()) {
            let numbers =
                Vec::from_iter(winners.iter().map(|seat| seat.saturating_add(1).to_string()));
            write!(f, "round to snake {}, ", numbers.join(" and "))?;
        }
        match self.outcome {
            Some(Outcome::Won) => f.write_str("won ")?,
            Some(Outcome::Lost) => f.write_str("beaten by the rival ")?,
            Some(Outcome::TimeUp) => f.write_str("out of time ")?,
            None => f.write_str("unfinished ")?,
            Some(_) => {}
        }
        write!(f, "after {} step{}", self.steps, if self.steps == 1 { "" } else { "s" })
    }
}
