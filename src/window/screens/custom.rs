//! A game with every rule to set.

use bevy::prelude::*;

use super::{AddScreen, Screen, open, play_mode, titled};
use crate::{
    art,
    profile::Settings,
    rules::{BonusRule, Edges, Rules, Scoring, Setup},
    text::capitalised,
    window::{
        widgets::{Ui, column, cycle, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Custom, build);
}

const SCORINGS: [Scoring; 5] =
    [Scoring::Count, Scoring::Flat(10), Scoring::Flat(100), Scoring::Decay, Scoring::Level];
const BONUSES: [Option<BonusRule>; 3] = [None, Some(BonusRule::POCKET), Some(BonusRule::ARCADE)];
/// Sides grow by one up to here, and then by eight, so that 128 is not far.
const FINE_SIDES: u16 = 32;

fn build(mut ui: Ui, settings: Res<Settings>) {
    let rules = settings.custom;
    titled(&mut ui, "Custom game", 590.0, |ui| {
        ui.group(row(16.0), |ui| {
            ui.group(Node { width: px(320), ..column(5.0) }, |ui| {
                ui.button("Play", |world| play_mode(world, None));
                steppers(ui, &rules);
            });
            ui.group(Node { align_items: AlignItems::Center, ..column(6.0) }, |ui| {
                let setup = Setup::new(rules, 6);
                ui.picture(Vec2::splat(254.0), |ink, size| art::thumbnail(setup, ink, size));
                let count = rules.twists.iter().count();
                let label =
                    if count == 0 { "Add twists".into() } else { format!("Twists: {count}") };
                ui.button(&label, open(Screen::Twists));
                ui.hint(if count == 0 {
                    "Feasts, portals, darkness and more.".into()
                } else {
                    capitalised(rules.twists)
                });
            });
        });
    });
}

fn steppers(ui: &mut Ui, rules: &Rules) {
    ui.stepper("Columns", rules.size.width.to_string(), |it, by| {
        resize(&mut it.custom.size.width, by)
    });
    ui.hint("From 5 to 128.");
    ui.stepper("Rows", rules.size.height.to_string(), |it, by| {
        resize(&mut it.custom.size.height, by)
    });
    ui.hint("From 5 to 128.");
    ui.stepper("Length", rules.length.to_string(), |it, by| {
        it.custom.length = it.custom.length.saturating_add_signed(by).clamp(1, 30);
    });
    ui.hint("The snake starts shorter where there is no room.");
    ui.stepper("Speed", rules.speed.to_string(), |it, by| it.custom.speed.change(by));
    ui.hint(format!("A step every {} ms.", rules.speed.step_time().as_millis()));

    let speed_up = if rules.speed_up == 0 { "None".into() } else { format!("{}%", rules.speed_up) };
    ui.stepper("Speed-up", speed_up, |it, by| {
        it.custom.speed_up = it.custom.speed_up.saturating_add_signed(by as i8).min(10);
    });
    ui.hint("How much quicker each apple makes the game, up to speed 9.");
    ui.stepper("Edges", wording::edges(rules.edges), |it, by| {
        cycle(&mut it.custom.edges, &[Edges::Solid, Edges::Wrap], by);
    });
    ui.hint("Crash into the side of the board, or come out on the other.");
    ui.stepper("Scoring", wording::scoring(rules.scoring), |it, by| {
        cycle(&mut it.custom.scoring, &SCORINGS, by);
    });
    ui.hint(match rules.scoring {
        Scoring::Decay => "An apple is worth 100, less 1 for each step you take, down to 10.",
        Scoring::Level => "An apple is worth the number of the speed.",
        _ => "Every apple is worth the same.",
    });
    let bonus = rules.bonus.map_or("None".into(), |bonus| format!("Every {}", bonus.every));
    ui.stepper("Bonus", bonus, |it, by| cycle(&mut it.custom.bonus, &BONUSES, by));
    ui.hint("A star that appears after so many apples, and does not wait long.");
}

pub(super) fn resize(side: &mut u16, by: i32) {
    let next = match (by > 0, *side) {
        (true, ..FINE_SIDES) => *side + 1,
        (true, _) => (*side + 1).next_multiple_of(8),
        (false, ..=FINE_SIDES) => *side - 1,
        (false, _) => (*side - 1) / 8 * 8,
    };
    *side = next.clamp(Setup::SHORTEST_SHOWN, Setup::LONGEST_SHOWN);
}
