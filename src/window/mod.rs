//! The game in a desktop window.

mod attention;
mod audio;
mod desktop;
mod hud;
mod icons;
mod idle;
mod job;
mod key_names;
mod language;
mod launch;
mod layout;
mod look;
mod pointer;
mod scene;
mod screen;
mod screens;
mod system_fonts;
#[cfg(test)]
mod tests;
mod widgets;
mod wording;

use bevy::prelude::*;

pub use desktop::{alert, exit_saying, restart_with_lean_heap};
pub use launch::{Launch, Opening};

use crate::rules::Biome;

/// Everything on screen, over [`PlayPlugin`](crate::play::PlayPlugin) and Bevy's default plugins.
fn plugin(app: &mut App) {
    use FrameSet::*;

    let sets = (Desktop, Measure, Scene, Screen, Readouts, Bind, Widgets, Style, Rest);
    app.configure_sets(Update, sets.chain()).init_resource::<ShownBiome>();
    app.add_plugins((
        screen::plugin,
        desktop::plugin,
        (look::plugin, language::plugin, system_fonts::plugin),
        layout::plugin,
        pointer::plugin,
        attention::plugin,
        widgets::plugin,
        scene::plugin,
        hud::plugin,
        screens::plugin,
        audio::plugin,
        idle::plugin,
    ));
}

/// The world that a screen with no game shows.
#[derive(Resource, Default, PartialEq)]
struct ShownBiome(Option<Biome>);

/// The order of `Update`. Input, changes of screen and the game's steps have come before it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum FrameSet {
    /// The window itself follows the settings and the monitors.
    Desktop,
    /// The language, the theme and the layout are settled.
    Measure,
    /// The board is drawn.
    Scene,
    /// The screen gives its widgets their values,
    Screen,
    /// and so does the game,
    Readouts,
    /// and so do the resources that widgets are bound to.
    Bind,
    /// Widgets show their values, and the focus is settled.
    Widgets,
    /// Phrases become text, and tones become colours.
    Style,
    /// If nothing changed, the loop goes to sleep.
    Rest,
}
