//! Bevy's slider, in a control that has the focus for it.

use bevy::{
    prelude::*,
    ui_widgets::{
        SetSliderValue, Slider, SliderRange, SliderThumb, SliderValue, SliderValueChange,
        TrackClick,
    },
};

use super::{
    Adjust, Corners, Fill, Tone,
    control::{control, control_row},
    growing, row,
    stepper::Adjustable,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step_slider);
}

const THUMB: f32 = 14.0;

/// Its children are a [`slider_track`] and any texts.
pub(in crate::window) fn slider() -> impl Bundle {
    (control(control_row()), Adjustable)
}

/// It wants Bevy's `SliderRange`, `SliderStep` and `SliderValue`, and an observer of
/// `ValueChange<f32>`.
pub(in crate::window) fn slider_track() -> impl Bundle {
    let travelled = (Node { height: px(5), ..default() }, Fill(Tone::Accent), Corners(3.0));
    let thumb = Node { width: px(THUMB), height: px(THUMB), flex_shrink: 0.0, ..default() };
    let rest = (growing(Node { height: px(2), ..default() }), Fill(Tone::Wall));
    (
        Slider { track_click: TrackClick::Snap, ..default() },
        growing(Node { height: px(26), ..row(0.0) }),
        children![travelled, (SliderThumb, thumb, Fill(Tone::Text), Corners(THUMB / 2.0)), rest,],
    )
}

fn step_slider(
    adjust: On<Adjust>,
    mut commands: Commands,
    controls: Query<&Children, With<Adjustable>>,
    sliders: Query<Entity, With<Slider>>,
) {
    for entity in sliders.iter_many(controls.get(adjust.entity).into_iter().flatten()) {
        let change = SliderValueChange::RelativeStep(adjust.by as f32);
        commands.trigger(SetSliderValue { entity, change });
    }
}

pub(super) fn place_thumbs(
    sliders: Query<
        (&SliderValue, &SliderRange, &Children),
        Or<(Changed<SliderValue>, Changed<SliderRange>)>,
    >,
    mut nodes: Query<&mut Node>,
) {
    for (value, range, parts) in &sliders {
        let part = range.thumb_position(value.0).clamp(0.0, 1.0);
        if let Ok([mut before, mut after]) = nodes.get_many_mut([parts[0], parts[2]]) {
            (before.flex_grow, after.flex_grow) = (part, 1.0 - part);
        }
    }
}
