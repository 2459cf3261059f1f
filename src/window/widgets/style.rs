//! Colours and corners follow the theme and the focus.

use bevy::{
    ecs::entity::EntityHashSet, input_focus::InputFocus, prelude::*, text::TextCursorStyle,
    ui::Pressed,
};

use super::{FilledWhenChosen, Selection, TextStyle, control::Highlight};
use crate::{theme::Palette, window::look::Look};

/// A colour by its use.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::window) enum Tone {
    Clear,
    Background,
    /// Between the background and a control.
    Card,
    Surface,
    Text,
    Faint,
    Accent,
    AccentText,
    Wall,
    Food,
    Bonus,
    /// What a meter within a control has yet to fill.
    Groove,
    GrooveOnAccent,
}

impl Tone {
    pub fn colour(self, palette: &Palette) -> Color {
        match self {
            Self::Clear => palette.accent.with_alpha(0.0),
            Self::Background => *palette.background,
            Self::Card => palette.background.mix(&palette.surface, 0.4),
            Self::Surface => *palette.surface,
            Self::Text => *palette.text,
            Self::Faint => *palette.faint_text,
            Self::Accent => *palette.accent,
            Self::AccentText => *palette.accent_text,
            Self::Wall => *palette.wall,
            Self::Food => *palette.food,
            Self::Bonus => *palette.bonus,
            Self::Groove => palette.surface.mix(&palette.wall, 0.3),
            Self::GrooveOnAccent => palette.accent.mix(&palette.accent_text, 0.25),
        }
    }

    /// What it turns into within a highlighted control.
    fn on_accent(self) -> Self {
        match self {
            Self::Clear => Self::Clear,
            Self::Groove => Self::GrooveOnAccent,
            Self::Background | Self::Card | Self::Surface | Self::AccentText => Self::Accent,
            _ => Self::AccentText,
        }
    }
}

/// A node's background.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(BackgroundColor)]
pub(in crate::window) struct Fill(pub Tone);

/// A text's colour, in place of its style's. On any other node it colours the border and the image.
#[derive(Component, Clone, Copy, PartialEq)]
pub(in crate::window) struct Ink(pub Tone);

/// Their radius, in a theme that has round ones.
#[derive(Component, Clone, Copy)]
pub(in crate::window) struct Corners(pub f32);

pub(super) fn round_corners(mut nodes: Query<(&mut Node, Ref<Corners>)>, look: Res<Look>) {
    for (mut node, corners) in &mut nodes {
        if look.is_changed() || corners.is_changed() {
            node.border_radius = look.corners(corners.0);
        }
    }
}

pub(super) fn is_stale(
    changed: Query<
        (),
        Or<(
            Changed<Fill>,
            Changed<Ink>,
            Changed<Highlight>,
            Changed<Selection>,
            Added<TextStyle>,
            Added<Pressed>,
        )>,
    >,
    mut released: RemovedComponents<Pressed>,
    look: Res<Look>,
    focus: Res<InputFocus>,
) -> bool {
    released.read().count() > 0 || look.is_changed() || focus.is_changed() || !changed.is_empty()
}

pub(super) fn colour(
    highlights: Query<(Entity, &Highlight)>,
    children: Query<&Children>,
    mut fills: Query<(Entity, &Fill, &mut BackgroundColor, Option<&Highlight>, Has<Pressed>)>,
    mut texts: Query<(Entity, &TextStyle, Option<&Ink>, &mut TextColor)>,
    mut commands: Commands,
    mut borders: Query<(Entity, &Ink, &mut BorderColor), Without<TextStyle>>,
    mut images: Query<(Entity, &Ink, &mut ImageNode)>,
    mut outlines: Query<(Entity, &Selection, Has<FilledWhenChosen>, &mut Outline)>,
    mut carets: Query<&mut TextCursorStyle>,
    focus: Res<InputFocus>,
    look: Res<Look>,
) {
    let lit = highlights.iter().filter(|(_, highlight)| highlight.is_on);
    let lit: EntityHashSet = lit.flat_map(|(it, _)| children.iter_descendants(it)).collect();
    let colour_of = |entity, tone: Tone| {
        if lit.contains(&entity) { tone.on_accent() } else { tone }.colour(&look)
    };

    for (entity, fill, mut background, highlight, is_pressed) in &mut fills {
        let strength = highlight.map_or(0.0, Highlight::strength);
        let strength = if is_pressed { 0.8 * strength } else { strength };
        background.set_if_neq(colour_of(entity, fill.0).mix(&look.accent, strength).into());
    }
    for (entity, style, ink, mut colour) in &mut texts {
        let color = colour_of(entity, ink.map_or(style.tone(), |ink| ink.0));
        if colour.set_if_neq(color.into()) {
            // Blending in linear light thins dark strokes on a light ground. A second coat mends it.
            let coat = TextShadow { offset: Vec2::ZERO, color };
            commands
                .entity(entity)
                .remove::<TextShadow>()
                .insert_if(coat, || color.luminance() < 0.2);
        }
    }
    for (entity, ink, mut border) in &mut borders {
        border.set_if_neq(BorderColor::all(colour_of(entity, ink.0)));
    }
    for (entity, ink, image) in &mut images {
        image.map_unchanged(|it| &mut it.color).set_if_neq(colour_of(entity, ink.0));
    }
    for (entity, selection, is_filled, mut outline) in &mut outlines {
        let color = match is_filled {
            true if focus.get() == Some(entity) => *look.text,
            _ if selection.0 => *look.accent,
            _ => Color::NONE,
        };
        outline.set_if_neq(Outline::new(px(2), px(0), color));
    }
    for mut caret in &mut carets {
        caret.set_if_neq(TextCursorStyle {
            color: *look.accent,
            selection_color: *look.accent,
            unfocused_selection_color: *look.accent,
            selected_text_color: Some(*look.accent_text),
        });
    }
}
