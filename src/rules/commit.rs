//! Strides are carried out: snakes move and grow, or die.

use bevy::prelude::*;

use super::{
    AddRule, Body, Crash, Heading, Outcome, Part, Position, Progress, Segment, Setup, StepSet,
    snake::{SegmentOf, Stride},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Died>();
    app.add_rule(Part::Core, StepSet::Commit, commit_strides);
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

fn commit_strides(
    mut commands: Commands,
    mut snakes: Query<(Entity, &Stride, &mut Body, &mut Heading)>,
    mut segments: Query<(&Position, &mut Segment)>,
    mut progress: ResMut<Progress>,
    setup: Res<Setup>,
) {
    progress.count_step();

    let mut survivors = 0;
    for (snake, stride, mut body, mut heading) in &mut snakes {
        if let Some(crash) = stride.crash {
            commands.entity(snake).remove::<Stride>().insert(crash);
            commands.write_message(Died { snake, crash });
            continue;
        }
        survivors += 1;
        body.is_halted = stride.halts;
        if stride.halts {
            continue;
        }

        let position = Position(stride.to);
        let entered = stride.heading;
        let tail = if stride.grows { None } else { body.segments.pop_back() };
        body.vacated = None;
        let head = match tail {
            Some(tail) => {
                if let Ok((left, mut segment)) = segments.get_mut(tail) {
                    body.vacated = Some((left.0, *segment));
                    segment.entered = entered;
                }
                commands.entity(tail).insert(position).id()
            }
            None => (commands.spawn((Segment { entered }, position, SegmentOf(snake)))).id(),
        };
        body.segments.push_front(head);
        body.head_cell = stride.to;
        heading.0 = entered;

        if let Some(bite) = stride.bite {
            commands.entity(bite.entity).despawn();
        }
    }

    // Alone, a snake plays until it dies. Among rivals, until it is the last.
    if survivors < setup.snake_count().min(2) {
        progress.outcome = Some(Outcome::Crashed);
    }
}
