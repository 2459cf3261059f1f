//! The panel of a game with several snakes.

use bevy::prelude::*;

use super::Readout;
use crate::{
    art,
    play::{Lineup, Match},
    profile::Settings,
    window::{
        widgets::{TextStyle, Ui, column, row},
        wording,
    },
};

pub(super) fn heading(ui: &mut Ui, contest: Option<&Match>) {
    ui.text(TextStyle::Heading, "Versus");
    if let Some(contest) = contest {
        ui.text(TextStyle::Note, format!("First to {}", contest.wins_needed));
    }
    ui.figure("Time left", TextStyle::Small, "", Readout::TimeLeft);
}

pub(super) fn seat(
    ui: &mut Ui,
    seat: usize,
    contest: Option<(&Match, &Lineup)>,
    settings: &Settings,
) {
    let name = contest.map(|(_, lineup)| wording::contender(lineup[seat], settings, &ui.keyboard));
    ui.group(Node { flex_grow: 1.0, ..column(0.0) }, |ui| {
        ui.group(row(4.0), |ui| {
            ui.picture(Vec2::new(62.0, 20.0), |palette, size| art::skin(Some(seat), palette, size));
            ui.spacer();
            if let Some((contest, _)) = contest {
                ui.text_in(*ui.look.text, TextStyle::Heading, contest.wins[seat].to_string());
            }
        });
        ui.text(TextStyle::Small, name.unwrap_or_else(|| format!("Snake {}", seat + 1)));
        ui.text(TextStyle::Note, "").insert(Readout::Meals(seat));
    });
}
