//! What a world draws in a way of its own.

use super::pen::Pen;
use crate::theme::Hex;

pub(super) struct WorldArt {
    /// On top of one cell of a wall, from its middle. It stays within the wall.
    pub wall: fn(&mut Pen, WallCell),
    /// A faint mark, which reaches no farther than 0.3.
    pub floor_detail: fn(&mut Pen),
    /// Each stands on the origin, and reaches about 0.8 to each side and 1.6 up. One that is
    /// listed twice is twice as common.
    pub props: &'static [fn(&mut Pen)],
}

/// The sides on which the wall goes on.
#[derive(Clone, Copy)]
pub(super) struct WallCell {
    pub colour: Hex,
    pub up: bool,
    pub right: bool,
    pub down: bool,
    pub left: bool,
}

impl WallCell {
    /// The left, top, right and bottom of the wall's top face, less a margin where it ends.
    pub fn face(self, margin: f32) -> [f32; 4] {
        let reach = |goes_on, end: f32| if goes_on { 0.5 } else { end - margin };
        let [left, top] = [self.left, self.up].map(|goes_on| -reach(goes_on, 0.45));
        [left, top, reach(self.right, 0.45), reach(self.down, 0.45 - WALL_HEIGHT)]
    }
}

/// How much of a wall's front shows, under its top face.
pub(in crate::art) const WALL_HEIGHT: f32 = 0.14;
