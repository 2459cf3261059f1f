//! Something that has been earned springs into view.

use bevy::prelude::*;

use super::transition::Tween;
use crate::{profile::Settings, window::idle::Wakefulness};

const SECONDS: f32 = 0.35;
/// A node of no size at all could not be hit-tested.
const LEAST_SCALE: f32 = 0.001;

#[derive(Component)]
pub(in crate::window) struct PopsIn {
    wait: Tween,
    growth: Tween,
}

/// A node has begun to pop in. It comes with reduced motion too.
#[derive(Message)]
pub(in crate::window) struct Popped;

impl PopsIn {
    pub fn after(seconds: f32) -> Self {
        Self { wait: Tween::new(seconds.max(f32::EPSILON)), growth: Tween::new(SECONDS) }
    }
}

pub(super) fn pop(
    mut commands: Commands,
    mut nodes: Query<(Entity, &mut PopsIn, &mut UiTransform)>,
    mut popped: MessageWriter<Popped>,
    mut wakefulness: ResMut<Wakefulness>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for (node, mut pop, mut transform) in &mut nodes {
        wakefulness.stay_awake();
        if pop.wait.part() < 1.0 {
            pop.wait.tick(&time);
            popped.write_batch((pop.wait.part() == 1.0).then_some(Popped));
        } else {
            pop.growth.tick(&time);
        }
        let part = if settings.reduced_motion { 1.0 } else { pop.growth.part() };
        let scale = EaseFunction::BackOut.sample_clamped(part).max(LEAST_SCALE);
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
        if pop.growth.part() == 1.0 {
            commands.entity(node).remove::<PopsIn>();
        }
    }
}
