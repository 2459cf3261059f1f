//! Who sits in each seat. Each snake gets a controller, which sets its next heading.

use bevy::prelude::*;

use super::{
    computer::Computer,
    control::open_frame,
    game::GameStarted,
    turns::{Person, PersonInput},
};
use crate::{
    autopilot::{Rival, Skill},
    input::{Device, InputSet, Intents},
    rules::{Seat, Setup},
    versus::{Controller, LobbySeat},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_seats);
    app.add_systems(PreUpdate, reseat_pads.in_set(InputSet::Guard).before(open_frame));
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Contender {
    Person(PersonInput),
    Computer(Skill),
}

impl Contender {
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person(_))
    }

    pub fn controller(self) -> Controller {
        match self {
            Self::Computer(skill) => Controller::Computer(skill),
            Self::Person(input) => input.device.controller().unwrap_or(Controller::Mouse),
        }
    }

    fn pad(self) -> Option<Entity> {
        if let Self::Person(input) = self { input.device.pad() } else { None }
    }
}

impl From<&LobbySeat> for Contender {
    fn from(seat: &LobbySeat) -> Self {
        let (device, two_keys) = match seat.control {
            Controller::Computer(skill) => return Self::Computer(skill),
            Controller::Keys(set) => (Device::Keys(set), seat.two_keys),
            Controller::Pair(pair) => (Device::Pair(pair), Some(true)),
            Controller::Pad => {
                (Device::Pad(seat.pad.unwrap_or(Entity::PLACEHOLDER)), seat.two_keys)
            }
            Controller::Mouse => (Device::Pointer, seat.two_keys),
        };
        Self::Person(PersonInput { device, two_keys })
    }
}

/// By seat. A snake beyond the last goes straight on.
#[derive(Component, Debug, Clone, Deref)]
pub(crate) struct Lineup(pub Vec<Contender>);

impl Lineup {
    /// Their seats.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|&seat| self[seat].is_person())
    }
}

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
    let is_alone = lineup.people().count() == 1;
    for (snake, seat) in &snakes {
        let mut snake = commands.entity(snake);
        match lineup.get(seat.0) {
            Some(&Contender::Person(input)) => snake.insert(Person::new(input, is_alone)),
            Some(&Contender::Computer(skill)) => {
                snake.insert(Computer::new(Rival::for_seat(skill, &setup, seat.0), setup.clone()))
            }
            None => continue,
        };
    }
}

/// A pad that is plugged in again may come as a new entity. So any that has no seat, on being
/// plugged in or pressed, takes one whose pad is gone.
fn reseat_pads(
    mut lineup: Single<&mut Lineup>,
    mut people: Query<(&Seat, &mut Person)>,
    pads: Query<(Entity, Ref<Gamepad>)>,
    intents: Res<Intents>,
) {
    for (pad, state) in &pads {
        let is_pressed = intents.iter().any(|intent| intent.device == Device::Pad(pad));
        if !(state.is_added() || is_pressed) || lineup.iter().any(|it| it.pad() == Some(pad)) {
            continue;
        }
        let is_vacant = |it: &Contender| it.pad().is_some_and(|old| !pads.contains(old));
        let Some(seat) = lineup.iter().position(is_vacant) else { return };
        if let Contender::Person(input) = &mut lineup.0[seat] {
            input.device = Device::Pad(pad);
            for (_, mut person) in people.iter_mut().filter(|(own, _)| own.0 == seat) {
                person.input = *input;
            }
        }
    }
}
