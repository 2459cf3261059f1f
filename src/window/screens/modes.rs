//! The modes, each with a picture of its board and its speed to set.

use bevy::prelude::*;

use super::{AddScreen, Screen, open, play_mode, titled};
use crate::{
    profile::Settings,
    rules::{Mode, Setup},
    theme::Theme,
    window::{
        widgets::{TextStyle, Ui, column, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Modes, build);
}

fn build(mut ui: Ui, settings: Res<Settings>) {
    titled(&mut ui, "Choose a game", 590.0, |ui| {
        for &mode in Mode::ALL {
            if settings.mode == Some(mode) {
                ui.focus_next();
            }
            mode_card(ui, mode, &settings);
        }
        if settings.mode.is_none() {
            ui.focus_next();
        }
        ui.button("Custom game", open(Screen::Custom));
        ui.hint("Set every rule yourself.");
    });
}

fn mode_card(ui: &mut Ui, mode: Mode, settings: &Settings) {
    let (name, rules) = (wording::mode_name(Some(mode)), settings.rules(Some(mode)));
    let palette = settings.theme.unwrap_or(Theme::for_mode(Some(mode))).palette();
    let node = Node { padding: UiRect::all(px(6)), ..row(14.0) };
    let label = format!("{name}, speed {}", rules.speed);
    ui.control(
        label,
        node,
        move |world| play_mode(world, Some(mode)),
        |ui| {
            ui.thumbnail(Vec2::new(132.0, 86.0), Setup::new(rules, 6), palette);
            ui.group(Node { flex_grow: 1.0, flex_basis: px(0), ..column(2.0) }, |ui| {
                ui.text(TextStyle::Heading, name);
                ui.text(TextStyle::Body, wording::mode_pitch(mode));
            });
            ui.group(Node { align_items: AlignItems::Center, ..column(0.0) }, |ui| {
                ui.text(TextStyle::Note, "Speed");
                ui.arrows(rules.speed.to_string(), 30.0);
            });
        },
    );
    ui.adjust(move |world, by| {
        world.resource_mut::<Settings>().speeds[mode as usize].change(by);
    });
    ui.hint("Left and right set the speed.");
}
