//! The few sizes and weights of text, and the phrases that fill them.

use bevy::{
    prelude::*,
    text::LineHeight,
    ui::{UiSystems, widget::text_system},
};

use super::{Ink, Tone, row, shown_if};
use crate::{
    locale::{Catalogue, Phrase},
    window::{layout::Layout, look::Look},
};

pub(super) fn plugin(app: &mut App) {
    let wrap_as_measured = (swap_widths.before(text_system), swap_widths.after(text_system));
    app.add_systems(PostUpdate, wrap_as_measured.in_set(UiSystems::PostLayout));
}

#[derive(Component, Clone, Copy, Default, PartialEq)]
#[require(TextFont, LineHeight, TextColor)]
pub(in crate::window) enum TextStyle {
    /// The game's name, and the score.
    Huge,
    Title,
    Heading,
    Strong,
    #[default]
    Body,
    /// Small and bold.
    Label,
    /// Small, in the body's colour.
    Small,
    /// Small, and quieter than the body.
    Note,
}

impl TextStyle {
    pub fn font(self, look: &Look) -> (TextFont, LineHeight) {
        let size = match self {
            Self::Huge => 40.0,
            Self::Title => 26.0,
            Self::Heading => 19.0,
            Self::Strong | Self::Body => 15.0,
            Self::Label | Self::Note | Self::Small => 12.5,
        };
        // The weight is for letters that come from a font of the system's.
        let (font, weight) = match self {
            Self::Body | Self::Note | Self::Small => (&look.regular, FontWeight::NORMAL),
            _ => (&look.bold, FontWeight::BOLD),
        };
        let font = TextFont { weight, ..TextFont::from_font_size(size).with_font(font.clone()) };
        (font, LineHeight::RelativeToFont(1.28))
    }

    pub(super) fn tone(self) -> Tone {
        match self {
            Self::Title => Tone::Accent,
            Self::Note => Tone::Faint,
            _ => Tone::Text,
        }
    }
}

/// What a text says. While that is nothing, it takes no room.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Text, TextStyle)]
pub(in crate::window) struct Words(pub Phrase);

pub(in crate::window) fn text(style: TextStyle, phrase: impl Into<Phrase>) -> impl Bundle {
    (style, Words(phrase.into()))
}

/// A quiet name on the left, and on the right a text whose words are in `value`.
pub(in crate::window) fn figure(name: Phrase, value: impl Bundle) -> impl Bundle {
    let node = Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
    let name = (text(TextStyle::Small, name), Ink(Tone::Faint));
    (node, children![name, (TextStyle::Strong, TextLayout::no_wrap(), value)])
}

/// A heading, and on its right a note whose words are in `count`.
pub(in crate::window) fn section_heading(title: Phrase, count: impl Bundle) -> impl Bundle {
    let node = Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
    (node, children![text(TextStyle::Heading, title), (TextStyle::Note, count)])
}

pub(super) fn write(
    mut texts: Query<(Ref<Words>, &mut Text, &mut TextLayout, &mut Node)>,
    catalogue: Res<Catalogue>,
    layout: Res<Layout>,
) {
    for (words, mut text, mut text_layout, node) in &mut texts {
        if words.is_changed() || catalogue.is_changed() {
            // The font draws a backtick as an accent on its neighbour.
            text.set_if_neq(Text(catalogue.format(&words.0).replace('`', "‘")));
            if catalogue.is_changed() {
                // The same letters may now come from another font.
                text.set_changed();
            }
            let display = shown_if(!text.is_empty());
            node.map_unchanged(|node| &mut node.display).set_if_neq(display);
        } else if !layout.is_changed() {
            continue;
        }
        // Other people's text may have no space to break at.
        let linebreak = match layout.is_narrow() || words.0.has_verbatim() {
            true => LineBreak::WordOrCharacter,
            false => LineBreak::WordBoundary,
        };
        if ![linebreak, LineBreak::NoWrap].contains(&text_layout.linebreak) {
            text_layout.linebreak = linebreak;
        }
    }
}

pub(super) fn set_fonts(
    mut texts: Query<(Ref<TextStyle>, &mut TextFont, &mut LineHeight)>,
    look: Res<Look>,
) {
    for (style, mut font, mut line_height) in &mut texts {
        if style.is_changed() {
            (*font, *line_height) = style.font(&look);
        }
    }
}

/// Bevy measures a text at its exact width and wraps it at the rounded one, so a text that just
/// fits would break into a line that was given no room.
fn swap_widths(mut nodes: Query<&mut ComputedNode, With<Words>>) {
    for mut node in &mut nodes {
        let node = node.bypass_change_detection();
        std::mem::swap(&mut node.size.x, &mut node.unrounded_size.x);
    }
}
