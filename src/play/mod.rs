//! A game in real time, still without a window: keys and pads, pace, grace and pause.
//!
//! ```
//! use bevy::{input::InputPlugin, prelude::*, state::app::StatesPlugin};
//! use copperhead::{
//!     play::{GamePlan, Phase, PlayPlugin},
//!     rules::{Mode, Setup},
//! };
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, InputPlugin, StatesPlugin, PlayPlugin));
//! GamePlan::new(Setup::new(Mode::Classic.rules(), 7))?.begin(app.world_mut());
//! app.update();
//! assert_eq!(*app.world().resource::<State<Phase>>(), Phase::Ready);
//! # Ok::<(), copperhead::rules::SetupError>(())
//! ```

mod autopilot;
mod autosave;
mod campaign;
mod challenges;
mod clock;
mod computer;
mod control;
mod daily;
mod earning;
mod game;
mod ghost;
mod lineup;
mod phase;
mod plan;
mod playback;
mod puzzle;
mod restart;
mod scoring;
mod seeds;
mod seek;
mod solo;
mod suspended;
mod today;
mod turns;
mod versus;
mod watch;

use bevy::prelude::*;

pub use ghost::Ghost;
pub use phase::Phase;
pub use plan::GamePlan;
pub use playback::Playback;

pub(crate) use autopilot::Autopiloted;
pub(crate) use campaign::{CampaignLevel, EarlierBest};
pub(crate) use challenges::Challenges;
pub(crate) use clock::Clock;
pub(crate) use control::{Countdown, pause};
pub(crate) use daily::OfDay;
pub(crate) use earning::{Awarded, Awards, MedalOnOffer};
pub(crate) use game::{Bookkeeping, Game, Solo, replay_so_far};
pub(crate) use ghost::Racing;
pub(crate) use lineup::{Contender, Lineup};
pub(crate) use plan::{leave, play_again};
pub(crate) use puzzle::{Par, Puzzle, PuzzleCommand, PuzzleControls, PuzzleEvent, PuzzleMotion};
pub(crate) use restart::RestartHold;
pub(crate) use scoring::TablePlace;
pub(crate) use seeds::Seeds;
pub(crate) use solo::{BroughtLevel, LevelNotes, StarMarks};
pub(crate) use suspended::{SuspendedGame, watch_again};
#[cfg(test)]
pub(crate) use today::StoppedClock;
pub(crate) use today::Today;
pub(crate) use turns::Turned;
pub(crate) use versus::{Hurry, Match, SlowMotion};
pub(crate) use watch::Watching;

use crate::{input, profile::Settings, rules::RulesPlugin};

/// Plays the rules on Bevy's fixed timestep. It needs Bevy's time, input and states plugins.
///
/// While a game runs, `FixedUpdate` runs once a step. At all other times it has the app's own rate.
pub struct PlayPlugin;

impl Plugin for PlayPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<Phase>().init_resource::<Settings>().init_resource::<GamePlan>();
        app.init_resource::<Seeds>();
        app.add_plugins((RulesPlugin, input::plugin));
        app.add_plugins((game::plugin, clock::plugin, control::plugin, restart::plugin));
        app.add_plugins((today::plugin, challenges::plugin));
        // Who steers.
        app.add_plugins((lineup::plugin, turns::plugin, computer::plugin));
        app.add_plugins((playback::plugin, seek::plugin));
        // What a component on the game's entity switches on.
        app.add_plugins((
            solo::plugin,
            scoring::plugin,
            autosave::plugin,
            campaign::plugin,
            puzzle::plugin,
            daily::plugin,
            earning::plugin,
            ghost::plugin,
            versus::plugin,
            watch::plugin,
            suspended::plugin,
            autopilot::plugin,
        ));
    }
}
