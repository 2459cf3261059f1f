//! A progress bar on stderr, shown only to a person.

use std::ops::ControlFlow;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(task: &'static str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::new(length).with_style(style.expect("the template is valid"));
    bar.with_message(task).with_finish(ProgressFinish::AndClear)
}

/// A bar, as the callback that the library's long tasks report to.
pub fn reporter(task: &'static str, length: u64) -> impl FnMut(u64) -> ControlFlow<()> {
    let bar = bar(task, length);
    move |done| {
        bar.set_position(done);
        ControlFlow::Continue(())
    }
}
