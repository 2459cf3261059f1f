//! The score tables and the last games, to watch or to share.

use bevy::{input_focus::AutoFocus, prelude::*, ui_widgets::observe};

use super::{
    CheckReplay,
    routes::{GoBack, Open},
    share::ShareReplayFile,
};
use crate::{
    locale::{Phrase, phrase},
    profile::{Folders, GameRecord, ScoreBook, Scores},
    rules::Outcome,
    window::{
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownList>().add_systems(OnEnter(Screen::Scores), spawn_page);
    // The lists are in the order in which they were last played, so a place does not keep.
    app.add_systems(OnEnter(Screen::Home), |mut shown: ResMut<ShownList>| shown.0 = 0);
    app.add_screen_update(Screen::Scores, show_list);
}

/// Of the daily games, a list has this many.
const MOST_ROWS: usize = 50;

/// Which list is shown, counting round and round.
#[derive(Resource, Default)]
struct ShownList(i32);

#[derive(Component)]
enum ListWidget {
    Title,
    Place,
    Rows,
}

struct List<'b> {
    title: Phrase,
    games: Vec<&'b GameRecord>,
    /// The games are of different tables, and have no rank.
    is_mixed: bool,
}

fn lists(book: &ScoreBook) -> Vec<List<'_>> {
    let (days, tables): (Vec<_>, Vec<_>) =
        book.tables().into_iter().partition(|games| games[0].table.day.is_some());
    let ranked = |games: Vec<_>| {
        let first: &GameRecord = games[0];
        List { title: wording::table_title(&first.table), games, is_mixed: false }
    };
    let mut lists = Vec::from_iter(tables.into_iter().map(ranked));
    let recent = Vec::from_iter(book.recent());
    for (title, games) in
        [(phrase!("scores-recent"), recent), (phrase!("scores-daily"), days.concat())]
    {
        let part =
            |games: &[_]| List { title: title.clone(), games: games.to_vec(), is_mixed: true };
        lists.extend(games.chunks(MOST_ROWS).map(part));
    }
    lists
}

fn spawn_page(mut commands: Commands, mut scores: ResMut<Scores>) {
    scores.refresh();
    let hints =
        vec![Hint::new(Input::Adjust, phrase!("scores-turn")), Hint::choose(), Hint::back()];
    let page =
        Page::with_hints(&mut commands, Screen::Scores, phrase!("scores"), 760.0, GoBack, hints);
    commands.spawn((button(phrase!("statistics"), Open(Screen::Statistics)), ChildOf(page.header)));
    let turn = |turn: On<Adjust>, mut shown: ResMut<ShownList>| shown.0 += turn.by;
    let title = (TextStyle::Label, Words::default(), ListWidget::Title);
    let pager = stepper_with(title, (Words::default(), ListWidget::Place));
    commands.spawn((pager, AutoFocus, observe(turn), ChildOf(page.body)));
    commands.spawn((column(3.0), ListWidget::Rows, ChildOf(page.body)));
}

fn show_list(
    mut commands: Commands,
    parts: Query<(Entity, Ref<ListWidget>)>,
    scores: Res<Scores>,
    shown: Res<ShownList>,
    folders: Option<Res<Folders>>,
) {
    if !(parts.iter().any(|(_, part)| part.is_added()) || scores.is_changed() || shown.is_changed())
    {
        return;
    }
    let lists = lists(&scores);
    let place = shown.0.rem_euclid(lists.len().max(1) as i32) as usize;
    let list = lists.get(place);
    for (entity, part) in &parts {
        let mut entity = commands.entity(entity);
        match *part {
            ListWidget::Title => {
                entity.insert(Words(list.map_or(phrase!("scores-none"), |it| it.title.clone())))
            }
            ListWidget::Place => {
                let number = lists.len().min(place + 1);
                entity.insert(Words(phrase!("part-of", part = number, whole = lists.len())))
            }
            ListWidget::Rows => entity.despawn_children().with_children(|rows| match list {
                Some(list) => spawn_rows(rows, list, folders.as_deref()),
                None => _ = rows.spawn(text(TextStyle::Body, phrase!("scores-none.detail"))),
            }),
        };
    }
}

/// What a row has in each column.
struct Cells {
    place: Phrase,
    name: Phrase,
    score: Phrase,
    length: Phrase,
    time: Phrase,
    date: Phrase,
}

fn spawn_rows(rows: &mut ChildSpawnerCommands, list: &List, folders: Option<&Folders>) {
    let headings = Cells {
        place: Phrase::EMPTY,
        name: if list.is_mixed { phrase!("scores-game") } else { phrase!("scores-name") },
        score: phrase!("score"),
        length: phrase!("length"),
        time: phrase!("time"),
        date: phrase!("scores-date"),
    };
    let headings = (line(), cells(headings, TextStyle::Note, TextStyle::Note));
    rows.spawn((row(4.0), Decorative, children![headings, share_column()]));

    for (game, place) in list.games.iter().zip(1..) {
        let day = game.table.day.unwrap_or_else(|| game.local_date());
        let row_cells = Cells {
            place: if list.is_mixed { Phrase::EMPTY } else { Phrase::from(place) },
            name: if list.is_mixed { game_and_outcome(game) } else { wording::player(&game.name) },
            // A round is won by staying alive, and this is only the first seat's.
            score: if game.table.is_match { phrase!("nothing") } else { game.score.into() },
            length: game.length.into(),
            time: wording::time(game.time()),
            date: day.into(),
        };
        let Cells { place, name, score, length, time, date } = &row_cells;
        let figures = phrase!(
            "scores-row",
            score = score.clone(),
            length = length.clone(),
            time = time.clone()
        );
        let caption = Phrase::list([place.clone(), name.clone(), figures, date.clone()]);
        let file = folders.map(|folders| game.replay(folders)).unwrap_or_default();

        let watch =
            (control(line()), triggers(CheckReplay::File(file.clone())), Caption(caption.clone()));
        let share = (
            link(phrase!("share"), ShareReplayFile(file)),
            Caption(phrase!("share-named", name = caption)),
        );
        let watch = (watch, cells(row_cells, TextStyle::Small, TextStyle::Strong));
        rows.spawn((row(4.0), children![watch, (share_column(), children![share])]));
    }
}

/// A level's score does not tell whether it was won.
fn game_and_outcome(game: &GameRecord) -> Phrase {
    let name = wording::table_name(&game.table);
    match game.outcome {
        Some(Outcome::Won) if game.table.level.is_some() && !game.table.is_match => {
            phrase!("scores-finished", name = name)
        }
        _ => name,
    }
}

fn line() -> Node {
    growing(Node { min_height: px(28), padding: UiRect::horizontal(px(8)), ..row(6.0) })
}

fn share_column() -> Node {
    Node { width: px(96), flex_shrink: 0.0, ..default() }
}

fn cells(cells: Cells, style: TextStyle, score_style: TextStyle) -> impl Bundle {
    let cell = |width: f32, style, words: Phrase| {
        let node = Node {
            min_width: px(width),
            justify_content: JustifyContent::End,
            flex_shrink: 0.0,
            ..default()
        };
        (node, children![(text(style, words), TextLayout::no_wrap())])
    };
    children![
        cell(16.0, TextStyle::Note, cells.place),
        (text(style, cells.name), growing(Node::default())),
        cell(50.0, score_style, cells.score),
        (cell(62.0, style, cells.length), WideOnly),
        (cell(52.0, style, cells.time), WideOnly),
        (cell(78.0, TextStyle::Note, cells.date), WideOnly),
    ]
}
