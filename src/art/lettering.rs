//! Lines of text as pixels, for pictures that are made without Bevy's text.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont, point};
use bevy::prelude::*;

/// It stands for a letter that the font lacks. Noto Sans has Latin, Greek and Cyrillic.
const UNKNOWN_LETTER: char = '?';
const ELLIPSIS: char = '…';

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(notosans::BOLD_TTF).expect("a test letters with the font")
});

/// One line of text, at one size.
pub(crate) struct Lettering {
    glyphs: Vec<GlyphId>,
    /// Of a line, in pixels.
    height: f32,
}

impl Lettering {
    /// Symbols that the font lacks, such as emoji, are left out.
    pub fn new(text: &str, height: f32) -> Self {
        let glyph = |letter: char| match FONT.glyph_id(letter) {
            _ if letter.is_whitespace() => Some(FONT.glyph_id(' ')),
            GlyphId(0) => letter.is_alphanumeric().then(|| FONT.glyph_id(UNKNOWN_LETTER)),
            known => Some(known),
        };
        Self { glyphs: text.chars().filter_map(glyph).collect(), height }
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|&glyph| self.advance(glyph)).sum()
    }

    /// No wider than this, with an ellipsis if some is left out.
    pub fn shortened(mut self, most: f32) -> Self {
        if self.width() > most {
            let ellipsis = FONT.glyph_id(ELLIPSIS);
            let mut width = self.advance(ellipsis);
            let fitting = self.glyphs.iter().take_while(|&&glyph| {
                width += self.advance(glyph);
                width <= most
            });
            self.glyphs = fitting.copied().chain([ellipsis]).collect();
        }
        self
    }

    /// Calls `paint` with each pixel and how much of it is covered. `start` is on the baseline.
    pub fn draw(&self, mut start: Vec2, mut paint: impl FnMut(IVec2, f32)) {
        for &glyph in &self.glyphs {
            let placed = glyph.with_scale_and_position(self.height, point(start.x, start.y));
            if let Some(outline) = FONT.outline_glyph(placed) {
                let corner = outline.px_bounds().min;
                let corner = Vec2::new(corner.x, corner.y).as_ivec2();
                outline.draw(|x, y, cover| paint(corner + uvec2(x, y).as_ivec2(), cover.min(1.0)));
            }
            start.x += self.advance(glyph);
        }
    }

    fn advance(&self, glyph: GlyphId) -> f32 {
        FONT.as_scaled(self.height).h_advance(glyph)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<GlyphId> {
        Lettering::new(text, 20.0).glyphs
    }

    #[test]
    fn three_alphabets_are_lettered_and_others_leave_a_mark() {
        let names = "Łucja Zoë Việt Σοφία Зоя Їжак";
        assert_eq!(glyphs(names).len(), names.chars().count());
        assert!(!glyphs(names).contains(&glyphs("?")[0]));
        assert_eq!(glyphs("Li蛇🐍\u{fe0f}"), glyphs("Li?"));
    }

    #[test]
    fn a_long_line_ends_in_an_ellipsis() {
        let line = Lettering::new(&"W".repeat(40), 20.0).shortened(100.0);
        assert!((80.0..=100.0).contains(&line.width()));
        assert_eq!(line.glyphs.last(), glyphs("…").last());
        assert_eq!(Lettering::new("Ann", 20.0).shortened(100.0).glyphs, glyphs("Ann"));
    }
}
