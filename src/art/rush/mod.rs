//! What Rush draws.

mod bursts;
mod floor;
mod glow;
mod perks;
mod trails;

pub(crate) use perks::perk_icon;

use super::{Drawer, Layer, Redraw, Scene};

pub(super) const DRAWERS: &[Drawer] = &[
    Drawer { name: "Rush's floor", layer: Layer::Guides, redraw: WHILE_RUSH, draw: floor::draw },
    Drawer { name: "Trails", layer: Layer::Guides, redraw: WHILE_RUSH, draw: trails::draw },
    Drawer { name: "Glow", layer: Layer::Guides, redraw: WHILE_RUSH, draw: glow::draw },
    Drawer {
        name: "Pellets",
        layer: Layer::Items,
        redraw: Redraw::EachStep,
        draw: trails::draw_in_dots,
    },
    Drawer { name: "Perks", layer: Layer::Items, redraw: WHILE_RUSH, draw: perks::draw },
    Drawer { name: "Chain meter", layer: Layer::Top, redraw: WHILE_RUSH, draw: glow::draw_meter },
    Drawer { name: "Rush's bursts", layer: Layer::Effects, redraw: WHILE_RUSH, draw: bursts::draw },
];

const WHILE_RUSH: Redraw = Redraw::While(|scene: &Scene| scene.game.rules().is_rush());
