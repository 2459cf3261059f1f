//! Shows the rules' entities, and never changes them.

mod meshes;
mod moment;
mod paint;
mod points;

use bevy::prelude::*;

use super::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((moment::plugin, paint::plugin, meshes::plugin));
    let systems = (moment::advance, points::float_points, meshes::redraw);
    app.add_systems(Update, systems.chain().in_set(FrameSet::Show));
}
