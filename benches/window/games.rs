//! What the cases need played beforehand. It takes a while, so it is kept in the target folder.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use bevy::{
    input::InputPlugin,
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use copperhead::{
    autopilot::{Autopilot, Player},
    play::{GamePlan, Phase, PlayPlugin},
    profile::{Folders, ProfilePlugin},
    replay::Recorder,
    rules::{BoardSize, GameView, Mode, Scoring, Setup},
};

/// A replay's last steps, which are the ones timed.
pub const STEPS_SHOWN: u64 = 200;

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The autopilot's game, up to the length that the role names.
pub fn replay_for(role: &str) -> Option<PathBuf> {
    let (side, length) = match role {
        "full-30x30" => (30, 900),
        "long-128x128" => (128, 10_001),
        _ => return None,
    };
    let path = kept(&format!("{role}.replay"));
    if !path.exists() {
        let mut setup = Setup::new(Mode::Classic.rules(), 1);
        setup.rules.size = BoardSize::new(side, side);
        let (mut game, mut pilot) = (Recorder::new(setup).unwrap(), Autopilot::default());
        while game.view().snake().length() < length {
            game.step(&[pilot.choose(game.view(), 0)]);
        }
        fs::write(&path, game.finish().to_bytes()).unwrap();
    }
    Some(path)
}

/// A profile whose player has finished 10,000 games, on twenty tables.
pub fn ten_thousand_played() -> PathBuf {
    let home = kept("veteran");
    if home.exists() {
        return home;
    }
    let mut app = App::new();
    app.add_plugins((
        ProfilePlugin::new(Folders::at(&home)),
        TimePlugin,
        InputPlugin,
        StatesPlugin,
        PlayPlugin,
    ));
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(200)));
    for game in 0..10_000 {
        let mut rules = Mode::Classic.rules();
        (rules.size, rules.scoring) = (BoardSize::new(5, 1), Scoring::Flat(game % 20 + 1));
        GamePlan::random(rules).unwrap().begin(app.world_mut());
        app.insert_resource(NextState::Pending(Phase::Running));
        while !GameView::new(app.world()).progress().is_over() {
            app.update();
        }
        app.update();
    }
    home
}
