//! How to play.

use bevy::prelude::*;

use super::{AddScreen, Screen, titled};
use crate::{
    art::{self, Sample},
    profile::{KeyUse, Settings},
    window::{
        widgets::{TextStyle, Ui, column, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Help, build);
}

const PIECES: [(Sample, &str); 4] = [
    (Sample::Apple, "Eat apples to score and grow. Fill the whole board to win."),
    (Sample::Star, "A star is extra points and no length. Reach it before its ring runs out."),
    (Sample::Wall, "Walls, solid edges and your own body end the game. A dotted edge wraps."),
    (Sample::Snake, "Press ahead: two turns can wait in line, so a quick U-turn is safe."),
];

fn build(mut ui: Ui, settings: Res<Settings>) {
    let key = |key_use| ui.keyboard.label_of(key_use, &settings.keys);
    let steering = wording::steering_keys(&settings, &ui.keyboard);
    let (pause, restart) =
        (key(KeyUse::Pause) + " or Esc", format!("Hold {}", key(KeyUse::Restart)));
    let table = [
        ["", "Keyboard", "Pad", "Mouse or touchpad"],
        [wording::steering_verb(&settings), &steering, "D-pad or stick", "Drag or swipe"],
        ["Pause", &pause, "Start", "Right button"],
        ["Restart", &restart, "Hold Y", "Pause, then Restart"],
        ["Choose", "Enter or Space", "A", "Left button"],
        ["Back", "Esc", "B", "Right button"],
    ];

    titled(&mut ui, "How to play", 600.0, |ui| {
        for (sample, words) in PIECES {
            ui.group(row(12.0), |ui| {
                ui.picture(Vec2::splat(36.0), |palette, size| art::sample(sample, palette, size));
                ui.text(TextStyle::Body, words);
            });
        }
        ui.card(column(3.0), |ui| {
            for (line, cells) in table.into_iter().enumerate() {
                ui.group(row(8.0), |ui| {
                    for (place, (words, width)) in
                        cells.into_iter().zip([70.0, 190.0, 130.0, 150.0]).enumerate()
                    {
                        let style = if line == 0 || place == 0 {
                            TextStyle::Note
                        } else {
                            TextStyle::Small
                        };
                        ui.cell(width, JustifyContent::Start, style, words, ());
                    }
                });
            }
        });
    });
}
