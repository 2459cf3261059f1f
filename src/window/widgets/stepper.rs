//! A value between two arrows.

use bevy::{
    ecs::component::Mutable,
    prelude::*,
    ui_widgets::{Activate, ActivateOnPress, Button, observe},
};

use super::{
    Caption, TextStyle, Words, bind,
    control::{control, control_row},
    row, text,
};
use crate::locale::{Phrase, phrase};

/// Left and right change it, and do not move the focus.
#[derive(Component)]
pub(super) struct Adjustable;

/// Changes a stepper or a slider by so many steps.
#[derive(EntityEvent)]
#[entity_event(propagate, auto_propagate)]
pub(in crate::window) struct Adjust {
    pub entity: Entity,
    pub by: i32,
}

/// For a value in a resource.
pub(in crate::window) fn stepper<R: Resource<Mutability = Mutable>>(
    label: Phrase,
    value: impl Fn(&R) -> Phrase + Send + Sync + 'static,
    change: impl Fn(&mut R, i32) + Send + Sync + 'static,
) -> impl Bundle {
    let adjust =
        move |adjust: On<Adjust>, mut resource: If<ResMut<R>>| change(&mut resource, adjust.by);
    let value = bind(move |resource: &R| Words(value(resource)));
    (stepper_with(text(TextStyle::Body, label), value), observe(adjust))
}

/// It wants an observer of [`Adjust`], and words for the text that `value` goes on. Pressing it is a
/// step to the right.
pub(in crate::window) fn stepper_with(label: impl Bundle, value: impl Bundle) -> impl Bundle {
    let step_on = |press: On<Activate>, mut commands: Commands| {
        commands.trigger(Adjust { entity: press.entity, by: 1 })
    };
    let value = (TextStyle::Strong, TextLayout::justify(Justify::Center), value);
    // Its width does not go by its words, so the arrows stay under the pointer.
    let between = Node {
        flex_grow: 1.5,
        flex_basis: px(0),
        max_width: px(150),
        justify_content: JustifyContent::Center,
        ..default()
    };
    (
        control(Node { padding: UiRect::left(px(10)), column_gap: px(0), ..control_row() }),
        (Adjustable, Button, observe(step_on)),
        children![
            (Node { flex_grow: 1.0, flex_basis: px(0), ..default() }, children![label]),
            arrow("‹", phrase!("previous"), -1),
            (between, children![value]),
            arrow("›", phrase!("next"), 1),
        ],
    )
}

fn arrow(glyph: &str, name: Phrase, by: i32) -> impl Bundle {
    let node = Node {
        width: px(26),
        height: px(30),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let adjust = move |press: On<Activate>, mut commands: Commands| {
        commands.trigger(Adjust { entity: press.entity, by })
    };
    let glyph = text(TextStyle::Heading, Phrase::verbatim(glyph));
    (node, Button, ActivateOnPress, Caption(name), observe(adjust), children![glyph])
}

/// Moves a value round a list of choices. One that is not listed moves to the first.
pub(in crate::window) fn cycle<T: PartialEq + Clone>(value: &mut T, choices: &[T], by: i32) {
    let place = choices.iter().position(|choice| choice == value);
    let next = place.map_or(0, |place| (place as i32 + by).rem_euclid(choices.len() as i32));
    *value = choices[next as usize].clone();
}
