//! A bar that fills.

use bevy::prelude::*;

use super::{Corners, Fill, Tone};

/// How full it is, from 0 to 1.
#[derive(Component, Default, PartialEq)]
pub(in crate::window) struct Meter(pub f32);

#[derive(Component)]
pub(super) struct Bar;

pub(in crate::window) fn meter(tone: Tone) -> impl Bundle {
    bar_in_groove(0.0, tone)
}

pub(in crate::window) fn progress_bar(part: f32) -> impl Bundle {
    bar_in_groove(part, Tone::Accent)
}

fn bar_in_groove(part: f32, tone: Tone) -> impl Bundle {
    let node = Node { height: px(5), flex_shrink: 0.0, ..default() };
    let bar = (Bar, node.clone(), Fill(tone), Corners(3.0));
    (Meter(part), node, Fill(Tone::Groove), Corners(3.0), children![bar])
}

pub(super) fn fill(
    meters: Query<(&Meter, &Children), Changed<Meter>>,
    mut bars: Query<&mut Node, With<Bar>>,
) {
    for (meter, children) in &meters {
        if let Ok(mut bar) = bars.get_mut(children[0]) {
            bar.width = percent(100.0 * meter.0.clamp(0.0, 1.0));
        }
    }
}
