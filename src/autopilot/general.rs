//! A player for any game: to the food if the tail can still be reached from there, and
//! otherwise the long way round.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Player, map::Map};
use crate::rules::{Cell, Direction, GameView, SnakeView};

/// Without a meal for this many times the board's cells, it wanders at random,
const RESTLESS: u32 = 1;
/// then takes any way to food,
const RECKLESS: u32 = 5;
/// and at last gives up, so that it never circles for ever.
const HOPELESS: u32 = 8;

/// A strong player for walls, portals and twists. It is not sure to win.
pub struct Generalist {
    chance: Xoshiro256PlusPlus,
    foods_eaten: u32,
    hunger: u32,
    has_given_up: bool,
}

impl Default for Generalist {
    fn default() -> Self {
        Self {
            chance: Xoshiro256PlusPlus::seed_from_u64(0),
            foods_eaten: 0,
            hunger: 0,
            has_given_up: false,
        }
    }
}

impl Player for Generalist {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let Some(snake) = game.snakes().nth(seat) else {
            return Direction::default();
        };
        let eaten = game.progress().foods_eaten;
        self.hunger = if std::mem::replace(&mut self.foods_eaten, eaten) == eaten {
            self.hunger + 1
        } else {
            0
        };
        let hunger = self.hunger / game.rules().size.area();
        self.has_given_up = hunger >= HOPELESS;
        if self.has_given_up {
            return snake.heading().opposite();
        }

        let map = Map::of(game);
        let reach = map.reach(snake.head(), 0);
        let (foods, bonus) = (game.foods(), game.bonus());
        let meals =
            reach.cells.iter().filter(|&&cell| foods.contains(&cell) || bonus == Some(cell));
        let mut routes = meals.take(3).map(|&meal| reach.route_to(meal));
        let route = routes
            .find(|route| hunger >= RECKLESS || escape_after(&map, snake, route, 1).is_some());
        if let Some((way, _)) = route.and_then(|route| route.last().copied()) {
            return way;
        }

        let worth = |&(way, to): &(Direction, Cell)| {
            let escape = escape_after(&map, snake, &[(way, to)], foods.contains(&to).into());
            let whim = if hunger >= RESTLESS { self.chance.random() } else { 0_u32 };
            (escape.is_some(), escape.map(|steps| (whim, steps)), map.reach(to, 1).cells.len())
        };
        map.exits(snake.head(), 1).max_by_key(worth).map_or(snake.heading(), |(way, _)| way)
    }

    fn has_given_up(&self) -> bool {
        self.has_given_up
    }
}

/// How soon the snake could follow its tail, after this route and this much growth.
fn escape_after(
    map: &Map,
    snake: SnakeView,
    route: &[(Direction, Cell)],
    growth: usize,
) -> Option<u32> {
    let cells = route.iter().map(|&(_, cell)| cell).chain(snake.cells());
    let uncoiled = (snake.coiled() as usize).min(route.len());
    let body: Vec<Cell> = cells.take(snake.length() + uncoiled + growth).collect();
    let mut after = map.clone();
    snake.cells().for_each(|cell| after.clear(cell));
    after.lay(body.iter().rev().copied(), snake.coiled() - uncoiled as u32);
    let reach = after.reach(body[0], 0);
    // A lone head has no tail to follow, and needs only somewhere to go.
    reach.escape().or((body.len() == 1 && !reach.cells.is_empty()).then_some(0))
}
