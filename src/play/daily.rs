//! The day's game. It counts for the day on which it began.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    Challenges, GamePlan, MedalOnOffer, Phase, Racing, Solo, Today, challenges::work_on_next,
    game::GameStarted, plan::PlayingAgain, play_again, today::follow_clock,
};
use crate::{
    collection::MedalSlot,
    daily,
    locale::phrase,
    profile::{Collection, Notices, Scores},
    replay::GameKind,
    rules::Setup,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_challenge).add_observer(turn_to_today);
    let is_due = in_state(Phase::Ready).and_then(resource_changed::<Today>);
    app.add_systems(First, replace_ready_board.run_if(is_due).after(follow_clock));
    let prepare = prepare_tomorrow.run_if(resource_changed::<Today>);
    app.add_systems(First, prepare.after(replace_ready_board).before(work_on_next));
}

/// So close to midnight, the next day's ghost is worked out.
const LAST_MINUTES: u16 = 3;

/// The game is this day's, for its medal or for practice.
#[derive(Component, Debug, Clone, Copy)]
pub(crate) struct OfDay(pub Date);

impl GamePlan {
    pub(crate) fn daily(day: Date) -> Self {
        Self::solo(daily::game_of(day), GameKind::Daily(day))
    }

    pub(crate) fn past_day(day: Date, challenges: &mut Challenges) -> Self {
        Self::race(challenges.get_or_compute(day).ghost.clone()).with(OfDay(day))
    }
}

/// By its kind, since a game that is continued knows no more. One that was left in a release that
/// lacked its day's era is another game, and has none.
fn add_challenge(
    started: On<GameStarted>,
    mut commands: Commands,
    mut challenges: ResMut<Challenges>,
    kinds: Query<&GameKind, With<Solo>>,
    setup: Res<Setup>,
) {
    if let Ok(&GameKind::Daily(day)) = kinds.get(started.entity)
        && *setup == daily::game_of(day)
    {
        let challenge = challenges.get_or_compute(day);
        let offer = MedalOnOffer { slot: MedalSlot::Day(day), speed_lacking: None };
        let ghost = Racing(challenge.ghost.clone());
        commands.entity(started.entity).insert((OfDay(day), challenge.targets, offer, ghost));
    }
}

fn prepare_tomorrow(
    mut challenges: ResMut<Challenges>,
    today: Res<Today>,
    _: Single<(), With<OfDay>>,
) {
    if today.minutes_left <= LAST_MINUTES
        && let Ok(tomorrow) = today.date.tomorrow()
    {
        challenges.prepare(tomorrow);
    }
}

fn turn_to_today(
    mut again: On<PlayingAgain>,
    played: Query<&GameKind, With<Solo>>,
    today: Res<Today>,
    notices: Res<Notices>,
) {
    if let Ok(&GameKind::Daily(day)) = played.get(again.entity)
        && day != today.date
    {
        again.plan = GamePlan::daily(today.date);
        notices.tell(phrase!("daily-new-day"));
    }
}

fn replace_ready_board(
    mut commands: Commands,
    kind: Single<&GameKind, With<Solo>>,
    today: Res<Today>,
) {
    if matches!(**kind, GameKind::Daily(day) if day != today.date) {
        commands.queue(play_again);
    }
}

/// A day's best score earns its medal, whenever that was made. Each score is judged once, since
/// that takes the day's ghost.
pub(super) fn award_medals(
    mut collection: ResMut<Collection>,
    mut challenges: ResMut<Challenges>,
    scores: Res<Scores>,
) {
    if !scores.is_changed() && !challenges.is_changed() {
        return;
    }
    for (day, score) in scores.ranked().filter_map(|it| Some((it.table.day?, it.score))) {
        if score <= collection.judged_score(day) {
            continue;
        }
        match challenges.ready(day) {
            Some(challenge) => {
                let medal = scores.best_of_day(day).and_then(|it| challenge.targets.medal_for(it));
                collection.judge_day(day, score, medal);
            }
            // Asking again would put it ahead of a day that the player is looking at.
            None if scores.is_changed() => challenges.bypass_change_detection().prepare(day),
            None => {}
        }
    }
}
