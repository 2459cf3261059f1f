//! A replay is read and played through off the main thread before it is shown.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    task::Poll,
};

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{
    routes::{GoBack, Open},
    share::Receive,
    starting::Play,
};
use crate::{
    input::InputSet,
    locale::{Phrase, phrase},
    play::GamePlan,
    profile::Notices,
    replay::{Replay, ReplayError},
    window::{idle::Wakefulness, job::Job, screen::Screen, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_check).add_systems(OnEnter(Screen::Checking), spawn_progress);
    let is_checking = resource_exists::<Check>.and_then(in_state(Screen::Checking));
    app.add_systems(PreUpdate, follow_check.run_if(is_checking).in_set(InputSet::Files));
    app.add_systems(OnExit(Screen::Checking), cancel_check);
}

/// A replay is watched once it has passed, but for one that was pasted, which is offered.
#[derive(Event, Clone)]
pub(in crate::window) enum CheckReplay {
    File(PathBuf),
    Opened(Arc<Replay>),
    Pasted(Arc<Replay>),
}

#[derive(Resource)]
struct Check {
    source: CheckReplay,
    job: Job<Result<Arc<Replay>, ReplayError>>,
}

fn start_check(check: On<CheckReplay>, mut commands: Commands) {
    let source = check.clone();
    let job = Job::start(move |reporter| {
        let replay = match source {
            CheckReplay::File(path) => Replay::load(path)?.into(),
            CheckReplay::Opened(replay) | CheckReplay::Pasted(replay) => replay,
        };
        replay.check(|step| reporter.report(step, replay.summary().steps))?;
        Ok(replay)
    });
    commands.insert_resource(Check { source: check.clone(), job });
    commands.trigger(Open(Screen::Checking));
}

/// Unless another check has taken its place.
fn cancel_check(mut commands: Commands, screen: Res<State<Screen>>) {
    if *screen != Screen::Checking {
        commands.remove_resource::<Check>();
    }
}

fn spawn_progress(mut commands: Commands) {
    let dialog = spawn_dialog(&mut commands, Screen::Checking, phrase!("checking"), GoBack);
    commands.entity(dialog).with_children(|dialog| {
        dialog.spawn(meter(Tone::Accent));
        dialog.spawn((button(phrase!("cancel"), GoBack), AutoFocus));
    });
}

fn follow_check(
    mut commands: Commands,
    mut check: ResMut<Check>,
    mut meter: Single<&mut Meter>,
    mut wakefulness: ResMut<Wakefulness>,
    notices: Res<Notices>,
) {
    wakefulness.stay_awake();
    meter.set_if_neq(Meter(check.job.progress()));
    let Poll::Ready(result) = check.job.poll() else {
        return;
    };
    match (result.unwrap_or(Err(ReplayError::Cancelled)), &check.source) {
        (Ok(replay), CheckReplay::Pasted(_)) => {
            commands.trigger(GoBack);
            commands.trigger(Receive::Game(replay));
        }
        (Ok(replay), _) => commands.trigger(Play(Ok(GamePlan::watch(replay)))),
        (Err(cause), source) => {
            notices.tell(phrase!("cannot-play", name = name_of(source), cause = cause.phrase()));
            commands.trigger(GoBack);
        }
    }
}

fn name_of(source: &CheckReplay) -> Phrase {
    match source {
        CheckReplay::File(path) => Path::new(path.file_name().unwrap_or_default()).into(),
        _ => phrase!("this-replay"),
    }
}
