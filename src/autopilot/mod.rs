//! Computer players. Each is only another source of headings, and sees what a person sees.
//!
//! A player of your own is one method of [`Player`]: see `examples/own_player.rs`.

mod best;
mod escape;
mod general;
mod map;
mod perfect;
mod player;
mod reach;
mod rival;
mod trial;

pub use best::Autopilot;
pub use general::Generalist;
pub use player::{Player, play_out};
pub use rival::{Rival, Skill};
pub use trial::{Strategy, Trial};
