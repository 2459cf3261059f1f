//! How a puzzle moves between two positions. A step glides on, and an undo glides back.

use bevy::prelude::*;

use super::{Puzzle, PuzzleEvent, PuzzleQueue};
use crate::{
    play::{Clock, clock::UntimedMotion},
    puzzles::Entry,
    rules::Direction,
};

/// With commands waiting it is quicker, so that the snake keeps up with any hand.
const STEP_SECONDS: f32 = 0.12;
const BUMP_SECONDS: f32 = 0.22;
/// Crumbs have fallen this long after a step, and then nothing moves.
const SETTLING_SECONDS: f32 = 1.5;
/// A held key counts only this late in a glide, or one more step would follow its release.
const REPEATS_FROM: f32 = 0.6;

#[derive(Component, Default)]
pub(crate) struct PuzzleMotion {
    glide: Option<Glide>,
    /// What was left of this frame when the last glide ended, so that the next follows smoothly.
    spare: f32,
    bumped: Option<Direction>,
    /// Seconds since the last glide or bump began.
    age: f32,
}

#[derive(Clone, Copy)]
struct Glide {
    is_backward: bool,
    /// From 0 to 1.
    done: f32,
}

impl PuzzleMotion {
    /// The move that has just been refused, and how much of its bump has been shown.
    pub fn bump_shown(&self) -> Option<(Direction, f32)> {
        self.bumped.filter(|_| self.age < BUMP_SECONDS).map(|way| (way, self.age / BUMP_SECONDS))
    }

    /// Keeps the picture moving for a moment, since something new is to be drawn.
    pub fn wake(&mut self) {
        (self.age, self.bumped) = (0.0, None);
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.glide.is_none()
    }

    pub(super) fn takes_repeats(&self) -> bool {
        self.glide.is_none_or(|glide| glide.done >= REPEATS_FROM)
    }

    pub(super) fn glide_on(&mut self) {
        self.begin(Glide { is_backward: false, done: self.spare });
    }

    /// The entry is undone when this ends. A restart has no glide to take back.
    pub(super) fn rewind(&mut self, entry: Entry) {
        let done = if entry == Entry::Restart { 1.0 } else { self.spare };
        self.begin(Glide { is_backward: true, done });
    }

    pub(super) fn bump(&mut self, way: Direction) {
        (self.age, self.bumped) = (0.0, Some(way));
    }

    fn begin(&mut self, glide: Glide) {
        self.wake();
        self.glide = Some(glide);
    }
}

pub(super) fn advance(
    mut commands: Commands,
    game: Single<(&mut Puzzle, &mut PuzzleMotion, &PuzzleQueue)>,
    time: Res<Time>,
) {
    let (mut puzzle, mut motion, queue) = game.into_inner();
    (motion.age, motion.spare) = (motion.age + time.delta_secs(), 0.0);
    let Some(glide) = &mut motion.glide else {
        return;
    };
    let haste = 1.0 + queue.len() as f32;
    glide.done += time.delta_secs() / STEP_SECONDS * haste;
    if let Some(Glide { is_backward, done }) = motion.glide.take_if(|glide| glide.done >= 1.0) {
        motion.spare = ((done - 1.0) / haste).min(0.5);
        if is_backward {
            puzzle.undo();
            commands.queue(puzzle.show_on_board());
            commands.trigger(PuzzleEvent::Undone);
        }
    }
}

pub(super) fn set_clock(motion: Single<&PuzzleMotion>, mut clock: ResMut<Clock>) {
    let glide = match motion.glide {
        Some(Glide { is_backward: false, done }) => done,
        Some(Glide { is_backward: true, done }) if done < 1.0 => 1.0 - done,
        _ => 1.0,
    };
    clock.untimed = Some(UntimedMotion { glide, is_lively: motion.age < SETTLING_SECONDS });
}
