//! The snakes of a game.

use super::{
    Canvas, Drawer, Layer, Redraw, Scene, coil, dots,
    figure::Figure,
    head::{Face, draw_head},
};

pub(super) const SNAKES: Drawer = Drawer {
    name: "Snakes",
    layer: Layer::Snakes,
    redraw: Redraw::While(|scene| scene.is_smooth()),
    draw: draw_snakes,
};

/// On larger boards a shadow would double the cost of a long snake.
const MOST_SHADOWED_CELLS: u32 = 700;

fn draw_snakes(canvas: &mut Canvas, scene: &Scene) {
    let Scene { game, animation, .. } = *scene;
    let seats = game.snakes().enumerate();
    if !scene.is_smooth() {
        return seats.for_each(|(seat, snake)| {
            dots::draw_snake(canvas, scene, snake, seat);
            coil::draw_label(canvas, scene, snake, seat);
        });
    }
    let figures = Vec::from_iter(seats.map(|(seat, snake)| Figure::of(scene, snake, seat)));
    let has_shadow = !scene.is_ghost && game.rules().size.area() <= MOST_SHADOWED_CELLS;
    canvas.clipped(scene.board(), |canvas| {
        figures.iter().for_each(|figure| figure.draw_body(canvas, has_shadow));
        for (seat, snake) in game.snakes().enumerate() {
            coil::draw_label(canvas, scene, snake, seat);
        }
        // Heads go last, so that one that has hit a body is not hidden by it.
        for (figure, snake) in figures.iter().zip(game.snakes()) {
            let face = Face::of(game, snake, figure.spine.pose(0, figure.spine.head).at, animation);
            draw_head(canvas, figure, &face, has_shadow);
        }
    });
}
