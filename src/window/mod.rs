//! The game in a desktop window.

mod audio;
mod desktop;
mod hud;
mod idle;
mod launch;
mod layout;
mod look;
mod pointer;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod widgets;
mod wording;

use bevy::prelude::*;

pub use desktop::{alert, exit_saying};
pub use launch::{Launch, Opening};

/// Everything on screen, over [`PlayPlugin`](crate::play::PlayPlugin) and Bevy's default plugins.
fn plugin(app: &mut App) {
    use FrameSet::*;

    app.configure_sets(Update, (Measure, Review, Clear, Build, Show, Rest).chain());
    app.add_plugins((
        desktop::plugin,
        look::plugin,
        layout::plugin,
        pointer::plugin,
        widgets::plugin,
        scene::plugin,
        hud::plugin,
        screens::plugin,
        audio::plugin,
        idle::plugin,
    ));
}

/// The order of `Update`. Input and the game's steps have come before it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum FrameSet {
    /// The theme and the layout are settled.
    Measure,
    /// Whatever would change the page marks it stale.
    Review,
    /// A stale page is taken down.
    Clear,
    /// And built anew.
    Build,
    /// The game is drawn, and figures and focus are brought up to date.
    Show,
    /// If nothing changed, the loop goes to sleep.
    Rest,
}
