//! What Rush draws.

mod bursts;
mod floor;
mod glow;
mod perks;
mod trails;

pub(crate) use perks::perk_icon;

use super::{Drawer, Layer, Redraw, Scene};

pub(super) const DRAWERS: &[Drawer] = &[
    Drawer { name: "Rush's floor", layer: Layer::Guides, redraw: LIVELY, draw: floor::draw },
    Drawer { name: "Trails", layer: Layer::Guides, redraw: LIVELY, draw: trails::draw },
    Drawer { name: "Glow", layer: Layer::Guides, redraw: LIVELY, draw: glow::draw },
    Drawer {
        name: "Pellets",
        layer: Layer::Items,
        redraw: Redraw::EachStep,
        draw: trails::draw_in_dots,
    },
    Drawer { name: "Perks", layer: Layer::Items, redraw: LIVELY, draw: perks::draw },
    Drawer { name: "Chain meter", layer: Layer::Top, redraw: LIVELY, draw: glow::draw_meter },
    Drawer { name: "Rush's bursts", layer: Layer::Effects, redraw: LIVELY, draw: bursts::draw },
];

const LIVELY: Redraw = Redraw::While(|scene: &Scene| scene.game.rules().is_rush());
