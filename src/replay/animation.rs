//! A replay as an animated GIF, drawn on the CPU.

use std::{
    io::{self, Write},
    ops::ControlFlow,
};

use bevy::{platform::collections::HashMap, prelude::*};

use super::{GifCaption, Replay, ReplayError, caption};
use crate::{
    art::{self, Picture, Scene},
    levels,
    rules::{Mode, Simulation},
    theme::{Palette, Theme},
};

const LONGER_SIDE: f32 = 480.0;
/// In cells.
const SCENERY_MARGIN: f32 = 1.5;
/// A longer game is shown faster, with several steps to a frame.
const MOST_FRAMES: u64 = 1200;
/// In hundredths of a second.
const FAST_DELAY: u16 = 5;
const LAST_DELAY: u16 = 200;
/// The colour number of a pixel that stays as it was.
const UNCHANGED: u8 = 255;

impl Replay {
    /// Writes the game as a GIF about 480 pixels across, with 1,200 frames at most. A caption
    /// below the board has the game's name, the player and the score. With no theme it takes its
    /// mode's own. `progress` is as for [`check`](Self::check).
    pub fn write_gif(
        &self,
        out: impl Write,
        theme: Option<Theme>,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), ReplayError> {
        self.write_captioned_gif(out, theme, &GifCaption::of(self, &default()), progress)
    }

    /// As [`write_gif`](Self::write_gif), in the caller's words.
    pub(crate) fn write_captioned_gif(
        &self,
        out: impl Write,
        theme: Option<Theme>,
        caption: &GifCaption,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), ReplayError> {
        let theme = theme.unwrap_or(Theme::for_mode(Mode::of(&self.setup().rules)));
        let palette = theme.palette_in(levels::biome_of(self.setup())).clone();
        let palette = &palette.seated(self.header.roster.looks());
        let mut game = Simulation::new(self.setup().clone())?;
        let board = art::bounds(self.setup().rules.size);
        let view = board.inflate(if palette.scenery.is_some() { SCENERY_MARGIN } else { 1.0 });
        let cell = (LONGER_SIDE / view.size().max_element()).floor();
        let dots = f32::from(art::DOTS);
        let cell = if cell >= 2.0 * dots { (cell / dots).round() * dots } else { cell };
        // A narrow board stands in the middle of a picture that is wide enough for its caption.
        let board_size = (view.size() * cell).as_uvec2().max(uvec2(caption::LEAST_WIDTH, 0));
        let ground = Rect::from_center_size(view.center(), board_size.as_vec2() / cell + 1.0);
        let size = board_size + uvec2(0, caption::HEIGHT);

        let mut inks = Inks::of(palette, self.setup().snake_count());
        let mut encoder =
            gif::Encoder::new(out, size.x as u16, size.y as u16, inks.colours.as_flattened())
                .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

        let stride = self.summary().steps.div_ceil(MOST_FRAMES - 1).max(1);
        let mut shown = vec![UNCHANGED; size.element_product() as usize];
        let (mut strip, mut scores_in_strip) = (Vec::new(), Vec::new());
        let ground = Picture::of(view, board_size, |canvas| {
            art::draw_ground(canvas, ground, palette);
            art::scenery::draw_surroundings(canvas, ground.inflate(-0.5), board, palette);
        });
        loop {
            let now = game.view().progress();
            if progress(now.steps).is_break() {
                return Err(ReplayError::Cancelled);
            }
            let mut picture = ground.clone();
            picture.draw(|canvas| {
                art::draw_game(canvas, &Scene::new(game.view(), palette, &default()));
            });
            let scores = Vec::from_iter(game.view().snakes().map(|snake| snake.score()));
            if scores != scores_in_strip {
                strip = caption.to_rgba(&scores, size.x, palette);
                scores_in_strip = scores;
            }
            let step_delay = (now.step_time.as_secs_f32() * 100.0).round() as u16;
            let is_last = (0..stride).take_while(|_| self.advance(&mut game)).count() == 0;

            let mut rgba = picture.to_rgba();
            rgba.extend(&strip);
            let pixels = inks.changes(&rgba, &mut shown);
            let mut frame = gif::Frame::from_indexed_pixels(
                size.x as u16,
                size.y as u16,
                pixels,
                Some(UNCHANGED),
            );
            frame.dispose = gif::DisposalMethod::Keep;
            frame.delay = if is_last {
                LAST_DELAY
            } else if stride > 1 {
                FAST_DELAY
            } else {
                step_delay
            };
            encoder.write_frame(&frame).map_err(io::Error::other)?;
            if is_last {
                return Ok(encoder.into_inner().map_err(io::Error::other)?.flush()?);
            }
        }
    }
}

/// One palette for all frames: the theme's colours, and the blends that edges and shading make.
struct Inks {
    colours: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
}

impl Inks {
    fn of(palette: &Palette, snakes: usize) -> Self {
        let blend = |from: Color, to: Color, steps: u8| {
            let (from, to) = (from.to_linear(), to.to_linear());
            (0..=steps).map(move |step| from.mix(&to, f32::from(step) / f32::from(steps)))
        };
        let mut colours: Vec<LinearRgba> = Vec::new();
        colours.extend([palette.check, palette.pupil].map(|colour| colour.to_linear()));
        for piece in [palette.wall, palette.food, palette.leaf, palette.bonus, palette.text] {
            colours.extend(blend(*palette.board, *piece, 7));
        }
        for piece in palette.portals.into_iter().chain([palette.poison]) {
            colours.extend(blend(*palette.board, *piece, 3).skip(1));
        }
        colours.extend(blend(*palette.background, *palette.wall, 4));
        colours.extend(blend(*palette.board, Color::BLACK, 5));
        colours.extend(blend(*palette.food, Color::WHITE, 5));
        colours.extend(blend(*palette.surface, *palette.text, 13));
        colours.extend(blend(*palette.surface, *palette.accent, 9));
        let mut shades = [28, 10, 10, 10];
        if let Some(scenery) = palette.scenery {
            // Its colours take the place of some of the snakes' shades.
            shades = [12, 3, 3, 3];
            colours.extend(scenery.colours().map(|colour| colour.to_linear()));
            for ink in [scenery.wall_shade, scenery.wall_light] {
                colours.extend(blend(*palette.wall, *ink, 3).skip(1));
            }
            for ink in [*scenery.plant, *scenery.stone, *scenery.bloom, Color::BLACK] {
                colours.extend(blend(*scenery.ground, ink, 5).skip(1).take(4));
            }
        }
        for seat in 0..snakes.max(shades.len()) {
            // With more snakes, each has fewer colours.
            let [along, head, tail] =
                if snakes > shades.len() { [3, 4, 3] } else { [shades[seat], 10, 8] };
            let skin = palette.skin(seat);
            colours.extend(blend(*skin.head, *skin.tail, along));
            colours.extend(blend(*skin.head, *palette.board, head));
            colours.extend(blend(*skin.tail, *palette.board, tail));
            colours.extend(blend(*skin.head, *palette.eye, 3));
        }
        let rgb = |colour| Srgba::from(colour).to_u8_array_no_alpha();
        let mut colours: Vec<[u8; 3]> = colours.into_iter().map(rgb).collect();
        debug_assert!(colours.len() <= usize::from(UNCHANGED), "a GIF has no more");
        colours.resize(usize::from(UNCHANGED) + 1, colours[0]);
        Self { colours, nearest: HashMap::new() }
    }

    /// The colour numbers of the pixels that differ from those `shown`, which it updates.
    fn changes(&mut self, rgba: &[u8], shown: &mut [u8]) -> Vec<u8> {
        let mut last = None;
        let pixels = rgba.as_chunks().0.iter().zip(shown).map(|(&[red, green, blue, _], shown)| {
            let colour = [red, green, blue];
            let known = last.filter(|&(before, _)| before == colour).map(|(_, ink)| ink);
            let ink = known.unwrap_or_else(|| self.number(colour));
            last = Some((colour, ink));
            if std::mem::replace(shown, ink) == ink { UNCHANGED } else { ink }
        });
        pixels.collect()
    }

    fn number(&mut self, colour: [u8; 3]) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let distance = |&ink: &u8| -> u32 {
                let channels = self.colours[usize::from(ink)].into_iter().zip(colour);
                channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
            };
            (0..UNCHANGED).min_by_key(distance).unwrap_or_default()
        })
    }
}
