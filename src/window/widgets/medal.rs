//! A medal, or the place for one.

use bevy::prelude::*;

use super::{Art, Decorative};
use crate::{art, collection::Medal};

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Decorative)]
pub(in crate::window) struct MedalIcon(pub Option<Medal>);

/// It shows nothing until it has a [`MedalIcon`].
pub(in crate::window) fn medal_node(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

pub(super) fn choose_art(
    mut commands: Commands,
    icons: Query<(Entity, &MedalIcon), Changed<MedalIcon>>,
) {
    for (node, &MedalIcon(medal)) in &icons {
        commands
            .entity(node)
            .insert(Art::new(move |palette, size| art::medal(medal, palette, size)));
    }
}
