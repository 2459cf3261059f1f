//! Signals, a log-out, and closing with something unsaved.

use std::{fs, process::Stdio};

use copperhead::replay::Replay;

use crate::desktop::{Desktop, HEAD, Running, wait_for};

/// A game that has taken a step or two, long before it would be saved as it goes.
fn begin_game(desktop: &Desktop) -> Running {
    let mut game = desktop.game();
    game.args(["--mode", "pocket", "--speed", "1", "--theme", "meadow", "--mute"]);
    let game = desktop.open(game.stderr(Stdio::null()));
    let start = desktop.until("the snake", |screen| screen.find(HEAD));
    desktop.xdotool("key Up");
    desktop.until("it move", |screen| screen.find(HEAD).filter(|head| head.top + 10 < start.top));
    game
}

fn assert_game_is_kept(desktop: &Desktop, how: &str) {
    let mut games = fs::read_dir(desktop.home().join("unfinished")).expect(how);
    assert!(Replay::load(games.next().unwrap().unwrap().path()).unwrap().summary().steps > 0);
}

#[test]
#[ignore = "needs Xvfb and xdotool, so scripts/test runs it"]
fn a_signal_saves_as_a_close_does() {
    for signal in ["TERM", "INT", "HUP"] {
        let desktop = Desktop::start();
        let mut game = begin_game(&desktop);
        desktop.run(&format!("kill -{signal} {}", game.0.id())).unwrap();
        assert!(wait_for("the game quit", || game.0.try_wait().unwrap()).success(), "{signal}");
        assert_game_is_kept(&desktop, signal);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool, so scripts/test runs it"]
fn so_does_losing_the_display() {
    let mut desktop = Desktop::start();
    let mut game = begin_game(&desktop);
    desktop.stop_server();
    wait_for("the game quit", || game.0.try_wait().unwrap());
    assert_game_is_kept(&desktop, "no display");
}

#[test]
#[ignore = "needs Xvfb and xdotool, so scripts/test runs it"]
fn what_cannot_be_saved_even_at_exit_is_named() {
    let desktop = Desktop::start();
    fs::create_dir(desktop.home().join("settings.toml")).unwrap();
    let _game = desktop.open(desktop.game_with_dialog().arg("--mute").stderr(Stdio::null()));
    desktop.xdotool("key F11 Up Return");
    desktop.until_dialog_says("closed without saving your settings");
}
