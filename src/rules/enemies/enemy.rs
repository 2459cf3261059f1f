//! A level's rival or boss. Its state is one resource, and pieces stand on the cells that it takes.

use bevy::prelude::*;

use super::{PASSING, fight::Fight, rival::RivalSnake};
use crate::rules::{
    Cell, Edible, Food, FoodSlot, GameView, LevelEvent, Objective, Obstacle, Outcome, Position,
    Progress, Removable, RestockSet, RuleSet, Setup, Solid, Standing, StepSet, Stride, Timed,
    Uncrushable,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.init_resource::<Enemy>();
    rules.save::<EnemyPiece>();
    rules.save::<Timed>();
    rules.add(StepSet::Score, settle_bite);
    // Before food comes, so that none appears where an enemy has just gone.
    rules.add_to(RestockSet::Clear, move_enemy);
}

/// A bite of a boss's tail.
const BAIT: Edible = Edible::new(1, 0);

#[derive(Resource, Clone, Default, Hash)]
pub(crate) enum Enemy {
    #[default]
    Absent,
    Rival(RivalSnake),
    Boss(Box<Fight>),
}

/// It stands for a cell of the [`Enemy`].
#[derive(Component, Clone, Copy, PartialEq, Hash)]
#[require(Removable)]
enum EnemyPiece {
    Solid,
    /// Solid, and no food comes while it is there.
    SolidInPlaceOfFood,
    /// A tail that can be bitten. It is not [`Timed`], since computer players must map it as a meal.
    Bait,
}

impl Enemy {
    /// With its body, and not with what it has thrown.
    pub fn lies_on(&self, cell: Cell) -> bool {
        match self {
            Self::Absent => false,
            Self::Rival(rival) => rival.body.cells().any(|it| it == cell),
            Self::Boss(fight) => fight.body.cells().any(|it| it == cell),
        }
    }

    fn pieces(&self, step: u64) -> Vec<(Cell, EnemyPiece)> {
        match self {
            Self::Absent => Vec::new(),
            Self::Rival(rival) => rival.body.cells().map(|it| (it, EnemyPiece::Solid)).collect(),
            Self::Boss(fight) => {
                let body =
                    if fight.tires() { EnemyPiece::Solid } else { EnemyPiece::SolidInPlaceOfFood };
                let mut pieces = Vec::from_iter(fight.solid_body().map(|cell| (cell, body)));
                pieces.extend(fight.bait().map(|cell| (cell, EnemyPiece::Bait)));
                let debris = fight.debris.iter().filter(|lump| lump.is_solid_after(step));
                for lump in debris {
                    if pieces.iter().all(|&(cell, _)| cell != lump.cell) {
                        pieces.push((lump.cell, EnemyPiece::Solid));
                    }
                }
                pieces
            }
        }
    }

    /// Makes this the game's enemy, and brings its pieces into line.
    pub(super) fn place(self, world: &mut World) {
        let mut missing = self.pieces(world.resource::<Progress>().steps);
        let mut standing = world.query::<(Entity, &Position, &EnemyPiece)>();
        let mut spare = Vec::new();
        for (entity, &Position(cell), &piece) in standing.iter(world) {
            match missing.iter().position(|&wanted| wanted == (cell, piece)) {
                Some(place) => _ = missing.swap_remove(place),
                None => spare.push(entity),
            }
        }
        spare.into_iter().for_each(|entity| _ = world.despawn(entity));
        for (cell, piece) in missing {
            let solid = (piece, Solid, Obstacle::Enemy, PASSING, Position(cell));
            match piece {
                EnemyPiece::Solid => world.spawn(solid),
                EnemyPiece::SolidInPlaceOfFood => world.spawn((solid, FoodSlot)),
                EnemyPiece::Bait => {
                    world.spawn((piece, BAIT, FoodSlot, Uncrushable, Position(cell)))
                }
            };
        }
        world.insert_resource(self);
    }
}

impl<'w> GameView<'w> {
    pub(crate) fn enemy(self) -> &'w Enemy {
        self.world().get_resource().unwrap_or(&Enemy::Absent)
    }

    pub(in crate::rules) fn boss_bites(self) -> u32 {
        if let Enemy::Boss(fight) = self.enemy() { fight.bites } else { 0 }
    }
}

fn settle_bite(mut commands: Commands, game: GameView, strides: Query<&Stride>) {
    let Enemy::Boss(fight) = game.enemy() else { return };
    if strides.iter().any(|stride| stride.is_moving() && Some(stride.entry()) == fight.bait()) {
        let mut fight = fight.clone();
        fight.take_bite(game);
        commands.write_message(LevelEvent::BossBitten);
        commands.queue(|world: &mut World| Enemy::Boss(fight).place(world));
    }
}

fn move_enemy(mut commands: Commands, game: GameView, setup: Res<Setup>) {
    if game.progress().is_over() {
        return;
    }
    let mut enemy = game.enemy().clone();
    let food_on = |cell| game.index().item(cell).filter(|_| game.item::<Food>(cell).is_some());
    match &mut enemy {
        Enemy::Absent => return,
        Enemy::Rival(rival) => {
            if let Some(food) = rival.take_step(game).and_then(food_on) {
                commands.entity(food).despawn();
                // Each food has a random stream by its number, so the rival's must count.
                let mut progress = game.progress().clone();
                progress.foods_eaten += 1;
                progress.foods_lost += 1;
                // The player may have got there first, and be on the way to an exit.
                let is_first = !game.standing().is_some_and(Standing::is_met);
                if is_first && setup.level.objective() == Some(Objective::Outscore(rival.eaten)) {
                    progress.outcome = Some(Outcome::Lost);
                }
                commands.insert_resource(progress);
            }
        }
        Enemy::Boss(fight) => {
            if let Some(event) = fight.take_step(game) {
                commands.write_message(event);
            }
            // A cell holds one item.
            if let Some(food) = fight.bait().and_then(food_on) {
                commands.entity(food).despawn();
            }
        }
    }
    commands.queue(|world: &mut World| enemy.place(world));
}
