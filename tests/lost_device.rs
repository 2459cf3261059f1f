//! The game outlives its GPU device.
//!
//! Only the game itself can lose its device on purpose, and a window needs the main thread. So
//! this program has no test harness, and runs itself as the game.

#[cfg(target_os = "linux")]
#[path = "window/desktop.rs"]
#[allow(dead_code)]
mod desktop;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    use std::env;

    use bevy::{
        input::common_conditions::input_just_pressed,
        prelude::*,
        render::{render_resource::PollType, renderer::RenderDevice},
    };
    use copperhead::{
        Theme,
        play::GamePlan,
        profile::Folders,
        rules::{Mode, Setup},
        window::{Launch, Opening},
    };
    use desktop::{APPLE, Desktop, FOCUS, HEAD};

    const NAME: &str = "the_game_outlives_its_device";

    if env::args().any(|it| it == "--be-the-game") {
        let mut launch = Launch::default();
        (launch.theme, launch.mute) = (Some(Theme::Meadow), true);
        launch.opening = Opening::Game(GamePlan::new(Setup::new(Mode::Pocket.rules(), 1)).unwrap());
        launch.folders = Folders::of_user();
        let lose = |device: Res<RenderDevice>| {
            device.wgpu_device().destroy();
            // A device that is destroyed on purpose is reported as lost only once it is idle.
            device.poll(PollType::wait_indefinitely()).ok();
        };
        launch.app().add_systems(Update, lose.run_if(input_just_pressed(KeyCode::F9))).run();
        return;
    }
    // Like the other tests that need Xvfb, it is for scripts/test to run.
    let is_named = env::args().skip(1).all(|it| it.starts_with('-') || NAME.contains(&it));
    if !is_named || !env::args().any(|it| it == "--include-ignored") {
        return;
    }

    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::start();
        let mut game = desktop.program(env::current_exe().unwrap());
        game.arg("--be-the-game").env("WGPU_BACKEND", backend).env("RUST_LOG", "off");
        let _game = desktop.open(&mut game);
        // The menu's title has the colour of its first button, and letters that the old device
        // never drew.
        let is_paused = |screen: &desktop::Screen| {
            screen.find_in_panel(FOCUS).filter(|it| it.bottom - it.top > 60)
        };
        let start = desktop.until("the snake", |screen| screen.find(HEAD));
        desktop.xdotool("key Up");
        desktop.until("it move", |screen| screen.find(HEAD).filter(|it| it.top + 20 < start.top));
        for _ in 0..2 {
            desktop.xdotool("key F9");
            desktop
                .until("the pause menu beside the board", |it| is_paused(it).and(it.find(APPLE)));
            desktop.xdotool("key p");
            desktop.until("the game go on", |it| it.find(HEAD).filter(|_| is_paused(it).is_none()));
        }
        println!("test {NAME} on {backend} ... ok");
    }
}
