//! Boxes that hold widgets. They wrap and stretch, since neither the words nor the room are known.

use bevy::prelude::*;

use super::{Corners, Fill, Tone};
use crate::window::layout::Layout;

pub(in crate::window) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), min_width: px(0), ..default() }
}

pub(in crate::window) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), min_width: px(0), ..default() }
}

/// What does not fit goes on the next line.
pub(in crate::window) fn wrapping_row(gap: f32) -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(gap),
        align_items: AlignItems::Stretch,
        ..row(gap)
    }
}

/// As many equal columns as fit, each at least this wide.
pub(in crate::window) fn grid(least: f32, gap: f32) -> Node {
    let columns = RepeatedGridTrack::minmax(
        GridTrackRepetition::AutoFill,
        MinTrackSizingFunction::Px(least),
        MaxTrackSizingFunction::Fraction(1.0),
    );
    Node {
        display: Display::Grid,
        grid_template_columns: vec![columns],
        width: percent(100),
        row_gap: px(gap),
        column_gap: px(gap),
        ..default()
    }
}

/// In a row, it takes the room that the others leave.
pub(in crate::window) fn growing(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..node }
}

/// What is not shown takes no room.
pub(in crate::window) fn shown_if(is_shown: bool) -> Display {
    if is_shown { Display::Flex } else { Display::None }
}

/// A raised box.
pub(in crate::window) fn card(node: Node) -> impl Bundle {
    (Node { padding: UiRect::axes(px(12), px(9)), ..node }, Fill(Tone::Card), Corners(10.0))
}

/// Fits a node to the layout, whenever that changes.
#[derive(Component)]
#[require(Node)]
pub(in crate::window) struct Responsive(pub fn(&Layout, &mut Node));

/// A node that is left out where room is short.
#[derive(Component)]
#[require(Responsive(|layout, node| {
    node.display = shown_if(!layout.is_narrow());
}))]
pub(in crate::window) struct WideOnly;

pub(super) fn respond(mut nodes: Query<(Ref<Responsive>, &mut Node)>, layout: Res<Layout>) {
    for (responsive, mut node) in &mut nodes {
        if responsive.is_changed() || layout.is_changed() {
            responsive.0(&layout, &mut node);
        }
    }
}
