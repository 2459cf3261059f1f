//! Riveted plate on a tread floor, among gears, pipes and furnaces.

use bevy::math::Vec2;

use super::{
    pen::Pen,
    world_art::{WallCell, WorldArt},
};

pub(super) const ART: WorldArt = WorldArt {
    wall,
    floor_detail,
    props: &[gears, sparks, furnace, sparks, pipe, grate, ingots, gears, grate],
};

fn wall(pen: &mut Pen, cell: WallCell) {
    let (inks, [left, top, right, bottom]) = (pen.inks, cell.face(0.0));
    if cell.right {
        pen.line(&[[0.48, top + 0.02], [0.48, bottom - 0.02]], 0.04, inks.wall_shade);
    }
    if cell.down {
        pen.line(&[[left + 0.02, 0.48], [right - 0.02, 0.48]], 0.04, inks.wall_shade);
    }
    if pen.happens(0.25) {
        for y in [-0.18, -0.06, 0.06] {
            pen.line(&[[-0.13, y], [0.13, y]], 0.05, inks.wall_shade);
        }
    }
    for (x, y) in
        [left + 0.15, right - 0.16].into_iter().flat_map(|x| [(x, top + 0.15), (x, bottom - 0.15)])
    {
        pen.disc([x + 0.012, y + 0.02], 0.06, inks.wall_shade);
        pen.disc([x, y], 0.048, inks.wall_light);
    }
}

fn floor_detail(pen: &mut Pen) {
    for x in [-0.16, 0.0, 0.16] {
        pen.line(&[[x - 0.06, 0.08], [x + 0.06, -0.08]], 0.045, pen.inks.floor_detail);
    }
}

fn gears(pen: &mut Pen) {
    let inks = pen.inks;
    let wheels = [([0.42, -0.95], 0.22, 6_u8, inks.plant), ([-0.14, -0.52], 0.42, 9, inks.stone)];
    for (middle, radius, teeth, ink) in wheels {
        let turn = pen.between(0.0, 1.0);
        for tooth in 0..teeth {
            let out = Vec2::from_angle(
                turn + std::f32::consts::TAU * f32::from(tooth) / f32::from(teeth),
            );
            let corner =
                |along, across| (Vec2::from(middle) + out.rotate(Vec2::new(along, across))).into();
            let (root, tip) = (radius - 0.05, radius + 0.12);
            pen.polygon(
                &[corner(root, -0.09), corner(tip, -0.055), corner(tip, 0.055), corner(root, 0.09)],
                ink,
            );
        }
        pen.disc(middle, radius, ink);
        pen.ring(middle, radius * 0.64, 0.05, inks.stone_shade);
        pen.disc(middle, radius * 0.28, inks.ground);
    }
}

fn furnace(pen: &mut Pen) {
    let inks = pen.inks;
    pen.halo([0.0, -0.25], 0.85, inks.bloom);
    for (at, radius) in [([0.3, -1.32], 0.11), ([0.46, -1.46], 0.14)] {
        pen.disc(at, radius, inks.stone_shade);
    }
    pen.block([0.1, -1.18], [0.34, -0.6], 0.02, inks.stone);
    pen.block([-0.5, -0.76], [0.5, 0.0], 0.1, inks.stone_shade);
    pen.block([-0.55, -0.8], [0.55, -0.68], 0.04, inks.stone);
    pen.block([-0.3, -0.52], [0.3, -0.1], 0.14, inks.bloom);
    pen.oval([0.0, -0.22], [0.2, 0.11], inks.glow);
    for x in [-0.1, 0.1] {
        pen.line(&[[x, -0.52], [x, -0.1]], 0.05, inks.stone_shade);
    }
}

fn pipe(pen: &mut Pen) {
    let (inks, top) = (pen.inks, -pen.between(0.5, 0.9));
    let bends = |shift: f32| {
        [
            [shift - 0.45, -0.08],
            [shift - 0.45, top + shift],
            [shift + 0.45, top + shift],
            [shift + 0.45, -0.08],
        ]
    };
    pen.line(&bends(0.0), 0.24, inks.plant_shade);
    pen.line(&bends(-0.04), 0.1, inks.plant);
    for x in [-0.45, 0.45] {
        pen.block([x - 0.2, -0.1], [x + 0.2, 0.05], 0.03, inks.stone);
    }
    pen.line(&[[0.0, top - 0.1], [0.0, top - 0.26]], 0.06, inks.stone);
    pen.line(&[[-0.16, top - 0.28], [0.16, top - 0.28]], 0.08, inks.bloom);
}

fn ingots(pen: &mut Pen) {
    let inks = pen.inks;
    pen.halo([0.0, -0.32], 0.55, inks.bloom);
    for ([x, y], ink) in
        [([-0.28, 0.0], inks.plant_shade), ([0.28, 0.0], inks.plant), ([0.0, -0.23], inks.bloom)]
    {
        pen.polygon(
            &[[x - 0.26, y], [x - 0.18, y - 0.21], [x + 0.18, y - 0.21], [x + 0.26, y]],
            ink,
        );
    }
    pen.line(&[[-0.11, -0.38], [0.11, -0.38]], 0.04, inks.glow);
}

fn sparks(pen: &mut Pen) {
    for x in [-0.35, -0.05, 0.2, 0.42] {
        let y = -pen.between(0.1, 1.1);
        pen.line(&[[x, y], [x + 0.03, y - 0.08]], 0.04, pen.inks.bloom);
    }
}

fn grate(pen: &mut Pen) {
    pen.block([-0.45, -0.5], [0.45, -0.05], 0.06, pen.inks.floor_detail);
    for x in [-0.27, -0.09, 0.09, 0.27] {
        pen.line(&[[x, -0.38], [x, -0.17]], 0.07, pen.inks.plant_shade);
    }
}
