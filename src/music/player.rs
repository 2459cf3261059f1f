//! Plays the tune that is asked for, and fades from one to the next.

use std::{f32::consts::FRAC_PI_2, time::Duration};

use super::{BLOCK, Frame, Layers, Tune, fader::Fader, sequencer::Sequencer};

const CROSS_FADE: Fader = Fader::silent(1.2, 1.2);
/// Just slow enough not to click.
const VOLUME: Fader = Fader::silent(0.04, 0.04);
const PRESENCE: Fader = Fader::silent(0.5, MusicPlayer::FADE_OUT.as_secs_f32());

/// What should be playing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cue {
    /// Asking for the same again leaves it playing.
    pub tune: Tune,
    /// These fade in and out.
    pub layers: Layers,
}

impl Default for Cue {
    fn default() -> Self {
        Self { tune: Tune::Menus, layers: Layers::ALL }
    }
}

/// Makes the music's samples. While it is silent, it does no work and keeps its place.
pub struct MusicPlayer {
    rate: u32,
    /// The tune that is asked for, and any that are still fading.
    playing: Vec<Playing>,
    /// Where each tune is taken up again, so that short visits do not all hear its opening.
    bookmarks: [f64; Tune::ALL.len()],
    volume: Fader,
    presence: Fader,
}

struct Playing {
    tune: Tune,
    sequencer: Sequencer,
    fader: Fader,
}

impl MusicPlayer {
    /// How long it takes to fall silent once nobody is listening.
    pub const FADE_OUT: Duration = Duration::from_secs(1);

    /// For this many frames a second. It has no tune yet, and its volume is 0.
    pub fn new(rate: u32) -> Self {
        let mut presence = PRESENCE;
        presence.switch(true);
        Self { rate, playing: Vec::new(), bookmarks: [0.0; _], volume: VOLUME, presence }
    }

    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Cross-fades to another tune, or changes the layers of this one.
    pub fn cue(&mut self, Cue { tune, layers }: Cue) {
        if self.playing.iter().all(|it| it.tune != tune) {
            let (composition, time) = (tune.composition(), self.bookmarks[tune as usize]);
            let sequencer = Sequencer::new(composition, time, layers, self.rate as f32);
            self.playing.push(Playing { tune, sequencer, fader: CROSS_FADE });
        }
        let is_unheard = self.gain() == 0.0;
        for playing in &mut self.playing {
            playing.fader.switch(playing.tune == tune);
            if playing.tune == tune {
                playing.sequencer.set_layers(layers);
            }
            if is_unheard {
                playing.fader.skip_to_target();
            }
        }
        self.drop_faded();
    }

    /// Scales the samples, from 0 to 1, at once.
    pub fn set_volume(&mut self, volume: f32) {
        self.volume.target = volume;
    }

    /// Fades out when the listener leaves, and in when they come back.
    pub fn set_present(&mut self, is_present: bool) {
        self.presence.switch(is_present);
    }

    /// The next frames.
    pub fn next_block(&mut self) -> [Frame; BLOCK] {
        let (seconds, before) = (BLOCK as f32 / self.rate as f32, self.gain());
        self.volume.advance(seconds);
        self.presence.advance(seconds);
        let (mut block, after) = ([[0.0; 2]; BLOCK], self.gain());
        if before == 0.0 && after == 0.0 {
            return block;
        }
        for playing in &mut self.playing {
            let mut gain = before * playing.gain();
            playing.fader.advance(seconds);
            let slope = (after * playing.gain() - gain) / BLOCK as f32;
            for (sum, [left, right]) in block.iter_mut().zip(playing.sequencer.next_block()) {
                gain += slope;
                *sum = [sum[0] + left * gain, sum[1] + right * gain];
            }
        }
        self.drop_faded();
        block
    }

    fn gain(&self) -> f32 {
        self.volume.level * self.presence.level.powi(2)
    }

    fn drop_faded(&mut self) {
        for faded in self.playing.extract_if(.., |it| it.fader.is_off()) {
            self.bookmarks[faded.tune as usize] = faded.sequencer.section_start();
        }
    }
}

impl Playing {
    /// Two tunes keep the same power between them all through a cross-fade.
    fn gain(&self) -> f32 {
        (FRAC_PI_2 * self.fader.level).sin()
    }
}
