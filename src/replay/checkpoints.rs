//! Snapshots along one game, so that a seek can start from near where it is going.

use std::{
    fmt,
    sync::{Arc, Mutex, MutexGuard},
};

use bevy::prelude::*;

use crate::{rules::Snapshot, sync::lock};

const LEAST_SPACING: u64 = 2048;
/// With more, every other one goes. On the largest board they take about 40 MB.
const MOST_CHECKPOINTS: usize = 128;

/// Clones share their snapshots. They only save time, so any two are equal.
#[derive(Clone, Default)]
pub(crate) struct Checkpoints(Arc<Mutex<Kept>>);

#[derive(Default)]
struct Kept {
    /// Evenly spaced from the start.
    snapshots: Vec<Arc<Snapshot>>,
    doublings: u32,
}

impl Checkpoints {
    /// Saves the game in this world, which has taken `steps`, if that is where the next belongs.
    pub fn offer(&self, steps: u64, world: &World) {
        if !steps.is_multiple_of(LEAST_SPACING) {
            return;
        }
        let Kept { snapshots, doublings } = &mut *self.kept();
        if steps == snapshots.len() as u64 * (LEAST_SPACING << *doublings) {
            snapshots.push(Arc::new(Snapshot::of(world)));
        }
        if snapshots.len() > MOST_CHECKPOINTS {
            *snapshots = snapshots.drain(..).step_by(2).collect();
            *doublings += 1;
        }
    }

    /// The last that is not after this step.
    pub fn before(&self, step: u64) -> Option<Arc<Snapshot>> {
        self.kept().snapshots.iter().rfind(|it| it.steps() <= step).cloned()
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        lock(&self.0)
    }
}

impl PartialEq for Checkpoints {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Checkpoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Checkpoints")
    }
}
