//! The snake's image, turned half a circle about the middle of the board, is deadly.

use bevy::prelude::*;

use crate::{
    locale::phrase,
    rules::{
        BoardSize, Body, Cell, GameView, Obstacle, RuleSet, Segment, Stride, rule_set::TwistModule,
    },
};

pub(super) const TWIST: TwistModule = TwistModule {
    one_snake_only: Some(|| phrase!("error-one-snake-mirror")),
    is_revised: |_| true,
    ..TwistModule::new("mirror", plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.moves.hazards.push(hit_image);
    rules.moves.barriers.push(meets_own_image);
    // The two snakes would meet there.
    let size = rules.setup.rules.size;
    rules.moves.kept_clear.extend(Some(size.middle()).filter(|&it| reflection(it, size) == it));
}

pub(super) fn reflection(cell: Cell, size: BoardSize) -> Cell {
    Cell::new(i32::from(size.height) - 1 - cell.row, i32::from(size.width) - 1 - cell.column)
}

fn meets_own_image(size: BoardSize, from: Cell, to: Cell) -> bool {
    [from, to].contains(&reflection(to, size))
}

fn hit_image(game: GameView, stride: &Stride) -> Option<Obstacle> {
    let size = game.rules().size;
    let stays = |solid: Entity| {
        game.world().entity(solid).contains::<Segment>()
            && (stride.grows || game.snake().part::<Body>().tail() != Some(solid))
    };
    let behind_image = game.index().solid(reflection(stride.to, size));
    (meets_own_image(size, stride.from, stride.to) || behind_image.is_some_and(stays))
        .then_some(Obstacle::Rival)
}
