//! One thread does all the saving, so that no frame waits for it. What fails is tried again until
//! it works, and once more at exit.

use std::{
    io::ErrorKind,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{FileError, Notices};
use crate::{
    locale::{Phrase, phrase},
    sync::lock,
};

const RETRY_EVERY: Duration = Duration::from_secs(2);
/// Time enough for any disk, and less than a log-out allows.
const PATIENCE_AT_EXIT: Duration = Duration::from_secs(5);

/// What a job saves. A newer job takes the place of an older one for the same thing.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Campaign,
    Draft,
    Lobby,
    Progress,
    Puzzles,
    Scores,
    Settings,
    /// By its id.
    Unfinished(String),
}

impl Subject {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Campaign => phrase!("notice-thing-campaign"),
            Self::Draft => phrase!("notice-thing-draft"),
            Self::Lobby => phrase!("notice-thing-lobby"),
            Self::Progress => phrase!("notice-thing-progress"),
            Self::Puzzles => phrase!("notice-thing-puzzles"),
            Self::Scores => phrase!("notice-thing-scores"),
            Self::Settings => phrase!("notice-thing-settings"),
            Self::Unfinished(_) => phrase!("notice-thing-unfinished"),
        }
    }
}

/// It may be run many times.
pub(crate) trait Job: FnMut(&Notices) -> Result<(), FileError> + Send + 'static {}

impl<F: FnMut(&Notices) -> Result<(), FileError> + Send + 'static> Job for F {}

enum Request {
    Keep(PendingSave),
    Forget(Subject),
    /// Runs every job now, and answers with what is then still unsaved, and why.
    Flush(Sender<Option<Phrase>>),
    Stop,
}

struct PendingSave {
    subject: Subject,
    job: Box<dyn Job>,
    /// `None` waits for the exit.
    due: Option<Instant>,
    /// Why this thing could not be saved, the last time that it was tried.
    failure: Option<FileError>,
}

/// Dropping it, as exit does, waits for the last job.
#[derive(Resource)]
pub(crate) struct Disk {
    handle: DiskHandle,
    worker: Option<JoinHandle<()>>,
    unsaved: Arc<Mutex<Option<Phrase>>>,
    /// Told what could not be saved even at exit.
    pub report_loss: Box<dyn Fn(&Phrase) + Send + Sync>,
}

impl Disk {
    pub(super) fn start(notices: Notices) -> Self {
        let (requests, queue) = mpsc::channel();
        let unsaved = Arc::default();
        let worker = Worker {
            pending: Vec::new(),
            notices,
            unsaved: Arc::clone(&unsaved),
            reported: Vec::new(),
        };
        let worker = Some(thread::spawn(move || worker.run(&queue)));
        Self { handle: DiskHandle(requests), worker, unsaved, report_loss: Box::new(|_| {}) }
    }

    pub fn save(&self, subject: Subject, job: impl Job) {
        self.keep(subject, Box::new(job), Some(Instant::now()));
    }

    /// The job runs even when the system closes the game without another frame, as Cmd+Q does.
    pub fn save_at_exit(&self, subject: Subject, job: impl Job) {
        self.keep(subject, Box::new(job), None);
    }

    fn keep(&self, subject: Subject, job: Box<dyn Job>, due: Option<Instant>) {
        self.handle.send(Request::Keep(PendingSave { subject, job, due, failure: None }));
    }

    pub fn forget(&self, subject: Subject) {
        self.handle.send(Request::Forget(subject));
    }

    /// What has failed and waits for another try: "Not saved yet: your scores and settings".
    pub fn unsaved(&self) -> Option<Phrase> {
        lock(&self.unsaved).clone()
    }

    pub fn handle(&self) -> DiskHandle {
        self.handle.clone()
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let loss = self.handle.ask_to_flush().recv().ok().flatten();
        self.handle.send(Request::Stop);
        self.worker.take().map(JoinHandle::join);
        if let Some(loss) = loss {
            (self.report_loss)(&loss);
        }
    }
}

/// For an exit that will not drop the [`Disk`].
#[derive(Clone)]
pub(crate) struct DiskHandle(Sender<Request>);

impl DiskHandle {
    /// Saves all that there is to save, and waits for it.
    pub fn flush(&self) {
        self.ask_to_flush().recv_timeout(PATIENCE_AT_EXIT).ok();
    }

    fn ask_to_flush(&self) -> Receiver<Option<Phrase>> {
        let (answer, answered) = mpsc::channel();
        self.send(Request::Flush(answer));
        answered
    }

    fn send(&self, request: Request) {
        // This fails only once the worker has stopped.
        self.0.send(request).ok();
    }
}

struct Worker {
    /// Oldest first.
    pending: Vec<PendingSave>,
    notices: Notices,
    unsaved: Arc<Mutex<Option<Phrase>>>,
    /// A folder that cannot be written fails every job, and once is enough to hear of it.
    reported: Vec<ErrorKind>,
}

impl Worker {
    /// Requests come before jobs, so that one which has been replaced is never run.
    fn run(mut self, queue: &Receiver<Request>) {
        loop {
            let next = self.pending.iter().filter_map(|save| save.due).min();
            let wait =
                next.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()));
            match queue.recv_timeout(wait) {
                Ok(Request::Keep(save)) => self.keep(save),
                Ok(Request::Forget(subject)) => self.pending.retain(|it| it.subject != subject),
                Ok(Request::Flush(answer)) => {
                    self.attempt(|_| true);
                    answer.send(self.loss()).ok();
                }
                Err(RecvTimeoutError::Timeout) => {
                    let now = Instant::now();
                    self.attempt(|save| save.due.is_some_and(|due| due <= now));
                }
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn keep(&mut self, mut save: PendingSave) {
        if let Some(old) = self.pending.extract_if(.., |old| old.subject == save.subject).next() {
            (save.due, save.failure) = (save.due.or(old.due), old.failure);
        }
        self.pending.push(save);
    }

    fn attempt(&mut self, is_due: impl Fn(&PendingSave) -> bool) {
        self.pending.retain_mut(|save| {
            if !is_due(save) {
                return true;
            }
            save.failure = (save.job)(&self.notices).err();
            save.due = Some(Instant::now() + RETRY_EVERY);
            save.failure.is_some()
        });
        self.report();
    }

    fn report(&mut self) {
        let things = self.unsaved_things();
        *lock(&self.unsaved) = things.clone().map(|it| phrase!("notice-unsaved", things = it));
        let Some(things) = things else {
            if self.reported.drain(..).count() > 0 {
                self.notices.tell(phrase!("notice-all-saved"));
            }
            return;
        };
        for error in self.pending.iter().filter_map(|save| save.failure.as_ref()) {
            if !self.reported.contains(&error.kind()) {
                self.reported.push(error.kind());
                let (error, things) = (error.phrase(), things.clone());
                self.notices.tell(phrase!("notice-retrying", error = error, things = things));
            }
        }
    }

    fn unsaved_things(&self) -> Option<Phrase> {
        let failed = self.pending.iter().filter(|save| save.failure.is_some());
        let mut subjects = Vec::from_iter(failed.map(|save| &save.subject));
        subjects.sort_unstable();
        let mut things = Vec::from_iter(subjects.into_iter().map(Subject::phrase));
        things.dedup();
        (!things.is_empty()).then(|| Phrase::all_of(things))
    }

    fn loss(&self) -> Option<Phrase> {
        let error = self.pending.iter().find_map(|save| save.failure.as_ref())?;
        Some(phrase!(
            "notice-closed-unsaved",
            things = self.unsaved_things()?,
            error = error.phrase()
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_unsaved_thing_is_named_once() {
        let disk = Disk::start(Notices::default());
        let game = |id: &str| Subject::Unfinished(id.into());
        for subject in [game("a"), Subject::Settings, game("b"), Subject::Scores] {
            disk.save(subject, |_: &Notices| Err(FileError::newer("a".as_ref())));
        }
        disk.handle().flush();
        let line = disk.unsaved().unwrap().to_string();
        assert_eq!(line, "Not saved yet: your scores, settings and unfinished game");
    }
}
