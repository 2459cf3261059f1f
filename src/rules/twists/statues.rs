//! Eating leaves the body behind as stone, which cracks and crumbles over later meals.

use bevy::prelude::*;

use super::{
    conditions::has_eaten,
    passable::SOLID_FRONT,
    sites::Fixture,
    soft::{self, Soft, harden},
    ways::way_there_and_back,
};
use crate::rules::{
    Body, Cell, Directions, Edible, Food, GameView, GivesWay, Moved, Obstacle, Position,
    RestockSet, RuleSet, Stride, Timed, picker::FreeCells, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule::new("statues", plugin);

fn plugin(rules: &mut RuleSet) {
    soft::plugin(rules);
    rules.save::<Stone>();
    rules.save::<Fixture>();
    rules.init_resource::<Rubble>();
    let cast = (age_stones, cast_statues).chain().run_if(has_eaten);
    rules.restock(RestockSet::Clear, (cast, harden::<Stone>).chain());
    rules.restock(RestockSet::Items, open_ways);
}

/// A stone lasts for this many meals, or up to two more.
const LEAST_MEALS: u8 = 2;
/// Snakes and stones cover at most this share of the floor, in percent.
const MOST_COVERED: usize = 45;

/// One cell of a statue.
#[derive(Component, Clone, Copy, Hash)]
#[require(Fixture, GivesWay, Timed = Timed::LASTING)]
pub(crate) struct Stone {
    pub meals_left: u8,
    /// The sides on which the body went on.
    pub joins: Directions,
}

/// Where stones last crumbled, which is drawn as dust.
#[derive(Resource, Clone, Default, Hash)]
pub(crate) struct Rubble {
    pub step: u64,
    pub cells: Vec<Cell>,
}

fn crumble(commands: &mut Commands, game: GameView, stones: Vec<(Cell, Entity)>) {
    let (old, step) = (game.world().resource::<Rubble>(), game.progress().steps);
    let mut cells = if old.step == step { old.cells.clone() } else { Vec::new() };
    for &(cell, stone) in &stones {
        commands.entity(stone).despawn();
        cells.extend(Some(cell).filter(|_| game.index().solid(cell) == Some(stone)));
    }
    if !stones.is_empty() {
        cells.sort_unstable();
        commands.insert_resource(Rubble { step, cells });
    }
}

fn age_stones(mut commands: Commands, game: GameView, stones: Query<(Entity, &Position, &Stone)>) {
    let mut spent = Vec::new();
    for (entity, at, &stone) in &stones {
        match stone.meals_left - 1 {
            0 => spent.push((at.0, entity)),
            meals_left => _ = commands.entity(entity).insert(Stone { meals_left, ..stone }),
        }
    }
    crumble(&mut commands, game, spent);
}

fn cast_statues(mut commands: Commands, game: GameView, stones: Query<(), With<Stone>>) {
    let mut room = game.room_within(MOST_COVERED).saturating_sub(stones.count());
    let meals = game.progress().foods_eaten.into();
    for snake in game.living().filter(|snake| snake.part::<Stride>().eats_food()) {
        let body = Vec::from_iter(snake.segments().zip(snake.part::<Body>().segments()));
        for pair in body.windows(2).skip(SOLID_FRONT - 1) {
            let [((_, ahead), _), ((cell, segment), entity)] = *pair else { continue };
            // A hole leaves no stone.
            let is_whole = game.index().solid(cell) == Some(entity);
            if room > 0 && is_whole && game.index().item(cell).is_none() {
                let mut dice = FreeCells::of(game).dice_for(TWIST.name, cell, meals, 0);
                let meals_left = LEAST_MEALS + dice.below(3) as u8;
                let joins = Directions::from_iter([ahead.entered, segment.entered.opposite()]);
                commands.spawn((
                    Stone { meals_left, joins },
                    Soft(Obstacle::Statue),
                    Position(cell),
                ));
                room -= 1;
            }
        }
    }
}

/// Only meals wear stones away, so none may stand between the heads and all that they could eat.
fn open_ways(
    mut commands: Commands,
    game: GameView,
    edibles: Query<(&Position, &Edible), Without<GivesWay>>,
    stones: Query<(), With<Stone>>,
) {
    if stones.is_empty() || game.progress().is_over() || !has_new_goal(game) {
        return;
    }
    let stone_on = |cell| {
        let mut pieces = game.index().solid(cell).into_iter().chain(game.index().item(cell));
        pieces.find(|&piece| stones.contains(piece))
    };
    let mut in_way = Vec::new();
    let goals = edibles.iter().sort_by_key::<&Position, _>(|it| it.0);
    for (&Position(goal), _) in goals.filter(|(_, edible)| edible.growth >= 0) {
        let nearest = game.living().min_by_key(|it| game.distance(it.head(), goal));
        let stands = |cell| stone_on(cell).is_some() && !in_way.contains(&cell);
        let way = nearest.map(|snake| way_there_and_back(snake, goal, stands)).unwrap_or_default();
        in_way.extend(way.into_iter().filter(|&cell| stone_on(cell).is_some()));
    }
    in_way.sort_unstable();
    in_way.dedup();
    let in_way = in_way.into_iter().filter_map(|cell| Some((cell, stone_on(cell)?)));
    crumble(&mut commands, game, in_way.collect());
}

/// Whether something edible has come or moved, or a head has gone where it may not get back from.
fn has_new_goal(game: GameView) -> bool {
    let step = game.progress().steps;
    let has_acted = game.living().any(|snake| {
        let &Stride { from, to, bite, push, .. } = snake.part();
        bite.is_some() || push.is_some() || game.distance(from, to) > 2
    });
    let is_new = |(cell, food): (Cell, Food)| {
        food.appeared == step || game.item::<Moved>(cell).is_some_and(|moved| moved.step == step)
    };
    has_acted || game.progress().last_death == step || game.pieces().into_iter().any(is_new)
}
