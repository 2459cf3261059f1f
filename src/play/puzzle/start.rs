//! A puzzle begins where it was left, and each change to it is kept.

use bevy::prelude::*;

use super::{PuzzleEvent, PuzzleMotion, PuzzleQueue};
use crate::{
    levels,
    play::{
        EarlierBest, GamePlan, Phase, Solo,
        game::{GameStarted, Recorded, restore_board},
    },
    profile::PuzzleProgress,
    puzzles::Attempt,
    replay::GameKind,
    rules::Setup,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleProgress>().add_observer(start).add_observer(keep_progress);
}

/// On the game's entity. The board shows what this holds.
#[derive(Component, Deref, DerefMut)]
#[require(PuzzleQueue, PuzzleMotion)]
pub(crate) struct Puzzle(Attempt);

/// What its progress is kept by. A test from the editor has none.
#[derive(Component)]
struct PuzzleId(String);

/// The steps of a puzzle's shortest solution, once they are known.
#[derive(Component, Debug, Clone, Copy)]
pub(crate) struct Par(pub u64);

impl GamePlan {
    /// The puzzle of [`levels::puzzles`] at this place, if there is one.
    pub(crate) fn shipped_puzzle(place: usize) -> Option<Self> {
        let level = levels::puzzles().get(place)?;
        Some(Self::puzzle(level.setup(0), GameKind::Practice).with_hint_and_author(level))
    }

    /// It enters no table, and has one seed, so that a solution holds for everyone.
    pub(in crate::play) fn puzzle(setup: Setup, kind: GameKind) -> Self {
        let kind = if kind == GameKind::EditorTest { kind } else { GameKind::Practice };
        Self::of(Setup { seed: 0, ..setup }, kind).with(Solo).with(Recorded)
    }
}

fn start(
    started: On<GameStarted>,
    mut commands: Commands,
    mut next: ResMut<NextState<Phase>>,
    played: Query<&GameKind, With<Solo>>,
    progress: Res<PuzzleProgress>,
    setup: Res<Setup>,
) {
    let Some(&kind) = played.get(started.entity).ok().filter(|_| setup.level.is_puzzle()) else {
        return;
    };
    let mut attempt = Attempt::new(&setup);
    if kind != GameKind::EditorTest {
        let id = levels::puzzle_id(&setup);
        attempt.resume(&progress.unfinished(&id));
        let best = EarlierBest(progress.fewest_steps(&id));
        commands.entity(started.entity).insert((PuzzleId(id), best));
    }
    let puzzle = Puzzle(attempt);
    commands.queue(puzzle.show_on_board());
    commands.entity(started.entity).insert(puzzle);
    next.set(Phase::Untimed);
}

impl Puzzle {
    /// For a change that is not a step.
    pub(super) fn show_on_board(&self) -> impl Command<Out = ()> + use<> {
        let snapshot = self.snapshot();
        move |world: &mut World| restore_board(world, &snapshot)
    }
}

fn keep_progress(
    event: On<PuzzleEvent>,
    game: Single<(&Puzzle, &PuzzleId)>,
    mut progress: ResMut<PuzzleProgress>,
) {
    let (puzzle, PuzzleId(id)) = *game;
    if puzzle.is_solved() {
        progress.finish(id, puzzle.view().progress().steps);
    } else if event.is_change() {
        progress.keep_unfinished(id, &puzzle.history().moves());
    }
}
