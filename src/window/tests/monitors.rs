//! Monitors that are small or go away, and a window that cannot be seen.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};
use tempfile::TempDir;

use super::harness::Desk;
use crate::window::Opening;

fn monitor(name: &str, left: i32, size: UVec2, scale_factor: f64) -> Monitor {
    Monitor {
        name: Some(name.into()),
        physical_width: size.x,
        physical_height: size.y,
        physical_position: IVec2::new(left, 0),
        refresh_rate_millihertz: None,
        scale_factor,
        video_modes: Vec::new(),
    }
}

/// A small laptop, and a large monitor to its right.
fn desk_with(settings: &str) -> Desk {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    Desk::opening(home, Opening::Home, |world| {
        world.spawn(monitor("laptop", 0, UVec2::new(2560, 1440), 2.0));
        world.spawn(monitor("large", 2560, UVec2::new(2560, 1440), 1.0));
    })
}

fn window(desk: &Desk) -> &Window {
    desk.app.world().get(desk.window).expect("the window has gone")
}

#[test]
fn a_window_fits_its_monitor_and_the_size_that_was_chosen_is_kept() {
    let mut desk = desk_with("[window]\nwidth = 2000\nheight = 1200\nmonitor = 'unplugged'");
    assert_eq!((window(&desk).size(), window(&desk).visible), (Vec2::new(1272.0, 624.0), true));
    desk.resize(1272, 624, 1.0);
    (0..2).for_each(|_| desk.frame(500));
    assert_eq!(desk.settings().window.width.get(), 2000);
    desk.resize(900, 600, 1.0);
    (0..2).for_each(|_| desk.frame(500));
    assert_eq!(desk.settings().window.width.get(), 900);
}

#[test]
fn a_window_opens_on_its_own_monitor_and_outlives_it() {
    let mut desk = desk_with("[window]\nwidth = 2000\nheight = 1200\nmonitor = 'large'");
    assert_eq!(window(&desk).size(), Vec2::new(2000.0, 1200.0));
    assert!(matches!(window(&desk).position, WindowPosition::At(corner) if corner.x > 2560));

    let (entity, world) = (desk.window, desk.world());
    let mut monitors = world.query::<(Entity, &Monitor)>();
    let (large, _) = monitors.iter(world).find(|(_, it)| it.physical_position.x > 0).unwrap();
    world.entity_mut(entity).insert(OnMonitor(large));
    world.flush();
    world.despawn(large);
    desk.settle();
    assert_eq!(window(&desk).size(), Vec2::new(1272.0, 624.0));
}

#[test]
fn a_hidden_window_is_not_drawn_and_does_not_spin_even_while_a_game_is_watched() {
    let mut desk = Desk::new();
    desk.app.init_resource::<WinitSettings>();
    desk.click("Autopilot");
    for occluded in [true, false] {
        desk.window_event(WindowOccluded { window: desk.window, occluded });
        desk.settle();
        let world = desk.world();
        let is_drawn = world.query::<&Camera>().single(world).unwrap().is_active;
        let spins = world.resource::<WinitSettings>().focused_mode == UpdateMode::Continuous;
        assert_eq!((is_drawn, spins), (!occluded, !occluded));
    }
}
