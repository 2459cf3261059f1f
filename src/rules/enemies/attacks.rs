//! Which cells an attack is aimed at.

use super::{
    body::Link,
    routes::lane,
    scripts::{Aim, Shape},
};
use crate::rules::{Cell, Direction, GameView, Segment, SnakeView, dice::Dice, picker::FreeCells};

/// From the middle of a fence or a crown to its ends, and of a scattering to its furthest.
const REACH: i32 = 3;
/// A player is expected to turn this many cells short of a wall.
const TURNING_ROOM: usize = 2;
/// A shorter lane is not worth a charge.
const SHORTEST_LANE: usize = 3;

/// The player, as a boss sees it.
#[derive(Clone, Copy)]
pub(super) struct Opponent<'w> {
    pub snake: SnakeView<'w>,
    /// The steps from a warning to what it warns of.
    pub warning_steps: u64,
}

/// Where a throw is to land.
pub(super) struct Pattern {
    /// Whether or not they are free.
    pub cells: Vec<Cell>,
    /// The middle of a crown's opening, entered from within.
    pub gap: Option<Link>,
}

impl Opponent<'_> {
    pub fn cell(self, aim: Aim) -> Cell {
        let (game, head) = (self.snake.game(), self.snake.head());
        let nearest_food = || game.foods().into_iter().min_by_key(|&it| game.distance(head, it));
        (aim == Aim::Food).then(nearest_food).flatten().unwrap_or_else(|| {
            let ahead = lane(game, head, self.snake.heading(), |it| game.index().is_covered(it));
            let lead =
                ahead.len().saturating_sub(TURNING_ROOM).min(self.warning_steps as usize + 1);
            ahead[..lead].last().map_or(head, |link| link.cell)
        })
    }

    pub fn pattern(self, shape: Shape, aim: Aim) -> Pattern {
        let (mut middle, heading) = (self.cell(aim), self.snake.heading());
        if let Shape::Crown = shape {
            // Half a crown would not be known for one.
            let size = self.snake.game().rules().size;
            let inside = |place: i32, side: u16| place.min(i32::from(side) - REACH).max(REACH - 1);
            middle = Cell::new(inside(middle.row, size.height), inside(middle.column, size.width));
        }
        let mut dice = self.dice(middle);
        let square = (-REACH..=REACH).flat_map(|down| (-REACH..=REACH).map(move |it| (down, it)));
        let is_upright = matches!(heading, Direction::Left | Direction::Right);
        let outward = self.open_side(middle, Direction::ALL[dice.below(4) as usize]);
        let opening = (0..REACH).fold(Cell::default(), |cell, _| cell.toward(outward));
        let mut offsets = Vec::from_iter(square.filter(|&(down, across)| {
            let (rows, columns) = (down.abs(), across.abs());
            match shape {
                Shape::Cross => rows + columns <= 1,
                Shape::Patch => rows.max(columns) <= 1,
                // No two touch, so they shut nothing in.
                Shape::Scatter(_) => rows % 2 == 1 && columns % 2 == 1,
                Shape::Fence => (if is_upright { columns } else { rows }) == 0,
                Shape::Crown => {
                    let from_opening = (down - opening.row).abs() + (across - opening.column).abs();
                    rows.max(columns) == REACH && from_opening > 1
                }
            }
        }));
        if let Shape::Scatter(count) = shape {
            while offsets.len() > count as usize {
                offsets.swap_remove(dice.below(offsets.len() as u32) as usize);
            }
        }
        let place = |(down, across)| Cell::new(middle.row + down, middle.column + across);
        let gap = Link { cell: place((opening.row, opening.column)), entered: outward };
        let gap = matches!(shape, Shape::Crown).then_some(gap);
        Pattern { cells: offsets.into_iter().map(place).collect(), gap }
    }

    /// Of a crown's sides from `way` round, the first that has floor beyond it.
    fn open_side(self, middle: Cell, way: Direction) -> Direction {
        let game = self.snake.game();
        let ways = [way, way.clockwise(), way.opposite(), way.anticlockwise()];
        let room = |way| lane(game, middle, way, |it| is_fixed(game, it)).len();
        ways.into_iter().find(|&way| room(way) > REACH as usize + 1).unwrap_or(way)
    }

    /// The lane from a head that passes nearest to the aim, up to whatever stops it.
    pub fn charge_lane(self, head: Cell, aim: Aim) -> Vec<Link> {
        let (game, target) = (self.snake.game(), self.cell(aim));
        let lanes = Direction::ALL.map(|way| lane(game, head, way, |it| is_fixed(game, it)));
        let miss = |lane: &Vec<Link>| lane.iter().map(|it| game.distance(it.cell, target)).min();
        let lanes = lanes.into_iter().filter(|lane| lane.len() >= SHORTEST_LANE);
        lanes.min_by_key(miss).unwrap_or_default()
    }

    /// A line through the aim and across the player's way if there is room, from its nearer end.
    pub fn burrow_line(self, aim: Aim) -> Vec<Link> {
        let (game, target) = (self.snake.game(), self.cell(aim));
        let run = |from, way| lane(game, from, way, |it| is_fixed(game, it));
        let line = |way: Direction| {
            let start = run(target, way.opposite()).last().map_or(target, |link| link.cell);
            let mut line = run(start.toward(way.opposite()), way);
            // It needs room to turn at the end.
            line.pop();
            line
        };
        let lead_in = |line: &Vec<Link>| game.distance(line[0].cell, target);
        let across = self.snake.heading().clockwise();
        let on_axis = |way: Direction| {
            let lines = [way, way.opposite()].map(line).into_iter();
            lines.filter(|line| line.len() > SHORTEST_LANE).min_by_key(lead_in)
        };
        on_axis(across).or_else(|| on_axis(self.snake.heading())).unwrap_or_default()
    }

    fn dice(self, cell: Cell) -> Dice {
        let game = self.snake.game();
        FreeCells::of(game).dice_for("boss", cell, game.progress().steps, 0)
    }
}

/// Whether something solid is here other than a player, who will have moved on.
fn is_fixed(game: GameView, cell: Cell) -> bool {
    game.solid(cell).is_some_and(|solid| !solid.contains::<Segment>())
}
