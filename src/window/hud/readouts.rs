//! The figures in the panel follow the game, in the frame of each step.

use std::{cell::LazyCell, cmp::Ordering, time::Duration};

use bevy::prelude::*;

use super::{goal, scoreboard::RoundFigure};
use crate::{
    levels,
    locale::{Phrase, phrase},
    play::{CampaignLevel, Countdown, Game, Ghost, Phase, RestartHold, Solo, TablePlace},
    profile::{SPLITS, Scores, Table},
    replay::{GameKind, Recording},
    rules::{Bonus, Food, FoodSlot, GameView, Meal, Setup},
    window::{
        FrameSet,
        widgets::{Counter, Meter, Words},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_game = not(in_state(Phase::Idle));
    let has_news = resource_changed::<Scores>
        .or_eager(resource_changed::<Setup>)
        .and_then(not(any_with_component::<TablePlace>));
    let systems = (note_bests.run_if(has_news), read_game.pipe(show).run_if(has_game));
    app.init_resource::<Bests>().add_systems(Update, systems.chain().in_set(FrameSet::Readouts));
}

/// A text, a counter or a meter that follows the game.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Node)]
pub(in crate::window) enum Readout {
    Score,
    Best,
    Steps,
    /// The next mark that the steps must keep within.
    Stars,
    Goal,
    RivalGoal,
    /// Whether it is open, or else what keeps it shut.
    Exit,
    Time,
    Split(usize),
    AppleWorth,
    BonusWorth,
    Race,
    Round(RoundFigure),
    Countdown,
    RestartHold,
}

struct Reading {
    widget: Entity,
    words: Phrase,
    /// For a meter.
    part: f32,
}

fn read_game(game: GameView, readouts: Query<(Entity, &Readout)>) -> Vec<Reading> {
    let Some(snake) = game.snakes().next() else {
        return Vec::new();
    };
    let (world, rules, progress) = (game.world(), game.rules(), game.progress());
    let worth = |meal: Meal| meal.worth(rules, progress.steps);
    let standing = LazyCell::new(|| game.standing());
    let apple = LazyCell::new(|| {
        let best = game.pieces::<Food>().into_iter().map(|(_, it)| worth(Meal::Food(it))).max();
        // One that is yet to come out of a crate will be fresh.
        let fresh = || worth(Meal::Food(Food { appeared: progress.steps }));
        best.or_else(|| game.cells_with::<FoodSlot>().first().map(|_| fresh()))
    });
    let bonus = LazyCell::new(|| game.pieces::<Bonus>().pop().map(|(_, bonus)| bonus));
    let or_dash = |points: Option<u64>| points.map_or(phrase!("nothing"), Phrase::from);

    let words = |readout| match readout {
        Readout::Score => snake.score().into(),
        Readout::Best => best(world, snake.score()),
        Readout::Steps => progress.steps.into(),
        Readout::Stars => star_mark(world, progress.steps).unwrap_or_default(),
        Readout::Goal => standing.map(|it| goal::words(game, it)).unwrap_or_default(),
        Readout::RivalGoal => {
            goal::rival_standing(game).map(|it| goal::words(game, it)).unwrap_or_default()
        }
        Readout::Exit => standing.map(|it| goal::exit_words(game, it)).unwrap_or_default(),
        Readout::Time => wording::time(progress.time),
        Readout::Split(number) => split(world, number),
        Readout::AppleWorth => or_dash(*apple),
        Readout::BonusWorth => or_dash(bonus.map(|bonus| worth(Meal::Bonus(bonus)))),
        Readout::Race => {
            let ghost = world.get_resource::<Ghost>().map(|ghost| ghost.view().snake().score());
            ghost.map(|ghost| race_standing(snake.score(), ghost)).unwrap_or_default()
        }
        Readout::Round(figure) => figure.words(game),
        Readout::Countdown => {
            ((world.resource::<Countdown>().fraction_remaining() * 3.0).ceil().max(1.0) as u8)
                .into()
        }
        Readout::RestartHold => Phrase::EMPTY,
    };
    let part = |readout| match readout {
        Readout::Goal => standing.map(goal::part),
        Readout::RivalGoal => goal::rival_standing(game).map(goal::part),
        Readout::AppleWorth => apple.map(|points| points as f32 / 100.0),
        Readout::BonusWorth => (bonus.zip(rules.bonus))
            .map(|(bonus, rule)| bonus.steps_left(progress.steps) as f32 / f32::from(rule.steps)),
        Readout::Round(figure) => figure.part(game),
        Readout::RestartHold => world.resource::<RestartHold>().fraction(),
        _ => None,
    };
    let read = |(widget, &readout)| Reading {
        widget,
        words: words(readout),
        part: part(readout).unwrap_or(0.0),
    };
    readouts.iter().map(read).collect()
}

fn show(
    In(readings): In<Vec<Reading>>,
    mut commands: Commands,
    mut widgets: Query<(Option<&mut Meter>, Option<&mut Counter>)>,
) {
    for Reading { widget, words, part } in readings {
        match (widgets.get_mut(widget), words) {
            (Ok((Some(mut meter), _)), _) => _ = meter.set_if_neq(Meter(part)),
            (Ok((_, Some(mut counter))), Phrase::Number(number)) => counter.set(number as u64),
            (_, words) => _ = commands.entity(widget).insert_if_neq(Words(words)),
        }
    }
}

fn race_standing(score: u64, ghost: u64) -> Phrase {
    match score.cmp(&ghost) {
        Ordering::Greater => phrase!("race-ahead", points = score - ghost),
        Ordering::Less => phrase!("race-behind", points = ghost - score),
        Ordering::Equal => phrase!("race-level"),
    }
}

fn star_mark(world: &World, steps: u64) -> Option<Phrase> {
    let level = &levels::campaign()[Game::find(world)?.get::<CampaignLevel>()?.0];
    let stars = level.stars_for(steps);
    Some(match level.stars?.get(3 - stars) {
        Some(&most) => phrase!("panel-stars-within", stars = stars, steps = most),
        None => phrase!("panel-one-star"),
    })
}

fn best(world: &World, score: u64) -> Phrase {
    let Some((game, &kind)) =
        Game::find(world).and_then(|game| Some((game, game.get::<GameKind>()?)))
    else {
        return Phrase::EMPTY;
    };
    let counts = game.contains::<Solo>() && kind.is_ranked();
    match world.resource::<Bests>().score {
        Some(best) if counts && score > best => phrase!("new-best"),
        Some(best) if counts => phrase!("best", score = best),
        Some(best) => phrase!("panel-own-best", score = best),
        None => Phrase::EMPTY,
    }
}

/// The best time to a split until it is reached, and then this game's, with the difference.
fn split(world: &World, number: usize) -> Phrase {
    let time = world.resource::<Recording>().time_to(SPLITS[number]);
    match (time, world.resource::<Bests>().splits[number]) {
        (Some(time), Some(best)) => {
            let tenths = time.abs_diff(best).as_millis() / 100;
            let split = match time < best {
                true => phrase!("panel-split-sooner"),
                false => phrase!("panel-split-later"),
            };
            let split = split.with("time", wording::time(time));
            split.with("seconds", tenths / 10).with("tenths", tenths % 10)
        }
        (Some(time), None) => wording::time(time),
        (None, Some(best)) => phrase!("panel-split-best", time = wording::time(best)),
        (None, None) => phrase!("nothing"),
    }
}

/// The personal bests as they stood before this game was entered.
#[derive(Resource, Default)]
struct Bests {
    score: Option<u64>,
    splits: [Option<Duration>; SPLITS.len()],
}

fn note_bests(
    mut bests: ResMut<Bests>,
    scores: Res<Scores>,
    setup: Res<Setup>,
    kind: Single<&GameKind>,
) {
    let table = Table::of(&setup, **kind);
    bests.score = scores.best(&table);
    bests.splits = std::array::from_fn(|number| scores.best_split(&table, number));
}
