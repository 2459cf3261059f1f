//! What Bevy's picking is told of the mouse, so that its widgets take clicks as a player expects.

use bevy::{
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deferred>();
    app.add_systems(PreUpdate, filter_inputs.before(PickingSystems::ProcessInput));
    app.add_systems(Last, |mut held: ResMut<Deferred>, mut inputs: MessageWriter<PointerInput>| {
        inputs.write_batch(held.0.drain(..));
    });
}

const NOTHING: PointerAction = PointerAction::Move { delta: Vec2::ZERO };

/// For the next frame.
#[derive(Resource, Default)]
struct Deferred(Vec<PointerInput>);

fn filter_inputs(mut inputs: MessageMutator<PointerInput>, mut deferred: ResMut<Deferred>) {
    let (mut has_moved, mut is_fresh_press) = (false, false);
    for input in inputs.read() {
        match input.action {
            // Its widgets would take any button for the first.
            PointerAction::Press(button) | PointerAction::Release(button)
                if button != PointerButton::Primary =>
            {
                input.action = NOTHING;
            }
            // A release goes to what was under the pointer a frame ago, so a tap would be lost.
            action
                if !deferred.0.is_empty()
                    || is_fresh_press && matches!(action, PointerAction::Release(_)) =>
            {
                deferred.0.push(input.clone());
                input.action = NOTHING;
            }
            PointerAction::Move { .. } => has_moved = true,
            PointerAction::Press(_) => is_fresh_press = has_moved,
            _ => {}
        }
    }
}
