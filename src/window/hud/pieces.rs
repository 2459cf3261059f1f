//! The kinds of piece that a ready board explains.

use std::mem::discriminant;

use bevy::prelude::*;

use crate::{
    art, levels,
    locale::{Phrase, phrase},
    rules::{Direction, KeyColour, Level, Piece, Setup},
    window::widgets::{Art, picture},
};

/// One piece of each kind that needs a word.
pub(in crate::window) const KINDS: [Piece; 9] = [
    Piece::Door(KeyColour::First),
    Piece::Numbered(2),
    Piece::Patrol(Direction::Right),
    Piece::Poison,
    Piece::Arrow(Direction::Right),
    Piece::Hurdle,
    Piece::Switch,
    Piece::Plate,
    Piece::Crate,
];

/// Those that this level has. In the campaign, only where they are first met.
pub(in crate::window) fn to_explain(setup: &Setup) -> Vec<Piece> {
    let order = levels::worlds().iter().flat_map(|world| world.levels);
    let place = levels::campaign_place(setup);
    let earlier = order.take_while(|&&other| place.is_some_and(|place| other != place));
    let met = Vec::from_iter(earlier.flat_map(|&it| kinds(&levels::campaign()[it].setup(0).level)));
    kinds(&setup.level).into_iter().filter(|kind| !met.contains(kind)).collect()
}

fn kinds(level: &Level) -> Vec<Piece> {
    let is_placed = |kind| level.has_any(|it| discriminant(&it) == discriminant(&kind));
    // A crate with marks is explained as its twist.
    let is_twist = |kind| kind == Piece::Crate && level.has(Piece::Mark);
    KINDS.into_iter().filter(|&kind| is_placed(kind) && !is_twist(kind)).collect()
}

/// It has an `about`. Empty for what a twist or another piece explains.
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
        Piece::Exit => phrase!("piece-exits"),
        Piece::Enemy => phrase!("piece-enemies"),
        _ => Phrase::EMPTY,
    }
}

pub(in crate::window) fn icon(piece: Piece, side: f32) -> impl Bundle {
    picture(art_of(piece), px(side), 1.0)
}

pub(in crate::window) fn art_of(piece: Piece) -> Art {
    Art::new(move |palette, size| art::pieces::icon(piece, palette, size))
}

pub(in crate::window) fn next_food_icon(side: f32) -> impl Bundle {
    picture(Art::new(art::pieces::next_food_icon), px(side), 1.0)
}
