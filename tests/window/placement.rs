//! The window's size, under a real window manager.

use std::fs;

use crate::desktop::{Desktop, Running, wait_for};

fn size(desktop: &Desktop) -> Option<[u32; 2]> {
    let report = desktop.run("xdotool search --onlyvisible --name Copperhead getwindowgeometry")?;
    let (width, height) = report.split_once("Geometry: ")?.1.trim().split_once('x')?;
    Some([width.parse().ok()?, height.parse().ok()?])
}

fn until_size(desktop: &Desktop, test: impl Fn([u32; 2]) -> bool) {
    wait_for("the size", || size(desktop).filter(|&size| test(size)));
}

fn open_with(desktop: &Desktop, settings: &str) -> Running {
    fs::write(desktop.home().join("settings.toml"), settings).unwrap();
    desktop.open(desktop.game().arg("--mute"))
}

/// Gives the settings as the game leaves them.
fn close(desktop: &Desktop, mut game: Running) -> String {
    desktop.run("wmctrl -c Copperhead").unwrap();
    assert!(wait_for("the game quit", || game.0.try_wait().unwrap()).success());
    fs::read_to_string(desktop.home().join("settings.toml")).unwrap()
}

#[test]
#[ignore = "needs Xvfb and a window manager, so scripts/test runs it"]
fn the_window_fits_a_small_screen_and_the_size_for_a_large_one_is_kept() {
    let (desktop, settings) =
        (Desktop::managed("1280x720"), "[window]\nwidth = 1900\nheight = 1000\n");
    let game = open_with(&desktop, settings);
    until_size(&desktop, |[width, height]| {
        (1200..1280).contains(&width) && (600..700).contains(&height)
    });
    assert_eq!(close(&desktop, game), settings);
}

#[test]
#[ignore = "needs Xvfb and a window manager, so scripts/test runs it"]
fn neither_fullscreen_nor_maximising_loses_the_windows_size() {
    let desktop = Desktop::managed("1280x720");
    let game = open_with(&desktop, "fullscreen = true\n[window]\nwidth = 700\nheight = 500\n");
    until_size(&desktop, |size| size == [1280, 720]);
    desktop.xdotool("key F11");
    until_size(&desktop, |size| size == [700, 500]);
    desktop.run("wmctrl -r Copperhead -b add,maximized_vert,maximized_horz").unwrap();
    until_size(&desktop, |[width, _]| width == 1280);
    let settings = close(&desktop, game);
    assert!(settings.contains("width = 700\nheight = 500\nmaximised = true"), "{settings}");

    let _game = open_with(&desktop, &settings);
    until_size(&desktop, |[width, height]| width == 1280 && height < 720);
    desktop.run("wmctrl -r Copperhead -b remove,maximized_vert,maximized_horz").unwrap();
    until_size(&desktop, |size| size == [700, 500]);
}
