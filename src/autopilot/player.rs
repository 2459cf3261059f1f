//! What a computer player is, and playing a game with some.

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
