//! The moves that a puzzle allows, to a player and to the search alike.

use crate::rules::{Direction, SnakeView, Stride};

/// A snake does not turn back, go against an arrow that it is on, stand still or crash. Another
/// snake may yet meet it, which only taking the step shows.
pub(super) fn open_strides(snake: SnakeView) -> impl Iterator<Item = Stride> {
    Direction::ALL.into_iter().filter_map(move |way| {
        let stride = snake.next_stride(way);
        let is_open = way != snake.heading().opposite() && stride.heading == way;
        (is_open && stride.is_moving()).then_some(stride)
    })
}
