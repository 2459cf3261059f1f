//! The panel beside the board: what game this is, how it stands, and the keys.

use bevy::prelude::*;

use super::{
    FrameSet,
    widgets::{Type, Ui, column, row},
    wording,
};
use crate::{
    play::{Action, Device, Intent, Intents, Phase, RestartHold},
    profile::{KeyUse, Settings, key_label},
    rules::{Bonus, Food, GameView, Meal, Mode, Rules, Scoring, Setup},
    text::{clock_time, grouped},
};

pub(super) fn plugin(app: &mut App) {
    let has_game = not(in_state(Phase::Idle));
    app.add_systems(Update, read_game.pipe(show).run_if(has_game).in_set(FrameSet::Show));
}

/// A text or a meter that follows the game.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Readout {
    Score,
    Apples,
    Length,
    Time,
    AppleWorth,
    BonusWorth,
    RestartHold,
}

/// What a readout shows: a text takes the words, and a meter the part.
struct Reading {
    entity: Entity,
    words: String,
    part: f32,
}

pub(super) fn build(
    mut ui: Ui,
    setup: Res<Setup>,
    settings: Res<Settings>,
    phase: Res<State<Phase>>,
) {
    let (panel, is_portrait) = (ui.layout.panel, ui.layout.is_portrait);
    let flow = match is_portrait {
        true => Node { align_items: AlignItems::Start, ..row(18.0) },
        false => column(16.0),
    };
    let block = |gap: f32, share: f32| match is_portrait {
        true => Node { flex_grow: share, flex_basis: px(0), min_width: px(0), ..column(gap) },
        false => column(gap),
    };
    ui.root("Panel", panel, flow, |ui| {
        ui.group(block(if is_portrait { 2.0 } else { 12.0 }, 1.1), |ui| {
            ui.group(column(0.0), |ui| {
                ui.text(Type::Heading, wording::mode_name(Mode::of(&setup.rules)));
                ui.text(Type::Note, wording::board_and_speed(&setup.rules));
            });
            ui.group(column(0.0), |ui| {
                if !is_portrait {
                    ui.text(Type::Note, "Score");
                }
                ui.text(score_type(&setup.rules), "")
                    .insert((Readout::Score, TextLayout::no_wrap()));
            });
        });
        ui.group(block(3.0, 0.9), |ui| {
            ui.figure("Apples", Type::Strong, "", Readout::Apples);
            ui.figure("Length", Type::Strong, "", Readout::Length);
            ui.figure("Time", Type::Strong, "", Readout::Time);
        });
        ui.group(block(3.0, 1.0), |ui| worth(ui, &setup.rules));
        if !is_portrait {
            ui.spacer();
        }
        ui.group(block(2.0, 1.15), |ui| keys(ui, &settings, **phase));
    });
}

/// Scores that can reach seven figures are set smaller.
fn score_type(rules: &Rules) -> Type {
    let most_a_food = Meal::Food(Food { appeared: 0 }).worth(rules, 0);
    match most_a_food * u64::from(rules.size.area()) {
        0..500_000 => Type::Huge,
        500_000..500_000_000 => Type::Title,
        _ => Type::Strong,
    }
}

fn worth(ui: &mut Ui, rules: &Rules) {
    ui.figure("Next apple", Type::Strong, "", Readout::AppleWorth);
    if rules.scoring == Scoring::Decay {
        ui.meter(*ui.look.food, 1.0, Readout::AppleWorth);
    }
    if rules.bonus.is_some() {
        ui.figure("Bonus", Type::Strong, "", Readout::BonusWorth);
        ui.meter(*ui.look.bonus, 0.0, Readout::BonusWorth);
    }
}

fn keys(ui: &mut Ui, settings: &Settings, phase: Phase) {
    let label = |key_use| key_label(settings.keys.key(key_use));
    ui.figure(wording::steering_verb(settings), Type::Small, wording::steering_keys(settings), ());
    ui.figure("Pause", Type::Small, format!("{}, Esc", label(KeyUse::Pause)), ());
    ui.figure("Restart", Type::Small, format!("hold {}", label(KeyUse::Restart)), ());
    ui.meter(*ui.look.accent, 0.0, Readout::RestartHold).insert(BackgroundColor(Color::NONE));
    let mute = if settings.muted { "Unmute" } else { "Mute" };
    ui.figure(mute, Type::Small, label(KeyUse::Mute), ());

    let leave = match phase {
        Phase::Running | Phase::Countdown => "Pause",
        Phase::Paused => "Resume",
        _ => "Menu",
    };
    ui.link(leave, |world| {
        world.resource_mut::<Intents>().push(Intent::new(Action::Back, Device::Pointer));
    });
}

fn read_game(world: &World, readouts: Query<(Entity, &Readout)>) -> Vec<Reading> {
    let game = GameView::new(world);
    let Some(snake) = game.snakes().next() else {
        return Vec::new();
    };
    let (rules, progress) = (game.rules(), game.progress());
    let worth = |meal: Meal| meal.worth(rules, progress.steps);
    let read = |readout| match readout {
        Readout::Score => (grouped(snake.score()), 0.0),
        Readout::Apples => (grouped(progress.foods_eaten.into()), 0.0),
        Readout::Length => (grouped(snake.length() as u64), 0.0),
        Readout::Time => (clock_time(progress.time), 0.0),
        Readout::AppleWorth => {
            let best = game.pieces::<Food>().into_iter().map(|(_, it)| worth(Meal::Food(it))).max();
            best.map_or(("–".into(), 0.0), |points| (grouped(points), points as f32 / 100.0))
        }
        Readout::BonusWorth => match (game.pieces::<Bonus>().pop(), rules.bonus) {
            (Some((_, bonus)), Some(rule)) => {
                let left = bonus.steps_left(progress.steps) as f32 / f32::from(rule.steps);
                (grouped(worth(Meal::Bonus(bonus))), left)
            }
            _ => ("–".into(), 0.0),
        },
        Readout::RestartHold => {
            (String::new(), world.resource::<RestartHold>().fraction().unwrap_or(0.0))
        }
    };
    let reading = |(entity, &readout)| {
        let (words, part) = read(readout);
        Reading { entity, words, part }
    };
    readouts.iter().map(reading).collect()
}

fn show(In(readings): In<Vec<Reading>>, mut widgets: Query<(&mut Node, Option<&mut Text>)>) {
    for Reading { entity, words, part } in readings {
        match widgets.get_mut(entity) {
            Ok((_, Some(mut text))) => text.set_if_neq(Text(words)),
            Ok((bar, None)) => {
                bar.map_unchanged(|bar| &mut bar.width).set_if_neq(percent(part * 100.0))
            }
            Err(_) => continue,
        };
    }
}
