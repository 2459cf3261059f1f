//! A wall grows after every second food.

use bevy::prelude::*;

use super::Twist;
use crate::rules::{
    AddRule, Body, Cell, Direction, Portal, Position, Progress, StepSet, Stock, Wall,
    dice::Purpose, snake::Stride,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rule(Twist::Bricks, StepSet::Restock, lay_brick);
}

/// A brick is further than this from the head, in rows and in columns.
const CLEARANCE: i32 = 2;

fn lay_brick(
    mut commands: Commands,
    snake: Single<(&Stride, &Body)>,
    fixtures: Query<(), Or<(With<Wall>, With<Portal>)>>,
    stock: Stock,
    progress: Res<Progress>,
) {
    let (stride, body) = *snake;
    let has_eaten = stride.eats_food();
    let rules = &stock.setup.rules;
    let is_too_narrow = rules.size.width.min(rules.size.height) < 3;
    if !has_eaten || progress.foods_eaten % 2 == 1 || progress.is_over() || is_too_narrow {
        return;
    }

    let is_far = |cell: Cell| {
        let gap = |one: i32, other: i32, side: u16| {
            (one - other).abs().min(i32::from(side) - (one - other).abs())
        };
        let head = body.head_cell();
        gap(cell.row, head.row, rules.size.height).max(gap(
            cell.column,
            head.column,
            rules.size.width,
        )) > CLEARANCE
    };
    // With floor all round it, a brick can neither seal a cell off nor make a dead end.
    let is_floor = |cell: Cell| {
        let piece = stock.index.solid(cell).or(stock.index.item(cell));
        rules.size.contains(cell) && piece.is_none_or(|piece| !fixtures.contains(piece))
    };
    let stands_alone = |cell: Cell| {
        Direction::ALL.into_iter().all(|way| {
            let side = rules.size.neighbour(cell, way, rules.edges);
            is_floor(side) && is_floor(rules.size.neighbour(side, way.clockwise(), rules.edges))
        })
    };
    let is_exit = |cell| stock.setup.level.portals.iter().any(|portal| portal.to == Some(cell));
    let is_fit = |cell| is_far(cell) && stands_alone(cell) && !is_exit(cell);
    if let Some(cell) = stock.pick_where(Purpose::Brick, progress.foods_eaten, is_fit) {
        commands.spawn((Wall, Position(cell)));
    }
}
