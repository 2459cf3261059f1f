//! Who sits in each seat. Each snake gets a controller, which sets its next heading.

use bevy::prelude::*;

use super::{computer::Computer, game::GameStarted, turns::Person};
use crate::{
    autopilot::{Rival, Skill},
    input::Device,
    rules::{Seat, Setup},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_seats);
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Contender {
    Person(Device),
    Computer(Skill),
}

/// By seat. A snake beyond the last goes straight on.
#[derive(Component, Debug, Clone, Deref)]
pub(crate) struct Lineup(pub Vec<Contender>);

fn take_seats(
    started: On<GameStarted>,
    mut commands: Commands,
    lineups: Query<&Lineup>,
    snakes: Query<(Entity, &Seat)>,
    setup: Res<Setup>,
) {
    let Ok(lineup) = lineups.get(started.entity) else {
        return;
    };
    let people = lineup.iter().filter(|it| matches!(it, Contender::Person(_))).count();
    for (snake, seat) in &snakes {
        let mut snake = commands.entity(snake);
        match lineup.get(seat.0) {
            // The only person may pick up whatever is at hand.
            Some(&Contender::Person(device)) => {
                snake.insert(Person::on((people > 1).then_some(device)))
            }
            Some(&Contender::Computer(skill)) => {
                snake.insert(Computer::new(Rival::new(skill, rand::random()), setup.clone()))
            }
            None => continue,
        };
    }
}
