//! A short game, written out move by move. `demo/` plays it on the real rules.

use super::{Canvas, Scene};
use crate::rules::BonusRule;

#[derive(Clone, Copy)]
pub(crate) struct DemoScript {
    /// As in a level file. The speed is 3 unless it is given.
    pub header: &'static str,
    /// As in a level file, and food appears on `a` to `e` in turn. 7x4, 8x5 and 10x6 fill a tile.
    /// A square picture shows only the middle columns.
    pub board: &'static [&'static str],
    /// A letter a step for each snake, in three parts with a `|` between them: moves made before
    /// it is seen, moves up to the still picture, and the rest.
    pub moves: &'static [&'static str],
    /// Decides where all that is not on the `board` appears.
    pub seed: u64,
    pub bonus: Option<BonusRule>,
    /// If not, the floor fills the picture.
    pub shows_edge: bool,
    /// Drawn on top, to explain what a still picture could not show.
    pub overlay: Option<fn(&mut Canvas, &Scene)>,
}

impl DemoScript {
    pub const DEFAULT: Self = Self {
        header: "",
        board: &[],
        moves: &[],
        seed: 0,
        bonus: None,
        shows_edge: false,
        overlay: None,
    };
}
