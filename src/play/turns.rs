//! A person's presses wait their turn, and become the snake's next heading.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Clock, clock::TickSet};
use crate::{
    input::Device,
    profile::Settings,
    rules::{Body, CellIndex, Crash, Direction, Heading, NextHeading},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Turned>();
    app.add_systems(FixedUpdate, take_turns.in_set(TickSet::Turn));
}

/// Enough for a U-turn. With more, the snake would act on keys long forgotten.
const MOST_WAITING: usize = 2;

/// A snake that a person steers.
#[derive(Component)]
pub(super) struct Person {
    pub input: PersonInput,
    /// The only person may pick up whatever is at hand.
    is_alone: bool,
    waiting: VecDeque<Direction>,
}

impl Person {
    pub fn new(input: PersonInput, is_alone: bool) -> Self {
        Self { input, is_alone, waiting: VecDeque::new() }
    }

    fn heeds(&self, device: Device) -> bool {
        self.input.device == device || self.is_alone && !matches!(device, Device::Pair(_))
    }
}

/// How a person steers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct PersonInput {
    pub device: Device,
    /// Left and right turn the snake. With `None`, the settings say.
    pub two_keys: Option<bool>,
}

impl From<Device> for PersonInput {
    fn from(device: Device) -> Self {
        Self { device, two_keys: None }
    }
}

/// A press was taken as a turn.
#[derive(Message)]
pub(crate) struct Turned;

#[derive(SystemParam)]
pub(super) struct Steering<'w, 's> {
    snakes: Query<
        'w,
        's,
        (&'static mut Person, &'static Body, &'static Heading, &'static mut NextHeading),
        Without<Crash>,
    >,
    clock: ResMut<'w, Clock>,
    index: Res<'w, CellIndex>,
    settings: Res<'w, Settings>,
    turned: MessageWriter<'w, Turned>,
}

impl Steering<'_, '_> {
    pub fn press(&mut self, pressed: Direction, device: Device) {
        for (mut person, body, last_move, mut next) in &mut self.snakes {
            if !person.heeds(device) {
                continue;
            }
            let rescuing = self.clock.awaits_rescue();
            let course = person.waiting.back().copied().filter(|_| !rescuing).unwrap_or(next.0);
            // A heading that has not been taken yet does not decide what is a reversal.
            let from = if rescuing || (person.waiting.is_empty() && !self.clock.is_rescued()) {
                **last_move
            } else {
                course
            };
            // A snake that has been stopped turns on from its last try, so two keys reach every side.
            let facing = if body.is_halted() { course } else { from };
            let two_keys = person.input.two_keys.unwrap_or(self.settings.relative_steering);
            let wanted = match (two_keys, pressed) {
                (false, _) => pressed,
                (true, Direction::Left) => facing.anticlockwise(),
                (true, Direction::Right) => facing.clockwise(),
                (true, _) => continue,
            };
            if is_reversal(wanted, from, body, &self.index) || wanted == course {
                continue;
            }

            if rescuing {
                person.waiting.clear();
                next.0 = wanted;
                self.clock.step_at_once();
            } else if person.waiting.len() < MOST_WAITING {
                person.waiting.push_back(wanted);
            } else {
                continue;
            }
            self.turned.write(Turned);
        }
    }
}

/// A snake may back out of where it has been stopped, if it is too short to bite itself or has
/// come by a portal. That may be its only way.
fn is_reversal(turn: Direction, from: Direction, body: &Body, index: &CellIndex) -> bool {
    let is_tail = |solid| body.segments().next_back() == Some(solid);
    let has_room = || index.solid(body.head_cell().toward(turn)).is_none_or(is_tail);
    turn == from.opposite() && !(body.is_halted() && has_room())
}

fn take_turns(
    mut snakes: Query<(&mut Person, &Body, &Heading, &mut NextHeading)>,
    index: Res<CellIndex>,
) {
    for (mut person, body, last_move, mut next) in &mut snakes {
        // A twist may have turned the snake round since the key was pressed.
        if let Some(turn) =
            person.waiting.pop_front().filter(|&turn| !is_reversal(turn, **last_move, body, &index))
        {
            next.0 = turn;
        }
    }
}
