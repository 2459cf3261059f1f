//! Strides are carried out: snakes move, push and grow, or die.

use bevy::prelude::*;

use super::{
    Body, CellIndex, Crash, Edible, Heading, Moved, Outcome, Position, Progress, RuleSet, Segment,
    Squashed, StepSet, Stride, stride::Push,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    // A party round has a judge of its own.
    let is_party = rules.setup.party.is_some();
    let survivors_needed = if is_party { 0 } else { rules.setup.snake_count().min(2) };
    rules.add(StepSet::Commit, commit_strides.with_input(survivors_needed));
}

/// A snake crashed.
#[derive(Message, Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Died {
    /// Which snake.
    pub snake: Entity,
    /// Where, and into what.
    pub crash: Crash,
}

/// Alone, a snake plays until it dies. Among rivals, until it is the last.
fn commit_strides(
    InMut(survivors_needed): InMut<usize>,
    mut commands: Commands,
    mut snakes: Query<(Entity, &Stride, &mut Body, &mut Heading)>,
    mut segments: Query<(&Position, &mut Segment)>,
    mut progress: ResMut<Progress>,
) {
    progress.count_step();

    let mut survivors = 0;
    for (snake, stride, mut body, mut heading) in &mut snakes {
        if let Some(crash) = stride.crash {
            commands.entity(snake).remove::<Stride>().insert(crash);
            progress.last_death = progress.steps;
            commands.write_message(Died { snake, crash });
            continue;
        }
        survivors += 1;
        body.is_halted = stride.halts;
        if stride.halts {
            continue;
        }
        if let Some(bite) = stride.bite {
            commands.entity(bite.entity).try_despawn();
            body.coiled = body.coiled.saturating_add_signed(bite.edible.growth.max(0));
        }
        if let Some(push) = stride.push {
            let moved = Moved { from: stride.to, step: progress.steps };
            commands.run_system_cached_with(push_piece, (push, moved));
        }

        let position = Position(stride.to);
        let segment = Segment { entered: stride.heading, seat: stride.seat as u8 };
        let tail = if stride.grows { None } else { body.segments.pop_back() };
        body.vacated = None;
        let head = match tail {
            Some(tail) => {
                if let Ok((left, mut old)) = segments.get_mut(tail) {
                    body.vacated = Some((left.0, std::mem::replace(&mut *old, segment)));
                }
                commands.entity(tail).insert(position).id()
            }
            None => {
                body.coiled = body.coiled.saturating_sub(1);
                commands.spawn((segment, position)).id()
            }
        };
        body.segments.push_front(head);
        body.head_cell = stride.to;
        heading.0 = stride.heading;
    }

    if survivors < *survivors_needed {
        progress.outcome = Some(Outcome::Crashed);
    }
}

fn push_piece(
    In((push, moved)): In<(Push, Moved)>,
    mut commands: Commands,
    edibles: Query<(), With<Edible>>,
    index: Res<CellIndex>,
) {
    if let Some(squashed) = index.item(push.to).filter(|&item| edibles.contains(item)) {
        commands.entity(squashed).despawn();
        commands.entity(push.entity).insert(Squashed { cell: push.to, step: moved.step });
    }
    commands.entity(push.entity).insert((Position(push.to), moved));
}
