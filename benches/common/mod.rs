//! What the benchmarks share. Each uses a part.
#![allow(dead_code)]

use std::fs;

pub fn median(samples: &[f64]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

/// A figure of this process from Linux's `/proc`, such as `VmRSS`. Elsewhere it is not a number.
pub fn memory_megabytes(figure: &str) -> f64 {
    megabytes_of("self", figure)
}

pub fn megabytes_of(process: &str, figure: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(figure));
    let kilobytes = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok());
    kilobytes.map_or(f64::NAN, |kilobytes| kilobytes / 1024.0)
}
