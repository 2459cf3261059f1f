//! The synthesiser's samples, as sources that rodio can play.

use std::{
    iter,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use rodio::{ChannelCount, SampleRate, Source};

use crate::{
    music::{BLOCK, Clip, MusicPlayer},
    sync::lock,
};

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// Above this the music would only cost more, so rodio resamples it.
const HIGHEST_RATE: SampleRate = SampleRate::new(48_000).unwrap();

pub(super) fn effect(clip: Clip, volume: f32) -> impl Source {
    let rate = const { SampleRate::new(Clip::RATE).unwrap() };
    Samples { samples: clip.samples(), channels: ChannelCount::MIN, rate }.amplify(volume)
}

/// The device's thread plays it, and it outlives any one stream. Nobody holds its lock for more
/// than a sliver of the music's buffer.
#[derive(Clone)]
pub(super) struct SharedPlayer(Arc<Mutex<MusicPlayer>>);

impl Default for SharedPlayer {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(MusicPlayer::new(HIGHEST_RATE.get()))))
    }
}

impl SharedPlayer {
    pub fn lock(&self) -> MutexGuard<'_, MusicPlayer> {
        lock(&self.0)
    }

    /// It never ends. For a device with another rate than the last, the player starts afresh.
    pub fn source(&self, rate: SampleRate) -> impl Source + use<> {
        let (shared, rate) = (self.clone(), rate.min(HIGHEST_RATE));
        let mut player = self.lock();
        if player.rate() != rate.get() {
            *player = MusicPlayer::new(rate.get());
        }
        // Flattening the blocks as iterators would cost more than this, for every sample.
        let (mut block, mut place) = ([[0.0; 2]; BLOCK], 0);
        let samples = iter::repeat_with(move || {
            if place == 0 {
                block = shared.lock().next_block();
            }
            let sample = block.as_flattened()[place];
            place = (place + 1) % (2 * BLOCK);
            sample
        });
        Samples { samples, channels: STEREO, rate }
    }
}

struct Samples<I> {
    samples: I,
    channels: ChannelCount,
    rate: SampleRate,
}

impl<I: Iterator<Item = f32>> Iterator for Samples<I> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl<I: Iterator<Item = f32>> Source for Samples<I> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
