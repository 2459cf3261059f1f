//! Totals, a plot of recent scores, and clearing it all.

use std::time::Duration;

use bevy::prelude::*;

use super::{AddScreen, Screen, back, open, titled_with};
use crate::{
    daily,
    profile::{Change, ScoreBook, Scores},
    rules::Obstacle,
    text::{clock_time, grouped},
    window::widgets::{TextStyle, Ui, column, row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Statistics, build);
    app.add_screen(Screen::ClearScores, ask);
}

const PLOT_HEIGHT: f32 = 110.0;

fn build(mut ui: Ui, scores: Res<Scores>) {
    let totals = &scores.totals;
    let crashes = |obstacle| totals.crashes.get(&obstacle).copied().unwrap_or(0);
    let half = Node { flex_grow: 1.0, flex_basis: px(0), ..column(3.0) };
    let footer = |ui: &mut Ui| {
        ui.button("Clear scores", open(Screen::ClearScores));
    };
    titled_with(&mut ui, "Statistics", 580.0, footer, |ui| {
        ui.group(Node { align_items: AlignItems::Stretch, ..row(8.0) }, |ui| {
            ui.card(half.clone(), |ui| {
                ui.text(TextStyle::Note, "In all");
                ui.figure("Games", TextStyle::Strong, grouped(totals.games), ());
                ui.figure("Apples", TextStyle::Strong, grouped(totals.foods), ());
                ui.figure(
                    "Time played",
                    TextStyle::Strong,
                    clock_time(Duration::from_millis(totals.milliseconds)),
                    (),
                );
                ui.figure(
                    "Daily streak",
                    TextStyle::Strong,
                    scores.streak(daily::today()).to_string(),
                    (),
                );
            });
            ui.card(half.clone(), |ui| {
                ui.text(TextStyle::Note, "How games ended");
                let named = [Obstacle::Edge, Obstacle::Itself, Obstacle::Rival];
                let others = totals.crashes.iter().filter(|(it, _)| !named.contains(it));
                let endings = [
                    ("Hit the edge", crashes(Obstacle::Edge)),
                    (
                        "Hit an obstacle",
                        others.fold(0, |sum, (_, &count)| count.saturating_add(sum)),
                    ),
                    (
                        "Hit a snake",
                        crashes(Obstacle::Itself).saturating_add(crashes(Obstacle::Rival)),
                    ),
                    ("Given up", totals.given_up),
                    ("Won", totals.wins),
                ];
                for (name, count) in endings {
                    ui.figure(name, TextStyle::Strong, grouped(count), ());
                }
            });
        });
        ui.card(column(4.0), |ui| plot(ui, &scores));
    });
}

/// Scores under different rules have different scales, so only the last game's like are shown.
fn plot(ui: &mut Ui, book: &ScoreBook) {
    let Some(last) = book.recent().next() else {
        ui.text(TextStyle::Note, "Your recent scores will be plotted here.");
        return;
    };
    let alike = book.recent().filter(|game| game.table == last.table);
    let scores: Vec<u64> = alike.map(|game| game.score).collect();
    let highest = scores.iter().copied().max().unwrap_or(0);

    ui.text(TextStyle::Note, format!("Recent scores, oldest first. {}", last.table_title()));
    ui.group(
        Node { height: px(PLOT_HEIGHT + 18.0), align_items: AlignItems::End, ..row(3.0) },
        |ui| {
            let peak = scores.iter().position(|&score| score == highest);
            for (age, &score) in scores.iter().enumerate().rev() {
                let height = px((PLOT_HEIGHT * score as f32 / highest.max(1) as f32).max(2.0));
                let colour = if Some(age) == peak { ui.look.accent } else { ui.look.wall };
                let slot = Node { width: px(24), align_items: AlignItems::Center, ..column(1.0) };
                ui.group(slot, |ui| {
                    if Some(age) == peak || highest < 1000 {
                        ui.text(TextStyle::Note, grouped(score)).insert(TextLayout::no_wrap());
                    }
                    let bar = Node {
                        width: percent(100),
                        height,
                        border_radius: ui.look.corners(3.0),
                        ..default()
                    };
                    ui.spawn((bar, BackgroundColor(*colour)));
                });
            }
        },
    );
}

fn ask(mut ui: Ui) {
    ui.on_back(back);
    ui.screen("Clear scores", |ui| {
        ui.card(Node { width: px(400), ..column(10.0) }, |ui| {
            ui.text(TextStyle::Title, "Clear all scores?");
            ui.text(
                TextStyle::Body,
                "Every table, its replays, the daily streak and the statistics go for good.",
            );
            ui.group(row(8.0), |ui| {
                ui.button("Keep them", back);
                ui.button("Clear them", |world| {
                    world.resource_mut::<Scores>().change(Change::Clear);
                    back(world);
                });
            });
        });
    });
}
