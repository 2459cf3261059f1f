//! A day's best, as a line for a chat.

use bevy::prelude::*;
use jiff::civil::Date;

use crate::{
    collection::MedalSlot,
    locale::{Catalogue, phrase},
    profile::{Collection, Scores},
    window::{desktop::CopyText, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_result);
}

#[derive(Event, Clone)]
struct CopyResult(Date);

pub(in crate::window::screens) fn copy_result_button(day: Date) -> impl Bundle {
    (small_button(phrase!("daily-copy"), CopyResult(day)), Detail(phrase!("daily-copy.detail")))
}

fn copy_result(
    copy: On<CopyResult>,
    mut commands: Commands,
    scores: Res<Scores>,
    earned: Res<Collection>,
    catalogue: Res<Catalogue>,
) {
    let (day, medal) = (copy.0, earned.medal(MedalSlot::Day(copy.0)));
    let best = scores.best_of_day(day).unwrap_or(0);
    let text = catalogue.format(&wording::daily::result(day, best, medal, scores.streak(day)));
    commands.trigger(CopyText { text, done: phrase!("daily-copied") });
}
