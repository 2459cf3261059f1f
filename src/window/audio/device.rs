//! A stream to the default sound device, which is opened again whenever that fails or changes.

use std::{
    ops::RangeInclusive,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, BufferSize, DeviceId, ErrorKind,
        traits::{DeviceTrait, HostTrait},
    },
    source::EmptyCallback,
};

/// How often the device is checked, or looked for if there is none.
pub(super) const CHECK_EVERY: Duration = Duration::from_millis(500);
/// A device that has asked for no samples in this time has gone without a word.
const STALL: Duration = Duration::from_millis(1500);
/// A machine that runs dry so often in so long is too busy for its buffer, and gets a longer one.
const MOST_UNDERRUNS: u32 = 2;
const UNDERRUN_PERIOD: Duration = Duration::from_secs(10);

pub(super) struct Connection {
    stream: Option<Stream>,
    buffer: Duration,
    longest_buffer: Duration,
}

impl Connection {
    /// It is closed, and will try the shortest of these buffers first.
    pub fn new(buffers: RangeInclusive<Duration>) -> Self {
        Self { stream: None, buffer: *buffers.start(), longest_buffer: *buffers.end() }
    }

    /// While it is open.
    pub fn sink(&self) -> Option<&MixerDeviceSink> {
        self.stream.as_ref().map(|stream| &stream.sink)
    }

    /// Opens, replaces or closes the stream. Gives the new one, if it has opened one.
    pub fn check(&mut self, is_needed: bool) -> Option<&MixerDeviceSink> {
        // ALSA would print a page of complaints for each attempt that fails.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        if self.stream.take_if(|it| self.buffer < self.longest_buffer && it.runs_dry()).is_some() {
            self.buffer *= 2;
        }
        self.stream.take_if(|stream| !is_needed || !stream.is_working());
        if self.stream.is_some() || !is_needed {
            return None;
        }
        self.stream = Stream::open(self.buffer);
        self.sink()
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

        let stream = Self {
            sink,
            device: device.id().ok(),
            health,
            last_pulse: Instant::now(),
            counted_since: Instant::now(),
        };
        stream.ask_for_pulse();
        Some(stream)
    }

    /// The device's thread answers when it next mixes. A source that lasted would be mixed into
    /// every sample.
    fn ask_for_pulse(&self) {
        let health = self.health.clone();
        let answer = move || health.has_pulse.store(true, Relaxed);
        self.sink.mixer().add(EmptyCallback::new(Box::new(answer)));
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
            self.ask_for_pulse();
        }
        let default = cpal::default_host().default_output_device().and_then(|it| it.id().ok());
        !self.health.has_failed.load(Relaxed)
            && self.last_pulse.elapsed() < STALL
            && default == self.device
    }
}
