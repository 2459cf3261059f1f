//! The panel beside the board: what game this is, how it stands, and the keys.

mod readouts;
mod scoreboard;

use bevy::prelude::*;

use self::readouts::Readout;
pub(super) use self::readouts::plugin;
use super::{
    widgets::{TextStyle, Ui, column, row},
    wording,
};
use crate::{
    art,
    input::{Action, Device, Intent, Intents},
    levels,
    play::{Autopiloted, CampaignLevel, Game, Lineup, Match, Phase, Racing, Watching},
    profile::{KeyUse, SPLITS, Settings},
    replay::GameKind,
    rules::{Food, Meal, Rules, Scoring, Setup},
    text::grouped,
};

pub(super) fn build(
    mut ui: Ui,
    game: Single<
        (
            (&GameKind, Option<&CampaignLevel>, Option<(&Match, &Lineup)>),
            (Option<&Watching>, Option<&Racing>, Has<Autopiloted>),
        ),
        With<Game>,
    >,
    setup: Res<Setup>,
    settings: Res<Settings>,
    phase: Res<State<Phase>>,
) {
    let ((&kind, level, contest), (watching, racing, is_autopiloted)) = *game;
    let (panel, is_portrait) = (ui.layout.panel, ui.layout.is_portrait);
    let flow = match is_portrait {
        true => Node { align_items: AlignItems::Start, ..row(18.0) },
        false => column(12.0),
    };
    let block = |gap: f32, share: f32| match is_portrait {
        true => Node { flex_grow: share, flex_basis: px(0), min_width: px(0), ..column(gap) },
        false => column(gap),
    };
    ui.root("Panel", panel, flow, |ui| {
        if setup.snake_count() > 1 {
            ui.group(block(2.0, 1.2), |ui| {
                scoreboard::heading(ui, contest.map(|(contest, _)| contest));
                if contest.is_some() {
                    way_out(ui, **phase);
                }
            });
            // There is room for four blocks, so more snakes go two to a block.
            let seats = Vec::from_iter(0..setup.snake_count());
            for seats in seats.chunks(seats.len().div_ceil(4)) {
                let flex_direction =
                    if is_portrait { FlexDirection::Column } else { FlexDirection::Row };
                ui.group(Node { flex_direction, ..block(0.0, 1.0) }, |ui| {
                    seats.iter().for_each(|&seat| scoreboard::seat(ui, seat, contest, &settings));
                });
            }
            return;
        }
        ui.group(block(if is_portrait { 0.0 } else { 8.0 }, 1.1), |ui| {
            ui.group(column(0.0), |ui| {
                let name = wording::game_name(&setup, kind);
                let style =
                    if name.chars().count() > 11 { TextStyle::Strong } else { TextStyle::Heading };
                ui.text_in(*ui.look.accent, style, name);
                ui.text(TextStyle::Note, wording::board_and_speed(&setup.rules));
            });
            ui.group(column(0.0), |ui| {
                if !is_portrait {
                    ui.text(TextStyle::Note, "Score");
                }
                ui.text(score_style(&setup.rules), "")
                    .insert((Readout::Score, TextLayout::no_wrap()));
                ui.text(TextStyle::Note, "")
                    .insert((Readout::Best, Node { min_height: px(16), ..default() }));
            });
        });
        ui.group(block(3.0, 0.9), |ui| {
            ui.figure("Apples", TextStyle::Strong, "", Readout::Apples);
            ui.figure("Length", TextStyle::Strong, "", Readout::Length);
            ui.figure("Time", TextStyle::Strong, "", Readout::Time);
        });
        ui.group(block(3.0, 1.0), |ui| {
            match level.and_then(|level| levels::campaign()[level.0].stars) {
                Some([three, _]) => {
                    ui.figure("Steps", TextStyle::Strong, "", Readout::Steps);
                    ui.figure("Three stars", TextStyle::Strong, three.to_string(), ());
                }
                None => worth(ui, &setup.rules),
            }
            twist_icons(ui, &setup.rules);
        });
        if !is_portrait {
            ui.spacer();
        }
        ui.group(block(2.0, 1.15), |ui| {
            if let Some(replay) = watching {
                ui.text(TextStyle::Strong, "Replay");
                ui.text(TextStyle::Note, replay.player());
                return;
            }
            if is_autopiloted {
                ui.text(TextStyle::Strong, "Autopilot");
                return;
            }
            if let Some(ghost) = racing {
                let score = grouped(ghost.summary().snakes[0].score);
                ui.figure("Ghost's score", TextStyle::Small, score, ());
            }
            if kind == GameKind::EditorTest {
                let key = if ui.keyboard.is_free('t', &settings.keys) { "T" } else { "Ctrl+T" };
                ui.figure("To the editor", TextStyle::Small, key, ());
            }
            if settings.splits {
                splits(ui)
            } else {
                keys(ui, &settings)
            }
            way_out(ui, **phase);
        });
    });
}

/// Scores that can reach seven figures are set smaller.
fn score_style(rules: &Rules) -> TextStyle {
    let most_a_food = Meal::Food(Food { appeared: 0 }).worth(rules, 0);
    match most_a_food * u64::from(rules.size.area()) {
        0..500_000 => TextStyle::Huge,
        500_000..500_000_000 => TextStyle::Title,
        _ => TextStyle::Strong,
    }
}

fn worth(ui: &mut Ui, rules: &Rules) {
    ui.figure("Next apple", TextStyle::Strong, "", Readout::AppleWorth);
    if rules.scoring == Scoring::Decay {
        ui.meter(*ui.look.food, 1.0, Readout::AppleWorth);
    }
    if rules.bonus.is_some() {
        ui.figure("Bonus", TextStyle::Strong, "", Readout::BonusWorth);
        ui.meter(*ui.look.bonus, 0.0, Readout::BonusWorth);
    }
}

fn twist_icons(ui: &mut Ui, rules: &Rules) {
    let side = (150.0 / rules.twists.iter().count().max(1) as f32 - 2.0).min(24.0);
    ui.group(Node { flex_wrap: FlexWrap::Wrap, ..row(2.0) }, |ui| {
        for twist in rules.twists.iter() {
            let label = AccessibleLabel::new(wording::twist(twist));
            ui.picture(Vec2::splat(side), |palette, size| art::twist_icon(twist, palette, size))
                .insert(label);
        }
    });
}

fn splits(ui: &mut Ui) {
    for (number, foods) in SPLITS.iter().enumerate() {
        ui.figure(&format!("To {foods}"), TextStyle::Small, "", Readout::Split(number));
    }
}

fn keys(ui: &mut Ui, settings: &Settings) {
    let [pause, restart, mute] =
        KeyUse::COMMANDS.map(|it| ui.keyboard.label_of(it, &settings.keys));
    let steering = wording::steering_keys(settings, &ui.keyboard);
    ui.figure(wording::steering_verb(settings), TextStyle::Small, steering, ());
    ui.figure("Pause", TextStyle::Small, format!("{pause}, Esc"), ());
    ui.figure("Restart", TextStyle::Small, format!("hold {restart}"), ());
    ui.figure(if settings.muted { "Unmute" } else { "Mute" }, TextStyle::Small, mute, ());
}

fn way_out(ui: &mut Ui, phase: Phase) {
    ui.meter(*ui.look.accent, 0.0, Readout::RestartHold).insert(BackgroundColor(Color::NONE));
    let leave = match phase {
        Phase::Running | Phase::Countdown => "Pause",
        Phase::Paused => "Resume",
        _ => "Menu",
    };
    ui.link(leave, |world| {
        world.resource_mut::<Intents>().push(Intent::new(Action::Back, Device::Pointer));
    });
}
