//! Faceted rock with crystals in it, among stalagmites and glowing clusters.

use bevy::color::Mix;

use super::{
    pen::Pen,
    world_art::{WallCell, WorldArt},
};
use crate::theme::Hex;

pub(super) const ART: WorldArt = WorldArt {
    wall,
    floor_detail,
    props: &[crystals, crystals, stalagmites, stalagmites, sparkles],
};

fn wall(pen: &mut Pen, cell: WallCell) {
    let (inks, [left, top, right, bottom]) = (pen.inks, cell.face(0.07));
    let peak = [pen.between(-0.2, 0.2), pen.between(-0.2, 0.08)];
    let (along_top, along_side) = (pen.between(0.0, right), pen.between(top, -0.05));
    pen.polygon(&[[left, top], [along_top, top], peak, [left, 0.08]], inks.wall_light);
    let shade = Hex(cell.colour.mix(&inks.wall_shade, 0.55));
    pen.polygon(&[[right, along_side], [right, bottom], [-0.15, bottom], peak], shade);
    if pen.happens(0.3) {
        let ink = pen.pick(&[inks.plant, inks.bloom]);
        pen.spire([-0.07, 0.18], 0.07, [-0.16, -0.1], [inks.glow, ink]);
        pen.spire([0.05, 0.2], 0.1, [0.1, -0.22], [ink, ink]);
    }
}

fn floor_detail(pen: &mut Pen) {
    let ink = pen.inks.floor_detail;
    pen.polygon(&[[-0.22, 0.06], [-0.14, -0.07], [0.0, -0.04], [0.02, 0.06]], ink);
    pen.polygon(&[[0.09, 0.14], [0.14, 0.05], [0.23, 0.14]], ink);
}

fn crystals(pen: &mut Pen) {
    let inks = pen.inks;
    let ink = pen.pick(&[inks.plant, inks.plant, inks.bloom]);
    let shade = Hex(ink.mix(&inks.stone_shade, 0.45));
    pen.halo([0.0, -0.5], 0.9, ink);
    for (foot, lean, height) in [(-0.2, -0.45, 0.7), (0.2, 0.5, 0.6), (0.0, 0.05, 1.2)] {
        let point = |across: f32, up: f32| [foot + across + lean * up * height, -up * height];
        let [shoulder, tip] = [point(0.17, 0.75), point(0.0, 1.0)];
        pen.polygon(&[point(-0.11, 0.0), point(-0.17, 0.75), tip, shoulder, point(0.11, 0.0)], ink);
        pen.polygon(&[point(0.02, 0.0), tip, shoulder, point(0.11, 0.0)], shade);
    }
    pen.oval([0.0, 0.0], [0.42, 0.1], inks.stone_shade);
    pen.star([-0.04, -0.88], 4, [0.14, 0.035], inks.glow);
}

fn stalagmites(pen: &mut Pen) {
    let faces = [pen.inks.stone, pen.inks.stone_shade];
    for (x, least, most) in [(-0.38, 0.45, 0.9), (0.4, 0.35, 0.8), (0.0, 1.0, 1.5)] {
        let height = pen.between(least, most);
        pen.spire([x, 0.0], 0.14 + 0.12 * height, [x - 0.03, -height], faces);
    }
}

fn sparkles(pen: &mut Pen) {
    for (x, radius) in [(-0.36, 0.1), (0.05, 0.15), (0.42, 0.08)] {
        let y = -pen.between(0.15, 1.1);
        pen.star([x, y], 4, [radius, radius * 0.28], pen.inks.plant_shade);
    }
}
