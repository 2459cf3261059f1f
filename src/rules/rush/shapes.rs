//! The shapes that trails are laid in.

use crate::rules::{Cell, Direction, dice::Dice};

/// As the moves from one end to the other, the easiest first. Stored games depend on them.
const SHAPES: [&str; 14] = [
    "RRRRRRR",
    "RRRRDDD",
    "RRRDDRRR",
    "DDDRRRUUU",
    "RRRRRRDDLL",
    "RRDDDRRRUUU",
    "RRRRDDLLLL",
    "RRDDRRDDRR",
    "RRRRDDDDLLLU",
    "DDRRUURRDDRR",
    "RRRRRDLLLLL",
    "LLLDDRRRDDLLL",
    "RRRRDDDDLLUU",
    "UUURRRRDDDLL",
];
/// The first trail is one of these, and each next may be one more.
const FIRST_SHAPES: u32 = 2;

/// The cells of a game's trail with this number, from row 0 and column 0. It is turned and mirrored
/// by chance, and its first run is `extra` cells longer.
pub(super) fn draw_shape(dice: &mut Dice, number: u32, extra: usize) -> Vec<Cell> {
    let known = FIRST_SHAPES.saturating_add(number).min(SHAPES.len() as u32);
    let shape = SHAPES[dice.below(known) as usize];
    let (turns, is_mirrored) = (dice.below(4) as usize, dice.below(2) == 1);
    let moves = Direction::of_letters(shape).into_iter();
    let lead_in = std::iter::repeat_n(moves.clone().next().unwrap_or_default(), extra);
    let mut cells = vec![Cell::default()];
    for way in lead_in.chain(moves) {
        let way = if is_mirrored { 4 - way as usize } else { way as usize };
        cells.push(cells[cells.len() - 1].toward(Direction::ALL[(way + turns) % 4]));
    }
    cells
}
