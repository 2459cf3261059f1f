//! Shows the rules' entities, and never changes them.

mod animation;
mod backdrop;
mod guides;
mod meshes;
mod paint;
mod points;

use bevy::prelude::*;

pub(super) use backdrop::Fade;

use super::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((animation::plugin, backdrop::plugin, paint::plugin, meshes::plugin));
    let systems = (
        animation::advance,
        backdrop::advance,
        backdrop::fade,
        points::float_points,
        meshes::tessellate.pipe(meshes::upload),
        meshes::place_drawings,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Scene));
}
