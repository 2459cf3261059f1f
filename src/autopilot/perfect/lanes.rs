//! One-way lanes over a board.
//!
//! The board is cut into blocks of 2x2 cells. From each cell the snake goes on clockwise round
//! its block, or crosses into the next block. So it always has a block's middle on one hand and
//! a corner between blocks on the other. These are the pivots, and each move trades one of the
//! two for another. All corners on the border are one pivot.
//!
//! An odd last row or column is taken as detours from the blocks beside it. With both odd no
//! loop has every cell, so the corner cell and its diagonal neighbour are one node.

use std::iter;

use crate::rules::{BoardSize, Cell, Direction};

/// A cell's number.
pub(super) type Node = u16;

/// Which of a node's two exits.
pub(super) const ROUND: usize = 0;
pub(super) const ACROSS: usize = 1;

#[derive(Clone, Copy, Default)]
pub(super) struct Junction {
    pub exits: [Option<Node>; 2],
    /// The nodes whose exit of each kind leads here.
    pub entries: [Option<Node>; 2],
    /// The corner, which a move round the block changes, and the block, which a move across does.
    pub pivots: [u16; 2],
    /// The node of the next block that has the same two exits.
    pub partner: Option<Node>,
    pub neighbours: [Option<Node>; 4],
}

pub(super) struct Lanes {
    pub size: BoardSize,
    pub junctions: Vec<Junction>,
    pub pivot_count: usize,
    is_mirrored: bool,
}

impl Lanes {
    pub fn new(size: BoardSize, is_mirrored: bool) -> Self {
        let blocks = BoardSize::new(size.width / 2, size.height / 2);
        let has_spare_corner = size.area() % 2 == 1;
        let cells = size.cells().take((size.area() - u32::from(has_spare_corner)) as usize);
        let mut junctions: Vec<Junction> = cells.map(|cell| junction(cell, size, blocks)).collect();
        for from in 0..junctions.len() {
            for exit in [ROUND, ACROSS] {
                if let Some(to) = junctions[from].exits[exit] {
                    junctions[usize::from(to)].entries[exit] = Some(from as Node);
                }
            }
        }
        Self { size, junctions, pivot_count: 2 * blocks.area() as usize + 1, is_mirrored }
    }

    pub fn at(&self, node: Node) -> &Junction {
        &self.junctions[usize::from(node)]
    }

    pub fn node(&self, cell: Cell) -> Node {
        let node = number(self.mirrored(cell), self.size);
        if usize::from(node) < self.junctions.len() { node } else { node - self.size.width - 1 }
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.mirrored(self.size.cell(node.into()))
    }

    /// The way to `goal` round one fixed loop, shaped like a comb.
    pub fn loop_between(&self, from: Node, goal: Node) -> Vec<Node> {
        let next = |&node: &Node| {
            let Cell { row, column } = self.size.cell(node.into());
            let is_tooth = column < 2 || (row + column) % 2 == 1;
            self.at(node).exits[ACROSS].filter(|_| is_tooth).or(self.at(node).exits[ROUND])
        };
        let before_goal = iter::successors(next(&from), next).take_while(|&node| node != goal);
        before_goal.chain([goal]).collect()
    }

    fn mirrored(&self, cell: Cell) -> Cell {
        let opposite = i32::from(self.size.width) - 1 - cell.column;
        Cell::new(cell.row, if self.is_mirrored { opposite } else { cell.column })
    }
}

fn number(cell: Cell, size: BoardSize) -> Node {
    size.number(cell) as Node
}

fn junction(cell: Cell, size: BoardSize, blocks: BoardSize) -> Junction {
    use Direction::*;

    let in_blocks = |cell| BoardSize::new(blocks.width * 2, blocks.height * 2).contains(cell);
    let round = [[Right, Down], [Up, Left]][cell.row as usize % 2][cell.column as usize % 2];
    let outside = cell.toward(round.anticlockwise());
    let is_below = cell.row == i32::from(blocks.height * 2);
    let (onward, across) = match (in_blocks(cell), in_blocks(outside), size.contains(outside)) {
        (true, true, _) => (cell.toward(round), Some(outside)),
        (true, false, true) => (outside, None),
        (true, false, false) => (cell.toward(round), None),
        (false, ..) if is_below => (cell.toward([Up, Left][cell.column as usize % 2]), None),
        (false, ..) => (cell.toward([Down, Left][cell.row as usize % 2]), None),
    };

    let last = Cell::new(i32::from(blocks.height) - 1, i32::from(blocks.width) - 1);
    let block = Cell::new((cell.row / 2).min(last.row), (cell.column / 2).min(last.column));
    let corner = Cell::new((cell.row + 1) / 2, (cell.column + 1) / 2);
    let is_inner = corner.row > 0 && corner.column > 0 && blocks.contains(corner);
    let corner = blocks.area() as u16 + if is_inner { number(corner, blocks) } else { 0 };

    let node_count = size.area() / 2 * 2;
    let node = |cell| {
        size.contains(cell).then(|| number(cell, size)).filter(|&it| u32::from(it) < node_count)
    };
    Junction {
        exits: [node(onward), across.and_then(node)],
        entries: [None; 2],
        pivots: [corner, number(block, blocks)],
        partner: across.and_then(|across| node(across.toward(round))),
        neighbours: Direction::ALL.map(|way| node(cell.toward(way))),
    }
}
