//! What has just happened in a party round, for whatever shows or sounds it.

use std::time::Duration;

use bevy::prelude::*;

use super::fresh_steps::FreshSteps;
use crate::{
    locale::{Phrase, phrase},
    replay::Roster,
    rules::{
        Cell, GameView,
        party::{Closing, Round},
    },
    text::seconds_left,
    window::wording,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PartyNews>();
}

const LAST_SECONDS: Duration = Duration::from_secs(5);

#[derive(Message)]
pub(in crate::window) enum PartyNews {
    /// A knockout or a pickup, by the snake in this seat.
    Label {
        cell: Cell,
        seat: usize,
        words: Phrase,
    },
    WallsWarn,
    WallsClose,
    /// One of the last, by how many are left.
    Second(u32),
}

pub(super) fn find_news(
    game: GameView,
    rosters: Query<&Roster>,
    mut fresh: FreshSteps,
) -> Vec<PartyNews> {
    let now = game.progress().steps;
    let Some((told, round)) = fresh.take().zip(game.round()) else {
        return Vec::new();
    };
    let roster = rosters.iter().next().cloned().unwrap_or_default();
    let mut news = labels(game, round, &roster, told);
    if let Some(closing) = Closing::in_game(game) {
        let closes_by = |lead: u64| closing.rings_by(now + lead) > closing.rings_by(told + lead);
        news.extend(closes_by(Closing::WARNING_STEPS).then_some(PartyNews::WallsWarn));
        news.extend(closes_by(0).then_some(PartyNews::WallsClose));
    }
    news.extend(last_second(game, now - told));
    news
}

fn labels(game: GameView, round: &Round, roster: &Roster, told: u64) -> Vec<PartyNews> {
    let knockouts = round.knockouts.iter().filter(|it| it.step > told).filter_map(|knockout| {
        let is_foe = |&by: &usize| game.party().is_some_and(|it| !it.are_allies(by, knockout.seat));
        let seat = knockout.by.filter(is_foe)?;
        let words =
            phrase!("match-knockout", name = roster.name(seat), other = roster.name(knockout.seat));
        Some(PartyNews::Label { cell: knockout.cell, seat, words })
    });
    let pickups = game.snakes().zip(&round.seats).filter_map(|(snake, state)| {
        let (pickup, _) = state.took.filter(|&(_, step)| step > told)?;
        let words = wording::versus::pickup(pickup);
        Some(PartyNews::Label { cell: snake.head(), seat: snake.seat(), words })
    });
    knockouts.chain(pickups).collect()
}

fn last_second(game: GameView, steps: u64) -> Option<PartyNews> {
    let (progress, limit) = (game.progress(), game.party()?.contest.time_limit()?);
    let left = |time: Duration| seconds_left(limit.saturating_sub(time));
    let is_new =
        left(progress.time) < left(progress.time.saturating_sub(progress.step_time * steps as u32));
    (is_new && progress.time + LAST_SECONDS >= limit)
        .then(|| PartyNews::Second(left(progress.time)))
}

pub(super) fn pass_on_news(In(news): In<Vec<PartyNews>>, mut writer: MessageWriter<PartyNews>) {
    writer.write_batch(news);
}
