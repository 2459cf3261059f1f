//! Checking and seeking: `cargo bench --no-default-features --bench replay`

mod common;

use std::{fs, ops::ControlFlow, path::Path};

use bevy::{input::InputPlugin, prelude::*, state::app::StatesPlugin, time::TimePlugin};
use common::{seconds, spread};
use copperhead::{
    autopilot::{Autopilot, play_out},
    play::{GamePlan, Phase, PlayPlugin, Playback},
    replay::Replay,
    rules::{BoardSize, Mode, Progress, Setup},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const STEPS: u64 = 1_500_000;
const SEEKS: usize = 200;

/// It takes a while to play, so it is kept in the target folder.
fn long_game() -> Replay {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("arcade-84x84.replay");
    if !path.exists() {
        let mut setup = Setup::new(Mode::Arcade.rules(), 1);
        setup.rules.size = BoardSize::new(84, 84);
        let replay = play_out(setup, &mut [&mut Autopilot::default()], STEPS).unwrap();
        fs::write(&path, replay.to_bytes()).unwrap();
    }
    Replay::load(path).unwrap()
}

fn main() {
    let replay = long_game();
    assert_eq!(replay.summary().steps, STEPS);
    let check = seconds(|| replay.check(|_| ControlFlow::Continue(())).unwrap());
    println!("check of {}: {:.0} ms", replay.summary(), check * 1e3);

    let mut app = App::new();
    app.add_plugins((TimePlugin, InputPlugin, StatesPlugin, PlayPlugin));
    GamePlan::watch(replay).begin(app.world_mut());
    app.insert_resource(NextState::Pending(Phase::Paused)).update();
    let mut seek = |step| {
        app.world_mut().resource_mut::<Playback>().seek(step);
        1e3 * seconds(|| {
            while app.world().resource::<Progress>().steps != step {
                app.update();
            }
        })
    };
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    let targets = (0..SEEKS).map(|_| chance.random_range(1..=STEPS));
    let (seeks, backs): (Vec<f64>, Vec<f64>) = targets.map(|it| (seek(it), seek(it - 1))).unzip();
    println!("a seek to anywhere: {} ms", spread(&seeks, 0));
    println!("one step back from there: {} ms", spread(&backs, 0));
}
