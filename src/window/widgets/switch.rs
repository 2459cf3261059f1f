//! Bevy's checkbox, as a switch.

use bevy::{
    ecs::component::Mutable,
    prelude::*,
    ui::Checked,
    ui_widgets::{Activate, Checkbox, ToggleChecked, ValueChange, observe},
};

use super::{
    Corners, Fill, Ink, TextStyle, Tone, bind,
    control::{control, control_row},
    growing, row, text,
};
use crate::locale::Phrase;

#[derive(Component, PartialEq)]
pub(in crate::window) struct IsOn(pub bool);

#[derive(Component)]
pub(super) struct Track;

/// For a flag in a resource.
pub(in crate::window) fn switch<R: Resource<Mutability = Mutable>>(
    label: Phrase,
    get: fn(&R) -> bool,
    set: fn(&mut R, bool),
) -> impl Bundle {
    let change = move |change: On<ValueChange<bool>>, mut resource: If<ResMut<R>>| {
        set(&mut resource, change.value)
    };
    let is_on = bind(move |resource: &R| IsOn(get(resource)));
    (switch_with(text(TextStyle::Body, label)), is_on, observe(change))
}

/// It wants an [`IsOn`], and an observer of `ValueChange<bool>`.
pub(in crate::window) fn switch_with(label: impl Bundle) -> impl Bundle {
    let toggle = |press: On<Activate>, mut commands: Commands| {
        commands.trigger(ToggleChecked { entity: press.entity })
    };
    let track = Node {
        width: px(36),
        height: px(20),
        flex_shrink: 0.0,
        padding: UiRect::all(px(2)),
        border: UiRect::all(px(2)),
        ..default()
    };
    let knob = (Node { width: px(12), ..default() }, Fill(Tone::Faint), Corners(6.0));
    let track =
        (Track, track, Fill(Tone::Surface), Ink(Tone::Faint), Corners(10.0), children![knob]);
    let label = (growing(row(8.0)), children![label]);
    (control(control_row()), Checkbox, observe(toggle), children![label, track])
}

pub(super) fn place_knobs(
    mut commands: Commands,
    switches: Query<(Entity, &IsOn, &Children), Changed<IsOn>>,
    mut tracks: Query<(Entity, &mut Node, &Children), With<Track>>,
) {
    for (switch, &IsOn(is_on), parts) in &switches {
        let (side, ground, edge, knob) = match is_on {
            true => (JustifyContent::End, Tone::Accent, Tone::Accent, Tone::AccentText),
            false => (JustifyContent::Start, Tone::Surface, Tone::Faint, Tone::Faint),
        };
        commands.entity(switch).remove::<Checked>().insert_if(Checked, || is_on);
        if let Some((track, mut node, inside)) = tracks.iter_many_mut(parts).fetch_next() {
            node.justify_content = side;
            commands.entity(track).insert((Fill(ground), Ink(edge)));
            commands.entity(inside[0]).insert(Fill(knob));
        }
    }
}
