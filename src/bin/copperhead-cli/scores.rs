//! `copperhead-cli scores`

use std::io::Write;

use clap::Args;
use copperhead::profile::{Folders, GameRecord, ScoreBook};
use serde_json::{Value, json};

use crate::failure::{Failure, warn};

/// Print the score tables
#[derive(Args)]
pub struct Scores {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Scores {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let no_home = || Failure::File("there is no home folder, so set COPPERHEAD_HOME".into());
        let folders = Folders::of_user().ok_or_else(no_home)?;
        let book =
            ScoreBook::load(&folders, warn).map_err(|error| Failure::File(error.to_string()))?;
        let tables = book.tables();

        if self.json {
            let games = tables.iter().flat_map(|games| games.iter().zip(1..));
            let games: Value = games.map(|(game, place)| entry(game, place, &folders)).collect();
            return Ok(writeln!(out, "{games}")?);
        }
        if tables.is_empty() {
            writeln!(out, "No scores yet.")?;
        }
        for games in tables {
            writeln!(
                out,
                "{}\n        Score  Length  Seconds  Date        Name",
                games[0].table_title()
            )?;
            for (game, place) in games.iter().zip(1..) {
                let GameRecord { score, length, name, .. } = game;
                let (seconds, day) = (game.time().as_secs_f32(), game.day());
                writeln!(out, "{place:3} {score:9} {length:7} {seconds:8.1}  {day}  {name}")?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

fn entry(game: &GameRecord, place: usize, folders: &Folders) -> Value {
    json!({
        "mode": game.mode(),
        "table": game.table_title(),
        "rules": game.rules(),
        "place": place,
        "name": game.name,
        "score": game.score,
        "length": game.length,
        "steps": game.steps,
        "seconds": game.time().as_secs_f64(),
        "date": game.day(),
        "replay": game.replay(folders).to_string_lossy(),
    })
}
