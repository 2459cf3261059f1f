//! A thread that has the default sound device open while it is needed. Devices come and go, and opening one can
//! take seconds, so no frame has anything to do with it.
//!
//! Effects must be prompt, and a short buffer wakes the machine a hundred times a second. Music
//! goes on for hours and can wait. So each has a stream of its own.

use std::{
    ops::RangeInclusive,
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{
    device::{CHECK_EVERY, Connection},
    source::{self, SharedPlayer},
};
use crate::music::{Cue, Key, MusicPlayer, Sound};

/// A sound that had to wait longer no longer belongs to anything on screen.
const TOO_LATE: Duration = Duration::from_millis(150);
/// The device holds two or three buffers, which is most of the delay from an event to its sound.
const EFFECTS_BUFFERS: RangeInclusive<Duration> =
    Duration::from_millis(10)..=Duration::from_millis(40);
const MUSIC_BUFFERS: RangeInclusive<Duration> =
    Duration::from_millis(50)..=Duration::from_millis(200);

/// An open device costs a few percent of a core and keeps the speakers awake. So outside a game
/// the effects' stream is closed after this much silence, which is longer than any sound.
const LINGER: Duration = Duration::from_secs(3);

enum Request {
    Play(Sound, Instant),
    Set(Demand),
}

/// What the game asks of the device.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Demand {
    /// With both at 0, the device is left to other programs.
    pub effects_volume: f32,
    pub music_volume: f32,
    pub cue: Cue,
    pub is_focused: bool,
    /// A game is on, so the effects' stream is kept ready however quiet it is.
    pub is_playing: bool,
}

impl Demand {
    fn has_music(&self) -> bool {
        self.music_volume > 0.0 && self.is_focused
    }

    fn key(&self) -> Key {
        if self.music_volume > 0.0 { self.cue.tune.key() } else { Key::default() }
    }
}

/// Dropping it ends the thread.
#[derive(Resource)]
pub(super) struct Output {
    requests: Sender<Request>,
    demand: Demand,
}

impl Output {
    pub fn start() -> Self {
        let (requests, queue) = mpsc::channel();
        thread::spawn(move || Worker::new().run(&queue));
        Self { requests, demand: Demand::default() }
    }

    pub fn play(&self, sound: Sound) {
        self.requests.send(Request::Play(sound, Instant::now())).ok();
    }

    pub fn set(&mut self, demand: Demand) {
        if std::mem::replace(&mut self.demand, demand) != demand {
            self.requests.send(Request::Set(demand)).ok();
        }
    }
}

struct Worker {
    demand: Demand,
    effects: Connection,
    effects_end: Instant,
    music: Connection,
    /// When the music will have faded out.
    music_ends: Instant,
    player: SharedPlayer,
    next_check: Instant,
}

impl Worker {
    fn new() -> Self {
        let now = Instant::now();
        Self {
            demand: Demand::default(),
            effects: Connection::new(EFFECTS_BUFFERS),
            effects_end: now,
            music: Connection::new(MUSIC_BUFFERS),
            music_ends: now,
            player: SharedPlayer::default(),
            next_check: now,
        }
    }

    fn run(mut self, queue: &Receiver<Request>) {
        loop {
            let is_open = self.effects.sink().or(self.music.sink()).is_some();
            let wait = match is_open || self.needs_effects() || self.needs_music() {
                true => self.next_check.saturating_duration_since(Instant::now()),
                false => Duration::MAX,
            };
            match queue.recv_timeout(wait) {
                Ok(Request::Play(sound, asked)) => self.play(sound, asked),
                Ok(Request::Set(demand)) => self.set(demand),
                Err(RecvTimeoutError::Timeout) => self.check(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn needs_effects(&self) -> bool {
        self.demand.effects_volume > 0.0
            && (self.demand.is_playing || Instant::now() < self.effects_end)
    }

    fn needs_music(&self) -> bool {
        self.demand.has_music() || Instant::now() < self.music_ends
    }

    fn set(&mut self, demand: Demand) {
        let (needed_effects, needed_music) = (self.needs_effects(), self.needs_music());
        if self.demand.has_music() && !demand.has_music() {
            self.music_ends = Instant::now() + MusicPlayer::FADE_OUT;
        }
        self.demand = demand;
        self.direct_player();
        // The sound that begins a game comes next, and needs the device.
        if self.needs_effects() && !needed_effects || self.needs_music() && !needed_music {
            self.check();
        }
    }

    fn direct_player(&self) {
        // This reads the tune's file, which the device's thread is not to wait for.
        _ = self.demand.key();
        let (Demand { cue, music_volume, is_focused, .. }, mut player) =
            (self.demand, self.player.lock());
        player.set_volume(music_volume);
        player.set_present(is_focused);
        if self.demand.has_music() {
            player.cue(cue);
        }
    }

    fn play(&mut self, sound: Sound, asked: Instant) {
        if self.demand.effects_volume == 0.0 {
            return;
        }
        let was_asleep = !self.needs_effects();
        self.effects_end = asked + LINGER;
        if was_asleep {
            self.check();
        }
        // A device with no mixer of its own takes only one stream.
        let sink = self.effects.sink().or(self.music.sink());
        if let Some(sink) = sink.filter(|_| asked.elapsed() < TOO_LATE) {
            let clip = sound.clip(self.demand.key());
            sink.mixer().add(source::effect(clip, self.demand.effects_volume));
        }
    }

    fn check(&mut self) {
        if let Some(sink) = self.music.check(self.needs_music()) {
            sink.mixer().add(self.player.source(sink.config().sample_rate()));
            self.direct_player();
        }
        self.effects.check(self.needs_effects());
        // With no device, music alone would have it try twice a second for hours.
        let can_wait = self.music.sink().is_none() && !self.needs_effects();
        self.next_check = Instant::now() + CHECK_EVERY * if can_wait { 4 } else { 1 };
    }
}
