//! What Home says of the daily game.

use bevy::prelude::*;

use crate::{
    locale::phrase,
    play::Today,
    profile::Scores,
    window::{
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_update(Screen::Home, show_standing);
}

#[derive(Component)]
#[require(Words)]
pub(in crate::window::screens) struct DailyLine;

/// A leaf of a calendar.
pub(in crate::window::screens) fn day_of_month() -> impl Bundle {
    let node = Node {
        height: px(42),
        border: UiRect { top: px(8), ..UiRect::all(px(2)) },
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let number = bind(|today: &Today| Words(today.date.day().into()));
    let day = (TextStyle::Strong, number, TextLayout::no_wrap());
    (node, Decorative, Ink(Tone::Food), Corners(6.0), children![day])
}

fn show_standing(
    line: Single<(Ref<DailyLine>, &mut Words)>,
    scores: Res<Scores>,
    today: Res<Today>,
) {
    let (marker, mut line) = line.into_inner();
    if marker.is_added() || scores.is_changed() || today.is_changed() {
        line.set_if_neq(Words(match (scores.best_of_day(today.date), scores.streak(today.date)) {
            (None, 0) => phrase!("home-daily-new"),
            (None, days) => phrase!("home-daily-streak", days = days),
            (Some(best), days) => phrase!("home-daily-played", score = best, days = days),
        }));
    }
}
