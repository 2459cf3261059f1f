//! Plays a sound for what happens.

mod output;
mod rush;
mod synth;

use std::time::Duration;

use bevy::prelude::*;

use self::{
    output::{Demand, Output},
    synth::Sound,
};
use super::{
    FrameSet,
    widgets::{MenuSound, Popped},
};
use crate::{
    art::AnimationState,
    play::{Phase, Turned},
    profile::Settings,
    rules::{Ate, BonusAppeared, Died, Meal, Progress, Setup},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>();
    app.add_systems(Update, (rush::listen, listen).chain().in_set(FrameSet::Rest));
}

/// Sends the sounds to a real device.
pub(super) fn output_plugin(app: &mut App) {
    app.insert_resource(Output::start());
    app.add_systems(Update, play.after(listen).in_set(FrameSet::Rest));
}

/// A streak goes on while each food comes within this long of the last.
const STREAK_GAP: Duration = Duration::from_secs(3);

#[derive(Default)]
struct Streak {
    length: u8,
    last_food: Option<Duration>,
}

impl Streak {
    fn extend(&mut self, now: Duration) -> u8 {
        let goes_on = self.last_food.replace(now).is_some_and(|last| now <= last + STREAK_GAP);
        self.length = if goes_on { self.length.saturating_add(1) } else { 0 };
        self.length
    }
}

/// At most one of each kind a frame, however many steps the frame held.
fn listen(
    mut turns: MessageReader<Turned>,
    mut meals: MessageReader<Ate>,
    mut bonuses: MessageReader<BonusAppeared>,
    mut deaths: MessageReader<Died>,
    mut menus: MessageReader<MenuSound>,
    mut awards: MessageReader<Popped>,
    mut streak: Local<Streak>,
    progress: Res<Progress>,
    setup: Res<Setup>,
    phase: Res<State<Phase>>,
    animation: Res<AnimationState>,
    mut heard: MessageWriter<Sound>,
) {
    if setup.is_changed() {
        *streak = Streak::default();
    }
    // Not on coming back to a game that was won some time ago.
    let is_fresh = animation.since_end.is_some_and(|age| age < AnimationState::SETTLES_AFTER);
    let has_won = phase.is_changed() && *phase == Phase::Over && animation.celebrates && is_fresh;
    let is_in_line = |ate: &Ate| setup.rules.is_rush() && matches!(ate.meal, Meal::Food(_));
    let sounds = [
        turns.read().last().map(|_| Sound::Turn),
        meals.read().filter(|ate| !is_in_line(ate)).last().map(|ate| match ate.meal {
            Meal::Bonus(_) | Meal::Other => Sound::BonusTaken,
            Meal::Poison => Sound::Poison,
            Meal::Food(_) => Sound::Eat { streak: streak.extend(progress.time) },
        }),
        bonuses.read().last().map(|_| Sound::BonusAppeared),
        deaths.read().last().map(|_| Sound::Crash),
        awards.read().last().map(|_| Sound::Award),
        has_won.then_some(Sound::Win),
        menus.read().last().map(|menu| match menu {
            MenuSound::Moved => Sound::MenuMove,
            MenuSound::Chose => Sound::MenuChoose,
        }),
    ];
    heard.write_batch(sounds.into_iter().flatten());
}

fn play(
    mut sounds: MessageReader<Sound>,
    mut output: ResMut<Output>,
    settings: Res<Settings>,
    phase: Res<State<Phase>>,
) {
    // Squared, since the ear hears ratios.
    let volume = if settings.muted { 0.0 } else { (settings.volume.get() as f32 / 100.0).powi(2) };
    output.set(Demand { volume, is_playing: matches!(**phase, Phase::Running | Phase::Countdown) });
    sounds.read().for_each(|&sound| output.play(sound));
}
