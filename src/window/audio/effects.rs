//! The sound for each thing that happens.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    art::AnimationState,
    music::Sound,
    play::{Phase, Turned},
    rules::{Ate, BonusAppeared, Died, LevelEvent, Meal, Progress, Setup},
    window::widgets::{MenuSound, Popped},
};

const LEVEL_SOUNDS: [(LevelEvent, Sound); 5] = [
    (LevelEvent::DoorOpened, Sound::DoorOpened),
    (LevelEvent::GatesFlipped, Sound::GatesFlipped),
    (LevelEvent::ExitOpened, Sound::ExitOpened),
    (LevelEvent::BossAttacks, Sound::BossAttacks),
    (LevelEvent::BossBitten, Sound::BossBitten),
];

/// A streak goes on while each food comes within this long of the last.
const STREAK_GAP: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Streak {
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
pub(super) fn emit_sounds(
    mut turns: MessageReader<Turned>,
    mut meals: MessageReader<Ate>,
    mut bonuses: MessageReader<BonusAppeared>,
    mut deaths: MessageReader<Died>,
    mut level: MessageReader<LevelEvent>,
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
            // Keys are all else that there is to eat, but for perks and pickups.
            Meal::Other if !setup.rules.is_rush() && setup.party.is_none() => Sound::KeyTaken,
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

    // Each door says that it has opened.
    let events = Vec::from_iter(level.read().copied());
    let sounds = LEVEL_SOUNDS.into_iter().filter(|(event, _)| events.contains(event));
    heard.write_batch(sounds.map(|(_, sound)| sound));
}
