//! What the editor shows: a level that need not be playable, and pictures of its tools.

mod icons;
mod overlay;
mod preview;
mod route;
mod sample;

pub(crate) use icons::Icon;
pub(super) use overlay::OVERLAY;
pub(crate) use preview::EditorPreview;
pub(crate) use sample::Sample;
