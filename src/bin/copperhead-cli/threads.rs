//! The threads that play many games at once.

use std::num::NonZero;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::Failure;

const MOST_THREADS: usize = 256;

/// With no number, one for each core.
pub fn pool(threads: Option<NonZero<usize>>) -> Result<ThreadPool, Failure> {
    let count = threads.map_or(0, |it| it.get().min(MOST_THREADS));
    ThreadPoolBuilder::new().num_threads(count).build().map_err(Failure::usage)
}
