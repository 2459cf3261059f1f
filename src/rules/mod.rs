//! The game itself: entities, and the ordered systems of one step.
//!
//! A game is a pure function of its [`Setup`] and the turns taken. Nothing here reads a clock,
//! holds a float, or depends on hash or query order.

/// The conversions that let serde store a type as the text that it displays and parses.
macro_rules! stored_as_text {
    ($kind:ty) => {
        impl TryFrom<String> for $kind {
            type Error = $crate::rules::ParseError;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        impl From<$kind> for String {
            fn from(value: $kind) -> Self {
                value.to_string()
            }
        }
    };
}

mod bonus;
mod collision;
mod commit;
mod config;
mod dice;
mod eating;
mod food;
mod goal;
mod grid;
mod index;
mod layer;
mod level;
mod mode;
mod movement;
mod part;
mod progress;
mod revision;
mod round;
mod scoring;
mod setup;
mod simulation;
mod snake;
mod spawnable;
mod speed;
mod step;
mod stock;
mod stranded;
mod twists;
mod unroll;
mod view;
mod warps;

use bevy::prelude::*;

pub use bonus::{Bonus, BonusAppeared, BonusRule};
pub use collision::{Crash, Obstacle};
pub use commit::Died;
pub use config::{Edges, Rules};
pub use eating::Meal;
pub use food::Food;
pub use grid::{BoardSize, Cell, Direction};
pub use index::{CellIndex, Position};
pub use level::{Level, Start, Wall};
pub use mode::Mode;
pub use progress::{Outcome, Progress};
pub use scoring::{Ate, Score, Scoring};
pub use setup::{Setup, SetupError};
pub use simulation::Simulation;
pub use snake::{Body, Heading, NextHeading, Seat, Segment, Snake};
pub use speed::Speed;
pub use step::{Step, StepSet};
pub use twists::{Poison, Twist, Twists};
pub use view::{GameView, SnakeView};
pub use warps::Portal;

pub(crate) use revision::Revision;
pub(crate) use round::ROUND_STEPS;
pub(crate) use setup::{Border, begin_game, clear_game};
pub(crate) use step::{next_step_is_fatal, take_step};

use self::{
    part::{AddRule, Part},
    stock::Stock,
};
pub(crate) use twists::{Drift, Twin};

/// Adds the [`Step`] schedule. Something else decides when it runs: the clock of
/// [`PlayPlugin`](crate::play::PlayPlugin), or a [`Simulation`].
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        add_rules(app, None);
    }
}

/// For one game only, or for any.
fn add_rules(app: &mut App, game: Option<&Setup>) {
    app.add_plugins((
        step::plugin,
        setup::plugin,
        movement::plugin,
        eating::plugin,
        collision::plugin,
        commit::plugin,
        scoring::plugin,
        food::plugin,
    ));
    if game.is_none() {
        step::allow_rehearsal(app);
    }
    part::add_parts(app, game);
}

/// The step of just this game, for running many in a world that has the [`RulesPlugin`]. It takes
/// half the time of [`Step`], which must ask each twist whether it is on.
pub(crate) fn lean_step(setup: &Setup) -> Schedule {
    let mut app = App::empty();
    add_rules(&mut app, Some(setup));
    app.world_mut().resource_mut::<Schedules>().remove(Step).expect("the rules add the schedule")
}

/// Text that does not name a value of the wanted kind.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not {expected}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
}

impl ParseError {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        let text = text.to_owned();
        Self { text, expected }
    }
}
