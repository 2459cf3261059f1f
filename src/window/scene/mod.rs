//! Shows the rules' entities, and never changes them.

mod animation;
mod backdrop;
mod guides;
mod meshes;
mod paint;
mod points;

use bevy::prelude::*;

use super::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((animation::plugin, backdrop::plugin, paint::plugin, meshes::plugin));
    let systems = (
        animation::advance,
        backdrop::advance,
        points::float_points,
        meshes::tessellate.pipe(meshes::upload),
        meshes::place_drawings,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Scene));
}
