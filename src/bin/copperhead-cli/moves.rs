//! `copperhead-cli moves`

use std::io::Write;

use clap::Args;
use copperhead::{SnakeGame, rules::BoardSize};

use crate::failure::Failure;

/// Play a list of moves from the top left, and print the score after each (-1 once dead)
#[derive(Args)]
pub struct Moves {
    /// Columns by rows, each from 1 to 10000
    #[arg(long, value_name = "WxH")]
    size: BoardSize,
    /// Food in the order it appears, as "row,column row,column ..."
    #[arg(
        long,
        value_name = "CELLS",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    food: String,
    /// Print a JSON array
    #[arg(long)]
    json: bool,
    /// U, D, L and R, such as RRDLL
    moves: String,
}

impl Moves {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let BoardSize { width, height } = self.size;
        let mut game = SnakeGame::new(width.into(), height.into(), self.food.split_whitespace())
            .map_err(Failure::usage)?;

        let letters = self.moves.chars().filter(|letter| !letter.is_whitespace());
        let play = |(letter, number): (char, usize)| {
            let score = game.r#move(&letter.to_ascii_uppercase().to_string());
            let score = score.map_err(|cause| Failure::usage(format!("move {number}: {cause}")))?;
            Ok(score.to_string())
        };
        let scores = letters.zip(1..).map(play).collect::<Result<Vec<_>, Failure>>()?;
        match self.json {
            true => writeln!(out, "[{}]", scores.join(","))?,
            false => writeln!(out, "{}", scores.join(" "))?,
        }
        Ok(())
    }
}
