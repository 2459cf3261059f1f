//! The snakes of a game.

use super::{
    Canvas, Drawer, Layer, Redraw, Scene, coil, dots,
    figure::Figure,
    head::{Face, draw_head},
    party,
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
    // The dead lie under the living, who may cross them.
    let mut snakes = Vec::from_iter(game.on_board());
    snakes.sort_by_key(|(_, snake)| game.party().is_some() && snake.crash().is_none());
    if !scene.is_smooth() {
        return snakes.into_iter().for_each(|(seat, snake)| {
            canvas
                .faded(party::opacity(scene, seat), |it| dots::draw_snake(it, scene, snake, seat));
            coil::draw_label(canvas, scene, snake, seat);
        });
    }
    let figures =
        Vec::from_iter(snakes.iter().map(|&(seat, snake)| Figure::of(scene, snake, seat)));
    let has_shadow = !scene.is_ghost && game.rules().size.area() <= MOST_SHADOWED_CELLS;
    canvas.clipped(scene.board(), |canvas| {
        for figure in &figures {
            let opacity = party::opacity(scene, figure.seat);
            canvas.faded(opacity, |canvas| {
                party::draw_team_outline(canvas, scene, figure);
                figure.draw_body(canvas, has_shadow && opacity == 1.0);
            });
        }
        snakes.iter().for_each(|&(seat, snake)| coil::draw_label(canvas, scene, snake, seat));
        // Heads go last, so that one that has hit a body is not hidden by it.
        for (figure, &(seat, snake)) in figures.iter().zip(&snakes) {
            let face = Face::of(game, snake, figure.spine.pose(0, figure.spine.head).at, animation);
            let opacity = party::head_opacity(scene, seat);
            canvas.faded(opacity, |canvas| draw_head(canvas, figure, &face, has_shadow));
        }
    });
}
