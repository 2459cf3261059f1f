//! A thread that keeps the default sound device open. Devices come and go, and opening one can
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

enum Request {
    Play(Sound, Instant),
    Volume(f32),
}

/// Dropping it ends the thread.
#[derive(Resource)]
pub(super) struct Output(Sender<Request>);

impl Output {
    pub fn start() -> Self {
        let (requests, queue) = mpsc::channel();
        thread::spawn(move || run(&queue));
        Self(requests)
    }

    pub fn play(&self, sound: Sound) {
        self.0.send(Request::Play(sound, Instant::now())).ok();
    }

    /// At 0, which is how it starts, the device is left to other programs.
    pub fn set_volume(&self, volume: f32) {
        self.0.send(Request::Volume(volume)).ok();
    }
}

fn run(queue: &Receiver<Request>) {
    let (mut stream, mut volume, mut next_check) = (None::<Stream>, 0.0, Instant::now());
    let mut buffer = SHORTEST_BUFFER;
    loop {
        match queue.recv_timeout(next_check.saturating_duration_since(Instant::now())) {
            Ok(Request::Play(sound, asked)) => {
                if let Some(stream) = stream.as_ref().filter(|_| asked.elapsed() < TOO_LATE) {
                    stream.sink.mixer().add(sound.clip().samples().amplify(volume));
                }
            }
            Ok(Request::Volume(wanted)) => (volume, next_check) = (wanted, Instant::now()),
            Err(RecvTimeoutError::Timeout) => {
                // ALSA would print a page of complaints for each attempt that fails.
                #[cfg(target_os = "linux")]
                alsa::Output::local_error_handler().ok();
                if stream.take_if(|stream| buffer < LONGEST_BUFFER && stream.runs_dry()).is_some() {
                    buffer *= 2;
                }
                stream.take_if(|stream| volume == 0.0 || !stream.is_working());
                if stream.is_none() && volume > 0.0 {
                    stream = Stream::open(buffer);
                }
                next_check = Instant::now() + CHECK_EVERY;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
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
