//! Look, sound and steering.

use std::iter;

use bevy::prelude::*;

use super::{AddScreen, Screen, naming::ask_player, open, titled};
use crate::{
    profile::{KeyUse, Settings},
    theme::Theme,
    window::{
        widgets::{Ui, column, cycle, on_or_off},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, build);
}

fn build(mut ui: Ui, settings: Res<Settings>) {
    titled(&mut ui, "Settings", 460.0, |ui| {
        ui.group(column(4.0), |ui| {
            look_and_sound(ui, &settings);
            steering(ui, &settings);
        });
    });
}

fn look_and_sound(ui: &mut Ui, settings: &Settings) {
    ui.stepper("Theme", wording::theme(settings.theme), |it, by| {
        let themes: Vec<_> = iter::once(None).chain(Theme::ALL.iter().copied().map(Some)).collect();
        cycle(&mut it.theme, &themes, by);
    });
    ui.hint("By mode is LCD for Pocket, and Copper for the rest.");

    let volume =
        if settings.muted { "Muted".into() } else { format!("{}%", settings.volume.get()) };
    ui.stepper("Volume", volume, |it, by| {
        if !std::mem::take(&mut it.muted) {
            it.volume.add(by * 10);
        }
    });
    ui.hint(format!("{} mutes on any screen.", ui.keyboard.label_of(KeyUse::Mute, &settings.keys)));

    ui.stepper("Fullscreen", on_or_off(settings.fullscreen), |it, _| it.fullscreen ^= true);
    ui.hint("F11 switches on any screen.");
    let scale = format!("{}%", settings.interface_scale.get());
    ui.stepper("Interface scale", scale, |it, by| it.interface_scale.add(by * 5));
    ui.hint("The size of text and menus, as far as the window has room.");
    ui.stepper("Reduced motion", on_or_off(settings.reduced_motion), |it, _| {
        it.reduced_motion ^= true
    });
    ui.hint("No shake, flashes or particles.");
}

fn steering(ui: &mut Ui, settings: &Settings) {
    ui.stepper("Crash grace", on_or_off(settings.crash_grace), |it, _| it.crash_grace ^= true);
    ui.hint("An extra 80 ms to turn away just before a crash.");
    let steering = if settings.relative_steering { "Two keys" } else { "Four keys" };
    ui.stepper("Steering", steering, |it, _| it.relative_steering ^= true);
    ui.hint("With two keys, left and right turn the snake as it faces.");
    let swipe = if settings.reverse_swipe { "Reversed" } else { "Natural" };
    ui.stepper("Two-finger swipe", swipe, |it, _| it.reverse_swipe ^= true);
    ui.hint("Reverse it if the snake turns against your fingers on a touchpad.");
    ui.stepper("Splits", on_or_off(settings.splits), |it, _| it.splits ^= true);
    ui.hint("Your time to 25, 50 and 100 apples, against your best.");
    ui.even_row(|ui| {
        ui.button("Change keys", open(Screen::Keys));
        ui.button("Change name", ask_player);
        ui.hint(match settings.name.0.as_str() {
            "" => "Your scores have no name yet.".into(),
            name => format!("Your scores are signed {name}."),
        });
    });
}
