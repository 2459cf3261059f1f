//! Clipped hedges on a lawn, among trees, flowers and fences.

use super::{
    pen::Pen,
    world_art::{WallCell, WorldArt},
};

pub(super) const ART: WorldArt =
    WorldArt { wall, floor_detail, props: &[tree, tree, bush, flowers, flowers, fence, grass] };

fn wall(pen: &mut Pen, cell: WallCell) {
    let (inks, [left, top, right, bottom]) = (pen.inks, cell.face(0.06));
    for (across, down) in [(0.24, 0.24), (0.76, 0.3), (0.3, 0.74), (0.76, 0.78)] {
        let x = left + (right - left) * across + pen.between(-0.05, 0.05);
        let y = top + (bottom - top) * down + pen.between(-0.04, 0.04);
        let radius = pen.between(0.13, 0.17);
        pen.disc([x + 0.01, y + 0.04], radius, inks.wall_shade);
        pen.disc([x - 0.01, y - 0.025], radius, inks.wall_light);
        pen.disc([x + 0.005, y + 0.01], radius, cell.colour);
    }
    if pen.happens(0.3) {
        let at = [pen.between(-0.25, 0.25), pen.between(-0.25, 0.12)];
        pen.star(at, 5, [0.075, 0.045], inks.stone);
    }
}

fn floor_detail(pen: &mut Pen) {
    pen.tuft([0.0, 0.1], 0.22, pen.inks.floor_detail);
}

fn tree(pen: &mut Pen) {
    let inks = pen.inks;
    pen.shadow(0.55);
    pen.block([-0.1, -0.7], [0.1, 0.02], 0.04, inks.stone_shade);
    let crown = [([-0.34, -0.82], 0.36), ([0.34, -0.82], 0.36), ([0.0, -1.12], 0.46)];
    crown.into_iter().for_each(|(at, radius)| pen.disc(at, radius, inks.plant_shade));
    for ([x, y], radius) in crown {
        pen.disc([x - 0.05, y - 0.07], radius - 0.08, inks.plant);
    }
    if pen.happens(0.5) {
        for at in [[-0.38, -0.88], [-0.08, -1.3], [0.14, -1.02], [0.38, -0.82], [-0.1, -0.8]] {
            pen.disc(at, 0.055, inks.bloom);
        }
    }
}

fn bush(pen: &mut Pen) {
    pen.shadow(0.55);
    for ([x, y], radius) in [([-0.27, -0.22], 0.25), ([0.28, -0.2], 0.23), ([0.0, -0.33], 0.34)] {
        pen.disc([x, y], radius, pen.inks.plant_shade);
        pen.disc([x - 0.03, y - 0.05], radius - 0.07, pen.inks.plant);
    }
}

fn flowers(pen: &mut Pen) {
    let inks = pen.inks;
    let petals = pen.pick(&[inks.bloom, inks.stone]);
    for x in [-0.36, 0.0, 0.36] {
        let top = [x * 1.15, -pen.between(0.35, 0.7)];
        pen.line(&[[x + 0.13, -0.2], [x, 0.0], top], 0.05, inks.plant_shade);
        for [across, down] in
            [[0.0, -0.1], [0.1, -0.03], [0.06, 0.08], [-0.06, 0.08], [-0.1, -0.03]]
        {
            pen.disc([top[0] + across, top[1] + down], 0.07, petals);
        }
        pen.disc(top, 0.06, inks.glow);
    }
}

fn fence(pen: &mut Pen) {
    let paint = pen.inks.stone;
    pen.shadow(0.7);
    for y in [-0.18, -0.42] {
        pen.line(&[[-0.68, y], [0.68, y]], 0.07, paint);
    }
    for x in [-0.51, -0.17, 0.17, 0.51] {
        let [left, right] = [x - 0.09, x + 0.09];
        pen.polygon(&[[left, 0.0], [left, -0.58], [x, -0.72], [right, -0.58], [right, 0.0]], paint);
    }
}

fn grass(pen: &mut Pen) {
    pen.tuft([-0.25, -0.2], 0.3, pen.inks.plant);
    pen.tuft([0.22, 0.0], 0.36, pen.inks.plant);
}
