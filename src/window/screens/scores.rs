//! The score tables and the last games. Choosing a game shows it.

use bevy::prelude::*;

use super::{AddScreen, Screen, checking::check_file, open, titled_with};
use crate::{
    profile::{Folders, GameRecord, ScoreBook, Scores},
    text::{clock_time, grouped, shortened},
    window::widgets::{TextStyle, Ui, column, row},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownList>().add_screen(Screen::Scores, build);
    app.add_systems(OnEnter(Screen::Scores), |mut scores: ResMut<Scores>| scores.refresh());
}

const ROWS: usize = 10;
const WIDTHS: [f32; 6] = [22.0, 214.0, 96.0, 64.0, 70.0, 90.0];

/// Which list is shown.
#[derive(Resource, Default)]
struct ShownList(usize);

struct List<'b> {
    title: String,
    games: Vec<&'b GameRecord>,
    /// The games are of different tables, and have no rank.
    is_mixed: bool,
}

fn lists(book: &ScoreBook) -> Vec<List<'_>> {
    let (days, tables): (Vec<_>, Vec<_>) =
        book.tables().into_iter().partition(|games| games[0].table.day.is_some());
    let ranked =
        |games: Vec<_>| List { title: GameRecord::table_title(games[0]), games, is_mixed: false };
    let mut lists: Vec<List> = tables.into_iter().map(ranked).collect();
    for (name, games) in [("Last games", book.recent().collect()), ("Daily games", days.concat())] {
        lists.extend(games.chunks(ROWS).zip((1..).step_by(ROWS)).map(|(games, first)| List {
            title: format!("{name}, {first} to {}", first + games.len() - 1),
            games: games.to_vec(),
            is_mixed: true,
        }));
    }
    lists
}

fn build(mut ui: Ui, scores: Res<Scores>, shown: Res<ShownList>) {
    let lists = lists(&scores);
    let footer = |ui: &mut Ui| {
        ui.button("Statistics", open(Screen::Statistics));
    };
    titled_with(&mut ui, "Scores", 610.0, footer, |ui| {
        let count = lists.len();
        let Some(list) = lists.get(shown.0 % count.max(1)) else {
            ui.text(TextStyle::Body, "No games yet. Each set of rules gets a top ten of its own.");
            return;
        };
        ui.pager(&list.title, format!("{} of {count}", shown.0 % count + 1), move |world, by| {
            let mut shown = world.resource_mut::<ShownList>();
            shown.0 = (shown.0 as i32 + by).rem_euclid(count as i32) as usize;
        });
        ui.hint("Left and right turn to other tables.");
        ui.group(Node { height: px(298), ..column(3.0) }, |ui| {
            let second = if list.is_mixed { "Game" } else { "Name" };
            let headings = ["", second, "Score", "Length", "Time", "Date"].map(String::from);
            ui.group(line(), |ui| cells(ui, [TextStyle::Note; 6], headings));
            for (game, place) in list.games.iter().zip(1..) {
                entry(ui, game, (!list.is_mixed).then_some(place));
            }
        });
    });
}

fn entry(ui: &mut Ui, game: &GameRecord, place: Option<usize>) {
    let name = match place {
        None => shortened(game.table_title().split(':').next().unwrap_or_default(), 26),
        Some(_) if game.name.is_empty() => "You".into(),
        Some(_) => game.name.clone(),
    };
    let place = place.map(|place| place.to_string()).unwrap_or_default();
    let words = [
        place,
        name,
        grouped(game.score),
        grouped(game.length),
        clock_time(game.time()),
        game.day(),
    ];
    let game = game.clone();
    let watch = move |world: &mut World| {
        if let Some(path) = world.get_resource::<Folders>().map(|folders| game.replay(folders)) {
            check_file(world, path);
        }
    };
    let styles = [
        TextStyle::Note,
        TextStyle::Small,
        TextStyle::Strong,
        TextStyle::Small,
        TextStyle::Small,
        TextStyle::Note,
    ];
    ui.control(words.join(", "), Node { height: px(25), ..line() }, watch, |ui| {
        cells(ui, styles, words)
    });
    ui.hint("Choose a game to watch it, or to race it.");
}

fn line() -> Node {
    Node { padding: UiRect::horizontal(px(12)), ..row(6.0) }
}

fn cells(ui: &mut Ui, styles: [TextStyle; 6], words: [String; 6]) {
    for (number, words) in words.into_iter().enumerate() {
        let side = if number < 2 { JustifyContent::Start } else { JustifyContent::End };
        ui.cell(WIDTHS[number], side, styles[number], words, ());
    }
}
