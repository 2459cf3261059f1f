//! Filling a [`Map`] from a game.

use std::collections::HashSet;

use super::{Closure, Exit, FOR_EVER, Goal, Harm, Map};
use crate::{
    autopilot::appetite::Appetite,
    rules::{
        Body, CLEARANCE, Cell, Direction, GameView, Mark, Passable, Paths, Pushable, Setup,
        SnakeView, Terrain, Timed,
        party::Closing,
        placed::{Plate, Switch},
    },
};

/// A piece that goes with a tail stays this many steps longer if the snake eats on the way.
const LATENESS: u32 = 2;

impl Map {
    /// Takes in the pieces. False if they are as they were.
    pub fn update_pieces(&mut self, snake: SnakeView, harm: Harm) -> bool {
        let game = snake.game();
        let appetite = Appetite::in_game(game);
        let key = game.preview_key().map(|key| (key, harm, appetite));
        let closing = Closing::in_game(game);
        if key.is_some() && key == self.key {
            return false;
        }
        (self.key, self.size) = (key, game.rules().size);
        self.goals = vec![None; self.size.area() as usize];
        let size = self.size;
        self.shunned = game.cells_with::<Switch>().iter().map(|&it| size.number(it)).collect();
        let (mut pieces, marks) = (game.cells_with::<Pushable>(), game.cells_with::<Mark>());
        let mut targets = if marks.is_empty() { game.cells_with::<Plate>() } else { marks.clone() };
        if targets.iter().any(|target| pieces.contains(target)) {
            // One plate held down is as good as all.
            targets.clear();
        }
        // The nearest first, in case the search's budget runs out.
        pieces.sort_by_key(|&piece| game.distance(snake.head(), piece));
        let mut paths = Paths::from_heads(game, [snake.into()]);
        let good_pushes = Vec::from_iter(pieces.iter().map(|&piece| {
            paths.avoid(pieces.iter().copied().filter(|&other| other != piece));
            if targets.is_empty() { Default::default() } else { paths.best_pushes(piece, &targets) }
        }));

        self.marks = marks.iter().map(|&mark| size.number(mark)).collect();
        let terrain = |cell| if key.is_some() { game.terrain(cell) } else { Terrain::Other };
        let (terrain, edges) = (Vec::from_iter(size.cells().map(terrain)), game.rules().edges);
        let mut exit = |from: Cell, way: Direction| {
            // Most moves meet only floor or wall, and a preview of each would be most of the work.
            let entry = size.neighbour(from, way, edges);
            if size.contains(entry) && terrain[size.number(from)] != Terrain::Other {
                let to = size.number(entry) as u32;
                match terrain[to as usize] {
                    Terrain::Floor => return Some(Exit { to, also_needs: to }),
                    Terrain::Wall => return None,
                    Terrain::Other => {}
                }
            }
            let stride = snake
                .preview_from(from, way)
                .filter(|it| it.crash.is_none() && it.heading == way)?;
            // A wall stands on a portal that has closed, and the preview leads past it.
            if closing.is_some_and(|it| it.step_of(entry) <= game.progress().steps) {
                return None;
            }
            let goal = match (stride.bite, stride.push) {
                (_, Some(_)) => {
                    let piece = pieces.iter().position(|&piece| piece == stride.to)?;
                    Some(good_pushes[piece].contains(way).then_some(Goal::Push)?)
                }
                (Some(bite), _) if appetite.wants(bite.edible.growth) => {
                    Some(Goal::Meal { growth: bite.edible.growth.try_into().unwrap_or(0) })
                }
                (Some(_), _) if harm == Harm::Avoided => return None,
                _ => None,
            };
            let (to, pushed) = (size.number(stride.to), stride.pushes_to().unwrap_or(stride.to));
            self.goals[to] = self.goals[to].or(goal);
            self.shunned.extend(stride.pushes_to().map(|cell| size.number(cell)));
            Some(Exit { to: to as u32, also_needs: size.number(pushed) as u32 })
        };
        self.exits = size.cells().map(|cell| Direction::ALL.map(|way| exit(cell, way))).collect();
        true
    }

    /// Takes in the snakes, and the pieces that come and go.
    pub fn update_bodies(&mut self, own: SnakeView) {
        self.opens.clear();
        self.opens.resize(self.exits.len(), 0);
        self.leaves.clone_from(&self.opens);
        let world = own.game().world();
        for snake in own.game().snakes() {
            let wait = if snake.crash().is_some() { FOR_EVER } else { snake.coiled() };
            let segments = world.get::<Body>(snake.entity()).into_iter().flat_map(Body::segments);
            for ((cell, segment), step) in snake.cells().rev().zip(segments.rev()).zip(1_u32..) {
                let (node, step) = (self.size.number(cell), step.saturating_add(wait));
                self.leaves[node] = self.leaves[node].max(step);
                if !world.entity(segment).contains::<Passable>() {
                    self.opens[node] = step;
                }
            }
        }
        self.update_closures(own.game());
        self.update_enemies(own.game(), &[]);
        self.update_party(own);
    }

    fn update_party(&mut self, own: SnakeView) {
        let (game, now) = (own.game(), own.game().progress().steps);
        self.lifetimes.clear();
        if let Some(closing) = Closing::in_game(game) {
            let lifetime = |cell| closing.step_of(cell).saturating_sub(now) as u32;
            self.lifetimes.extend(self.size.cells().map(lifetime));
        }
        let until = game.round().map_or(0, |round| round.seats[own.seat()].ghost_until);
        self.ghost_steps = until.saturating_sub(now) as u32;
        self.neck = own.cells().nth(1).map(|cell| self.node(cell));
    }

    /// Takes what is too dark to see for floor. The level's walls and portals are remembered, and so
    /// is the snake's own body.
    pub fn forget_unseen(&mut self, own: SnakeView) {
        let (game, size) = (own.game(), self.size);
        let mut unseen = game.unlit();
        if unseen.is_empty() {
            return;
        }
        let level = &game.world().resource::<Setup>().level;
        let portals = level.portals.iter().map(|portal| portal.cell);
        let known =
            HashSet::<_>::from_iter(own.cells().chain(portals).chain(game.walls().iter().copied()));
        unseen.retain(|cell| !known.contains(cell));
        self.update_enemies(game, &unseen);
        for cell in unseen {
            let node = size.number(cell);
            (self.opens[node], self.goals[node]) = (0, None);
            if let Some(closure) = self.closures.get_mut(node) {
                *closure = None;
            }
            for (place, way) in Direction::ALL.into_iter().enumerate() {
                let from = size.neighbour(cell, way.opposite(), game.rules().edges);
                if size.contains(from) {
                    let to = node as u32;
                    self.exits[size.number(from)][place] = Some(Exit { to, also_needs: to });
                }
            }
        }
        // The light moves, so the pieces must be taken in anew.
        self.key = None;
    }

    fn update_enemies(&mut self, game: GameView, unseen: &[Cell]) {
        self.enemies.clear();
        for (step, cells) in game.enemy_forecast(u32::BITS as usize, unseen).into_iter().enumerate()
        {
            for cell in cells.into_iter().filter(|&cell| self.size.contains(cell)) {
                self.enemies.resize(self.exits.len(), 0);
                self.enemies[self.size.number(cell)] |= 1 << step;
            }
        }
    }

    fn update_closures(&mut self, game: GameView) {
        self.closures.clear();
        let rules = game.rules();
        let from_now =
            |step: u64| step.saturating_sub(game.progress().steps).try_into().unwrap_or(FOR_EVER);
        // What has ended already is an enemy, and has a forecast.
        for (cell, timed) in game.pieces::<Timed>().into_iter().filter(|(_, it)| it.until > 0) {
            self.closures.resize(self.exits.len(), None);
            let mut close = |cell: Cell, from: u32| {
                let (old, until) = (
                    &mut self.closures[rules.size.number(cell)],
                    from_now(timed.until).saturating_add(LATENESS),
                );
                let other = old.unwrap_or(Closure { from, until });
                *old = Some(Closure { from: from.min(other.from), until: until.max(other.until) });
            };
            if game.item::<Timed>(cell).is_some() {
                // It does not harden while a head is near.
                close(cell, CLEARANCE + 1);
                continue;
            }
            close(cell, 0);
            rules
                .size
                .around(cell, timed.reach, rules.edges)
                .for_each(|it| close(it, from_now(timed.from)));
        }
    }
}
