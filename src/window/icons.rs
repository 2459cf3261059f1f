//! Small pictures that panels and menus share.

use bevy::prelude::*;

use super::widgets::{Art, picture};
use crate::{
    art,
    rules::{Twist, party::Team},
    theme::{Cosmetic, SeatLook},
};

pub(super) fn twist_icon(twist: Twist, side: f32) -> impl Bundle {
    picture(Art::new(move |palette, size| art::twist_icon(twist, palette, size)), px(side), 1.0)
}

/// Three stars, of which so many are earned.
pub(super) fn stars(earned: usize, height: f32) -> impl Bundle {
    picture(Art::new(move |palette, size| art::stars(earned, palette, size)), px(3.0 * height), 3.0)
}

pub(super) fn skin(look: SeatLook) -> Art {
    Art::new(move |palette, size| art::skin(look, palette, size))
}

pub(super) fn team_icon(team: Team, side: f32) -> impl Bundle {
    picture(
        Art::new(move |palette, size| art::party::team_icon(team, palette, size)),
        px(side),
        1.0,
    )
}

pub(super) fn feat_icon(is_earned: bool, side: f32) -> impl Bundle {
    picture(Art::new(move |palette, size| art::feat(is_earned, palette, size)), px(side), 1.0)
}

pub(super) fn look_picture(look: Cosmetic, is_locked: bool, width: Val, shape: f32) -> impl Bundle {
    picture(Art::new(move |palette, size| art::look(look, is_locked, palette, size)), width, shape)
}
