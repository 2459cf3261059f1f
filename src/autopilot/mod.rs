//! Computer players. Each is only another source of headings, and sees what a person sees.
//!
//! A player of your own is one method of [`Player`]: see `examples/own_player.rs`.

mod appetite;
mod best;
mod escape;
mod fallible;
mod general;
mod map;
mod perfect;
mod perk_trial;
mod planner;
mod player;
mod reach;
mod rival;
mod trial;

pub use best::Autopilot;
#[doc(hidden)]
pub use fallible::{Experience, Fallible};
pub use general::Generalist;
#[doc(hidden)]
pub use perk_trial::PerkTrial;
pub use player::{Player, play_out};
pub use rival::{Rival, Skill};
pub use trial::{Strategy, Trial};
