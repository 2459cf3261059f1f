//! Locks that are shared between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// What our locks guard is whole between any two statements, so a panic elsewhere spoils nothing.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
