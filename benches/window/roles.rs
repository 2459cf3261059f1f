//! The programs that are measured. Each prints its memory at its third frame, and then its figures.

use std::time::{Duration, Instant};

use bevy::{
    diagnostic::FrameCount,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    winit::WinitSettings,
};
use copperhead::{
    autopilot::Skill,
    play::{GamePlan, Phase, Playback},
    profile::Folders,
    replay::Replay,
    rules::{Mode, Progress},
    versus::{Controller, MatchMode, MatchRules},
    window::{Launch, Opening},
};

use crate::{common::memory_megabytes, games};

const WARM_UP: Duration = Duration::from_secs(1);
const TIMED: Duration = Duration::from_secs(4);

pub fn play(role: &str) {
    if role != "empty" {
        copperhead::window::restart_with_lean_heap();
    }
    let mut launch = Launch::default();
    launch.folders = Folders::of_user();
    let replay = games::replay_for(role).map(|path| Replay::load(path).unwrap());
    let is_replay = replay.is_some();
    if let Some(replay) = replay {
        launch.opening = Opening::Game(GamePlan::watch(replay));
    }

    if role == "eight-experts" {
        launch.opening = Opening::Game(eight_experts());
    }

    let mut app = if role == "empty" { empty_window() } else { launch.app() };
    let is_third = |frames: Res<FrameCount>| frames.0 == 3;
    app.add_systems(First, (|| println!("{}", memory_megabytes("VmRSS"))).run_if(is_third));
    if is_replay {
        let mut playback = app.world_mut().resource_mut::<Playback>();
        let start = playback.length() - games::STEPS_SHOWN;
        playback.seek(start);
        app.add_systems(First, count_frames.run_if(move |game: Res<Progress>| game.steps > start));
    } else if role == "empty" {
        app.add_systems(First, count_frames);
    } else if role == "eight-experts" {
        app.add_systems(First, count_frames.run_if(|game: Res<Progress>| game.steps > 40));
        // The window may open without the focus, which pauses a match.
        let resume = |mut next: ResMut<NextState<Phase>>| next.set(Phase::Running);
        app.add_systems(Update, resume.run_if(in_state(Phase::Paused)));
    } else if role == "soak" {
        app.add_systems(First, soak);
    }
    app.run();
}

/// In a feast all eight stay in play.
fn eight_experts() -> GamePlan {
    let mut rules = MatchRules::default();
    rules.mode = MatchMode::Feast;
    GamePlan::versus(&[Controller::Computer(Skill::Expert); 8], rules, Some(1)).unwrap()
}

fn empty_window() -> App {
    let primary_window = Some(Window { resolution: (1000, 720).into(), ..default() });
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.set(WindowPlugin { primary_window, ..default() }));
    app.insert_resource(WinitSettings::continuous()).world_mut().spawn((Camera2d, Msaa::Off));
    app
}

fn count_frames(mut start: Local<Option<Instant>>, mut frames: Local<u32>) {
    let time = start.get_or_insert_with(Instant::now).elapsed().saturating_sub(WARM_UP);
    *frames += u32::from(!time.is_zero());
    if time > TIMED {
        println!("{}", f64::from(*frames) / time.as_secs_f64());
        std::process::exit(0);
    }
}

/// Restarts the autopilot's game every other frame, and every fiftieth time goes by way of Home.
fn soak(world: &mut World, mut played: Local<Duration>) {
    let frame = world.resource::<FrameCount>().0;
    let key = match frame % 100 {
        94 => Some(KeyCode::Escape),
        96 => Some(KeyCode::Enter),
        _ => None,
    };
    if let Some(key_code) = key {
        let (state, window) = (ButtonState::Pressed, Entity::PLACEHOLDER);
        world.write_message(KeyboardInput {
            key_code,
            logical_key: Key::Enter,
            state,
            text: None,
            repeat: false,
            window,
        });
    } else if frame.is_multiple_of(2) {
        if [200, 2300].contains(&frame) {
            println!("{}\n{}", world.entities().count_spawned(), memory_megabytes("VmRSS"));
        }
        if frame == 2300 {
            println!("{}", played.as_secs_f64() / 3600.0);
        }
        *played += world.resource::<Progress>().time;
        GamePlan::random(Mode::Classic.rules()).unwrap().for_autopilot().begin(world);
        world.resource_mut::<Playback>().change_rate(9);
    }
}
