//! Mossy logs in dark water, among reeds, lilies and fireflies.

use super::{
    pen::Pen,
    world_art::{WallCell, WorldArt},
};

pub(super) const ART: WorldArt =
    WorldArt { wall, floor_detail, props: &[reeds, reeds, lilies, lilies, willow, fireflies] };

/// Bark along a run, and the rings of a stump where it ends or turns.
fn wall(pen: &mut Pen, cell: WallCell) {
    let inks = pen.inks;
    let (is_across, is_upright) = (cell.left && cell.right, cell.up && cell.down);
    if !is_across && !is_upright {
        let middle = [0.0, -0.07];
        pen.disc(middle, 0.33, inks.wall_shade);
        pen.disc(middle, 0.29, inks.wall_light);
        [0.19, 0.08].into_iter().for_each(|radius| pen.ring(middle, radius, 0.035, cell.colour));
        return;
    }
    let point =
        |along: f32, side: f32| if is_across { [along, side - 0.07] } else { [side, along] };
    for (side, ink) in [(-0.24, inks.wall_light), (-0.02, inks.wall_shade), (0.2, inks.wall_shade)]
    {
        let (from, to) = (pen.between(-0.47, -0.15), pen.between(0.15, 0.47));
        pen.line(&[point(from, side), point(to, side)], 0.05, ink);
    }
    if pen.happens(0.35) {
        for (along, radius) in [(-0.13, 0.1), (0.02, 0.14), (0.17, 0.09)] {
            pen.disc(point(along, -0.2), radius, inks.plant);
        }
    }
}

/// Ripples. They are open, since a ring is a portal.
fn floor_detail(pen: &mut Pen) {
    let ink = pen.inks.floor_detail;
    pen.line(&[[-0.26, -0.05], [0.1, -0.05]], 0.045, ink);
    pen.line(&[[-0.06, 0.07], [0.25, 0.07]], 0.045, ink);
}

fn reeds(pen: &mut Pen) {
    let inks = pen.inks;
    pen.oval([0.0, 0.0], [0.55, 0.12], inks.floor_detail);
    pen.tuft([0.0, 0.0], 0.85, inks.plant_shade);
    for x in [-0.26, 0.02, 0.28] {
        let height = pen.between(0.9, 1.4);
        let stalk = |part: f32| [x * (0.6 + 0.8 * part), -height * part];
        pen.line(&[stalk(0.0), stalk(1.0)], 0.045, inks.plant);
        pen.line(&[stalk(0.7), stalk(0.88)], 0.14, inks.stone);
    }
}

fn lilies(pen: &mut Pen) {
    let inks = pen.inks;
    for ([x, y], radius) in [([0.36, -0.5], 0.27), ([-0.16, -0.2], 0.44)] {
        pen.oval([x, y + 0.04], [radius, radius * 0.5], inks.plant_shade);
        pen.oval([x, y], [radius, radius * 0.5], inks.plant);
        pen.line(&[[x, y], [x + radius * 0.7, y + radius * 0.3]], 0.04, inks.plant_shade);
    }
    if pen.happens(0.6) {
        for lean in [-0.22_f32, 0.22, -0.1, 0.1, 0.0] {
            let tip = [-0.2 + lean * 1.2, -0.6 + lean.abs() * 0.9];
            pen.polygon(&[[-0.3, -0.24], tip, [-0.1, -0.24]], inks.bloom);
        }
        pen.disc([-0.2, -0.28], 0.05, inks.glow);
    }
}

fn willow(pen: &mut Pen) {
    let inks = pen.inks;
    pen.oval([0.0, 0.0], [0.5, 0.12], inks.floor_detail);
    pen.polygon(&[[-0.2, 0.0], [-0.06, -1.1], [0.08, -1.1], [0.2, 0.0]], inks.stone_shade);
    pen.oval([0.0, -1.2], [0.64, 0.36], inks.plant_shade);
    for x in [-0.56, -0.38, -0.2, 0.2, 0.38, 0.56] {
        let end = -pen.between(0.35, 0.7);
        pen.line(&[[x, -1.15], [x * 1.08, end]], 0.13, inks.plant_shade);
    }
    pen.oval([-0.1, -1.3], [0.4, 0.18], inks.plant);
}

fn fireflies(pen: &mut Pen) {
    for x in [-0.4, 0.05, 0.42] {
        let at = [x, -pen.between(0.2, 1.2)];
        pen.halo(at, 0.24, pen.inks.glow);
        pen.disc(at, 0.04, pen.inks.glow);
    }
}
