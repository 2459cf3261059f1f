//! Plays a sound for what happens.

mod synth;

use std::{env, path::Path, time::Duration};

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};

use self::synth::{Clip, Sound};
use super::{FrameSet, widgets::MenuSound};
use crate::{
    art::Moment,
    play::{Phase, Turned},
    profile::Settings,
    rules::{Ate, BonusAppeared, Died, Meal, Progress, Setup},
};

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        app.add_audio_source::<Clip>();
    } else {
        app.init_asset::<Clip>();
    }
    app.add_systems(Update, (retire_voices, listen.pipe(play)).chain().in_set(FrameSet::Rest));
}

/// ALSA prints a page of complaints when it is asked for a device on a machine with no sign of one.
pub(super) fn may_have_output() -> bool {
    let under =
        |variable, name| env::var_os(variable).is_some_and(|it| Path::new(&it).join(name).exists());
    !cfg!(target_os = "linux")
        || ["/dev/snd", "/etc/asound.conf"].iter().any(|path| Path::new(path).exists())
        || ["PULSE_SERVER", "PIPEWIRE_REMOTE", "ALSA_CONFIG_PATH"]
            .iter()
            .any(|it| env::var_os(it).is_some())
        || under("XDG_RUNTIME_DIR", "pulse")
        || under("XDG_RUNTIME_DIR", "pipewire-0")
        || under("HOME", ".asoundrc")
}

/// Time for a clip to pass through the sound card's buffers.
const OUTPUT_DELAY: Duration = Duration::from_millis(300);
const MOST_VOICES: usize = 16;
/// A streak goes on while each food comes within this long of the last.
const STREAK_GAP: Duration = Duration::from_secs(3);

/// A sound being played. With no audio device Bevy never ends one, so each has its own deadline.
#[derive(Component)]
pub(super) struct Voice {
    ends: Duration,
}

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
    mut streak: Local<Streak>,
    progress: Res<Progress>,
    setup: Res<Setup>,
    phase: Res<State<Phase>>,
    moment: Res<Moment>,
) -> Vec<Sound> {
    if setup.is_changed() {
        *streak = Streak::default();
    }
    let has_won = phase.is_changed() && *phase == Phase::Over && moment.celebrates;
    let sounds = [
        turns.read().last().map(|_| Sound::Turn),
        meals.read().last().map(|ate| match ate.meal {
            Meal::Bonus(_) => Sound::BonusTaken,
            Meal::Poison => Sound::Poison,
            Meal::Food(_) => Sound::Eat { streak: streak.extend(progress.time) },
        }),
        bonuses.read().last().map(|_| Sound::BonusAppeared),
        deaths.read().last().map(|_| Sound::Crash),
        has_won.then_some(Sound::Win),
        menus.read().last().map(|menu| match menu {
            MenuSound::Moved => Sound::MenuMove,
            MenuSound::Chose => Sound::MenuChoose,
        }),
    ];
    sounds.into_iter().flatten().collect()
}

fn play(
    In(sounds): In<Vec<Sound>>,
    mut commands: Commands,
    mut clips: ResMut<Assets<Clip>>,
    voices: Query<(), With<Voice>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    if settings.muted || settings.volume.get() == 0 {
        return;
    }
    // Squared, since the ear hears ratios.
    let volume = Volume::Linear((settings.volume.get() as f32 / 100.0).powi(2));
    for sound in sounds.into_iter().take(MOST_VOICES.saturating_sub(voices.count())) {
        let clip = sound.clip();
        let ends = time.elapsed() + clip.length() + OUTPUT_DELAY;
        let playback = PlaybackSettings::ONCE.with_volume(volume);
        commands.spawn((Voice { ends }, AudioPlayer(clips.add(clip)), playback));
    }
}

fn retire_voices(mut commands: Commands, voices: Query<(Entity, &Voice)>, time: Res<Time<Real>>) {
    for (entity, _) in voices.iter().filter(|(_, voice)| time.elapsed() >= voice.ends) {
        commands.entity(entity).despawn();
    }
}
