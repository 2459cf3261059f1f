//! The strip below a GIF's board: the game and the player on the left, and on the right the score
//! and our name.

use bevy::prelude::*;

use super::{GameKind, Replay};
use crate::{
    art::Lettering,
    levels,
    locale::{Catalogue, phrase},
    theme::{Hex, Palette},
};

/// In pixels, like the rest.
pub(super) const HEIGHT: u32 = 64;
pub(super) const LEAST_WIDTH: u32 = 360;
const MARGIN: f32 = 16.0;
const UPPER_BASELINE: f32 = 29.0;
const LOWER_BASELINE: f32 = 52.0;
const SCORE_SIZE: f32 = 36.0;
const GAME_SIZE: f32 = 27.0;
const SMALL_SIZE: f32 = 21.0;
/// The part of the width that scores may take before they are made smaller.
const MOST_FOR_SCORES: f32 = 0.6;

/// The words on a GIF. Either may be empty.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct GifCaption {
    game: String,
    player: String,
}

impl GifCaption {
    pub fn of(replay: &Replay, catalogue: &Catalogue) -> Self {
        let setup = replay.setup();
        let game = match replay.header.kind {
            GameKind::Daily(day) => phrase!("gif-daily", date = day),
            _ if setup.snake_count() > 1 => phrase!("versus"),
            _ if !setup.level.name.is_empty() => levels::shown_name(&setup.level.name),
            _ => setup.rules.name(),
        };
        // A caption is lettered in our own font alone.
        let has_letters = catalogue.language().system_scripts().is_empty();
        let game = if has_letters { catalogue.format(&game) } else { game.to_string() };
        Self { game, player: replay.player().to_owned() }
    }

    /// Four bytes of sRGB and alpha for each pixel of the strip. There is a score for each seat.
    pub(super) fn to_rgba(&self, scores: &[u64], width: u32, palette: &Palette) -> Vec<u8> {
        let mut strip = Strip::new(width, palette.surface);
        let right = width as f32 - MARGIN;

        let line = |size| Vec::from_iter(score_line(scores, size, palette));
        let width_of = |line: &[(Lettering, Hex)]| line.iter().map(|it| it.0.width()).sum::<f32>();
        let fit = (MOST_FOR_SCORES * width as f32 / width_of(&line(SCORE_SIZE))).min(1.0);
        let line = line(SCORE_SIZE * fit);
        let scores_start = right - width_of(&line);
        let mut x = scores_start;
        for (lettering, ink) in &line {
            strip.write(lettering, vec2(x, UPPER_BASELINE), *ink);
            x += lettering.width();
        }
        let game = Lettering::new(&self.game, GAME_SIZE).shortened(scores_start - 2.0 * MARGIN);
        strip.write(&game, vec2(MARGIN, UPPER_BASELINE), palette.text);

        let brand = Lettering::new("Copperhead", SMALL_SIZE);
        let brand_start = right - brand.width();
        strip.write(&brand, vec2(brand_start, LOWER_BASELINE), palette.accent);
        let player = Lettering::new(&self.player, SMALL_SIZE).shortened(brand_start - 2.0 * MARGIN);
        strip.write(&player, vec2(MARGIN, LOWER_BASELINE), palette.text);
        strip.pixels.into_flattened()
    }
}

/// "12", or "3 : 5" with each in its snake's colour.
fn score_line(
    scores: &[u64],
    size: f32,
    palette: &Palette,
) -> impl Iterator<Item = (Lettering, Hex)> {
    let parts = scores.iter().enumerate().flat_map(move |(seat, score)| {
        let ink = if scores.len() > 1 { palette.skin(seat).head } else { palette.text };
        [(" : ".to_owned(), palette.text), (score.to_string(), ink)]
    });
    parts.skip(1).map(move |(text, ink)| (Lettering::new(&text, size), ink))
}

struct Strip {
    size: IVec2,
    pixels: Vec<[u8; 4]>,
}

impl Strip {
    fn new(width: u32, paper: Hex) -> Self {
        let pixels = vec![paper.to_srgba().to_u8_array(); (width * HEIGHT) as usize];
        Self { size: uvec2(width, HEIGHT).as_ivec2(), pixels }
    }

    fn write(&mut self, lettering: &Lettering, start: Vec2, ink: Hex) {
        let ink = ink.to_srgba();
        lettering.draw(start, |at, cover| {
            if at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all() {
                let pixel = &mut self.pixels[(at.y * self.size.x + at.x) as usize];
                *pixel = Srgba::from_u8_array(*pixel).mix(&ink, cover).to_u8_array();
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::{
        replay::Recorder,
        rules::{Direction, Mode, Setup},
        theme::Theme,
    };

    #[test]
    fn a_game_is_named_by_its_day_its_level_or_its_rules() {
        let unplayed = |setup| Recorder::new(setup).unwrap().finish();
        let mut setup = Setup::new(Mode::Arcade.rules(), 1);
        setup.rules.twists = "poison".parse().unwrap();
        assert_eq!(GifCaption::of(&unplayed(setup), &default()).game, "Arcade + Poison");
        let mut replay = unplayed(levels::mazes()[0].setup(1));
        assert_eq!(GifCaption::of(&replay, &default()).game, "Box");
        replay.header.kind = GameKind::Daily("2027-01-02".parse().unwrap());
        assert_eq!(GifCaption::of(&replay, &default()).game, "Daily game, 2027-01-02");
    }

    #[test]
    fn the_caption_is_below_the_board_and_changes_with_the_score() {
        let text = b"version: 2\n.>.*....\n........";
        let level = levels::LevelFile::parse(text, levels::Format::Own).unwrap();
        let mut game = Recorder::new(level.setup(1)).unwrap();
        (0..2).for_each(|_| game.step(&[Direction::Right]));
        let replay = game.finish();
        // Each frame's board and strip, and the colour number of what is unchanged.
        let frames = |player: &str| {
            let (caption, mut gif) =
                (GifCaption { player: player.into(), ..default() }, Vec::new());
            let theme = Some(Theme::Meadow);
            replay
                .write_captioned_gif(&mut gif, theme, &caption, |_| ControlFlow::Continue(()))
                .unwrap();
            let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter().map(Result::unwrap);
            Vec::from_iter(frames.map(|frame| {
                let mut board = frame.buffer.to_vec();
                let strip =
                    board.split_off(board.len() - usize::from(frame.width) * HEIGHT as usize);
                (board, strip, frame.transparent.unwrap())
            }))
        };
        let (ann, zoya) = (frames("Ann"), frames("Зоя"));
        assert!(ann[0].0 == zoya[0].0 && ann[0].1 != zoya[0].1);
        let changes = ann.iter().map(|(_, strip, same)| strip.iter().any(|ink| ink != same));
        assert_eq!(Vec::from_iter(changes), [true, false, true]);
    }
}
