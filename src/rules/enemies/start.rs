//! Laying a level's enemies on the board.

use bevy::prelude::*;

use super::{
    body::{EnemyBody, Link},
    enemy::Enemy,
    fight::Fight,
    patrol::Patrol,
    rival::{self, RivalSnake},
    routes::lane,
};
use crate::rules::{CLEARANCE, Cell, Direction, GameView, Level, Objective, Piece, Position};

/// Call it once the level's other pieces are there. Only the first enemy snake counts.
pub(in crate::rules) fn spawn(world: &mut World, level: &Level) {
    for placed in &level.pieces {
        if let Piece::Patrol(heading) = placed.piece {
            world.spawn((Patrol(heading), Position(placed.cell)));
        }
    }
    let Some(head) = level.pieces.iter().find(|it| it.piece == Piece::Enemy) else {
        // The last game's must not stay.
        return world.insert_resource(Enemy::Absent);
    };
    let body = |length| lay_body(GameView::new(world), level, head.cell, length);
    let enemy = match level.objective() {
        Some(Objective::Boss(boss)) => {
            Enemy::Boss(Box::new(Fight::new(boss, body(boss.script().length), has_gates(level))))
        }
        objective => {
            let is_asleep = !matches!(objective, Some(Objective::Outscore(_)));
            Enemy::Rival(RivalSnake::new(body(rival::LENGTH), is_asleep))
        }
    };
    enemy.place(world);
}

/// Whether the player can shut a gate.
fn has_gates(level: &Level) -> bool {
    level.has_any(|piece| matches!(piece, Piece::Gate { .. }))
        && level.has_any(|piece| matches!(piece, Piece::Switch | Piece::Plate))
}

/// It faces the way that has most room both ahead and behind. Its body bends where it must, and
/// what has no room unrolls as it moves.
fn lay_body(game: GameView, level: &Level, head: Cell, length: usize) -> EnemyBody {
    let size = game.rules().size;
    let has_room = |cell: Cell| {
        size.contains(cell)
            && game.index().is_free(cell)
            && level.starts.iter().all(|start| game.distance(start.cell, cell) > CLEARANCE)
    };
    let room = |way| lane(game, head, way, |cell| !has_room(cell)).len();
    let fit = |way: &Direction| (room(way.opposite()).min(length - 1).min(room(*way)), room(*way));
    let entered = Direction::ALL.into_iter().max_by_key(fit).unwrap_or_default();
    let mut body = EnemyBody::new(Link { cell: head, entered }, length);
    while let Some(&Link { cell, entered }) =
        body.links.back().filter(|_| body.links.len() < length)
    {
        let behind = |entered: Direction| Link { cell: cell.toward(entered.opposite()), entered };
        let is_unused = |link: &Link| has_room(link.cell) && body.cells().all(|it| it != link.cell);
        let ways = [entered, entered.clockwise(), entered.anticlockwise()];
        let Some(next) = ways.map(behind).into_iter().find(is_unused) else { break };
        let last = body.links.len() - 1;
        body.links[last].entered = next.entered;
        body.links.push_back(next);
    }
    body
}
