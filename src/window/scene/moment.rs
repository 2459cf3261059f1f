//! Keeps the [`Moment`] that is drawn in step with the clock.

use bevy::prelude::*;

use crate::{
    art::{BITE, Moment, Morsel},
    play::{Cast, Clock, GamePlan, Phase, Verdict},
    profile::Settings,
    rules::{Ate, Outcome, Progress, Setup},
    theme::Style,
    window::look::Look,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Moment>().add_message::<Bitten>();
}

/// Older meals have left no trace worth drawing.
const MOST_MEALS: usize = 12;

/// The mouth reached a meal, a little after the rules said so.
#[derive(Message)]
pub(super) struct Bitten(pub Ate);

pub(super) fn advance(
    mut shown: ResMut<Moment>,
    mut meals: MessageReader<Ate>,
    mut bitten: MessageWriter<Bitten>,
    clock: Res<Clock>,
    progress: Res<Progress>,
    setup: Res<Setup>,
    plan: Res<GamePlan>,
    phase: Res<State<Phase>>,
    settings: Res<Settings>,
    look: Res<Look>,
    time: Res<Time>,
    verdict: Option<Res<Verdict>>,
) {
    let mut moment = if setup.is_changed() { Moment::default() } else { shown.clone() };
    moment.calm = settings.reduced_motion;
    moment.celebrates = progress.outcome == Some(Outcome::Won)
        || verdict.is_some_and(|it| it.is_new_best)
        || matches!(&plan.cast, Cast::Match(contest) if contest.champion().is_some());
    moment.glide = if look.style == Style::Smooth { clock.glide() } else { 1.0 };
    moment.since_end = clock.since_end().map(|time| time.as_secs_f32().min(Moment::SETTLES_AFTER));
    if *phase == Phase::Running || moment.since_end != shown.since_end {
        moment.seconds += time.delta_secs();
    }

    moment.meals.extend(meals.read().map(|&ate| Morsel { ate, bitten: None }));
    moment.meals.drain(..moment.meals.len().saturating_sub(MOST_MEALS));
    for morsel in moment.meals.iter_mut().filter(|morsel| morsel.bitten.is_none()) {
        if morsel.ate.step < progress.steps || moment.glide >= BITE {
            morsel.bitten = Some(moment.seconds);
            bitten.write(Bitten(morsel.ate));
        }
    }
    shown.set_if_neq(moment);
}
