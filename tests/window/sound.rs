//! Sound, on a server that comes and goes.

use std::fs::{self, File};

use crate::{
    desktop::{Desktop, wait_for},
    sound_server::{self, SINKS, until_heard},
};

/// So that what is heard is an effect.
fn turn_off_music(desktop: &Desktop) {
    fs::write(desktop.home().join("settings.toml"), "music_volume = 0").unwrap();
}

#[test]
#[ignore = "needs Xvfb and PulseAudio, so scripts/test runs it"]
fn sound_comes_back_quietly_whenever_there_is_a_device() {
    let (desktop, [speakers, headphones]) = (Desktop::start(), SINKS);
    turn_off_music(&desktop);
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

#[test]
#[ignore = "needs Xvfb and PulseAudio, so scripts/test runs it"]
fn the_sound_that_resumes_a_game_is_heard_after_a_long_pause() {
    let desktop = Desktop::start();
    turn_off_music(&desktop);
    let _server = sound_server::start(&desktop);
    let mut game = desktop.game();
    game.args(["--mode", "pocket", "--speed", "1", "--seed", "1"]);
    let _game = desktop.open(sound_server::connect(&desktop, &mut game));
    let (_recorder, heard) = sound_server::listen(&desktop, SINKS[0]);
    desktop.xdotool("key Up");
    // A busy machine may drop one sound for being late.
    let is_heard = (0..3).any(|_| {
        desktop.xdotool("key p sleep 4.5");
        heard.try_iter().for_each(drop);
        desktop.xdotool("key Return sleep 0.7");
        heard.try_recv().is_ok()
    });
    assert!(is_heard);
}

#[test]
#[ignore = "needs Xvfb and PulseAudio, so scripts/test runs it"]
fn music_plays_by_itself_and_lets_the_device_go_when_muted_or_out_of_focus() {
    let desktop = Desktop::managed("1000x720");
    let settings = "effects_volume = 0\nreduced_motion = true";
    fs::write(desktop.home().join("settings.toml"), settings).unwrap();
    let server = sound_server::start(&desktop);
    let _game = desktop.open(sound_server::connect(&desktop, &mut desktop.game()));
    let until_music = || {
        let (_recorder, heard) = sound_server::listen(&desktop, SINKS[0]);
        wait_for("music", || heard.try_recv().ok());
    };
    let window = "search --name Copperhead";
    let (hide, show) = (format!("{window} windowminimize"), format!("{window} windowactivate"));

    until_music();
    for (stop, start) in [("key m", "key m"), (&hide, &show)] {
        desktop.xdotool(stop);
        wait_for("the device closed", || (sound_server::streams(&desktop) == 0).then_some(()));
        desktop.xdotool(start);
        until_music();
    }
    drop(server);
    let _server = sound_server::start(&desktop);
    until_music();
}
