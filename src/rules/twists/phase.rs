//! The board has two layers, each with blocks, food and lengths of body. Eating swaps them, and
//! what lies on the other is a harmless ghost.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    conditions::{has_eaten, has_eaten_or_begun},
    crates::Unpacked,
    keys::Unlocked,
    mirror::reflection,
    passable::{Hole, Intangible, SOLID_FRONT, make_fronts_solid},
    sites::{Fixture, Sites},
};
use crate::rules::{
    Body, Food, FoodSlot, GameView, GivesWay, Passable, Position, Progress, RestockSet, RuleSet,
    Solid, StepSet, Stride, Twist, dice::Purpose, picker::FreeCells, pieces::Placed,
    rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("phase", plugin);

fn plugin(rules: &mut RuleSet) {
    rules.save::<Intangible>();
    rules.save::<IntangibleFood>();
    rules.save::<Block>();
    rules.save::<Fixture>();
    rules.init_resource::<Swaps>();
    rules.add(StepSet::Score, count_swap.run_if(has_eaten));
    // Once each head is where it will be.
    let swap = (swap_bodies, swap_blocks).chain().run_if(has_eaten);
    rules.restock(RestockSet::Clear, (swap, make_fronts_solid).chain());
    rules.restock(RestockSet::Walls, add_blocks.run_if(has_eaten_or_begun));
    // Numbered foods already show what comes next.
    if !rules.setup.rules.twists.has(Twist::Order) {
        rules.add(StepSet::Score, swap_foods.run_if(has_eaten));
        rules.restock(RestockSet::Items, add_ghost_food);
    }
}

/// There is one block to this many cells of floor at the start, and to that many at most.
const CELLS_A_FIRST_BLOCK: usize = 24;
const CELLS_A_BLOCK: usize = 9;
const MOST_FIRST_BLOCKS: usize = 60;

/// A wall on one of the layers.
#[derive(Component, Clone, Copy, Hash)]
#[require(Fixture, GivesWay)]
pub(crate) struct Block {
    /// The step on which it came, or last changed layers.
    pub since: u64,
}

/// It is food after the next swap.
#[derive(Component, Clone, Copy, Hash)]
#[require(GivesWay)]
pub(crate) struct IntangibleFood {
    pub since: u64,
}

#[derive(Resource, Clone, Copy, Default, Hash)]
pub(crate) struct Swaps {
    pub count: u32,
    pub last_step: u64,
}

/// Snakes that eat on one step swap the layers once.
fn count_swap(mut swaps: ResMut<Swaps>, progress: Res<Progress>) {
    *swaps = Swaps { count: swaps.count + 1, last_step: progress.steps };
}

/// A ghost that is near a head, or that something lies on, stays a ghost.
fn swap_bodies(
    mut commands: Commands,
    game: GameView,
    segments: Query<(Has<Intangible>, Has<Hole>)>,
) {
    let mut taken = HashSet::<_>::from_iter(game.near_heads());
    // A segment's image is as solid as it is.
    if game.rules().twists.has(Twist::Mirror) {
        taken.extend(game.near_heads().into_iter().map(|it| reflection(it, game.rules().size)));
    }
    for snake in game.living().filter(|_| !game.progress().is_over()) {
        for (segment, cell) in snake.part::<Body>().segments().zip(snake.cells()).skip(SOLID_FRONT)
        {
            let mut entity = commands.entity(segment);
            match segments.get(segment) {
                Ok((false, _)) => _ = entity.insert((Intangible, Passable, Position(cell))),
                Ok((true, true)) => _ = entity.remove::<Intangible>(),
                _ if game.index().solid(cell).is_none() && taken.insert(cell) => {
                    entity.remove::<(Intangible, Passable)>().insert(Position(cell));
                }
                _ => {}
            }
        }
    }
}

fn swap_blocks(
    mut commands: Commands,
    game: GameView,
    blocks: Query<(Entity, &Position, Has<Intangible>), With<Block>>,
) {
    let (near, block) = (game.near_heads(), Block { since: game.progress().steps });
    for (entity, &at, is_ghost) in &blocks {
        let mut entity = commands.entity(entity);
        if !is_ghost && game.is_crowded() {
            entity.despawn();
        } else if !is_ghost {
            entity.remove::<Solid>().insert((block, Intangible, at));
        } else if !near.contains(&at) && !game.index().is_covered(at.0) {
            entity.remove::<Intangible>().insert((block, Solid, at));
        }
    }
}

/// Each meal adds one as a ghost, which can be seen for a while before it matters.
fn add_blocks(mut commands: Commands, game: GameView, blocks: Query<(), With<Block>>) {
    let (floor, since) = (game.floor_area(), game.progress().steps);
    let wanted = match since {
        0 => (floor / CELLS_A_FIRST_BLOCK).clamp(2, MOST_FIRST_BLOCKS),
        _ => usize::from(blocks.count() < floor / CELLS_A_BLOCK),
    };
    let mut sites = Sites::new(game, TWIST.name);
    for (number, cell) in (0..wanted).map_while(|_| sites.pick(|_| true)).enumerate() {
        match number % 2 {
            0 => commands.spawn((Block { since }, Intangible, Position(cell))),
            _ => commands.spawn((Block { since }, Solid, Position(cell))),
        };
    }
}

/// Food that has been worked for stays, so that it need not be worked for again.
fn swap_foods(
    mut commands: Commands,
    game: GameView,
    plain: Query<
        (Entity, &Position),
        (With<Food>, With<FoodSlot>, Without<Placed>, Without<Unpacked>, Without<Unlocked>),
    >,
    slots: Query<(), With<FoodSlot>>,
    ghosts: Query<(Entity, &Position), With<IntangibleFood>>,
) {
    let (since, staying) = (game.progress().steps, slots.count() - plain.count());
    for (food, &at) in &plain {
        commands.entity(food).despawn();
        // A head that has come out of a portal is on it.
        if game.living().all(|snake| snake.part::<Stride>().to != at.0) {
            commands.spawn((IntangibleFood { since }, at));
        }
    }
    let ghosts = ghosts.iter().sort_by_key::<&Position, _>(|it| it.0);
    let bare = ghosts.filter(|(_, at)| !game.index().is_covered(at.0));
    let wanted = (game.setup().foods() as usize).saturating_sub(staying);
    for (ghost, &Position(cell)) in bare.take(wanted) {
        commands.entity(ghost).despawn();
        if FreeCells::of(game).spawnable.is_reachable(cell) {
            commands.spawn(Food::at(cell, since));
        }
    }
}

fn add_ghost_food(
    mut commands: Commands,
    game: GameView,
    ghosts: Query<(), With<IntangibleFood>>,
    placed: Query<(), (With<Placed>, With<FoodSlot>)>,
) {
    let (progress, wanted) = (game.progress(), game.setup().foods());
    if progress.is_over() || !placed.is_empty() || !game.setup().level.has_random_food() {
        return;
    }
    let mut laid = Vec::new();
    for slot in ghosts.count() as u32..wanted {
        let (purpose, number) =
            (Purpose::named("ghost food"), progress.foods_eaten * wanted + slot);
        if let Some(cell) = FreeCells::of(game).pick_open(purpose, number, |it| !laid.contains(&it))
        {
            commands.spawn((IntangibleFood { since: progress.steps }, Position(cell)));
            laid.push(cell);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        levels::{Format, LevelFile},
        rules::Simulation,
    };

    #[test]
    fn no_ghost_food_comes_where_the_goal_has_no_food_come() {
        for (goal, has_ghost) in [("9", true), ("exit", false)] {
            let rows = "............\n".repeat(8);
            let text = format!("version: 3\ngoal: {goal}\ntwists: phase\n>*.........@\n{rows}");
            let level = LevelFile::parse(text.as_bytes(), Format::Own).unwrap();
            let mut game = Simulation::new(level.setup(0)).unwrap();
            (0..3).for_each(|_| game.step());
            assert_eq!(!game.view().cells_with::<IntangibleFood>().is_empty(), has_ghost, "{goal}");
            assert!(has_ghost || game.view().foods().is_empty());
        }
    }
}
