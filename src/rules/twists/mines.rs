//! Eating plants a mine by the next food. A head that comes near lights its fuse, and the blast
//! covers three cells by three. It is deadly to heads, and harms nothing else.

use bevy::prelude::*;

use super::{
    conditions::has_eaten,
    sites::{CLEARANCE, Fixture, Sites},
};
use crate::rules::{
    Cell, FoodSlot, GameView, GivesWay, Obstacle, Position, RestockSet, RuleSet, Solid, Stride,
    Timed, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("mines", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.save::<Mine>();
    rules.save::<Timed>();
    rules.save::<Fixture>();
    rules.moves.timed_hazards.push(hit_blast);
    rules.restock(RestockSet::Clear, burn_fuses);
    rules.restock(RestockSet::Walls, plant_mine.run_if(has_eaten));
}

/// In rows and columns from the mine: the blast, what lights the fuse, and the food that it guards.
pub(crate) const BLAST_REACH: u8 = 1;
const TRIGGER_REACH: u32 = 2;
const FOOD_REACH: u8 = 2;
/// The moves that are safe once it is lit. They take a head straight through the blast and out.
pub(crate) const FUSE_STEPS: u64 = CLEARANCE as u64 + 1;
pub(crate) const BLAST_STEPS: u64 = 4;
/// There is at most one mine to this many cells of floor.
const CELLS_A_MINE: usize = 20;

/// Once it is lit, it has a [`Timed`] with the steps of its blast.
#[derive(Component, Clone, Copy, Hash)]
#[require(Solid, Fixture, GivesWay, Obstacle::Mine)]
pub(crate) struct Mine {
    pub planted: u64,
}

fn hit_blast(game: GameView, stride: &Stride) -> Option<Obstacle> {
    let (rules, step) = (game.rules(), game.progress().steps + 1);
    let is_blowing = |cell| {
        let mine = game.solid(cell).filter(|it| it.contains::<Mine>());
        let blast = mine.and_then(|it| it.get::<Timed>());
        blast.is_some_and(|blast| (blast.from..=blast.until).contains(&step))
    };
    rules.size.around(stride.to, BLAST_REACH, rules.edges).any(is_blowing).then_some(Obstacle::Mine)
}

fn burn_fuses(
    mut commands: Commands,
    game: GameView,
    mines: Query<(Entity, &Position, Option<&Timed>), With<Mine>>,
) {
    let step = game.progress().steps;
    for (mine, &Position(cell), blast) in mines.iter().filter(|_| !game.progress().is_over()) {
        match blast {
            Some(blast) if step >= blast.until => commands.entity(mine).despawn(),
            None if is_triggered(game, cell) => {
                let (from, until) = (step + FUSE_STEPS + 1, step + FUSE_STEPS + BLAST_STEPS);
                commands.entity(mine).insert(Timed { reach: BLAST_REACH, from, until });
            }
            _ => {}
        }
    }
}

fn is_triggered(game: GameView, mine: Cell) -> bool {
    let rules = game.rules();
    let gaps = |head| rules.size.gaps(head, mine, rules.edges);
    game.living().any(|snake| gaps(snake.head()).iter().all(|&gap| gap <= TRIGGER_REACH))
}

fn plant_mine(mut commands: Commands, game: GameView, mines: Query<(), With<Mine>>) {
    if mines.count() * CELLS_A_MINE >= game.floor_area() {
        return;
    }
    let (mut sites, is_quiet) = (Sites::new(game, TWIST.name), |cell| !is_triggered(game, cell));
    let mut foods = game.cells_with::<FoodSlot>();
    let first = game.progress().foods_eaten as usize % foods.len().max(1);
    foods.rotate_left(first);
    let by_food = foods.into_iter().find_map(|food| sites.pick_near(food, FOOD_REACH, is_quiet));
    if let Some(cell) = by_food.or_else(|| sites.pick(is_quiet)) {
        commands.spawn((Mine { planted: game.progress().steps }, Position(cell)));
    }
}
