//! Long work on a thread of its own, so that it holds up neither frames nor Bevy's task pools.

use std::{
    ops::ControlFlow,
    sync::{
        Arc, Weak,
        atomic::{AtomicU32, Ordering::Relaxed},
        mpsc,
    },
    task::Poll,
    thread,
};

use bevy::platform::cell::SyncCell;

/// Dropping it cancels the work.
pub(super) struct Job<T> {
    result: SyncCell<mpsc::Receiver<T>>,
    per_mille: Arc<AtomicU32>,
}

/// How the work tells its progress, and learns that it is no longer wanted.
pub(super) struct Reporter(Weak<AtomicU32>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce(Reporter) -> T + Send + 'static) -> Self {
        let ((sender, result), per_mille) = (mpsc::channel(), Arc::default());
        let reporter = Reporter(Arc::downgrade(&per_mille));
        thread::spawn(move || sender.send(work(reporter)).ok());
        Self { result: SyncCell::new(result), per_mille }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.per_mille.load(Relaxed) as f32 / 1000.0
    }

    /// It is ready with `None` if the work has panicked.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        match self.result.get().try_recv() {
            Err(mpsc::TryRecvError::Empty) => Poll::Pending,
            result => Poll::Ready(result.ok()),
        }
    }
}

impl Reporter {
    pub fn report(&self, done: u64, total: u64) -> ControlFlow<()> {
        let Some(per_mille) = self.0.upgrade() else {
            return ControlFlow::Break(());
        };
        per_mille.store((done * 1000 / total.max(1)) as u32, Relaxed);
        ControlFlow::Continue(())
    }
}
