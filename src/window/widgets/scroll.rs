//! Bevy's scroll area, with a bar while there is more to see.

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};

use super::{Decorative, Fill, Tone, column};

/// So much of the view stays in it, when it moves by a page.
const OVERLAP: f32 = 0.25;

/// It fills what room its parent's column has left. Gives the node that holds the content.
pub(in crate::window) fn spawn_scroll_area(
    commands: &mut Commands,
    parent: Entity,
    content: impl Bundle,
) -> Entity {
    let filling = Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..column(0.0) };
    let frame = commands.spawn((filling.clone(), ChildOf(parent))).id();
    let view = Node { overflow: Overflow::scroll_y(), ..filling };
    let view = commands.spawn((view, ScrollArea, Hovered::default(), ChildOf(frame))).id();
    let rail = Node {
        position_type: PositionType::Absolute,
        right: px(2),
        top: px(8),
        bottom: px(8),
        width: px(6),
        ..default()
    };
    let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(3)), ..default() };
    commands.spawn((
        (rail, Scrollbar::new(view, ControlOrientation::Vertical, 24.0)),
        (Decorative, Visibility::Hidden, ChildOf(frame)),
        children![(thumb, Fill(Tone::Wall))],
    ));
    let mut content = commands.spawn((content, ChildOf(view)));
    content.entry::<Node>().and_modify(|mut node| node.flex_shrink = 0.0);
    content.id()
}

/// How far an area can be scrolled, in units.
pub(super) fn range(area: &ComputedNode) -> f32 {
    let hidden = (area.content_size().y - area.size().y) * area.inverse_scale_factor;
    // Less than this is rounding.
    if hidden < 1.5 { 0.0 } else { hidden }
}

/// Moves the view by so many pages, and says whether it could.
pub(super) fn turn_pages(area: &ComputedNode, position: &mut ScrollPosition, by: i32) -> bool {
    let page = area.size().y * area.inverse_scale_factor * (1.0 - OVERLAP);
    let from = position.y.clamp(0.0, range(area));
    position.y = (from + page * by as f32).clamp(0.0, range(area));
    (position.y - from).abs() >= 1.0
}

pub(super) fn show_bars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
) {
    for (bar, mut visibility) in &mut bars {
        let scrolls = areas.get(bar.target).is_ok_and(|area| range(area) > 0.0);
        visibility.set_if_neq(if scrolls { Visibility::Inherited } else { Visibility::Hidden });
    }
}
