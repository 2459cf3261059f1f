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

mod clock;
mod control;
mod feed;
mod ghost;
mod intent;
mod keeping;
mod keyboard_layout;
mod keys;
mod pads;
mod plan;
mod playback;
mod recording;
mod restart;
mod turns;
mod versus;

use bevy::{input::InputSystems, prelude::*, time::check_delayed_command_queues};

pub use ghost::Ghost;
pub use plan::GamePlan;
pub use playback::Playback;

pub(crate) use clock::Clock;
pub(crate) use control::{Countdown, RESULT_DELAY};
pub(crate) use intent::{Action, Device, Intent, Intents, Shortcut};
pub(crate) use keeping::Verdict;
pub(crate) use keyboard_layout::KeyboardLayout;
pub(crate) use keys::{HeldModifiers, Modifier};
pub(crate) use pads::clear_direction;
pub(crate) use plan::Cast;
pub(crate) use recording::Recording;
pub(crate) use restart::RestartHold;
pub(crate) use turns::Turned;
pub(crate) use versus::{Contender, Match};

use crate::{profile::Settings, rules::RulesPlugin};

/// Plays the rules on Bevy's fixed timestep. It needs Bevy's time, input and states plugins.
pub struct PlayPlugin;

impl Plugin for PlayPlugin {
    fn build(&self, app: &mut App) {
        use InputSet::*;

        app.init_state::<Phase>().init_resource::<Settings>().init_resource::<GamePlan>();
        // Before the frame's state transition, so that a key takes effect in the frame it is read.
        let input = (Read, Files, Guard, Shortcuts, Typing, Menus, Transport, Game);
        app.configure_sets(
            PreUpdate,
            input.chain().after(InputSystems).after(check_delayed_command_queues),
        );
        app.add_plugins((
            RulesPlugin,
            intent::plugin,
            keys::plugin,
            pads::plugin,
            control::plugin,
            restart::plugin,
            turns::plugin,
            clock::plugin,
            recording::plugin,
            keeping::plugin,
            playback::plugin,
            ghost::plugin,
            versus::plugin,
        ));
    }
}

/// Where the game in hand stands.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// There is no game.
    #[default]
    Idle,
    /// The board waits for the first direction.
    Ready,
    /// A moment to get ready before the clock runs.
    Countdown,
    /// The clock runs.
    Running,
    /// The player has stopped the clock.
    Paused,
    /// The game has ended.
    Over,
}

/// The way from a key to its effect, in `PreUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum InputSet {
    /// Devices fill the [`Intents`].
    Read,
    /// Files that have been read in the background are opened.
    Files,
    /// What must not reach a menu is taken out.
    Guard,
    /// Keys that work on every screen are taken.
    Shortcuts,
    /// A text box, or a key being rebound, takes everything.
    Typing,
    /// Menus take what is meant for them.
    Menus,
    /// A game that is watched goes where it was sent.
    Transport,
    /// The game takes the rest.
    Game,
}
