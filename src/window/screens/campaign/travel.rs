//! The snake on each map lies along what is done, and moves on when more is.

use bevy::prelude::*;

use super::chosen::Chosen;
use crate::{
    art::scenery::Way,
    levels::CampaignStop,
    profile::{Campaign, Settings},
    rules::Biome,
    window::{idle::Wakefulness, screen::Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SnakeReach>();
    app.add_systems(
        OnExit(Screen::Home),
        |mut reach: ResMut<SnakeReach>, campaign: Res<Campaign>| {
            reach.0 = Biome::ALL.map(|biome| resting_place(&campaign, biome));
        },
    );
}

/// In cells a second: at the least, and for each cell that is still to go.
const LEAST_SPEED: f32 = 2.5;
const SPEED_A_CELL: f32 = 1.2;
/// A snake that enters a world starts this many cells before its first stop.
const RUN_UP: f32 = 5.0;
/// The first frame after a sleep is long, and would be the only one.
const LONGEST_FRAME: f32 = 0.05;

/// How far along each world's way the player last saw the snake's head.
#[derive(Resource, Default)]
pub(super) struct SnakeReach([f32; Biome::ALL.len()]);

impl SnakeReach {
    pub fn of(&self, biome: Biome) -> f32 {
        self.0[biome as usize]
    }
}

/// Past the furthest level that is finished, or at 0 in a world that it has yet to enter.
fn resting_place(campaign: &Campaign, biome: Biome) -> f32 {
    let mut stops = CampaignStop::all_in(biome);
    let before = stops.clone().next().and_then(|first| first.earlier().next());
    let passed = match stops.rfind(|&stop| campaign.has_finished(stop)) {
        Some(furthest) => furthest.index + 1,
        None if before.is_none_or(|boss| campaign.has_finished(boss)) => 0,
        None => return 0.0,
    };
    Way::of(biome, false).rest_after(passed)
}

pub(super) fn move_snake(
    mut reach: ResMut<SnakeReach>,
    mut wakefulness: ResMut<Wakefulness>,
    (chosen, campaign): (Res<Chosen>, Res<Campaign>),
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let biome = chosen.biome();
    let end = resting_place(&campaign, biome);
    if reach.of(biome) == end {
        return;
    }
    let from = reach.of(biome).max(Way::of(biome, false).rest_after(0) - RUN_UP);
    let stride = (LEAST_SPEED + SPEED_A_CELL * (end - from)) * time.delta_secs().min(LONGEST_FRAME);
    let is_there = settings.reduced_motion || from >= end;
    reach.0[biome as usize] = if is_there { end } else { end.min(from + stride) };
    wakefulness.stay_awake();
}
