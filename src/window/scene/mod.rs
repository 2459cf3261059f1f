//! Shows the rules' entities, and never changes them.

mod animation;
mod backdrop;
mod fresh_steps;
mod guides;
mod illustration;
mod meshes;
mod paint;
mod panel_card;
mod party;
mod points;
mod puzzle;
mod rush;

use bevy::prelude::*;

pub(super) use self::{
    backdrop::Fade,
    illustration::{CellGrid, Illustration, area_of},
    party::PartyNews,
    puzzle::HintedMove,
    rush::RushNews,
};

use super::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        animation::plugin,
        backdrop::plugin,
        paint::plugin,
        meshes::plugin,
        illustration::plugin,
        panel_card::plugin,
        rush::plugin,
        party::plugin,
    ));
    let systems = (
        animation::advance,
        backdrop::advance,
        backdrop::fade,
        rush::pass_on_news,
        rush::label_perks,
        party::find_news.pipe(party::pass_on_news),
        points::float_points,
        meshes::tessellate.pipe(meshes::upload),
        meshes::place_drawings,
        puzzle::nudge_snake,
        illustration::surround_board,
    );
    app.add_systems(Update, systems.chain().in_set(FrameSet::Scene));
}
