//! What each twist draws on the board, its icon and its demo.

mod arrows;
mod art;
mod bricks;
mod cheese;
mod crates;
mod dark;
mod drift;
mod feast;
mod flip;
mod hedges;
mod hurdles;
pub(super) mod keys;
mod magnet;
mod mines;
mod mirror;
mod order;
mod overdraw;
mod phase;
mod poison;
mod portal;
mod shield;
mod statues;
mod zen;

use bevy::prelude::*;

use self::art::{ICON, TwistArt};
use super::{DemoScript, Picture};
use crate::{rules::Twist, theme::Palette};

pub(super) fn art_of(twist: Twist) -> TwistArt {
    match twist {
        Twist::Feast => feast::ART,
        Twist::Bricks => bricks::ART,
        Twist::Portal => portal::ART,
        Twist::Flip => flip::ART,
        Twist::Drift => drift::ART,
        Twist::Mirror => mirror::ART,
        Twist::Poison => poison::ART,
        Twist::Dark => dark::ART,
        Twist::Zen => zen::ART,
        Twist::Shield => shield::ART,
        Twist::Crates => crates::ART,
        Twist::Keys => keys::ART,
        Twist::Cheese => cheese::ART,
        Twist::Statues => statues::ART,
        Twist::Mines => mines::ART,
        Twist::Arrows => arrows::ART,
        Twist::Magnet => magnet::ART,
        Twist::Phase => phase::ART,
        Twist::Order => order::ART,
        Twist::Hurdles => hurdles::ART,
        Twist::Hedges => hedges::ART,
    }
}

pub(crate) fn twist_demo(twist: Twist) -> DemoScript {
    art_of(twist).demo
}

pub(crate) fn twist_icon(twist: Twist, palette: &Palette, size: UVec2) -> Picture {
    let tile = ICON.inflate(0.15);
    Picture::of(tile, size, |canvas| {
        canvas.rounded_rect(tile, 0.4, *palette.board);
        (art_of(twist).icon)(canvas, palette);
    })
}
