//! Where enemies will be, by what a player can see of them.

use super::{body::CELL, enemy::Enemy, fight::Fight, patrol};
use crate::rules::{Cell, GameView};

/// A boss may be held up, so its tail is allowed this many steps more.
const LATENESS: usize = 2;
/// Debris is expected this many steps early, so that no plan ends up in the middle of it.
const WARINESS: u64 = 2;

impl GameView<'_> {
    /// For each of this many coming steps, the cells where a head would hit an enemy. The first
    /// is exact, and later ones err on the side of danger.
    /// A beetle that is now on one of the `unseen` cells is left out.
    pub(crate) fn enemy_forecast(self, steps: usize, unseen: &[Cell]) -> Vec<Vec<Cell>> {
        let mut forecast = vec![Vec::new(); steps];
        patrol::forecast(self, unseen, &mut forecast);
        match self.enemy() {
            Enemy::Absent => {}
            // It stops whenever a head comes near.
            Enemy::Rival(rival) => forecast.iter_mut().for_each(|it| it.extend(rival.body.cells())),
            Enemy::Boss(fight) => fight.forecast(self.progress().steps, &mut forecast),
        }
        forecast
    }
}

impl Fight {
    fn forecast(&self, now: u64, steps: &mut [Vec<Cell>]) {
        for (step, cells) in (now..).zip(&mut *steps) {
            let soon = if step == now { now } else { step + WARINESS };
            let solid = self.debris.iter().filter(|it| it.lands <= soon && step < it.goes);
            cells.extend(solid.map(|lump| lump.cell));
        }

        // From the tail to the end of the route, with the steps until the head is on each cell.
        let mut way = Vec::from_iter(self.solid_body().rev().map(|cell| (cell, 0)));
        let (pace, mut travel) = (u64::from(self.pace()), u64::from(self.body.lag));
        for mark in &self.route {
            travel = travel.max(mark.ready.saturating_sub(now + 1) * pace);
            way.push((mark.link.cell, (travel / pace + 1) as usize));
            travel += u64::from(CELL);
        }
        for (place, &(cell, taken)) in way.iter().enumerate() {
            let left = way.get(place + self.body.length).map_or(usize::MAX, |it| it.1 + LATENESS);
            steps.iter_mut().take(left).skip(taken).for_each(|cells| cells.push(cell));
        }
    }
}
