//! One tool for each kind of tile.

use crate::{
    levels::Tile,
    rules::{Direction, Objective, Piece},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tool {
    Wall,
    Erase,
    /// It moves the first start.
    Start,
    Portal,
    Food,
    Exit,
    Crate,
    Mark,
    Spiked,
    Numbered,
    Poison,
    Arrow,
    Key,
    Door,
    Switch,
    Plate,
    ShutGate,
    OpenGate,
    Hurdle,
    PatrolAcross,
    PatrolDown,
    Rival,
    Boss,
    ExtraStart,
}

impl Tool {
    /// In the palette's order.
    #[rustfmt::skip]
    pub const ALL: [Self; 24] = {
        use Tool::*;
        [
            Wall, Erase, Start, Portal, Food, Exit,
            Crate, Mark, Spiked, Numbered, Poison, Arrow,
            Key, Door, Switch, Plate, ShutGate, OpenGate,
            Hurdle, PatrolAcross, PatrolDown, Rival, Boss, ExtraStart,
        ]
    };

    /// The one that paints this tile, in a level with this goal.
    pub fn of(tile: Tile, goal: Option<Objective>) -> Self {
        match tile {
            Tile::Wall => Self::Wall,
            Tile::Start(_) => Self::Start,
            Tile::Portal(_) => Self::Portal,
            Tile::Piece(piece) => match piece {
                Piece::Food => Self::Food,
                Piece::Guarded(_) => Self::Spiked,
                Piece::Crate => Self::Crate,
                Piece::Mark => Self::Mark,
                Piece::Poison => Self::Poison,
                Piece::Exit => Self::Exit,
                Piece::Numbered(_) => Self::Numbered,
                Piece::Key(_) => Self::Key,
                Piece::Door(_) => Self::Door,
                Piece::Arrow(_) => Self::Arrow,
                Piece::Hurdle => Self::Hurdle,
                Piece::Switch => Self::Switch,
                Piece::Plate => Self::Plate,
                Piece::Gate { is_open: false } => Self::ShutGate,
                Piece::Gate { is_open: true } => Self::OpenGate,
                Piece::Patrol(Direction::Left | Direction::Right) => Self::PatrolAcross,
                Piece::Patrol(Direction::Up | Direction::Down) => Self::PatrolDown,
                Piece::Enemy if matches!(goal, Some(Objective::Boss(_))) => Self::Boss,
                Piece::Enemy => Self::Rival,
            },
        }
    }

    /// It places one thing at a time, and draws no shapes.
    pub fn is_single(self) -> bool {
        matches!(self, Self::Start | Self::ExtraStart | Self::Portal | Self::Rival | Self::Boss)
    }
}

impl Tile {
    /// With its heading, or each of its spikes, turned so. A file has no letters for a patrol that
    /// sets off left or up, so that stays as it is.
    pub(super) fn turned(self, turn: impl Fn(Direction) -> Direction) -> Self {
        match self {
            Self::Start(heading) => Self::Start(turn(heading)),
            Self::Piece(Piece::Arrow(way)) => Self::Piece(Piece::Arrow(turn(way))),
            Self::Piece(Piece::Guarded(sides)) => {
                Self::Piece(Piece::Guarded(sides.iter().map(turn).collect()))
            }
            other => other,
        }
    }
}
