//! From a press to its release. It is painted anew on the sheet that it began on whenever it moves,
//! so what shows while dragging is what will be there.

use std::mem;

use super::{Brush, Symmetry, Tool, shapes};
use crate::{
    levels::{Sheet, Tile},
    rules::{Cell, Direction, MOST_PIECES, Objective, Piece},
};

const ENEMY: Tile = Tile::Piece(Piece::Enemy);
const EXIT: Tile = Tile::Piece(Piece::Exit);
const FOOD: Tile = Tile::Piece(Piece::Food);

/// What a drag does.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Gesture {
    #[default]
    Pencil,
    Line,
    /// A hollow rectangle.
    Frame,
    /// A filled one.
    Block,
    Fill,
    /// Carries a tile, or from the floor the whole picture.
    Move,
    /// Takes up the tool that painted a tile.
    Pick,
}

impl Gesture {
    pub const ALL: [Self; 7] =
        [Self::Pencil, Self::Line, Self::Frame, Self::Block, Self::Fill, Self::Move, Self::Pick];

    /// If not, it has no use for the brush.
    pub fn paints(self) -> bool {
        !matches!(self, Self::Move | Self::Pick)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Stroke {
    brush: Brush,
    pub gesture: Gesture,
    symmetry: Symmetry,
    /// Every cell that it has been through. It is never empty.
    path: Vec<Cell>,
}

impl Stroke {
    pub fn new(brush: Brush, gesture: Gesture, symmetry: Symmetry, at: Cell) -> Self {
        let is_single = brush.tool.is_single() && gesture.paints();
        let gesture = if is_single { Gesture::Pencil } else { gesture };
        Self { brush, gesture, symmetry, path: vec![at] }
    }

    /// By way of every cell between, however fast the mouse went.
    pub fn extend(&mut self, to: Cell) {
        self.path.extend(shapes::line(self.to(), to).into_iter().skip(1));
    }

    pub fn from(&self) -> Cell {
        self.path[0]
    }

    pub fn to(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    pub fn has_moved(&self) -> bool {
        self.path.len() > 1
    }

    /// Whether all that counts is where it begins and ends.
    pub fn has_two_ends(&self) -> bool {
        matches!(self.gesture, Gesture::Line | Gesture::Frame | Gesture::Block | Gesture::Move)
    }

    pub fn painted_on(&self, before: &Sheet) -> Sheet {
        let mut sheet = before.clone();
        match (self.gesture, self.brush.tool) {
            (Gesture::Pick, _) => {}
            (Gesture::Move, _) => self.carry(&mut sheet),
            (_, Tool::Start | Tool::ExtraStart) => self.place_start(&mut sheet),
            (_, Tool::Portal) => self.place_portals(&mut sheet),
            (_, Tool::Rival | Tool::Boss) => self.place_enemy(&mut sheet),
            _ => self.paint(&mut sheet),
        }
        // With no goal, an exit would be open from the start, and the apples beside the point.
        let has_both = |sheet: &Sheet| [FOOD, EXIT].into_iter().all(|tile| sheet.has(tile));
        if has_both(&sheet) && !has_both(before) {
            sheet.goal.get_or_insert(Objective::AllFood);
        } else if before.has(FOOD) && !sheet.has(FOOD) {
            sheet.goal.take_if(|goal| *goal == Objective::AllFood);
        }
        // The goal that came with an enemy goes with it.
        if before.has(ENEMY) && !sheet.has(ENEMY) {
            sheet.goal.take_if(|goal| matches!(goal, Objective::Outscore(_) | Objective::Boss(_)));
        }
        sheet
    }

    /// The brush for the next stroke. It takes up a tile that was picked or turned, and after a
    /// numbered food it has the next number.
    pub fn brush_after(&self, brush: Brush, sheet: &Sheet) -> Brush {
        let cell = if matches!(self.gesture, Gesture::Pick) { self.to() } else { self.from() };
        let picked = sheet.tiles.get(&cell).map(|&tile| brush.picking(tile, sheet.goal));
        match (self.gesture, self.brush.tool, picked) {
            (Gesture::Pick, _, picked) => picked.unwrap_or(brush.with_tool(Tool::Erase)),
            (Gesture::Move, ..) => brush,
            (_, Tool::Numbered, Some(picked)) if picked == brush => brush.turned(1),
            (_, Tool::Start | Tool::ExtraStart | Tool::Arrow | Tool::Spiked, Some(picked)) => {
                picked.with_tool(brush.tool)
            }
            _ => brush,
        }
    }

    fn paint(&self, sheet: &mut Sheet) {
        let (from, to, size) = (self.from(), self.to(), sheet.rules.size);
        let is_click = self.gesture == Gesture::Pencil && !self.has_moved();
        let mut tile = self.brush.tile(sheet);
        if is_click && sheet.tiles.get(&from) == tile.as_ref() {
            // Painting a thing again turns it, or if it has no sides takes it away.
            tile = tile.map(|it| it.turned(Direction::clockwise)).filter(|&it| Some(it) != tile);
        }
        let cells = match self.gesture {
            Gesture::Line => shapes::line(from, to),
            Gesture::Frame => shapes::frame(from, to).collect(),
            Gesture::Block => shapes::block(from, to).collect(),
            Gesture::Fill => shapes::area(sheet, to),
            _ => self.path.clone(),
        };
        let takes_all = self.brush.tool == Tool::Erase || self.gesture == Gesture::Fill;
        let mut pieces = sheet.piece_count();
        // The stroke itself comes last, so that it wins where it meets an image.
        for flip in self.symmetry.flips().rev() {
            for (place, &drawn) in cells.iter().enumerate() {
                let (cell, tile) = (flip.cell(drawn, size), self.along(tile, &cells, place));
                let old = sheet.tiles.get(&cell).copied();
                // A wide stroke goes round all but walls and its own kind.
                let is_in_the_way = old.is_some_and(|old| {
                    ![Tool::Wall, self.brush.tool].contains(&Tool::of(old, sheet.goal))
                });
                let [removes, adds] = [old, tile].map(|it| matches!(it, Some(Tile::Piece(_))));
                let is_spared = is_in_the_way && !takes_all && !(is_click && cell == from);
                if is_spared || adds && !removes && pieces >= MOST_PIECES {
                    continue;
                }
                pieces = pieces + usize::from(adds) - usize::from(removes);
                put(sheet, cell, tile.map(|tile| flip.tile(tile)));
            }
        }
    }

    /// Arrows that are drawn in a line point along it.
    fn along(&self, tile: Option<Tile>, cells: &[Cell], place: usize) -> Option<Tile> {
        let is_line = matches!(self.gesture, Gesture::Pencil | Gesture::Line);
        match cells[place.min(cells.len().saturating_sub(2))..] {
            [cell, next, ..] if is_line && self.brush.tool == Tool::Arrow => {
                shapes::way(cell, next).map(|way| Tile::Piece(Piece::Arrow(way)))
            }
            _ => tile,
        }
    }

    /// It faces the way of the drag.
    fn place_start(&self, sheet: &mut Sheet) {
        let old = sheet.tiles.get(&self.from()).copied();
        let start = match (shapes::way(self.from(), self.to()), self.brush.tile(sheet)) {
            (Some(way), _) => Some(Tile::Start(way)),
            (None, start) if start == old => start.map(|it| it.turned(Direction::clockwise)),
            (None, start) => start,
        };
        let is_moved = self.brush.tool == Tool::Start && !matches!(old, Some(Tile::Start(_)));
        let first = sheet.start_cells().next().filter(|_| is_moved);
        first.into_iter().for_each(|first| put(sheet, first, None));
        put(sheet, self.from(), start);
    }

    /// A drag lays both ends, and so does a mirror.
    fn place_portals(&self, sheet: &mut Sheet) {
        let is_portal =
            |sheet: &Sheet, cell| matches!(sheet.tiles.get(&cell), Some(Tile::Portal(_)));
        let (from, to) = (self.from(), self.to());
        let cells =
            if from == to { self.symmetry.images(from, sheet.rules.size) } else { vec![from, to] };
        let rubs_out = from == to && is_portal(sheet, from);
        for cell in cells {
            let is_free = cell == from || sheet.tiles.get(&cell).is_none_or(|&it| it == Tile::Wall);
            match (is_portal(sheet, cell), self.brush.tile(sheet)) {
                (true, _) if rubs_out => put(sheet, cell, None),
                (false, Some(portal)) if is_free && !rubs_out => put(sheet, cell, Some(portal)),
                _ => {}
            }
        }
    }

    /// A level has one, so this moves it.
    fn place_enemy(&self, sheet: &mut Sheet) {
        sheet.tiles.retain(|_, tile| *tile != ENEMY);
        sheet.tiles.insert(self.to(), ENEMY);
        sheet.goal = self.brush.goal(sheet.goal);
    }

    /// Nothing is lost: two tiles change places, and a picture comes round at the other side.
    fn carry(&self, sheet: &mut Sheet) {
        let (from, to, size) = (self.from(), self.to(), sheet.rules.size);
        if let Some(&tile) = sheet.tiles.get(&from) {
            let displaced = sheet.tiles.insert(to, tile);
            return put(sheet, from, displaced);
        }
        let shifted = |cell: Cell| Cell {
            row: (cell.row + to.row - from.row).rem_euclid(size.height.into()),
            column: (cell.column + to.column - from.column).rem_euclid(size.width.into()),
        };
        let tiles = mem::take(&mut sheet.tiles).into_iter();
        sheet.tiles = tiles.map(|(cell, tile)| (shifted(cell), tile)).collect();
    }
}

fn put(sheet: &mut Sheet, cell: Cell, tile: Option<Tile>) {
    match tile {
        Some(tile) => sheet.tiles.insert(cell, tile),
        None => sheet.tiles.remove(&cell),
    };
}
