//! The walls close in, a ring at a time, until no floor is left.

use bevy::prelude::*;

use super::{Contest, Round};
use crate::rules::{
    BoardSize, Cell, CellIndex, GameView, Obstacle, Portal, Position, Progress, RestockSet,
    RuleSet, Segment, Setup, Stride, Wall,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    if Closing::of(rules.setup).is_some() {
        rules.moves.timed_hazards.push(hits_wall);
        rules.restock(RestockSet::Clear, build_walls);
    }
}

/// The first ring closes on this step, and the rest within that many more.
const FIRST_STEP: u64 = 110;
const STEPS_TO_CLOSE: u64 = 210;
/// On a large board they take longer, so that a snake can keep ahead of them.
const LEAST_STEPS_A_RING: u64 = 6;

/// When each cell of a board becomes a wall.
#[derive(Clone, Copy)]
pub(crate) struct Closing<'s> {
    size: BoardSize,
    portals: &'s [Portal],
    rings: u32,
    steps_a_ring: u64,
}

impl<'s> Closing<'s> {
    /// A cell is marked for this many steps before it closes.
    pub const WARNING_STEPS: u64 = 16;

    pub fn of(setup: &'s Setup) -> Option<Self> {
        setup.party.as_ref().filter(|party| party.contest == Contest::Survival)?;
        let size = setup.rules.size;
        let rings = u32::from(size.width.min(size.height)).div_ceil(2);
        let steps_a_ring = (STEPS_TO_CLOSE / u64::from(rings)).max(LEAST_STEPS_A_RING);
        Some(Self { size, portals: &setup.level.portals, rings, steps_a_ring })
    }

    pub fn in_game(game: GameView<'s>) -> Option<Self> {
        Self::of(game.setup())
    }

    /// The last step on which a head can enter it. A portal closes with the cells round its far end.
    pub fn step_of(self, cell: Cell) -> u64 {
        let exit = self.portals.iter().find(|portal| portal.cell == cell).and_then(|it| it.to);
        let beyond = exit.map_or(u32::MAX, |exit| self.ring_of(exit).saturating_sub(1));
        self.step_of_ring(self.ring_of(cell).min(beyond))
    }

    /// The next step after this one on which a ring closes.
    pub fn next_after(self, step: u64) -> Option<u64> {
        (0..self.rings).map(|ring| self.step_of_ring(ring)).find(|&closes| closes > step)
    }

    /// How many rings have closed after this step.
    pub fn rings_by(self, step: u64) -> usize {
        (0..self.rings).filter(|&ring| self.step_of_ring(ring) <= step).count()
    }

    fn step_of_ring(self, ring: u32) -> u64 {
        FIRST_STEP + u64::from(ring) * self.steps_a_ring
    }

    /// The outermost is 0.
    fn ring_of(self, Cell { row, column }: Cell) -> u32 {
        let (below, right) =
            (i32::from(self.size.height) - 1 - row, i32::from(self.size.width) - 1 - column);
        row.min(column).min(below).min(right).max(0) as u32
    }
}

/// A closed cell has no wall while a body is leaving it, and a portal would lead past one.
fn hits_wall(game: GameView, stride: &Stride) -> Option<Obstacle> {
    let (closing, rules) = (Closing::in_game(game)?, game.rules());
    let is_closed = |cell| closing.step_of(cell) <= game.progress().steps;
    let ahead = (stride.from != Cell::NOWHERE)
        .then(|| rules.size.neighbour(stride.from, stride.heading, rules.edges));
    (is_closed(stride.to) || ahead.is_some_and(is_closed)).then_some(Obstacle::Wall)
}

fn build_walls(
    mut commands: Commands,
    lasting: Query<(), Or<(With<Segment>, With<Wall>)>>,
    mut round: ResMut<Round>,
    index: Res<CellIndex>,
    setup: Res<Setup>,
    progress: Res<Progress>,
) {
    let Some(closing) = Closing::of(&setup).filter(|_| !progress.is_over()) else { return };
    if closing.next_after(progress.steps.saturating_sub(1)) == Some(progress.steps) {
        let cells = closing.size.cells().filter(|&cell| closing.step_of(cell) == progress.steps);
        round.unwalled.extend(cells);
    }
    round.unwalled.retain(|&cell| {
        let pieces = [index.solid(cell), index.item(cell)].into_iter().flatten();
        pieces.filter(|&it| !lasting.contains(it)).for_each(|it| commands.entity(it).despawn());
        let is_taken = index.solid(cell).is_some_and(|solid| lasting.contains(solid));
        let is_bare = !is_taken && index.passables(cell).is_empty();
        if is_bare {
            commands.spawn((Wall, Position(cell)));
        }
        !is_bare && !setup.level.walls.contains(&cell)
    });
}
