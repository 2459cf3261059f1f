//! The pattern of each snake that can be earned, in dots.

use crate::theme::SnakeLook;

/// Two segments side by side, heading right. It is no wider than any body, so coils stay apart.
pub(super) type DotPattern = [&'static str; 3];

/// `None` for the snake that has its seat's pattern.
pub(super) fn of(look: SnakeLook) -> Option<DotPattern> {
    Some(match look {
        SnakeLook::Copperhead => return None,
        SnakeLook::Garter => ["##########", "#....#....", "##########"],
        SnakeLook::Candy => ["###.####.#", "##.####.##", "#.####.###"],
        SnakeLook::Adder => ["#...##...#", "##.####.##", ".###..###."],
        SnakeLook::Tiger => ["#.####.###", "#.#.##.#.#", "###.####.#"],
        SnakeLook::Racer => ["#.#.#.#.#.", "##########", ".#.#.#.#.#"],
        SnakeLook::Coral => ["#.#.######", "#.#.######", "#.#.######"],
        SnakeLook::Express => [".####.####", "##..###..#", ".####.####"],
        SnakeLook::Python => ["#######..#", "#..####..#", "#..#######"],
        SnakeLook::Bones => [".#.#..#.#.", "##########", ".#.#..#.#."],
        SnakeLook::Circuit => ["######.###", "#...##...#", "###.######"],
        SnakeLook::Midnight => ["#.########", "#######.##", "###.######"],
        SnakeLook::Rainbow => ["#.####.###", "##.####.##", "#.####.###"],
        SnakeLook::Dragon => ["###..###..", "#.####.###", "###..###.."],
        SnakeLook::Midas => ["##.#######", "#.#.###.##", "##.#######"],
    })
}
