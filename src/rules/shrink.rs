//! A snake loses length.

use bevy::prelude::*;

use super::Body;

pub(super) const LEAST_LENGTH: usize = 2;

/// Takes segments off a snake's tail at once, down to a length of 2. Trigger it in
/// [`StepSet::Score`](super::StepSet::Score).
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Shrink {
    /// Which snake.
    #[event_target]
    pub snake: Entity,
    /// How many segments.
    pub by: usize,
}

pub(super) fn shrink(shrink: On<Shrink>, mut commands: Commands, mut bodies: Query<&mut Body>) {
    if let Ok(mut body) = bodies.get_mut(shrink.snake) {
        let kept = body.length().saturating_sub(shrink.by).max(LEAST_LENGTH).min(body.length());
        body.segments.drain(kept..).for_each(|segment| commands.entity(segment).despawn());
        body.vacated = None;
    }
}
