//! The day's game. It counts for the day on which it began.

use std::collections::BTreeSet;

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    Challenges, GamePlan, Phase, Racing, Solo, Stake, Today, game::GameStarted, plan::PlayingAgain,
    play_again, today::follow_clock,
};
use crate::{
    collection::{Award, MedalSlot},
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
}

impl GamePlan {
    pub(crate) fn daily(day: Date) -> Self {
        Self::solo(daily::game_of(day), GameKind::Daily(day))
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
        let challenge = challenges.wait_for(day);
        let stake = Stake { slot: MedalSlot::Day(day), speed_lacking: None };
        let ghost = Racing(challenge.ghost.clone());
        commands.entity(started.entity).insert((challenge.targets, stake, ghost));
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

/// A day's best score earns its medal, whenever that was made.
pub(super) fn award_medals(
    mut collection: ResMut<Collection>,
    mut challenges: ResMut<Challenges>,
    scores: Res<Scores>,
) {
    if !scores.is_changed() && !challenges.is_changed() {
        return;
    }
    let mut unjudged = Vec::new();
    for day in BTreeSet::from_iter(scores.ranked().filter_map(|game| game.table.day)) {
        let (slot, held) = (MedalSlot::Day(day), collection.medal(MedalSlot::Day(day)));
        match challenges.ready(day) {
            Some(challenge) => {
                let medal = scores.best_of_day(day).and_then(|it| challenge.targets.medal_for(it));
                if let Some(medal) = medal.filter(|&it| Some(it) > held) {
                    collection.award(Award::Medal(slot, medal));
                }
            }
            None if held.is_none() => unjudged.push(day),
            None => {}
        }
    }
    challenges.bypass_change_detection().prepare(unjudged);
}
