//! Searches for a puzzle's shortest solution, off the frame. A change to the board calls it off.

use std::{task::Poll, time::Duration};

use bevy::prelude::*;

use super::{
    files::playable,
    state::{Editor, Finding, Solved},
};
use crate::{
    locale::{Phrase, phrase},
    play::GamePlan,
    puzzles::{self, POSITION_LIMIT},
    replay::Recorder,
    rules::{Objective, Setup},
    window::{
        idle::Wakefulness,
        job::{Job, Reporter},
        screen::{Screen, ScreenSystems},
        screens::starting::Play,
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(solve).add_observer(make_puzzle).add_observer(watch);
    app.add_screen_update(Screen::Editor, follow_search.run_if(resource_exists::<Search>));
}

/// After this, the window looks at a search only when it next wakes, and leaves it the processor.
const WATCHED_FOR: Duration = Duration::from_secs(2);

/// Begins a search, or stops the one that is under way.
#[derive(Event, Clone)]
pub(super) struct Solve;

/// Gives the level that goal, and solves it.
#[derive(Event, Clone)]
pub(super) struct MakePuzzle;

#[derive(Event, Clone)]
pub(super) struct WatchSolution;

#[derive(Resource)]
struct Search {
    job: Job<Result<Solved, Phrase>>,
    began: Duration,
}

/// A text that says how far the search has come.
#[derive(Component)]
#[require(Words, TextStyle::Note, Decorative)]
pub(super) struct PositionCount;

fn solve(_: On<Solve>, mut commands: Commands, mut editor: ResMut<Editor>, time: Res<Time<Real>>) {
    editor.end_stroke();
    if matches!(editor.finding, Some(Finding::Searching)) {
        commands.run_system_cached(stop_search);
    } else if !editor.sheet().is_puzzle() {
        editor.finding = Some(Finding::NotAPuzzle);
    } else if let Some(level) = playable(&editor, &mut commands) {
        let setup = level.setup(0);
        let job = Job::start(move |reporter| search(setup, &reporter));
        commands.insert_resource(Search { job, began: time.elapsed() });
        editor.finding = Some(Finding::Searching);
    }
}

fn make_puzzle(_: On<MakePuzzle>, mut commands: Commands, mut editor: ResMut<Editor>) {
    let sheet = &mut editor.draft.sheet;
    // A timed level's marks would be taken for par.
    (sheet.goal, sheet.stars) = (Some(Objective::Puzzle), None);
    editor.check();
    commands.trigger(Solve);
}

fn search(setup: Setup, reporter: &Reporter) -> Result<Solved, Phrase> {
    let report = |positions| reporter.report(positions, POSITION_LIMIT);
    let solution = puzzles::solve(&setup, POSITION_LIMIT, report).map_err(|it| it.phrase())?;
    let mut game = Recorder::new(setup).map_err(|cause| cause.phrase())?;
    let mut route = vec![game.view().snake().head()];
    for way in solution.moves {
        game.step(&[way]);
        route.push(game.view().snake().head());
    }
    Ok(Solved { replay: game.finish().into(), route })
}

pub(super) fn stop_search(mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.finding.take_if(|finding| matches!(finding, Finding::Searching));
    commands.remove_resource::<Search>();
}

fn follow_search(
    mut commands: Commands,
    mut search: ResMut<Search>,
    mut editor: ResMut<Editor>,
    mut meters: Query<&mut Meter>,
    mut counts: Query<&mut Words, With<PositionCount>>,
    mut wakefulness: ResMut<Wakefulness>,
    time: Res<Time<Real>>,
) {
    if time.elapsed() < search.began + WATCHED_FOR {
        wakefulness.stay_awake();
    }
    let progress = search.job.progress();
    let thousands = (progress * (POSITION_LIMIT / 1000) as f32).round() as u64;
    let count = phrase!("editor-positions", positions = thousands * 1000);
    meters.iter_mut().for_each(|mut meter| _ = meter.set_if_neq(Meter(progress)));
    counts.iter_mut().for_each(|mut words| _ = words.set_if_neq(Words(count.clone())));
    if matches!(editor.finding, Some(Finding::Searching)) {
        let Poll::Ready(result) = search.job.poll() else {
            return;
        };
        editor.finding = Some(match result.unwrap_or(Err(phrase!("editor-search-failed"))) {
            Ok(solved) => Finding::Solved(solved),
            Err(cause) => {
                commands.trigger(Announce(phrase!("editor-unsolved", cause = cause.clone())));
                Finding::Unsolved(cause)
            }
        });
    }
    commands.remove_resource::<Search>();
}

fn watch(_: On<WatchSolution>, mut commands: Commands, editor: Res<Editor>) {
    if let Some(Finding::Solved(solved)) = &editor.finding {
        commands.trigger(Play(Ok(GamePlan::watch(solved.replay.clone()))));
    }
}
