//! A thread that has the default sound device open while it is needed. Devices come and go, and opening one can
//! take seconds, so no frame has anything to do with it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink, Source,
    cpal::{
        self, BufferSize, DeviceId, ErrorKind,
        traits::{DeviceTrait, HostTrait},
    },
    source::Zero,
};

use super::synth::Sound;

/// How often the device is checked, or looked for if there is none.
const CHECK_EVERY: Duration = Duration::from_millis(500);
/// A device that has asked for no samples in this time has gone without a word.
const STALL: Duration = Duration::from_millis(1500);
/// A sound that had to wait longer no longer belongs to anything on screen.
const TOO_LATE: Duration = Duration::from_millis(150);
/// The device holds two or three buffers, which is most of the delay from an event to its sound.
const SHORTEST_BUFFER: Duration = Duration::from_millis(10);
const LONGEST_BUFFER: Duration = Duration::from_millis(40);
/// A machine that runs dry so often in so long is too busy for its buffer, and gets a longer one.
const MOST_UNDERRUNS: u32 = 2;
const UNDERRUN_PERIOD: Duration = Duration::from_secs(10);

/// An open device costs a few percent of a core and keeps the speakers awake. So outside a game
/// it is closed after this much silence, which is longer than any sound.
const LINGER: Duration = Duration::from_secs(3);

enum Request {
    Play(Sound, Instant),
    Set(Demand),
}

/// What the game asks of the device.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Demand {
    /// At 0, the device is left to other programs.
    pub volume: f32,
    /// A game is on, so the device is kept ready however quiet it is.
    pub is_playing: bool,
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
    stream: Option<Stream>,
    demand: Demand,
    buffer: Duration,
    quiet_at: Instant,
    next_check: Instant,
}

impl Worker {
    fn new() -> Self {
        let now = Instant::now();
        Self {
            stream: None,
            demand: Demand::default(),
            buffer: SHORTEST_BUFFER,
            quiet_at: now,
            next_check: now,
        }
    }

    fn run(mut self, queue: &Receiver<Request>) {
        loop {
            let wait = match self.stream.is_some() || self.is_needed() {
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

    fn is_needed(&self) -> bool {
        self.demand.volume > 0.0 && (self.demand.is_playing || Instant::now() < self.quiet_at)
    }

    fn set(&mut self, demand: Demand) {
        let was_asleep = !self.is_needed();
        self.demand = demand;
        // The sound that begins a game comes next, and needs the device.
        if was_asleep && self.is_needed() {
            self.check();
        }
    }

    fn play(&mut self, sound: Sound, asked: Instant) {
        let was_asleep = !self.is_needed();
        self.quiet_at = asked + LINGER;
        if was_asleep {
            self.check();
        }
        if let Some(stream) = self.stream.as_ref().filter(|_| asked.elapsed() < TOO_LATE) {
            stream.sink.mixer().add(sound.clip().samples().amplify(self.demand.volume));
        }
    }

    fn check(&mut self) {
        // ALSA would print a page of complaints for each attempt that fails.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        if self.stream.take_if(|it| self.buffer < LONGEST_BUFFER && it.runs_dry()).is_some() {
            self.buffer *= 2;
        }
        let is_needed = self.is_needed();
        self.stream.take_if(|stream| !is_needed || !stream.is_working());
        if self.stream.is_none() && is_needed {
            self.stream = Stream::open(self.buffer);
        }
        self.next_check = Instant::now() + CHECK_EVERY;
    }
}

struct Stream {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    health: Arc<Health>,
    last_pulse: Instant,
    counted_since: Instant,
}

/// Set by the device's own thread.
#[derive(Default)]
struct Health {
    has_failed: AtomicBool,
    has_pulse: AtomicBool,
    underruns: AtomicU32,
}

impl Stream {
    fn open(buffer: Duration) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let health = Arc::new(Health::default());

        let seen = health.clone();
        let on_error = move |error: cpal::Error| {
            if error.kind() == ErrorKind::Xrun {
                seen.underruns.fetch_add(1, Relaxed);
            } else {
                seen.has_failed.store(true, Relaxed);
                // Until it is dropped, a broken stream would try again without a pause.
                thread::sleep(Duration::from_millis(50));
            }
        };
        let short =
            BufferSize::Fixed((config.sample_rate() * buffer.subsec_millis()).div_ceil(1000));
        let mut sink = [short, BufferSize::Default].into_iter().find_map(|buffer| {
            let builder = DeviceSinkBuilder::default().with_device(device.clone());
            let builder = builder.with_supported_config(&config).with_buffer_size(buffer);
            builder.with_error_callback(on_error.clone()).open_stream().ok()
        })?;
        sink.log_on_drop(false);

        let (seen, format) = (health.clone(), sink.config());
        let silence = Zero::new(format.channel_count(), format.sample_rate());
        let pulse = move |_: &mut Zero| seen.has_pulse.store(true, Relaxed);
        sink.mixer().add(silence.periodic_access(CHECK_EVERY / 2, pulse));
        Some(Self {
            sink,
            device: device.id().ok(),
            health,
            last_pulse: Instant::now(),
            counted_since: Instant::now(),
        })
    }

    fn runs_dry(&mut self) -> bool {
        if self.counted_since.elapsed() > UNDERRUN_PERIOD {
            self.counted_since = Instant::now();
            self.health.underruns.store(0, Relaxed);
        }
        self.health.underruns.load(Relaxed) > MOST_UNDERRUNS
    }

    fn is_working(&mut self) -> bool {
        if self.health.has_pulse.swap(false, Relaxed) {
            self.last_pulse = Instant::now();
        }
        let default = cpal::default_host().default_output_device().and_then(|it| it.id().ok());
        !self.health.has_failed.load(Relaxed)
            && self.last_pulse.elapsed() < STALL
            && default == self.device
    }
}
