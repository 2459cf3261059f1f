//! A button triggers a typed event.

use bevy::{
    picking::hover::Hovered,
    prelude::*,
    ui_widgets::{Activate, Button, observe},
};

use super::{
    Caption, Corners, Fill, TextStyle, Tone, column,
    control::{Highlight, control, control_row, quiet_control},
    growing,
    navigation::{Back, TakesBack},
    row, text,
};
use crate::{
    locale::Phrase,
    window::screen::{Screen, pending},
};

/// An event that is not aimed at an entity, and can be sent again and again.
pub(in crate::window) trait ButtonEvent:
    for<'a> Event<Trigger<'a>: Default> + Clone
{
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> ButtonEvent for E {}

/// Makes a button of any node.
pub(in crate::window) fn triggers(event: impl ButtonEvent) -> impl Bundle {
    let press = move |_: On<Activate>, mut commands: Commands, next: Res<NextState<Screen>>| {
        // A second click within a frame was meant for a screen that has gone.
        if pending(&next).is_none() {
            commands.trigger(event.clone());
        }
    };
    (Button, observe(press))
}

/// On a screen's root: what Esc, a pad's B and the right mouse button do.
pub(in crate::window) fn on_back(event: impl ButtonEvent) -> impl Bundle {
    (TakesBack, observe(move |_: On<Back>, mut commands: Commands| commands.trigger(event.clone())))
}

pub(in crate::window) fn button(label: Phrase, event: impl ButtonEvent) -> impl Bundle {
    button_with(text(TextStyle::Strong, label), event)
}

/// A button whose text is this bundle.
pub(in crate::window) fn button_with(label: impl Bundle, event: impl ButtonEvent) -> impl Bundle {
    (control(centred()), triggers(event), children![(label, TextLayout::justify(Justify::Center))])
}

/// Up to three share a row.
pub(in crate::window) fn small_button(label: Phrase, event: impl ButtonEvent) -> impl Bundle {
    small_button_with(text(TextStyle::Label, label), event)
}

pub(in crate::window) fn small_button_with(
    label: impl Bundle,
    event: impl ButtonEvent,
) -> impl Bundle {
    let padding = UiRect::axes(px(4), px(2));
    let node = Node {
        min_height: px(28),
        flex_basis: percent(30),
        min_width: Val::Auto,
        padding,
        ..centred()
    };
    let label = (label, TextLayout::justify(Justify::Center));
    (control(node), triggers(event), children![label])
}

/// A name on the left, and on the right a text whose words are in `value`.
pub(in crate::window) fn value_button(
    name: Phrase,
    value: impl Bundle,
    event: impl ButtonEvent,
) -> impl Bundle {
    let name = (growing(column(0.0)), children![text(TextStyle::Body, name)]);
    let value = (TextStyle::Strong, TextLayout::justify(Justify::Right), value);
    let value = (growing(column(0.0)), children![value]);
    (control(control_row()), triggers(event), children![name, value])
}

/// A small one that shows only a sign, such as ‹.
pub(in crate::window) fn arrow_button(
    sign: char,
    name: Phrase,
    event: impl ButtonEvent,
) -> impl Bundle {
    let node = Node {
        width: px(32),
        min_height: px(30),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let sign = text(TextStyle::Heading, Phrase::verbatim(sign));
    (control(node), triggers(event), Caption(name), children![sign])
}

/// A quiet button.
pub(in crate::window) fn link(label: Phrase, event: impl ButtonEvent) -> impl Bundle {
    let node = Node { min_height: px(28), padding: UiRect::horizontal(px(2)), ..centred() };
    let label = (text(TextStyle::Label, label), TextLayout::justify(Justify::Center));
    (quiet_control(node), triggers(event), children![label])
}

/// For where the keys are busy steering, so it never has the focus.
pub(in crate::window) fn mouse_button(label: Phrase, event: impl ButtonEvent) -> impl Bundle {
    let node = Node { min_height: px(28), ..centred() };
    let looks = (node, Highlight::default(), Hovered::default(), Fill(Tone::Surface), Corners(8.0));
    (looks, triggers(event), children![text(TextStyle::Label, label)])
}

/// In a row, buttons share what room is spare.
fn centred() -> Node {
    Node { justify_content: JustifyContent::Center, flex_grow: 1.0, ..control_row() }
}
