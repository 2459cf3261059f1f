//! The panel of a game with several snakes.

use bevy::prelude::*;

use super::Readout;
use crate::{
    art,
    play::{Cast, GamePlan},
    profile::Settings,
    window::{
        widgets::{Type, Ui, column, row},
        wording,
    },
};

pub(super) fn heading(ui: &mut Ui, plan: &GamePlan) {
    ui.text(Type::Heading, "Versus");
    if let Cast::Match(contest) = &plan.cast {
        ui.text(Type::Note, format!("First to {}", contest.wins_needed));
    }
    ui.figure("Time left", Type::Small, "", Readout::TimeLeft);
}

pub(super) fn seat(ui: &mut Ui, seat: usize, plan: &GamePlan, settings: &Settings) {
    let contest = if let Cast::Match(contest) = &plan.cast { Some(contest) } else { None };
    let name =
        contest.map(|contest| wording::contender(contest.contenders[seat], settings, &ui.keyboard));
    ui.group(column(0.0), |ui| {
        ui.group(row(4.0), |ui| {
            ui.picture(Vec2::new(62.0, 20.0), |palette, size| art::skin(Some(seat), palette, size));
            ui.spacer();
            if let Some(contest) = contest {
                ui.text_in(*ui.look.text, Type::Heading, contest.wins[seat].to_string());
            }
        });
        ui.text(Type::Small, name.unwrap_or_else(|| format!("Snake {}", seat + 1)));
        ui.text(Type::Note, "").insert(Readout::Meals(seat));
    });
}
