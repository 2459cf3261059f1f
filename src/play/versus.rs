//! A match: rounds between people and computer players, to a number of wins.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Cast, Device, GamePlan, Phase, Recording, clock::TickSet, turns::Person};
use crate::{
    autopilot::{Player, Rival, Skill},
    profile::{Change, GameRecord, Scores},
    replay::Occasion,
    rules::{GameView, NextHeading, Setup, Speed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        think.run_if(any_with_component::<Computer>).in_set(TickSet::Think),
    );
    app.add_systems(OnEnter(Phase::Over), tally);
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Contender {
    Person(Device),
    Computer(Skill),
}

#[derive(Debug, Clone)]
pub(crate) struct Match {
    /// One for each seat.
    pub contenders: Vec<Contender>,
    pub wins: Vec<u32>,
    pub wins_needed: u32,
    pub rounds_played: usize,
    speed: Speed,
}

impl Match {
    pub fn new(contenders: Vec<Contender>, wins_needed: u32, speed: Speed) -> Self {
        Self { wins: vec![0; contenders.len()], contenders, wins_needed, rounds_played: 0, speed }
    }

    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.wins_needed)
    }

    /// The next round, or the first of a rematch.
    pub fn next_round(mut self) -> GamePlan {
        if self.champion().is_some() {
            self = Self::new(self.contenders, self.wins_needed, self.speed);
        }
        let setup =
            Setup::for_round(self.contenders.len(), self.speed, self.rounds_played, rand::random());
        GamePlan { setup, occasion: Occasion::Match, cast: Cast::Match(self), ..default() }
    }

    pub(super) fn take_seats(&self, world: &mut World) {
        let snakes: Vec<Entity> =
            GameView::new(world).snakes().map(|snake| snake.entity()).collect();
        let people = self.contenders.iter().filter(|it| matches!(it, Contender::Person(_))).count();
        for (seat, (snake, contender)) in snakes.into_iter().zip(&self.contenders).enumerate() {
            let mut snake = world.entity_mut(snake);
            match *contender {
                // The only person may pick up whatever is at hand.
                Contender::Person(device) => {
                    snake.insert(Person::on((people > 1).then_some(device)))
                }
                Contender::Computer(skill) => {
                    snake.insert(Computer { seat, rival: Rival::new(skill, rand::random()) })
                }
            };
        }
    }
}

#[derive(Component)]
struct Computer {
    seat: usize,
    rival: Rival,
}

/// A match's board is small, so this takes a fraction of a millisecond.
fn think(world: &mut World, snakes: &mut QueryState<Entity, With<Computer>>) {
    for snake in snakes.iter(world).collect::<Vec<_>>() {
        if let Some(mut computer) = world.entity_mut(snake).take::<Computer>() {
            let heading = computer.rival.choose(GameView::new(world), computer.seat);
            world.entity_mut(snake).insert((computer, NextHeading(heading)));
        }
    }
}

fn tally(world: &mut World) {
    let winner = GameView::new(world).winner();
    let Cast::Match(contest) = &mut world.resource_mut::<GamePlan>().into_inner().cast else {
        return;
    };
    contest.rounds_played += 1;
    if let Some(seat) = winner {
        contest.wins[seat] += 1;
    }
    let replay = Recording::replay(world);
    let round = GameRecord::new(&replay, world.resource(), &[]);
    world.resource_mut::<Scores>().change(Change::Add(Box::new(round), Arc::new(replay), None));
}
