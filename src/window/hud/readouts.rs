//! The figures in the panel follow the game, in the frame of each step.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    play::{Game, Phase, RestartHold, Solo, Verdict},
    profile::{SPLITS, Scores, Table},
    replay::{GameKind, Recording},
    rules::{Bonus, Food, FoodSlot, GameView, Meal, ROUND_STEPS, Setup, SnakeView},
    text::{clock_time, grouped},
    window::FrameSet,
};

pub(in crate::window) fn plugin(app: &mut App) {
    let has_game = not(in_state(Phase::Idle));
    let has_news = resource_changed::<Scores>
        .or_eager(resource_changed::<Setup>)
        .and_then(not(any_with_component::<Verdict>));
    let systems = (note_bests.run_if(has_news), read_game.pipe(show).run_if(has_game));
    app.init_resource::<BestSplits>().add_systems(Update, systems.chain().in_set(FrameSet::Show));
}

/// A text or a meter that follows the game.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Readout {
    Score,
    Best,
    Split(usize),
    Meals(usize),
    TimeLeft,
    Steps,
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

fn read_game(world: &World, readouts: Query<(Entity, &Readout)>) -> Vec<Reading> {
    let game = GameView::new(world);
    let Some(snake) = game.snakes().next() else {
        return Vec::new();
    };
    let (rules, progress) = (game.rules(), game.progress());
    let worth = |meal: Meal| meal.worth(rules, progress.steps);
    let read = |readout| match readout {
        Readout::Score => (grouped(snake.score()), 0.0),
        Readout::Best => (best(world, snake.score()), 0.0),
        Readout::Split(number) => (split(world, number), 0.0),
        Readout::Meals(seat) => (game.snakes().nth(seat).map(meals).unwrap_or_default(), 0.0),
        Readout::TimeLeft => (
            clock_time(progress.step_time * ROUND_STEPS.saturating_sub(progress.steps) as u32),
            0.0,
        ),
        Readout::Steps => (grouped(progress.steps), 0.0),
        Readout::Apples => match world.resource::<Setup>().level.goal {
            Some(goal) => (format!("{} of {goal}", progress.foods_eaten), 0.0),
            None => (grouped(progress.foods_eaten.into()), 0.0),
        },
        Readout::Length => (grouped(snake.length() as u64), 0.0),
        Readout::Time => (clock_time(progress.time), 0.0),
        Readout::AppleWorth => {
            let best = game.pieces::<Food>().into_iter().map(|(_, it)| worth(Meal::Food(it))).max();
            // One that is yet to come out of a crate will be fresh.
            let fresh = || worth(Meal::Food(Food { appeared: progress.steps }));
            let best = best.or_else(|| game.cells_with::<FoodSlot>().first().map(|_| fresh()));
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

fn meals(snake: SnakeView) -> String {
    let fate = if snake.crash().is_some() { ", out" } else { "" };
    format!("{} eaten{fate}", snake.score())
}

fn best(world: &World, score: u64) -> String {
    let Some((game, &kind)) =
        Game::find(world).and_then(|game| Some((game, game.get::<GameKind>()?)))
    else {
        return String::new();
    };
    let counts = game.contains::<Solo>() && kind.is_ranked();
    let is_new_best = game.get::<Verdict>().is_some_and(|verdict| verdict.is_new_best);
    match world.resource::<Scores>().best(&Table::of(world.resource(), kind)) {
        Some(best) if is_new_best || (counts && score > best) => "New best!".into(),
        Some(best) => format!("Best {}", grouped(best)),
        None => String::new(),
    }
}

/// The best time to a split until it is reached, and then this game's, with the difference.
fn split(world: &World, number: usize) -> String {
    let time = world.resource::<Recording>().time_to(SPLITS[number]);
    match (time, world.resource::<BestSplits>().splits[number]) {
        (Some(time), Some(best)) => {
            format!("{}  {:+.1}", clock_time(time), time.as_secs_f32() - best.as_secs_f32())
        }
        (Some(time), None) => clock_time(time),
        (None, Some(best)) => format!("best {}", clock_time(best)),
        (None, None) => "–".into(),
    }
}

/// The personal bests as they stood before this game was entered.
#[derive(Resource, Default)]
struct BestSplits {
    splits: [Option<Duration>; SPLITS.len()],
}

fn note_bests(
    mut bests: ResMut<BestSplits>,
    scores: Res<Scores>,
    setup: Res<Setup>,
    kind: Single<&GameKind>,
) {
    let table = Table::of(&setup, **kind);
    bests.splits = std::array::from_fn(|number| scores.best_split(&table, number));
}
