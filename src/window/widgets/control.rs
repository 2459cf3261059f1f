//! What all controls share: they can have the focus, and show it.

use bevy::{
    input_focus::{InputFocus, tab_navigation::TabIndex},
    picking::hover::Hovered,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
    ui_widgets::{Activate, ValueChange},
};

use super::{Corners, Fill, Tone, Words, row, transition::Tween};
use crate::{locale::Phrase, profile::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MenuSound>();
    app.add_observer(|_: On<Activate>, mut sounds: MessageWriter<MenuSound>| {
        sounds.write(MenuSound::Chose);
    });
    app.add_observer(|_: On<ValueChange<bool>>, mut sounds: MessageWriter<MenuSound>| {
        sounds.write(MenuSound::Chose);
    });
}

const HIGHLIGHT_SECONDS: f32 = 0.14;

#[derive(Message)]
pub(in crate::window) enum MenuSound {
    Moved,
    Chose,
}

/// It can have the focus. Enter, a pad's A and a screen reader trigger Bevy's `Activate` on it.
#[derive(Component, Default)]
#[require(Node, TabIndex, AutoDirectionalNavigation)]
pub(in crate::window) struct Control;

/// A control's name, where its own texts would not do.
#[derive(Component, PartialEq)]
pub(in crate::window) struct Caption(pub Phrase);

/// A sentence about a control, shown and spoken while it has the focus.
#[derive(Component, PartialEq)]
pub(in crate::window) struct Detail(pub Phrase);

/// A few words that stand out beside a control's [`Detail`].
#[derive(Component, PartialEq)]
pub(in crate::window) struct Aside(pub Phrase);

/// A text that shows something of the focused control.
#[derive(Component)]
#[require(Words, Decorative)]
pub(super) enum DetailLine {
    Detail,
    Aside,
}

/// It says nothing to a screen reader, and nor does anything in it.
#[derive(Component, Default)]
pub(in crate::window) struct Decorative;

/// Whether this is the chosen one of a few.
#[derive(Component, PartialEq)]
#[require(Outline)]
pub(in crate::window) struct Selection(pub bool);

/// On a [`Selection`] that is too small for an outline to tell. The accent then means chosen, and
/// the focus is an outline in the colour of text.
#[derive(Component)]
pub(in crate::window) struct FilledWhenChosen;

/// It takes the accent's colour while it has the focus, or else the pointer.
#[derive(Component, Default)]
pub(super) struct Highlight {
    pub is_on: bool,
    /// `None` until it first changes.
    change: Option<Tween>,
}

impl Highlight {
    /// It starts from the middle, so that a key shows in its own frame and text stays legible.
    pub fn strength(&self) -> f32 {
        let eased = self.change.as_ref().map_or(1.0, Tween::eased);
        if self.is_on { 0.6 + 0.4 * eased } else { 0.35 * (1.0 - eased) }
    }
}

/// The looks of a control, around whatever it holds.
pub(in crate::window) fn control(node: Node) -> impl Bundle {
    control_with_corners(node, 8.0)
}

pub(in crate::window) fn control_with_corners(node: Node, radius: f32) -> impl Bundle {
    (Control, node, Highlight::default(), Fill(Tone::Surface), Corners(radius))
}

/// It has no ground until it has the focus.
pub(in crate::window) fn quiet_control(node: Node) -> impl Bundle {
    (Control, node, Highlight::default(), Fill(Tone::Clear), Corners(8.0))
}

/// A control of one line.
pub(super) fn control_row() -> Node {
    Node { min_height: px(32), padding: UiRect::axes(px(10), px(3)), ..row(8.0) }
}

pub(super) fn highlight(
    mut widgets: Query<(Entity, &mut Highlight, Option<&Hovered>)>,
    chosen: Query<&Selection, With<FilledWhenChosen>>,
    focus: Res<InputFocus>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    for (widget, mut highlight, hovered) in &mut widgets {
        let is_on = focus.get() == Some(widget) || hovered.is_some_and(Hovered::get);
        let is_on = chosen.get(widget).map_or(is_on, |selection| selection.0);
        if highlight.is_on != is_on {
            let is_eased = !settings.reduced_motion && !highlight.is_added();
            let change = is_eased.then(|| Tween::new(HIGHLIGHT_SECONDS));
            *highlight = Highlight { is_on, change };
        } else if highlight.change.as_ref().is_some_and(|change| change.eased() < 1.0) {
            highlight.change.iter_mut().for_each(|change| change.tick(&time));
        }
    }
}

pub(super) fn show_detail(
    mut lines: Query<(&DetailLine, &mut Words)>,
    details: Query<(&Detail, Option<&Aside>)>,
    focus: Res<InputFocus>,
) {
    let focused = focus.get().and_then(|control| details.get(control).ok());
    for (line, mut words) in &mut lines {
        let phrase = focused.and_then(|(detail, aside)| match line {
            DetailLine::Detail => Some(&detail.0),
            DetailLine::Aside => aside.map(|aside| &aside.0),
        });
        words.set_if_neq(Words(phrase.cloned().unwrap_or_default()));
    }
}
