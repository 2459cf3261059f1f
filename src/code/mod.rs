//! Bytes as one word of text that survives a chat. `docs/sharing.md` describes the format.
//!
//! Replays and levels each say what their bytes are, in a `code.rs` of their own, so that their
//! readers can open a file that holds a code.

mod base62;
mod deflate;
mod error;
mod word;

pub use error::CodeError;
pub(crate) use word::{Code, CodeKind};
