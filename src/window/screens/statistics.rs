//! Totals, a plot of recent scores, and clearing it all.

use std::time::Duration;

use bevy::prelude::*;

use super::routes::{GoBack, Open};
use crate::{
    locale::{Phrase, phrase},
    play::Today,
    profile::{Change, ScoreBook, Scores},
    rules::Obstacle,
    window::{screen::Screen, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Statistics), spawn_page);
    app.add_systems(OnEnter(Screen::ClearScores), spawn_question);
    app.add_observer(|_: On<Clear>, mut commands: Commands, mut scores: ResMut<Scores>| {
        scores.change(Change::Clear);
        commands.trigger(GoBack);
    });
}

const PLOT_HEIGHT: f32 = 100.0;
const FEWEST_PLOTTED: usize = 3;

#[derive(Event, Clone)]
struct Clear;

fn spawn_page(mut commands: Commands, scores: Res<Scores>, today: Res<Today>) {
    let totals = &scores.totals;
    let crashes = |is_counted: fn(Obstacle) -> bool| {
        let counts = totals.crashes.iter().filter(|&(&obstacle, _)| is_counted(obstacle));
        counts.fold(0, |sum: u64, (_, &count)| sum.saturating_add(count)).into()
    };
    let in_all = [
        (phrase!("stats-games"), totals.games.into()),
        (phrase!("apples"), totals.foods.into()),
        (phrase!("stats-time"), wording::time(Duration::from_millis(totals.milliseconds))),
        (phrase!("stats-streak"), scores.streak(today.date).into()),
    ];
    use Obstacle::{Edge, Itself, Rival};
    let endings = [
        (phrase!("stats-edge"), crashes(|it| it == Edge)),
        (phrase!("stats-obstacle"), crashes(|it| !matches!(it, Edge | Itself | Rival))),
        (phrase!("stats-snake"), crashes(|it| matches!(it, Itself | Rival))),
        (phrase!("stats-timed-out"), totals.timed_out.into()),
        (phrase!("stats-given-up"), totals.given_up.into()),
        (phrase!("stats-won"), totals.wins.into()),
    ];

    let page = Page::spawn(&mut commands, Screen::Statistics, phrase!("statistics"), 680.0, GoBack);
    commands
        .spawn((button(phrase!("stats-clear"), Open(Screen::ClearScores)), ChildOf(page.header)));
    commands.entity(page.body).with_children(|body| {
        body.spawn(grid(250.0, 8.0)).with_children(|cards| {
            spawn_figures(cards, phrase!("stats-in-all"), in_all);
            spawn_figures(cards, phrase!("stats-endings"), endings);
        });
        body.spawn(card(column(4.0))).with_children(|card| spawn_plot(card, &scores));
    });
}

fn spawn_figures(
    cards: &mut ChildSpawnerCommands,
    title: Phrase,
    figures: impl IntoIterator<Item = (Phrase, Phrase)>,
) {
    cards.spawn((card(column(3.0)), children![text(TextStyle::Strong, title)])).with_children(
        |card| {
            for (name, value) in figures {
                card.spawn(figure(name, Words(value)));
            }
        },
    );
}

/// Scores under different rules have different scales, so only the last game's like are shown.
fn spawn_plot(card: &mut ChildSpawnerCommands, book: &ScoreBook) {
    let last = book.recent().next();
    let alike = book.recent().filter(|game| last.is_some_and(|last| game.table == last.table));
    let mut scores = Vec::from_iter(alike.map(|game| game.score));
    let Some(last) = last.filter(|_| scores.len() >= FEWEST_PLOTTED) else {
        card.spawn(text(TextStyle::Note, phrase!("stats-no-plot")));
        return;
    };
    scores.reverse();
    let highest = scores.iter().copied().max().unwrap_or(0);

    let title = phrase!("stats-plot", game = wording::table_title(&last.table), highest = highest);
    card.spawn(text(TextStyle::Note, title));
    let plot = Node { height: px(PLOT_HEIGHT), align_items: AlignItems::End, ..row(3.0) };
    let spoken = Caption(Phrase::list(scores.iter().map(|&score| score.into())));
    card.spawn((plot, spoken)).with_children(|plot| {
        for &score in &scores {
            let height = px((PLOT_HEIGHT * score as f32 / highest.max(1) as f32).max(2.0));
            let tone = if score == highest { Tone::Accent } else { Tone::Wall };
            plot.spawn((
                growing(Node { height, max_width: px(28), ..default() }),
                Fill(tone),
                Corners(3.0),
            ));
        }
    });
}

fn spawn_question(mut commands: Commands) {
    let question = phrase!("stats-clear-question");
    spawn_confirmation(&mut commands, Screen::ClearScores, question, GoBack, Clear);
}
