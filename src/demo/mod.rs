//! Small games that play themselves on the real rules, for menus to show.

mod piloted;
mod playback;
mod scripted;
mod source;
#[cfg(test)]
mod tests;
mod topic;

pub(crate) use playback::Demo;
pub(crate) use topic::Topic;
