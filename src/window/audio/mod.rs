//! Plays a tune for where the player is, and a sound for what happens.

mod device;
mod effects;
mod output;
mod party;
mod rush;
mod soundtrack;
mod source;

use bevy::{prelude::*, window::PrimaryWindow};

pub(super) use soundtrack::Soundtrack;

use self::output::{Demand, Output};
use super::FrameSet;
use crate::{music::Sound, play::Phase, profile::Settings};

// The synthesiser knows nothing of Bevy.
impl Message for Sound {}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Soundtrack>();
    // It may read the whole world, but only reads the game, which nothing in this set changes.
    let choose = soundtrack::choose.pipe(soundtrack::set).ambiguous_with(FrameSet::Rest);
    let has_music = |settings: Res<Settings>| settings.gain(settings.music_volume) > 0.0;
    let systems =
        (choose.run_if(has_music), rush::emit_sounds, party::emit_sounds, effects::emit_sounds);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Rest));
}

/// Sends the sounds to a real device.
pub(super) fn output_plugin(app: &mut App) {
    app.insert_resource(Output::start());
    app.add_systems(Update, play.after(effects::emit_sounds).in_set(FrameSet::Rest));
}

fn play(
    mut sounds: MessageReader<Sound>,
    mut output: ResMut<Output>,
    windows: Query<&Window, With<PrimaryWindow>>,
    soundtrack: Res<Soundtrack>,
    settings: Res<Settings>,
    phase: Res<State<Phase>>,
) {
    output.set(Demand {
        effects_volume: settings.gain(settings.effects_volume),
        music_volume: settings.gain(settings.music_volume),
        cue: **soundtrack,
        is_focused: windows.iter().any(|window| window.focused),
        is_playing: matches!(**phase, Phase::Running | Phase::Countdown),
    });
    sounds.read().for_each(|&sound| output.play(sound));
}
