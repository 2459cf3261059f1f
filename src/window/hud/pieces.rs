//! The kinds of piece that a ready board explains.

use bevy::prelude::*;

use crate::{
    art, levels,
    locale::{Phrase, phrase},
    rules::{Direction, KeyColour, Level, Piece, Setup},
    window::widgets::{Art, picture},
};

/// One piece of each kind that needs a word. In the campaign, only where it is first met.
pub(in crate::window) fn to_explain(setup: &Setup) -> Vec<Piece> {
    let order = levels::worlds().iter().flat_map(|world| world.levels);
    let place = levels::campaign_place(setup);
    let earlier = order.take_while(|&&other| place.is_some_and(|place| other != place));
    let met = Vec::from_iter(earlier.flat_map(|&it| kinds(&levels::campaign()[it].setup(0).level)));
    kinds(&setup.level).into_iter().filter(|kind| !met.contains(kind)).collect()
}

fn kinds(level: &Level) -> Vec<Piece> {
    let mut kinds = Vec::new();
    for kind in level.pieces.iter().filter_map(|placed| kind_of(placed.piece)) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    // A crate with marks is explained as its twist.
    kinds.retain(|&kind| kind != Piece::Crate || !level.has(Piece::Mark));
    kinds
}

fn kind_of(piece: Piece) -> Option<Piece> {
    match piece {
        Piece::Numbered(_) => Some(Piece::Numbered(2)),
        Piece::Door(_) => Some(Piece::Door(KeyColour::First)),
        Piece::Arrow(_) => Some(Piece::Arrow(Direction::Right)),
        Piece::Patrol(_) => Some(Piece::Patrol(Direction::Right)),
        _ => Some(piece).filter(|&piece| !name(piece).is_empty()),
    }
}

/// It has an `about`. Empty for what a twist or the goal explains.
pub(in crate::window) fn name(piece: Piece) -> Phrase {
    match piece {
        Piece::Numbered(_) => phrase!("piece-numbers"),
        Piece::Door(_) => phrase!("piece-doors"),
        Piece::Arrow(_) => phrase!("piece-arrows"),
        Piece::Patrol(_) => phrase!("piece-patrols"),
        Piece::Switch => phrase!("piece-switches"),
        Piece::Plate => phrase!("piece-plates"),
        Piece::Crate => phrase!("piece-crates"),
        Piece::Hurdle => phrase!("piece-hurdles"),
        Piece::Poison => phrase!("piece-poison"),
        _ => Phrase::EMPTY,
    }
}

pub(in crate::window) fn icon(piece: Piece, side: f32) -> impl Bundle {
    picture(Art::new(move |palette, size| art::pieces::icon(piece, palette, size)), px(side), 1.0)
}
