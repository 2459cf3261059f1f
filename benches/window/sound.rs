//! What music costs, how soon a key is heard, and how the game takes the loss of its sound server.

use std::{
    io::Read,
    process::Stdio,
    sync::mpsc::Receiver,
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{
    common::median,
    cpu_percent,
    desktop::{Desktop, Running},
    sound_server::{self, SINKS, until_heard},
};

pub fn measure(desktop: &Desktop) {
    let [speakers, headphones] = SINKS;
    let server = sound_server::start(desktop);
    let game = open(desktop, 100);
    sleep(Duration::from_secs(4));
    println!("idle with music: {:.1}% of a core", cpu_percent(&game));
    drop(game);

    // From here on, whatever is heard must be an effect.
    let game = open(desktop, 0);
    until_heard(desktop, speakers);

    let (_recorder, heard) = sound_server::listen(desktop, speakers);
    for (case, silence) in [("key to sound", 500), ("the same once the device has closed", 4000)] {
        let mut delays = [(); 11].map(|()| {
            sleep(Duration::from_millis(silence));
            key_to_sound(desktop, &heard)
        });
        delays.sort_by(f64::total_cmp);
        println!("{case}: {:.0} ms, from {:.0} to {:.0}", median(&delays), delays[0], delays[10]);
    }
    sleep(Duration::from_secs(4));
    println!("idle with music off: {:.1}% of a core", cpu_percent(&game));

    until_heard(desktop, speakers);
    drop(server);
    println!("idle as it goes: {:.1}% of a core", cpu_percent(&game));
    desktop.xdotool("key Down");
    let _server = sound_server::start(desktop);
    let start = Instant::now();
    until_heard(desktop, speakers);
    println!("heard after its return: {:.1} s", start.elapsed().as_secs_f64());
    sound_server::set_default(desktop, headphones);
    let start = Instant::now();
    until_heard(desktop, headphones);
    println!("heard on a new default: {:.1} s", start.elapsed().as_secs_f64());
}

fn open(desktop: &Desktop, music_volume: u8) -> Running {
    // Home would keep software rendering busy.
    let settings = format!("reduced_motion = true\nmusic_volume = {music_volume}");
    std::fs::write(desktop.home().join("settings.toml"), settings).unwrap();
    desktop.open(sound_server::connect(desktop, &mut desktop.game()).stderr(Stdio::null()))
}

/// In milliseconds, from the key until the device's monitor has the sound.
fn key_to_sound(desktop: &Desktop, heard: &Receiver<Instant>) -> f64 {
    heard.try_iter().for_each(drop);
    // xdotool takes a while to start and to end, so it says when it is about to press the key.
    let mut xdotool = desktop.program("xdotool");
    xdotool.args(["exec", "--sync", "--args", "1", "echo", "keydown", "--delay", "0", "Down"]);
    let mut xdotool = Running(xdotool.stdout(Stdio::piped()).spawn().unwrap());
    xdotool.0.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let pressed = Instant::now();
    let delay = heard.recv().unwrap() - pressed;
    desktop.xdotool("keyup Down");
    delay.as_secs_f64() * 1e3
}
