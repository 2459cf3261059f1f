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
        Self { jobs: Some(jobs), worker: Some(worker) }
    }

    pub(crate) fn run(&self, job: impl FnOnce(&Notices) -> Result<(), FileError> + Send + 'static) {
        if let Some(jobs) = &self.jobs {
            // This fails only if the worker has panicked, which has been reported already.
            jobs.send(Box::new(job)).ok();
        }
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(worker) = self.worker.take() {
            worker.join().ok();
        }
    }
}

/// Things the player should be told, from any thread.
#[derive(Resource, Clone, Default)]
pub(crate) struct Notices(Arc<Mutex<VecDeque<String>>>);

impl Notices {
    pub fn tell(&self, notice: impl Into<String>) {
        let notice = notice.into();
        let mut waiting = self.waiting();
        if !waiting.contains(&notice) {
            waiting.push_back(notice);
        }
    }

    pub fn take(&self) -> Option<String> {
        self.waiting().pop_front()
    }

    fn waiting(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
