//! Sandstone on rippled sand, among cacti and pyramids.

use super::{
    pen::Pen,
    world_art::{WallCell, WorldArt},
};

pub(super) const ART: WorldArt = WorldArt {
    wall,
    floor_detail,
    props: &[cactus, cactus, pyramid, rocks, ripples, ripples, ruin],
};

/// Two courses of blocks, with their joints staggered.
fn wall(pen: &mut Pen, cell: WallCell) {
    let (inks, [left, top, right, bottom]) = (pen.inks, cell.face(0.04));
    let course = -0.04;
    pen.line(&[[left + 0.03, course], [right - 0.03, course]], 0.04, inks.wall_shade);
    pen.line(&[[-0.2, top], [-0.2, course]], 0.04, inks.wall_shade);
    pen.line(&[[0.2, course], [0.2, bottom]], 0.04, inks.wall_shade);
    if cell.down {
        pen.line(&[[left, 0.48], [right, 0.48]], 0.04, inks.wall_shade);
    }
    pen.line(&[[-0.1, top + 0.07], [0.3, top + 0.07]], 0.05, inks.wall_light);
    pen.line(&[[-0.3, course + 0.08], [0.1, course + 0.08]], 0.05, inks.wall_light);
    if pen.happens(0.4) {
        let x = pen.between(-0.05, 0.3);
        pen.disc([x, -0.2], 0.03, inks.wall_shade);
    }
}

fn floor_detail(pen: &mut Pen) {
    let ink = pen.inks.floor_detail;
    pen.line(&[[-0.26, -0.02], [-0.12, -0.08], [0.02, -0.04], [0.16, -0.08]], 0.04, ink);
    pen.line(&[[-0.12, 0.1], [0.02, 0.06], [0.22, 0.1]], 0.04, ink);
}

fn cactus(pen: &mut Pen) {
    let inks = pen.inks;
    let (side, height) = (pen.pick(&[-1.0, 1.0]), pen.between(1.0, 1.3));
    pen.shadow(0.4);
    for (shift, less, ink) in [(0.0, 0.0, inks.plant_shade), (-0.03, 0.07, inks.plant)] {
        for (x, y) in [(0.36 * side + shift, -0.45), (-0.36 * side + shift, -0.65)] {
            pen.line(&[[shift, y], [x, y], [x, y - 0.34]], 0.2 - less, ink);
        }
        pen.line(&[[shift, -0.12], [shift, -height]], 0.3 - less, ink);
    }
    if pen.happens(0.4) {
        pen.star([0.0, -height - 0.15], 6, [0.13, 0.07], inks.bloom);
    }
}

fn pyramid(pen: &mut Pen) {
    let faces = [pen.inks.stone, pen.inks.stone_shade];
    pen.spire([0.42, -0.16], 0.42, [0.42, -0.74], faces);
    pen.spire([-0.1, 0.0], 0.72, [-0.1, -1.0], faces);
    for height in [0.22, 0.44, 0.66] {
        let half_width = 0.68 * (1.0 - height);
        pen.line(&[[-0.1 - half_width, -height], [-0.1, -height]], 0.025, pen.inks.stone_shade);
    }
}

fn rocks(pen: &mut Pen) {
    let inks = pen.inks;
    pen.shadow(0.5);
    pen.polygon(
        &[[-0.44, 0.0], [-0.32, -0.34], [0.02, -0.44], [0.24, -0.2], [0.26, 0.0]],
        inks.stone,
    );
    pen.polygon(&[[-0.02, 0.0], [0.02, -0.44], [0.24, -0.2], [0.26, 0.0]], inks.stone_shade);
    pen.oval([0.4, -0.05], [0.14, 0.1], inks.stone_shade);
}

fn ripples(pen: &mut Pen) {
    for [x, y] in [[-0.15, -0.45], [0.15, -0.2]] {
        let crest = [[x - 0.45, y], [x - 0.15, y - 0.1], [x + 0.15, y - 0.02], [x + 0.45, y - 0.1]];
        pen.line(&crest, 0.05, pen.inks.stone);
    }
}

fn ruin(pen: &mut Pen) {
    let inks = pen.inks;
    pen.shadow(0.62);
    for (x, height) in [(-0.28, 1.05), (0.3, 0.5)] {
        pen.block([x - 0.15, -height], [x + 0.15, 0.0], 0.03, inks.stone);
        pen.block([x + 0.05, -height], [x + 0.15, 0.0], 0.03, inks.stone_shade);
        pen.block([x - 0.22, -0.12], [x + 0.22, 0.02], 0.03, inks.stone_shade);
    }
    pen.block([-0.54, -1.2], [0.1, -1.03], 0.03, inks.stone_shade);
}
