//! A progress bar on stderr, shown only to a person.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(task: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::new(length).with_style(style.expect("the template is valid"));
    bar.with_message(task).with_finish(ProgressFinish::AndClear)
}
