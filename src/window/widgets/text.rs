//! The few sizes and weights of text that every screen uses.

use bevy::{prelude::*, text::LineHeight};

use super::{Ui, row};
use crate::window::look::Look;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::window) enum TextStyle {
    /// The game's name, and the score.
    Huge,
    Title,
    Heading,
    Strong,
    Body,
    /// Small, and quieter than the body.
    Note,
    /// Small, in the body's colour.
    Small,
}

impl TextStyle {
    pub fn font(self, look: &Look) -> (TextFont, LineHeight) {
        // Blending in linear light makes dark strokes on a light ground look thin.
        let regular = if look.background.luminance() > 0.3 { &look.bold } else { &look.regular };
        let (size, font) = match self {
            Self::Huge => (40.0, &look.bold),
            Self::Title => (26.0, &look.bold),
            Self::Heading => (19.0, &look.bold),
            Self::Strong => (15.0, &look.bold),
            Self::Body => (15.0, regular),
            Self::Note | Self::Small => (12.5, regular),
        };
        (TextFont::from_font_size(size).with_font(font.clone()), LineHeight::RelativeToFont(1.28))
    }

    fn colour(self, look: &Look) -> Color {
        *match self {
            Self::Title | Self::Heading => look.accent,
            Self::Note => look.faint_text,
            _ => look.text,
        }
    }
}

/// The colour of a text while it is not on a focused control.
#[derive(Component)]
pub(super) struct Ink(pub Color);

impl Ui<'_, '_> {
    pub fn text(&mut self, style: TextStyle, text: impl Into<String>) -> EntityCommands<'_> {
        self.text_in(style.colour(&self.look), style, text)
    }

    pub fn text_in(
        &mut self,
        ink: Color,
        style: TextStyle,
        text: impl Into<String>,
    ) -> EntityCommands<'_> {
        let font = style.font(&self.look);
        // The font draws a backtick as an accent on its neighbour.
        let text = text.into().replace('`', "‘");
        self.spawn((Text::new(text), font, TextColor(ink), Ink(ink), Label))
    }

    /// One line of text in a box of this width. `extra` goes on the text.
    pub fn cell(
        &mut self,
        width: f32,
        side: JustifyContent,
        style: TextStyle,
        text: impl Into<String>,
        extra: impl Bundle,
    ) {
        let node = Node {
            width: px(width),
            justify_content: side,
            overflow: Overflow::clip(),
            ..default()
        };
        self.group(node, |ui| {
            ui.text(style, text).insert((TextLayout::no_wrap(), extra));
        });
    }

    /// A quiet name on the left and its value on the right. `extra` goes on the value.
    pub fn figure(
        &mut self,
        name: &str,
        style: TextStyle,
        value: impl Into<String>,
        extra: impl Bundle,
    ) {
        self.group(Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) }, |ui| {
            let name_style =
                if style == TextStyle::Small { TextStyle::Note } else { TextStyle::Body };
            ui.text_in(*ui.look.faint_text, name_style, name).insert(TextLayout::no_wrap());
            ui.text(style, value).insert(TextLayout::justify(Justify::Right)).insert(extra);
        });
    }

    /// A track with a bar in it. `extra` goes on the bar, whose width is the part filled.
    pub fn meter(&mut self, colour: Color, part: f32, extra: impl Bundle) -> EntityCommands<'_> {
        let bar = Node { height: px(5), border_radius: self.look.corners(3.0), ..default() };
        self.group((bar.clone(), BackgroundColor(*self.look.surface)), |ui| {
            ui.spawn((
                Node { width: percent(part * 100.0), ..bar },
                BackgroundColor(colour),
                extra,
            ));
        })
    }
}
