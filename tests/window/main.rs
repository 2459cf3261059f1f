//! The real `copperhead`, under Xvfb with software Vulkan.
#![cfg(target_os = "linux")]

mod desktop;

use std::process::{Command, Stdio};

use desktop::{Desktop, Running, game_without_display, wait_for};

// From assets/themes/meadow.toml.
const HEAD: u32 = 0x3468dc;
const APPLE: u32 = 0xcf2a2e;
const WALL: u32 = 0x587a3c;
const FOCUS: u32 = 0x2c6a36;

fn assert_refusal(game: &mut Command, status: i32, advice: &str) {
    let output = game.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{errors}");
    assert!(errors.contains(advice) && !errors.contains("panic"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb and xdotool, so scripts/test runs it"]
fn a_game_is_steered_by_real_keys_and_left_by_the_menu() {
    let desktop = Desktop::start();
    let mut game = desktop.game();
    game.args(["--seed", "1", "--theme", "meadow", "--mute"]).stderr(Stdio::piped());
    let mut game = Running(game.spawn().unwrap());

    let start = desktop.until("the snake", |screen| screen.find(APPLE).and(screen.find(HEAD)));
    let border = desktop.until("the border", |screen| screen.find(WALL));
    assert!(start.top < 360 && 360 < start.bottom, "the snake is on the middle row: {start:?}");

    // The pause lets the game fall asleep, and the whole scene must come back when it wakes.
    desktop.xdotool("search --sync --name Copperhead windowfocus --sync sleep 1 key w");
    let on_the_way = desktop.until("the snake move", |screen| {
        screen.find(HEAD).filter(|head| head.top < start.top - 20).map(|_| screen.find(WALL))
    });
    assert!(on_the_way.is_some(), "the board is gone");
    let is_at_top = |head: &desktop::Patch| head.top < border.top + 30;
    let end = desktop.until("the head at the top", |screen| screen.find(HEAD).filter(is_at_top));
    assert!(end.left.abs_diff(start.left) < 15, "it went straight up: {start:?} {end:?}");

    let is_button = |patch: &desktop::Patch| patch.top > 360 && patch.bottom - patch.top > 60;
    desktop.until("the result, clear of the crash", |screen| screen.find(FOCUS).filter(is_button));
    desktop.xdotool("key Escape");
    desktop.until("the home screen", |screen| screen.find(WALL).is_none().then_some(()));
    desktop.xdotool("key Up Return");
    let status = wait_for("the game quit", || game.0.try_wait().unwrap());
    let errors = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert!(status.success() && !errors.contains("ERROR"), "{status}: {errors}");
}

#[test]
#[ignore = "needs Xvfb, so scripts/test runs it"]
fn with_no_gpu_it_says_what_to_install() {
    let desktop = Desktop::start();
    assert_refusal(desktop.game().env("WGPU_BACKEND", "metal"), 1, "graphics driver");
}

#[test]
fn with_no_display_it_says_so() {
    assert_refusal(&mut game_without_display(&tempfile::tempdir().unwrap()), 1, "no display");
}

#[test]
fn a_bad_flag_is_refused_before_a_window_is_wanted() {
    let home = tempfile::tempdir().unwrap();
    for (flag, value, advice) in [
        ("--size", "4x4", "5x5 to 128x128"),
        ("--size", "129x20", "5x5 to 128x128"),
        ("--speed", "0", "1 to 9"),
        ("--mode", "hard", "classic, arcade or pocket"),
        ("--scoring", "flat:0", "flat:N"),
        ("--theme", "neon", "copper, meadow"),
    ] {
        assert_refusal(game_without_display(&home).args([flag, value]), 2, advice);
    }
}
