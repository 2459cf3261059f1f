//! Sound, on a server that comes and goes.

use std::fs::{self, File};

use crate::{
    desktop::Desktop,
    sound_server::{self, SINKS, until_heard},
};

#[test]
#[ignore = "needs Xvfb and PulseAudio, so scripts/test runs it"]
fn sound_comes_back_quietly_whenever_there_is_a_device() {
    let (desktop, [speakers, headphones]) = (Desktop::start(), SINKS);
    let (mut game, log) = (desktop.game(), desktop.home().join("log"));
    sound_server::connect(&desktop, &mut game).stderr(File::create(&log).unwrap());
    let _game = desktop.open(&mut game);
    desktop.xdotool("key Down sleep 1");

    for _ in 0..2 {
        let server = sound_server::start(&desktop);
        until_heard(&desktop, speakers);
        sound_server::set_default(&desktop, headphones);
        until_heard(&desktop, headphones);
        drop(server);
        desktop.xdotool("key Down sleep 1");
    }
    let log = fs::read_to_string(log).unwrap();
    assert!(log.lines().count() < 5, "{log:.2000}");
}
