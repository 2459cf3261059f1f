//! What stands around a board, and all over a map.

use bevy::prelude::*;

use super::{pen::Pen, worlds::art_of};
use crate::{
    art::{Canvas, FRAME, Picture},
    rules::Biome,
    theme::{Palette, Scenery},
};

/// What a prop covers, from its foot.
const PROP: Rect = Rect { min: vec2(-0.7, -1.45), max: vec2(0.7, 0.1) };
/// Between the sites of props, and between those of patches.
const PROP_SPACING: Vec2 = vec2(1.9, 1.5);
const PATCH_SPACING: Vec2 = vec2(7.0, 3.5);
/// Around a board of more cells a side than this, props grow with it.
const USUAL_SIDE: f32 = 17.0;

/// A part of a world's ground, with no end.
#[derive(Clone, Copy)]
pub(super) struct Landscape<'a> {
    pub inks: &'a Scenery,
    pub view: Rect,
    /// A row of props stands on this point.
    pub origin: Vec2,
    /// Of a prop, in cells.
    pub size: f32,
    /// The share of sites that have a prop.
    pub density: f32,
}

impl<'a> Landscape<'a> {
    pub fn new(inks: &'a Scenery, view: Rect) -> Self {
        Self { inks, view, origin: Vec2::ZERO, size: 1.0, density: 0.6 }
    }

    /// With a chequer of whole cells, like a board's.
    pub fn draw_floor(&self, canvas: &mut Canvas, palette: &Palette) {
        let [plain, check] =
            [palette.board, palette.check].map(|it| it.mix(&self.inks.ground, 0.4));
        canvas.rect(self.view, plain);
        let IRect { min, max } = self.view.inflate(1.0).as_irect();
        for cell in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| ivec2(x, y))) {
            let square =
                Rect::from_corners(cell.as_vec2(), cell.as_vec2() + 1.0).intersect(self.view);
            if cell.element_sum() % 2 != 0 && !square.is_empty() {
                canvas.rect(square, check);
            }
        }
    }

    pub fn draw_patches(&self, canvas: &mut Canvas) {
        self.at_each_site(canvas, PATCH_SPACING, |pen| {
            let (x, y, width) =
                (pen.between(-2.0, 2.0), pen.between(-0.8, 0.8), pen.between(1.2, 2.2));
            if pen.happens(0.7) {
                pen.oval([x, y], [width, width * 0.28], pen.inks.patch);
                pen.oval(
                    [x + width * 0.6, y + width * 0.2],
                    [width * 0.6, width * 0.18],
                    pen.inks.patch,
                );
            }
        });
    }

    /// `is_free` is asked about the area that each would cover.
    pub fn draw_props(&self, canvas: &mut Canvas, is_free: impl Fn(Rect) -> bool) {
        self.at_each_site(canvas, PROP_SPACING, |pen| {
            let shift = vec2(pen.between(-0.35, 0.35), pen.between(-0.12, 0.12));
            pen.origin += shift * pen.size;
            pen.size *= pen.between(0.8, 1.05);
            let [min, max] = [PROP.min, PROP.max].map(|corner| pen.origin + corner * pen.size);
            if pen.happens(self.density) && is_free(Rect { min, max }) {
                pen.pick(art_of(self.inks.biome).props)(pen);
            }
        });
    }

    /// From the back to the front. Every other row is shifted by half a space.
    fn at_each_site(&self, canvas: &mut Canvas, spacing: Vec2, draw: impl Fn(&mut Pen)) {
        let spacing = spacing * self.size;
        let site_at = |point: Vec2| ((point - self.origin) / spacing).floor().as_ivec2();
        let (min, max) = (site_at(self.view.min) - 1, site_at(self.view.max) + 2);
        canvas.clipped(self.view, |canvas| {
            for site in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| ivec2(x, y))) {
                let shift = Vec2::X * site.y.rem_euclid(2) as f32 / 2.0;
                let mut pen = Pen::new(
                    canvas,
                    self.inks,
                    site,
                    self.origin + (site.as_vec2() + shift) * spacing,
                );
                pen.size = self.size;
                draw(&mut pen);
            }
        });
    }
}

/// On a world's bare ground, and clear of the board. Other palettes have none.
pub(crate) fn draw_surroundings(canvas: &mut Canvas, view: Rect, board: Rect, palette: &Palette) {
    let Some(inks) = &palette.scenery else { return };
    let board = board.inflate(FRAME);
    let room = (view.max - board.max).max(board.min - view.min).y;
    // Where there is little room, smaller props are better than halves of them.
    let size = (board.size().max_element() / USUAL_SIDE).max(0.6);
    let size = (room / 1.9).clamp(0.5 * size, size);
    let land = Landscape { size, density: 0.75, ..Landscape::new(inks, view) };
    land.draw_patches(canvas);
    let above = Landscape { origin: board.min - Vec2::Y * 0.25 * size, ..land };
    above.draw_props(canvas, |prop| prop.max.y < board.max.y && prop.intersect(board).is_empty());
    let below = Landscape { origin: board.max + Vec2::Y * 1.7 * size, ..land };
    below.draw_props(canvas, |prop| prop.min.y > board.max.y);
}

/// A small landscape, by which a world is known.
pub(crate) fn vignette(biome: Biome, palette: &Palette, size: UVec2) -> Picture {
    let (inks, room) = (palette.scenery_for(biome), size.max(UVec2::ONE).as_vec2());
    let view = Rect::from_center_size(vec2(0.0, -0.72), room / room.y * 2.0);
    Picture::of(view, size, |canvas| {
        canvas.rect(view.inflate(1.0), palette.board.mix(&inks.ground, 0.6));
        let props = art_of(biome).props;
        let reach = (view.half_size().x / 1.4).round() as i32;
        for place in -reach..=reach {
            let mut pen = Pen::new(canvas, &inks, IVec2::X * place, Vec2::X * place as f32 * 1.4);
            props[(2 * place).rem_euclid(props.len() as i32) as usize](&mut pen);
        }
    })
}
