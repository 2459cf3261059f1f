//! Computer players. Each is only another source of headings, and sees what a person sees.
//!
//! A player of your own is one method:
//!
//! ```
//! use copperhead::{
//!     Direction,
//!     autopilot::{Player, play_out},
//!     rules::{GameView, Mode, Setup},
//! };
//!
//! /// Goes straight until it must turn.
//! struct Skater;
//!
//! impl Player for Skater {
//!     fn choose(&mut self, game: GameView, _seat: usize) -> Direction {
//!         let (head, heading) = (game.snake().head(), game.snake().heading());
//!         if game.is_blocked(head.toward(heading)) { heading.clockwise() } else { heading }
//!     }
//! }
//!
//! let replay = play_out(Setup::new(Mode::Classic.rules(), 1), &mut [&mut Skater], 500)?;
//! assert_eq!(replay.summary().steps, 500);
//! # Ok::<(), copperhead::rules::SetupError>(())
//! ```

mod general;
mod map;
mod perfect;
mod rival;
mod trial;

pub use general::Generalist;
pub use rival::{Rival, Skill};
pub use trial::{Strategy, Trial};

use self::perfect::Perfect;
use crate::{
    replay::{Recorder, Replay},
    rules::{Direction, GameView, Setup, SetupError},
};

/// Something that steers a snake.
pub trait Player {
    /// The heading for the next step of the snake in this seat. It is asked once before each
    /// step of one game, while its snake lives.
    fn choose(&mut self, game: GameView, seat: usize) -> Direction;

    /// Whether it sees no way to eat again. Where a crash is not fatal, such a game has no other
    /// end, so it is left unfinished.
    fn has_given_up(&self) -> bool {
        false
    }
}

/// The best player there is for the game at hand. Alone on an open board, it always wins.
#[derive(Default)]
pub struct Autopilot {
    perfect: Perfect,
    fallback: Generalist,
}

impl Player for Autopilot {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        self.perfect.choose(game).unwrap_or_else(|| self.fallback.choose(game, seat))
    }

    fn has_given_up(&self) -> bool {
        self.fallback.has_given_up()
    }
}

/// Plays a game with a player for each seat, to its end, until all have given up, or for
/// `most_steps`.
pub fn play_out(
    setup: Setup,
    players: &mut [&mut dyn Player],
    most_steps: u64,
) -> Result<Replay, SetupError> {
    let mut game = Recorder::new(setup)?;
    let mut headings = Vec::new();
    while !game.view().progress().is_over() && game.view().progress().steps < most_steps {
        headings.clear();
        for (seat, (player, snake)) in players.iter_mut().zip(game.view().snakes()).enumerate() {
            let is_alive = snake.crash().is_none();
            headings.push(if is_alive {
                player.choose(game.view(), seat)
            } else {
                snake.heading()
            });
        }
        game.step(&headings);
        if !players.is_empty() && players.iter().all(|player| player.has_given_up()) {
            break;
        }
    }
    Ok(game.finish())
}
