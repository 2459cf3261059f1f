//! Blocks of ice on snow, among pines and peaks.

use super::{
    pen::Pen,
    world_art::{WallCell, WorldArt},
};

pub(super) const ART: WorldArt =
    WorldArt { wall, floor_detail, props: &[pine, pine, pine, peak, peak, shards, flakes] };

fn wall(pen: &mut Pen, cell: WallCell) {
    let (inks, [left, top, right, bottom]) = (pen.inks, cell.face(0.03));
    if cell.right {
        pen.line(&[[0.48, top], [0.48, bottom]], 0.035, inks.wall_shade);
    }
    if cell.down {
        pen.line(&[[left, 0.48], [right, 0.48]], 0.035, inks.wall_shade);
    }
    let shift = pen.between(-0.08, 0.08);
    pen.line(&[[shift - 0.24, 0.12], [shift + 0.04, -0.18]], 0.09, inks.wall_light);
    pen.line(&[[shift, 0.14], [shift + 0.2, -0.08]], 0.04, inks.wall_light);
    if !cell.up {
        // A rim of ice is left above the snow, or the wall would seem to begin lower.
        let [left, top, right, _] = cell.face(0.13);
        pen.line(&[[left, top], [right, top]], 0.11, inks.glow);
        let x = pen.between(-0.25, 0.25);
        pen.polygon(&[[x - 0.07, top], [x + 0.07, top], [x, top + 0.2]], inks.glow);
    }
}

fn floor_detail(pen: &mut Pen) {
    let (ink, side) = (pen.inks.floor_detail, pen.pick(&[-1.0, 1.0]));
    pen.line(
        &[[-0.24, 0.12 * side], [-0.06, 0.0], [0.06, 0.03 * side], [0.22, -0.14 * side]],
        0.035,
        ink,
    );
    pen.line(&[[-0.06, 0.0], [-0.09, -0.15 * side]], 0.03, ink);
}

fn pine(pen: &mut Pen) {
    let inks = pen.inks;
    pen.shadow(0.45);
    pen.block([-0.07, -0.3], [0.07, 0.02], 0.02, inks.plant_shade);
    for (foot, half_width) in [(-0.2, 0.52), (-0.56, 0.41), (-0.9, 0.3)] {
        pen.spire([0.0, foot], half_width, [0.0, foot - 0.62], [inks.plant, inks.plant_shade]);
        pen.line(&[[-half_width + 0.03, foot], [-0.04, foot]], 0.07, inks.glow);
    }
    pen.polygon(&[[-0.13, -1.26], [0.0, -1.54], [0.13, -1.26], [0.0, -1.2]], inks.glow);
}

fn peak(pen: &mut Pen) {
    let inks = pen.inks;
    for ([x, y], half_width, height) in [([0.4, -0.08], 0.45, 0.85), ([-0.12, 0.0], 0.7, 1.35)] {
        let tip = [x, y - height];
        pen.spire([x, y], half_width, tip, [inks.stone, inks.stone_shade]);
        let snow = |across: f32, down: f32| [x + half_width * across, tip[1] + height * down];
        let cap = [
            tip,
            snow(0.36, 0.36),
            snow(0.14, 0.31),
            snow(0.0, 0.44),
            snow(-0.16, 0.31),
            snow(-0.36, 0.36),
        ];
        pen.polygon(&cap, inks.glow);
    }
}

fn shards(pen: &mut Pen) {
    let faces = [pen.inks.glow, pen.inks.bloom];
    pen.shadow(0.45);
    pen.spire([-0.24, 0.0], 0.14, [-0.4, -0.5], faces);
    pen.spire([0.26, 0.0], 0.14, [0.4, -0.42], faces);
    pen.spire([0.0, 0.02], 0.19, [0.03, -0.85], faces);
}

fn flakes(pen: &mut Pen) {
    for (x, radius) in [(-0.35, 0.2), (0.3, 0.13)] {
        let y = -pen.between(0.2, 1.0);
        pen.star([x, y], 6, [radius, radius * 0.3], pen.inks.glow);
    }
}
