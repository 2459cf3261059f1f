//! Keeps the [`AnimationState`] that is drawn in step with the clock.

use bevy::prelude::*;

use crate::{
    art::AnimationState,
    play::{Clock, Match, Phase, SlowMotion, TablePlace},
    profile::Settings,
    rules::{Ate, Outcome, Progress, Setup},
    theme::Style,
    window::look::Look,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AnimationState>().add_message::<MealReached>();
}

/// The mouth reached a meal, a little after the rules said so.
#[derive(Message)]
pub(super) struct MealReached(pub Ate);

pub(super) fn advance(
    mut shown: ResMut<AnimationState>,
    mut meals: MessageReader<Ate>,
    mut bitten: MessageWriter<MealReached>,
    clock: Res<Clock>,
    progress: Res<Progress>,
    setup: Res<Setup>,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
    look: Res<Look>,
    time: Res<Time>,
    places: Query<&TablePlace>,
    matches: Query<&Match>,
    slow_motions: Query<&SlowMotion>,
) {
    let mut animation = if setup.is_changed() { AnimationState::default() } else { shown.clone() };
    animation.calm = settings.reduced_motion;
    // A round's confetti waits until its end is seen for the last time.
    animation.celebrates = slow_motions.iter().all(SlowMotion::is_showing)
        && (progress.outcome == Some(Outcome::Won)
            || places.iter().any(|place| place.is_new_best)
            || matches.iter().any(|standings| !standings.champions().is_empty()));
    animation.glide = if look.style == Style::Smooth { clock.glide() } else { 1.0 };
    animation.since_end =
        clock.since_end().map(|time| time.as_secs_f32().min(AnimationState::SETTLES_AFTER));
    if *phase == Phase::Running || clock.is_lively() || animation.since_end != shown.since_end {
        animation.seconds += time.delta_secs();
    }

    let reached = animation.follow_meals(meals.read().copied(), progress.steps);
    bitten.write_batch(reached.into_iter().map(MealReached));
    shown.set_if_neq(animation);
}
