//! Paints a canvas into pixels on the CPU.

use bevy::{math::I64Vec2, prelude::*};

use super::{
    Canvas,
    canvas::{Vertex, coverage},
};

/// Corners snap to this fraction of a pixel, so that shared edges are decided exactly.
const SUBPIXELS: i64 = 256;

/// Pixels, row by row.
#[derive(Clone)]
pub(crate) struct Picture {
    pub size: UVec2,
    /// Linear light with premultiplied alpha, blended as the GPU does.
    pixels: Vec<Vec4>,
    /// The point of the drawing at the top left.
    origin: Vec2,
    pixels_per_cell: f32,
}

impl Picture {
    /// The `view` of a drawing, as large as fits, on a clear ground.
    pub fn of(view: Rect, size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Self {
        let size = size.max(UVec2::ONE);
        let fit = (size.as_vec2() / view.size()).min_element();
        // Cells of whole pixels keep hard edges even.
        let pixels_per_cell = if fit >= 4.0 { fit.floor() } else { fit };
        let corner = view.center() * pixels_per_cell - size.as_vec2() / 2.0;
        let origin = corner.round() / pixels_per_cell;
        let pixels = vec![Vec4::ZERO; size.element_product() as usize];
        let mut picture = Self { size, pixels, origin, pixels_per_cell };
        picture.draw(draw);
        picture
    }

    /// The size of a view that gets this many pixels to a cell. It is a little less than fits, or
    /// rounding could cost each cell a pixel.
    pub(super) fn view_size(size: Vec2, pixels_per_cell: f32) -> Vec2 {
        size / (pixels_per_cell + 0.01)
    }

    /// Paints over what is there.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas::new(self.pixels_per_cell);
        draw(&mut canvas);
        for triangle in &canvas.triangles {
            self.fill(triangle.map(|index| canvas.vertices[index as usize]));
        }
    }

    /// Four bytes of sRGB and alpha for each pixel.
    pub fn to_rgba(&self) -> Vec<u8> {
        // Most pixels are like the one before, and the conversion is slow.
        let mut last = (Vec4::ZERO, [0; 4]);
        let convert = |&pixel: &Vec4| {
            if pixel != last.0 {
                let straight = (pixel.truncate() / pixel.w.max(f32::EPSILON)).extend(pixel.w);
                last = (pixel, Srgba::from(LinearRgba::from_vec4(straight)).to_u8_array());
            }
            last.1
        };
        self.pixels.iter().flat_map(convert).collect()
    }

    fn fill(&mut self, mut corners: [Vertex; 3]) {
        let scale = self.pixels_per_cell * SUBPIXELS as f32;
        let mut points = corners.map(|it| ((it.at - self.origin) * scale).round().as_i64vec2());
        let area = (points[1] - points[0]).perp_dot(points[2] - points[0]);
        if area == 0 {
            return;
        }
        if area < 0 {
            points.swap(1, 2);
            corners.swap(1, 2);
        }
        let [a, b, c] = points;
        let edges = [(b, c - b), (c, a - c), (a, b - a)];
        // A pixel on an edge belongs to just one of the two triangles that share it.
        let least = edges.map(|(_, along)| i64::from((along.y, -along.x) > (0, 0)));
        let colours = corners.map(|corner| corner.colour.to_vec4() / area.abs() as f32);
        let masks = corners.map(|corner| corner.mask / area.abs() as f32);
        let is_masked = corners.iter().any(|corner| corner.mask != Vec2::ONE);
        let is_flat = corners.iter().all(|corner| corner.colour == corners[0].colour);

        let min = (a.min(b).min(c) / SUBPIXELS).max(I64Vec2::ZERO);
        let max = (a.max(b).max(c) / SUBPIXELS).min(self.size.as_i64vec2() - 1);
        for y in min.y..=max.y {
            for x in min.x..=max.x {
                let point = I64Vec2::new(x, y) * SUBPIXELS + SUBPIXELS / 2;
                let weights = edges.map(|(from, along)| along.perp_dot(point - from));
                if weights[0] < least[0] || weights[1] < least[1] || weights[2] < least[2] {
                    continue;
                }
                let mut colour: Vec4 = match is_flat {
                    true => corners[0].colour.to_vec4(),
                    false => (0..3).map(|corner| colours[corner] * weights[corner] as f32).sum(),
                };
                if is_masked {
                    colour.w *= coverage((0..3).map(|at| masks[at] * weights[at] as f32).sum());
                }
                let pixel = &mut self.pixels[(y * i64::from(self.size.x) + x) as usize];
                *pixel = *pixel * (1.0 - colour.w) + colour.with_w(1.0) * colour.w;
            }
        }
    }
}
