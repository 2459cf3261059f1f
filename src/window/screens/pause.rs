//! The pause menu.

use bevy::prelude::*;

use super::{AddScreen, Screen, WayOut, leave_game, open, overlay::card_clear_of};
use crate::{
    play::{Phase, Playback, play_again},
    window::widgets::{TextStyle, Ui, column},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(
        Screen::Game,
        build.run_if(in_state(Phase::Paused).and_then(not(resource_exists::<Playback>))),
    );
}

fn build(mut ui: Ui, way_out: WayOut) {
    card_clear_of(&mut ui, "Pause", None, |ui| {
        ui.text(TextStyle::Title, "Paused");
        ui.group(Node { width: px(190), padding: UiRect::bottom(px(4)), ..column(6.0) }, |ui| {
            ui.button("Resume", |world| world.resource_mut::<NextState<_>>().set(Phase::Countdown));
            ui.button("Restart", play_again);
            ui.button("Settings", open(Screen::Settings));
            ui.button(way_out.label(), leave_game);
        });
    });
}
