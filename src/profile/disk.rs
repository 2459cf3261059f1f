//! One thread does all the saving, so that no frame waits for it.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

use bevy::{platform::collections::HashSet, prelude::*};

use super::files::FileError;

type Job = Box<dyn FnOnce(&Notices) -> Result<(), FileError> + Send>;

/// Runs jobs in order. Dropping it, as exit does, waits for the last.
#[derive(Resource)]
pub(crate) struct Disk {
    jobs: Option<mpsc::Sender<Job>>,
    worker: Option<JoinHandle<()>>,
    at_exit: Mutex<Option<Job>>,
}

impl Disk {
    pub(super) fn start(notices: Notices) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let worker = thread::spawn(move || {
            // A folder that cannot be written fails every job, and once is enough to hear of it.
            let mut reported = HashSet::new();
            for job in queue {
                if let Err(error) = job(&notices)
                    && reported.insert(error.kind())
                {
                    notices.tell(format!("{error}. You can keep playing."));
                }
            }
        });
        Self { jobs: Some(jobs), worker: Some(worker), at_exit: Mutex::default() }
    }

    pub(crate) fn run(&self, job: impl FnOnce(&Notices) -> Result<(), FileError> + Send + 'static) {
        if let Some(jobs) = &self.jobs {
            // This fails only if the worker has panicked, which has been reported already.
            jobs.send(Box::new(job)).ok();
        }
    }

    /// Keeps one job for the very end, in place of the last one kept. It runs even when the system
    /// closes the game without another frame, as Cmd+Q does.
    pub(crate) fn run_at_exit(
        &self,
        job: impl FnOnce(&Notices) -> Result<(), FileError> + Send + 'static,
    ) {
        *lock(&self.at_exit) = Some(Box::new(job));
    }

    pub(crate) fn cancel_at_exit(&self) {
        *lock(&self.at_exit) = None;
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        if let Some(job) = lock(&self.at_exit).take() {
            self.run(job);
        }
        self.jobs = None;
        if let Some(worker) = self.worker.take() {
            worker.join().ok();
        }
    }
}

/// Things the player should be told, from any thread.
#[derive(Resource, Clone, Default)]
pub struct Notices(Arc<Mutex<VecDeque<String>>>);

impl Notices {
    pub(crate) fn tell(&self, notice: impl Into<String>) {
        let notice = notice.into();
        let mut waiting = lock(&self.0);
        if !waiting.contains(&notice) {
            waiting.push_back(notice);
        }
    }

    /// The oldest that has not been shown yet.
    pub fn take(&self) -> Option<String> {
        lock(&self.0).pop_front()
    }
}

/// What these locks guard is whole between any two statements, so a panic elsewhere spoils nothing.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
