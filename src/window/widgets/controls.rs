//! Buttons and steppers.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    TextStyle, Ui, column,
    focus::{Adjustable, Control, Hint, HintLine, Pressable},
    navigation::{Adjust, stop_at},
    row,
};
use crate::profile::Settings;

const HEIGHT: f32 = 31.0;

impl Ui<'_, '_> {
    /// Anything that can have the focus and be pressed, holding whatever `fill` adds.
    pub fn control(
        &mut self,
        label: impl Into<String>,
        node: Node,
        press: impl Fn(&mut World) + Send + Sync + 'static,
        fill: impl FnOnce(&mut Self),
    ) -> EntityCommands<'_> {
        let place = self.page.controls.len();
        let node = Node { border_radius: self.look.corners(8.0), ..node };
        let parts = (Control { place }, Pressable(Arc::new(press)), AccessibleLabel::new(label));
        let control = self.group((node, Button, parts), fill).id();
        self.page.controls.push(control);
        self.entity(control)
    }

    /// The next control has the focus when the page opens.
    pub fn focus_next(&mut self) {
        self.page.first_focus = self.page.controls.len();
    }

    pub fn button(
        &mut self,
        label: &str,
        press: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> EntityCommands<'_> {
        let node = Node { justify_content: JustifyContent::Center, ..control_row() };
        self.control(label, node, press, |ui| {
            ui.text(TextStyle::Strong, label).insert(TextLayout::no_wrap());
        })
    }

    /// A button with a line of detail under its name.
    pub fn tall_button(
        &mut self,
        style: TextStyle,
        label: &str,
        detail: String,
        press: impl Fn(&mut World) + Send + Sync + 'static,
    ) {
        let node = Node {
            align_items: AlignItems::Center,
            padding: UiRect::axes(px(8), px(4)),
            ..column(0.0)
        };
        self.control(format!("{label}: {detail}"), node, press, |ui| {
            ui.text_in(*ui.look.text, style, label);
            ui.text(TextStyle::Note, detail);
        });
    }

    /// A row whose controls share its width equally.
    pub fn even_row(&mut self, fill: impl FnOnce(&mut Self)) {
        let node = Node {
            display: Display::Grid,
            grid_auto_flow: GridAutoFlow::Column,
            grid_auto_columns: vec![GridTrack::flex(1.0)],
            column_gap: px(6),
            ..default()
        };
        self.group(node, fill);
    }

    /// A small button for the mouse, where the keys are busy steering.
    pub fn link(&mut self, label: &str, press: impl Fn(&mut World) + Send + Sync + 'static) {
        let node = Node {
            justify_content: JustifyContent::Center,
            border_radius: self.look.corners(6.0),
            padding: UiRect::axes(px(10), px(4)),
            ..default()
        };
        let parts = (Button, Pressable(Arc::new(press)), AccessibleLabel::new(label));
        self.group((node, BackgroundColor(*self.look.surface), parts), |ui| {
            ui.text(TextStyle::Small, label).insert(TextLayout::no_wrap());
        });
    }

    /// A setting that left and right change by -1 and 1. Pressing it is a step to the right.
    pub fn stepper(
        &mut self,
        label: &str,
        value: impl Into<String>,
        change: impl Fn(&mut Settings, i32) + Clone + Send + Sync + 'static,
    ) -> EntityCommands<'_> {
        self.dial(label, value, move |world, by| change(&mut world.resource_mut(), by))
    }

    /// A stepper for anything in the world.
    pub fn dial(
        &mut self,
        label: &str,
        value: impl Into<String>,
        change: impl Fn(&mut World, i32) + Clone + Send + Sync + 'static,
    ) -> EntityCommands<'_> {
        let (value, forward) = (value.into(), change.clone());
        let node = Node { padding: UiRect::left(px(12)), ..control_row() };
        let press = move |world: &mut World| forward(world, 1);
        let mut control = self.control(format!("{label}: {value}"), node, press, |ui| {
            ui.text(TextStyle::Body, label).insert(TextLayout::no_wrap());
            ui.spacer();
            ui.arrows(value, 104.0);
        });
        control.insert(Adjustable(Arc::new(change)));
        control
    }

    /// A dial that turns pages, whose title may be long.
    pub fn pager(
        &mut self,
        title: &str,
        place: String,
        turn: impl Fn(&mut World, i32) + Clone + Send + Sync + 'static,
    ) {
        let (node, forward) =
            (Node { padding: UiRect::left(px(12)), ..control_row() }, turn.clone());
        self.control(
            title,
            node,
            move |world| forward(world, 1),
            |ui| {
                let style = if title.len() > 48 { TextStyle::Small } else { TextStyle::Strong };
                ui.text(style, title).insert(Node {
                    flex_grow: 1.0,
                    flex_basis: px(0),
                    ..default()
                });
                ui.arrows(place, 60.0);
            },
        );
        self.adjust(turn);
    }

    /// A value between two arrows, which adjust the control that they are in.
    pub fn arrows(&mut self, value: String, width: f32) {
        let centred = |width| Node {
            min_width: px(width),
            height: px(HEIGHT - 2.0),
            justify_content: JustifyContent::Center,
            ..row(0.0)
        };
        let arrow = |ui: &mut Self, glyph: &str, by: i32| {
            let mut arrow = ui.group(centred(28.0), |ui| {
                ui.text_in(*ui.look.faint_text, TextStyle::Heading, glyph);
            });
            arrow.observe(move |mut click: On<Pointer<Click>>, mut commands: Commands| {
                if stop_at(&mut click) {
                    commands.trigger(Adjust { entity: click.entity, by });
                }
            });
        };
        self.group(row(0.0), |ui| {
            arrow(ui, "‹", -1);
            ui.group(centred(width), |ui| {
                ui.text(TextStyle::Strong, value).insert(TextLayout::no_wrap());
            });
            arrow(ui, "›", 1);
        });
    }

    /// Explains the control that was just added, in the page's [`hint_line`](Self::hint_line).
    pub fn hint(&mut self, hint: impl Into<String>) {
        if let Some(&control) = self.page.controls.last() {
            self.entity(control).insert(Hint(hint.into()));
        }
    }

    pub fn hint_line(&mut self) {
        self.text(TextStyle::Note, "")
            .insert((HintLine, Node { flex_grow: 1.0, flex_basis: px(0), ..default() }));
    }

    /// Lets left and right change the control that was just added.
    pub fn adjust(&mut self, change: impl Fn(&mut World, i32) + Send + Sync + 'static) {
        if let Some(&control) = self.page.controls.last() {
            self.entity(control).insert(Adjustable(Arc::new(change)));
        }
    }
}

fn control_row() -> Node {
    Node { min_height: px(HEIGHT), padding: UiRect::horizontal(px(12)), ..row(8.0) }
}

/// Moves a value round a list of choices. One that is not listed moves to the first.
pub(in crate::window) fn cycle<T: PartialEq + Clone>(value: &mut T, choices: &[T], by: i32) {
    let place = choices.iter().position(|choice| choice == value);
    let next = place.map_or(0, |place| (place as i32 + by).rem_euclid(choices.len() as i32));
    *value = choices[next as usize].clone();
}

pub(in crate::window) fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}
