//! The real `copperhead`, under Xvfb with software Vulkan.
#![cfg(target_os = "linux")]

mod desktop;
mod placement;
mod shutdown;
mod sound;
mod sound_server;
mod wayland;

use std::{
    fs,
    process::{Command, Stdio},
};

use desktop::{APPLE, Desktop, FOCUS, HEAD, Running, WALL, game_without_display, wait_for};

fn assert_refusal(game: &mut Command, status: i32, advice: &str) {
    let output = game.output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{errors}");
    assert!(errors.contains(advice) && !errors.contains("panic"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb and xdotool, so scripts/test runs it"]
fn a_game_is_steered_by_real_keys_and_left_by_the_menu() {
    play_a_game(&[]);
}

#[test]
#[ignore = "needs Xvfb and xdotool, so scripts/test runs it"]
fn with_no_vulkan_it_is_played_on_opengl() {
    play_a_game(&[("VK_DRIVER_FILES", "/nowhere"), ("VK_ICD_FILENAMES", "/nowhere")]);
}

fn play_a_game(variables: &[(&str, &str)]) {
    let desktop = Desktop::start();
    let mut game = desktop.game();
    game.envs(variables.iter().copied());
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

    let is_button = |patch: &desktop::Patch| patch.bottom - patch.top > 35;
    desktop.until("the result", |screen| screen.find_in_panel(FOCUS).filter(is_button));
    desktop.xdotool("sleep 1 key Escape");
    desktop.until("the home screen", |screen| screen.find(FOCUS).filter(|it| it.left < 200));
    desktop.xdotool("key Up Return");
    let status = wait_for("the game quit", || game.0.try_wait().unwrap());
    let errors = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert!(status.success() && !errors.contains("ERROR"), "{status}: {errors}");
}

#[test]
#[ignore = "needs Xvfb, so scripts/test runs it"]
fn with_no_gpu_it_says_what_to_install() {
    let desktop = Desktop::start();
    assert_refusal(desktop.game_with_dialog().env("WGPU_BACKEND", "metal"), 1, "graphics driver");
    desktop.until_dialog_says("graphics driver");
}

#[test]
#[ignore = "needs Xvfb, so scripts/test runs it"]
fn with_no_fonts_it_says_what_to_install() {
    let desktop = Desktop::start();
    let config = desktop.home().join("fonts.conf");
    fs::write(&config, "<fontconfig><cachedir>/dev/null</cachedir></fontconfig>").unwrap();
    assert_refusal(desktop.game_with_dialog().env("FONTCONFIG_FILE", config), 1, "no fonts");
}

#[test]
#[ignore = "needs Xvfb, so scripts/test runs it"]
fn a_refused_file_is_seen_by_someone_with_no_terminal() {
    let desktop = Desktop::start();
    assert_refusal(desktop.game_with_dialog().arg("gone.replay"), 1, "gone.replay");
    desktop.until_dialog_says("Error: cannot play gone.replay");

    // With no program for dialogs, the game opens to say it.
    fs::write(desktop.home().join("settings.toml"), "theme = 'meadow'\nmuted = true").unwrap();
    assert_refusal(desktop.game().env("PATH", "").arg("gone.replay"), 1, "gone.replay");
    desktop.until("a notice", |screen| screen.find(FOCUS).filter(|it| it.bottom > 660));
    desktop.xdotool("search --name Copperhead windowfocus --sync key Up Return");
    desktop.until("it close", |screen| screen.find(FOCUS).is_none().then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool, so scripts/test runs it"]
fn on_a_german_keyboard_z_undoes_in_the_editor() {
    let desktop = Desktop::start();
    // A server takes its layout from the first keyboard that is used.
    desktop.xdotool("key shift");
    desktop.run("setxkbmap de").unwrap();
    let _game = desktop.open(desktop.game().args(["--edit", "--mute"]));
    let draft = desktop.home().join("draft.level");
    desktop.xdotool("key space");
    wait_for("a draft", || draft.exists().then_some(()));
    desktop.xdotool("key z");
    wait_for("it undone", || (!draft.exists()).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and a window manager, so scripts/test runs it"]
fn keys_still_work_after_the_window_manager_has_taken_a_shortcut() {
    let desktop = Desktop::managed("1280x720");
    let _game = desktop.open(desktop.game().arg("--mute"));
    desktop.xdotool("sleep 1 key --delay 0 alt+Tab sleep 1 key m");
    let settings = || fs::read_to_string(desktop.home().join("settings.toml")).ok();
    wait_for("the sound switched on", settings);
}

#[test]
fn a_bare_file_or_the_editor_is_taken_or_refused_with_the_reason() {
    let home = tempfile::tempdir().unwrap();
    let cases = [
        ("assets/mazes/box.level --speed 3 --twist dark", 1, "no display"),
        ("assets/mazes/box.level --size 9x9", 2, "cannot be used with"),
        ("tests/fixtures/campaign/01.replay --speed 3", 2, "a replay has its own rules"),
        ("--edit assets/mazes/box.level", 1, "no display"),
        ("--edit tests/fixtures/campaign/01.replay", 1, "01.replay"),
    ];
    for (arguments, status, advice) in cases {
        assert_refusal(game_without_display(&home).args(arguments.split(' ')), status, advice);
    }
}

#[test]
fn with_no_display_it_says_so() {
    assert_refusal(&mut game_without_display(&tempfile::tempdir().unwrap()), 1, "no display");
}

#[test]
fn it_speaks_the_language_of_the_flag_or_the_settings_or_else_the_system() {
    let home = tempfile::tempdir().unwrap();
    let in_french = || {
        let mut game = game_without_display(&home);
        game.env("LANGUAGE", "nl:fr_CA");
        game
    };
    assert_refusal(&mut in_french(), 1, "fenêtre");
    fs::write(home.path().join("settings.toml"), "language = 'de'").unwrap();
    assert_refusal(&mut in_french(), 1, "Fenster");
    assert_refusal(in_french().args(["--language", "en"]), 1, "no display");
}

#[test]
fn a_bad_flag_is_refused_before_a_window_is_wanted() {
    let home = tempfile::tempdir().unwrap();
    for (flag, value, advice) in [
        ("--size", "4x4", "5x5 to 128x128"),
        ("--size", "129x20", "5x5 to 128x128"),
        ("--speed", "0", "1 to 9"),
        ("--mode", "hard", "classic, arcade, pocket or rush"),
        ("--scoring", "flat:0", "flat:N"),
        ("--theme", "neon", "copper, meadow"),
        ("--language", "nl", "en, de, es"),
    ] {
        assert_refusal(game_without_display(&home).args([flag, value]), 2, advice);
    }
}
