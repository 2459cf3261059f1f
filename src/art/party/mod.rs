//! What a party round adds to the board.

mod closing;
mod pickups;
mod snakes;

pub(crate) use pickups::pickup_icon;
pub(crate) use snakes::team_icon;
pub(super) use snakes::{draw_team_outline, head_opacity, opacity};

use super::{Drawer, Layer, Redraw, Scene};

pub(super) const DRAWERS: &[Drawer] = &[
    Drawer {
        name: "Closed rings",
        layer: Layer::Walls,
        redraw: Redraw::WithBoard,
        draw: closing::draw_closed,
    },
    Drawer {
        name: "Cells about to close",
        layer: Layer::Guides,
        redraw: WHILE_WARNING,
        draw: closing::draw_cells,
    },
    Drawer {
        name: "Line of the next walls",
        layer: Layer::Effects,
        redraw: WHILE_WARNING,
        draw: closing::draw_line,
    },
    Drawer { name: "Pickups", layer: Layer::Items, redraw: WHILE_SMOOTH, draw: pickups::draw },
    Drawer {
        name: "Shields and returns",
        layer: Layer::Effects,
        redraw: WHILE_SMOOTH,
        draw: snakes::draw_signs,
    },
];

const WHILE_SMOOTH: Redraw =
    Redraw::While(|scene: &Scene| scene.is_smooth() && scene.game.party().is_some());
const WHILE_WARNING: Redraw =
    Redraw::While(|scene: &Scene| scene.is_smooth() && closing::is_warning(scene));
