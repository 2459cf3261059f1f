//! Checking and seeking: `cargo bench --no-default-features --bench replay`

mod common;

use std::{ops::ControlFlow, time::Instant};

use bevy::{input::InputPlugin, prelude::*, state::app::StatesPlugin, time::TimePlugin};
use common::median;
use copperhead::{
    autopilot::{Autopilot, play_out},
    play::{GamePlan, PlayPlugin, Playback},
    rules::{BoardSize, GameView, Mode, Setup},
};

const STEPS: u64 = 50_000;

fn main() {
    let mut setup = Setup::new(Mode::Arcade.rules(), 1);
    setup.rules.size = BoardSize::new(34, 34);
    let replay = play_out(setup, &mut [&mut Autopilot::default()], STEPS).unwrap();
    assert_eq!(replay.summary().steps, STEPS);

    let check = seconds(|| replay.check(|_| ControlFlow::Continue(())).unwrap());
    println!("check: {:.2} million steps a second", STEPS as f64 / check / 1e6);

    let mut app = App::new();
    app.add_plugins((TimePlugin, InputPlugin, StatesPlugin, PlayPlugin));
    GamePlan::watch(replay).begin(app.world_mut());
    let mut seek = |step| {
        app.world_mut().resource_mut::<Playback>().seek(step);
        while GameView::new(app.world()).progress().steps.abs_diff(step) > 1 {
            app.update();
        }
    };
    // A seek backwards starts from the beginning, so the longest way is the worst case.
    let worst = seconds(|| [0, STEPS].into_iter().for_each(&mut seek));
    println!("seek through {STEPS} steps: {:.0} ms, {:.2}x the check", worst * 1e3, worst / check);
}

fn seconds(mut work: impl FnMut()) -> f64 {
    let times = [(); 15].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    });
    median(&times)
}
