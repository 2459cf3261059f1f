//! Which tune plays, and with how many of its layers.

use bevy::prelude::*;

use crate::{
    levels,
    music::{Cue, Layers, Tune},
    play::{Game, Phase},
    replay::GameKind,
    rules::{Biome, GameView, Mode, Objective, Setup, Standing},
    window::{ShownBiome, screen::Screen},
};

/// Each of these that is reached brings in a layer: segments grown alone,
const GROWTH: [u32; 3] = [3, 10, 20];
/// and among rivals, where a round is short,
const GROWTH_IN_A_MATCH: [u32; 3] = [0, 3, 7];
/// the multiplier of Rush,
const MULTIPLIERS: [u32; 3] = [2, 4, 6];
/// and percent of a level's goal, or of the bites that beat its boss.
const PERCENT_OF_GOAL: [u32; 3] = [20, 45, 70];
const PERCENT_OF_BOSS: [u32; 3] = [0, 0, 50];

/// For a map or a puzzle, where the player is thinking.
const CALM: usize = 2;

#[derive(Resource, Default, PartialEq, Deref)]
pub(in crate::window) struct Soundtrack(Cue);

pub(super) fn set(In(cue): In<Cue>, mut soundtrack: ResMut<Soundtrack>) {
    soundtrack.set_if_neq(Soundtrack(cue));
}

/// It goes by how things stand and not by events, so a retry, an undo or a seek restarts nothing.
pub(super) fn choose(
    game: GameView,
    kinds: Query<&GameKind, With<Game>>,
    setup: Res<Setup>,
    shown: Res<ShownBiome>,
    screen: Res<State<Screen>>,
    phase: Res<State<Phase>>,
) -> Cue {
    if let Some(biome) = shown.0.filter(|_| !screen.shows_game()) {
        let layers = if *screen == Screen::Ending { Layers::ALL } else { Layers::nearest(CALM) };
        return Cue { tune: tune_of(biome), layers };
    }
    let Ok(&kind) = kinds.single() else { return Cue::default() };
    let layers = if *phase == Phase::Paused { Layers::FIRST } else { layers(game, &setup) };
    Cue { tune: tune(&setup, kind), layers }
}

fn tune_of(biome: Biome) -> Tune {
    match biome {
        Biome::Garden => Tune::Garden,
        Biome::Dunes => Tune::Dunes,
        Biome::Marsh => Tune::Marsh,
        Biome::Glacier => Tune::Glacier,
        Biome::Foundry => Tune::Foundry,
        Biome::Caverns => Tune::Caverns,
    }
}

/// A replay has its game's setup and kind, and so its tune.
fn tune(setup: &Setup, kind: GameKind) -> Tune {
    match (levels::biome_of(setup), kind) {
        _ if setup.rules.is_rush() => Tune::Rush,
        (_, GameKind::Match) => Tune::Versus,
        (Some(biome), _) => tune_of(biome),
        // The worlds take turns.
        (_, GameKind::Daily(day)) => {
            tune_of(Biome::ALL[day.day_of_year() as usize % Biome::ALL.len()])
        }
        _ if setup.snake_count() > 1 => Tune::Versus,
        _ => match (setup.level.objective(), Mode::of(&setup.rules)) {
            (Some(Objective::Puzzle), _) => Tune::Glacier,
            (Some(Objective::Boss(_) | Objective::Outscore(_)), _) => Tune::Versus,
            (_, Some(Mode::Classic)) => Tune::Garden,
            (_, Some(Mode::Arcade)) => Tune::Foundry,
            (_, Some(Mode::Pocket)) => Tune::Marsh,
            _ => Tune::Dunes,
        },
    }
}

fn layers(game: GameView, setup: &Setup) -> Layers {
    if let Some(rush) = game.rush() {
        return reached(rush.chain.multiplier(), MULTIPLIERS);
    }
    let longest = game.snakes().map(|snake| snake.length() as u32).max().unwrap_or(0);
    let marks = if setup.snake_count() > 1 { GROWTH_IN_A_MATCH } else { GROWTH };
    let by_growth = reached(longest.saturating_sub(setup.rules.length), marks);
    let Some(Standing { objective, done, needed }) = game.standing() else { return by_growth };
    // A level that asks only for its exit is half done from the start.
    let percent = done.saturating_mul(100).checked_div(needed).unwrap_or(50);
    match objective {
        Objective::Puzzle => reached(percent, PERCENT_OF_GOAL).min(Layers::nearest(CALM)),
        Objective::Boss(_) => reached(percent, PERCENT_OF_BOSS),
        _ => reached(percent, PERCENT_OF_GOAL).max(by_growth),
    }
}

fn reached(amount: u32, marks: [u32; 3]) -> Layers {
    Layers::nearest(1 + marks.into_iter().filter(|&mark| amount >= mark).count())
}
