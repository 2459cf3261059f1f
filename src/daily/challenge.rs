//! A day's ghost and medals. A computer with a person's errors plays the very game, so the marks
//! suit it whatever its rules are.

use std::{cmp::Reverse, sync::Arc, time::Duration};

use jiff::civil::Date;

use super::game_of;
use crate::{
    autopilot::{Experience, Fallible, Player},
    collection::{Targets, Unit},
    replay::{Recorder, Replay},
    rules::{GameView, Setup},
};

/// The second best of so many tries is the ghost.
const TRIES: u64 = 5;
/// On a hard day it tries on, until that one has eaten enough to be worth beating.
const MOST_TRIES: u64 = 25;
const LEAST_APPLES: u32 = 10;
/// A try is stopped here, unless its game has a clock, so that gold never takes long.
const LONGEST_TRY: Duration = Duration::from_secs(150);
/// Of the ghost's score. Gold is for beating it.
const BRONZE_PERCENT: u64 = 15;
const SILVER_PERCENT: u64 = 50;

/// What there is to beat on one day.
pub struct DailyChallenge {
    pub(crate) ghost: Arc<Replay>,
    pub(crate) targets: Targets,
}

impl DailyChallenge {
    /// It plays several games, which takes longer than a frame.
    pub fn of(day: Date) -> Self {
        let setup = game_of(day);
        let mut tries = Vec::new();
        for number in 1..=MOST_TRIES {
            tries.push(play(&setup, number));
            tries.sort_by_key(|it| Reverse(score(&it.replay)));
            if number >= TRIES && tries[1].apples >= LEAST_APPLES {
                break;
            }
        }
        let ghost = tries.swap_remove(1).replay;

        let bronze = round_down(score(&ghost) * BRONZE_PERCENT / 100).max(1);
        let silver = round_down(score(&ghost) * SILVER_PERCENT / 100).max(bronze + 1);
        let marks = [bronze, silver, score(&ghost).max(silver) + 1];
        Self { ghost: ghost.into(), targets: Targets { unit: Unit::Points, marks } }
    }

    /// The computer's game.
    pub fn ghost(&self) -> &Replay {
        &self.ghost
    }

    /// The least scores that earn bronze, silver and gold.
    pub fn marks(&self) -> [u64; 3] {
        self.targets.marks
    }
}

struct Try {
    replay: Replay,
    apples: u32,
}

fn play(setup: &Setup, number: u64) -> Try {
    let mut player = Fallible::new(Experience::Regular, setup.seed.wrapping_add(number));
    let mut game = Recorder::new(setup.clone()).expect("a test checks the games of each era");
    let is_on = |game: GameView| {
        !game.progress().is_over() && (game.rules().is_rush() || game.progress().time < LONGEST_TRY)
    };
    while is_on(game.view()) {
        game.step(&[player.choose(game.view(), 0)]);
    }
    Try { apples: game.view().progress().foods_eaten, replay: game.finish() }
}

fn score(game: &Replay) -> u64 {
    game.summary().snakes[0].score
}

/// To two figures, or to a ten below 100.
fn round_down(points: u64) -> u64 {
    let unit = match points {
        ..10 => 1,
        _ => 10_u64.pow(points.ilog10() - 1).max(10),
    };
    points / unit * unit
}
