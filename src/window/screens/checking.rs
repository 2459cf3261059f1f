//! A replay is read and played through off the main thread before it is shown.

use std::{
    ops::ControlFlow,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::{AddScreen, Screen, back, open, watch::watch};
use crate::{
    input::InputSet,
    play,
    profile::Notices,
    replay::{Replay, ReplayError},
    text::printable,
    window::{
        idle::Wakefulness,
        widgets::{TextStyle, Ui, column},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Checking, build);
    let is_checking = resource_exists::<Check>.and_then(in_state(Screen::Checking));
    app.add_systems(PreUpdate, follow_check.run_if(is_checking).in_set(InputSet::Files));
    app.add_systems(OnExit(Screen::Checking), |mut commands: Commands| {
        commands.remove_resource::<Check>()
    });
}

/// Dropping it cancels the check.
#[derive(Resource)]
struct Check {
    name: String,
    worker: JoinHandle<Result<Replay, ReplayError>>,
    per_mille: Arc<AtomicU32>,
}

#[derive(Component)]
struct Bar;

pub(super) fn check_file(world: &mut World, path: PathBuf) {
    let name = printable(&path.file_name().unwrap_or_default().to_string_lossy(), 60);
    check(world, name, move || Replay::load(path));
}

pub(in crate::window) fn check(
    world: &mut World,
    name: String,
    load: impl FnOnce() -> Result<Replay, ReplayError> + Send + 'static,
) {
    let per_mille = Arc::new(AtomicU32::new(0));
    let watcher = Arc::downgrade(&per_mille);
    let worker = thread::spawn(move || {
        let replay = load()?;
        replay.check(|step| {
            let done = (step * 1000 / replay.summary().steps) as u32;
            let Some(per_mille) = watcher.upgrade() else {
                return ControlFlow::Break(());
            };
            per_mille.store(done, Relaxed);
            ControlFlow::Continue(())
        })?;
        Ok(replay)
    });
    world.insert_resource(Check { name, worker, per_mille });

    world.run_system_cached(play::pause).ok();
    if *world.resource::<State<Screen>>() != Screen::Checking {
        open(Screen::Checking)(world);
    }
}

fn build(mut ui: Ui) {
    ui.on_back(back);
    ui.screen("Checking", |ui| {
        ui.group(Node { width: px(300), ..column(12.0) }, |ui| {
            ui.text(TextStyle::Heading, "Checking the replay");
            ui.meter(*ui.look.accent, 0.0, Bar);
            ui.button("Cancel", back);
        });
    });
}

fn follow_check(world: &mut World, bars: &mut QueryState<&mut Node, With<Bar>>) {
    world.resource_mut::<Wakefulness>().stay_awake();
    let check = world.resource::<Check>();
    if !check.worker.is_finished() {
        let done = percent(check.per_mille.load(Relaxed) as f32 / 10.0);
        bars.iter_mut(world).for_each(|mut bar| bar.width = done);
        return;
    }
    let Some(Check { name, worker, .. }) = world.remove_resource() else {
        return;
    };
    match worker.join().unwrap_or(Err(ReplayError::Cancelled)) {
        Ok(replay) => watch(world, Arc::new(replay)),
        Err(cause) => {
            world.resource::<Notices>().tell(format!("Cannot play {name}: {cause}."));
            back(world);
        }
    }
}
