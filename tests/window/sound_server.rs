//! A private PulseAudio with two devices that play into nothing, and an ear on each.

use std::{
    fs,
    io::Read,
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Instant,
};

use super::desktop::{Desktop, Running, wait_for};

pub const SINKS: [&str; 2] = ["speakers", "headphones"];

/// Sends a program's sound to this desktop's server, whether or not that is running.
pub fn connect<'c>(desktop: &Desktop, program: &'c mut Command) -> &'c mut Command {
    fs::write(desktop.home().join(".asoundrc"), "pcm.!default { type pulse }").unwrap();
    program.env("PULSE_SERVER", format!("unix:{}/sound", desktop.home().display()))
}

/// Dropping it kills the server.
pub fn start(desktop: &Desktop) -> Running {
    let socket = desktop.home().join("sound");
    fs::remove_file(&socket).ok();
    let mut server = desktop.program("pulseaudio");
    server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]);
    for sink in SINKS {
        server.args(["-L", &format!("module-null-sink sink_name={sink} norewinds=1")]);
    }
    server.args([
        "-L",
        &format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()),
    ]);
    let server = server.stderr(Stdio::null()).spawn().expect("scripts/test installs pulseaudio");
    let server = Running(server);
    set_default(desktop, SINKS[0]);
    server
}

pub fn set_default(desktop: &Desktop, sink: &str) {
    let mut control = desktop.program("pactl");
    connect(desktop, &mut control).args(["set-default-sink", sink]).stderr(Stdio::null());
    wait_for("the sound server", || control.status().unwrap().success().then_some(()));
}

/// How many are open, whether or not they are silent.
pub fn streams(desktop: &Desktop) -> usize {
    let mut control = desktop.program("pactl");
    let list = connect(desktop, &mut control).args(["list", "short", "sink-inputs"]).output();
    String::from_utf8(list.unwrap().stdout).unwrap().lines().count()
}

/// Gives the time of each millisecond of sound on one device.
pub fn listen(desktop: &Desktop, sink: &str) -> (Running, Receiver<Instant>) {
    let mut recorder = desktop.program("parec");
    connect(desktop, &mut recorder).args(["--format=s16le", "--channels=1", "--latency-msec=2"]);
    recorder.arg(format!("--device={sink}.monitor")).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut recorder = Running(recorder.spawn().unwrap());
    let (mut samples, (heard, times)) = (recorder.0.stdout.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        let mut chunk = [0; 88];
        while samples.read_exact(&mut chunk).is_ok() {
            if chunk.as_chunks().0.iter().any(|&it| i16::from_le_bytes(it).unsigned_abs() > 100) {
                heard.send(Instant::now()).ok();
            }
        }
    });
    (recorder, times)
}

/// Moves the menu's focus, which ticks, until that is heard on this device.
pub fn until_heard(desktop: &Desktop, sink: &str) {
    let (_recorder, heard) = listen(desktop, sink);
    wait_for(sink, || {
        desktop.xdotool("key Down");
        heard.try_recv().ok()
    });
}
