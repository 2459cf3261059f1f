//! The page itself, which is filled anew at midnight.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{calendar, navigation, today};
use crate::{
    locale::phrase,
    play::{Challenges, Today},
    profile::Scores,
    window::{
        idle::Wakefulness,
        screen::{Screen, ScreenSystems},
        screens::routes::GoBack,
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Daily), spawn_page);
    app.add_screen_update(
        Screen::Daily,
        (
            fill_page,
            calendar::fill_month,
            navigation::link_cards,
            calendar::prepare_focused_day,
            wait_for_targets,
        ),
    );
}

/// Its children are the cards for this day.
#[derive(Component, Default)]
struct Cards(Option<Date>);

fn spawn_page(mut commands: Commands) {
    let page = Page::spawn(&mut commands, Screen::Daily, phrase!("daily"), 760.0, GoBack)
        .with_details(&mut commands);
    let time_left = bind(|today: &Today| Words(wording::daily::time_to_next(today)));
    commands.spawn((TextStyle::Strong, time_left, ChildOf(page.header)));
    commands.spawn((grid(270.0, 8.0), Cards::default(), ChildOf(page.body)));
}

fn fill_page(
    mut commands: Commands,
    cards: Single<(Entity, &mut Cards)>,
    mut challenges: ResMut<Challenges>,
    today: Res<Today>,
    scores: Res<Scores>,
) {
    let ((entity, mut shown), day) = (cards.into_inner(), today.date);
    if shown.0.replace(day) != Some(day) {
        challenges.prepare(day);
        commands.entity(entity).despawn_children().with_children(|cards| {
            today::spawn_card(cards, day, &scores);
            calendar::spawn_card(cards, day, scores.streak(day));
        });
    }
}

/// Their thread cannot wake the loop.
fn wait_for_targets(mut wakefulness: ResMut<Wakefulness>, challenges: Res<Challenges>) {
    if challenges.is_busy() {
        wakefulness.stay_awake();
    }
}
