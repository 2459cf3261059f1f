//! The first screen. Enter and an arrow start a game.

use bevy::prelude::*;

use super::{AddScreen, Screen, open, play_mode};
use crate::{
    art,
    profile::Settings,
    window::{
        widgets::{Type, Ui, column, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Home, build);
}

fn build(mut ui: Ui, settings: Res<Settings>) {
    let mode = settings.mode;
    ui.screen("Home", |ui| {
        ui.group(row(36.0), |ui| {
            ui.picture(Vec2::new(280.0, 356.0), art::banner);
            ui.group(Node { width: px(262), ..column(6.0) }, |ui| {
                ui.text_in(*ui.look.accent, Type::Huge, "Copperhead").insert(TextLayout::no_wrap());
                let game = wording::board_and_speed(&settings.rules(mode));
                let game = format!("{}, {game}", wording::mode_name(mode));
                let node = Node {
                    align_items: AlignItems::Center,
                    padding: UiRect::vertical(px(7)),
                    ..column(0.0)
                };
                ui.control(
                    "Play",
                    node,
                    move |world| play_mode(world, mode),
                    |ui| {
                        ui.text_in(*ui.look.text, Type::Heading, "Play");
                        ui.text(Type::Note, game);
                    },
                );
                ui.button("Choose a game", open(Screen::Modes));
                ui.button("Settings", open(Screen::Settings));
                ui.button("How to play", open(Screen::Help));
                ui.button("Quit", |world| {
                    world.write_message(AppExit::Success);
                });
            });
        });
    });
}
