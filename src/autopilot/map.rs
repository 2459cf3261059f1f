//! The board as a computer player sees it: where each move leads, and how soon each cell is free.
//! It comes from the rules' previews, so it names no twist.

use super::appetite::Appetite;
use crate::rules::{
    BoardSize, Body, CLEARANCE, Cell, Direction, GameView, Mark, Passable, Paths, Pushable,
    SnakeView, Terrain, Timed,
    party::Closing,
    placed::{Plate, Switch},
};

/// A cell by its number.
pub(super) type Node = usize;

pub(super) const FOR_EVER: u32 = u32::MAX;

/// A piece that goes with a tail stays this many steps longer if the snake eats on the way.
const LATENESS: u32 = 2;

/// What makes a cell worth going to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Meal { growth: u32 },
    Push,
}

/// Whether a way may lead over what the snake should not eat.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Harm {
    Avoided,
    Accepted,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub way: Direction,
    pub to: Node,
}

#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub to: u32,
    /// Where it pushes something to, or else its own end.
    pub also_needs: u32,
}

/// The steps on which a head cannot enter a cell, counting the next as 1.
#[derive(Clone, Copy)]
struct Closure {
    from: u32,
    until: u32,
}

pub(super) struct Map {
    pub size: BoardSize,
    /// What the exits and the goals were worked out for.
    key: Option<(u64, Harm, Appetite)>,
    /// The moves from each cell that are worth making, with the snakes out of the way.
    pub exits: Vec<[Option<Exit>; 4]>,
    goals: Vec<Option<Goal>>,
    /// Cells to keep off if there is another way: switches, and where the pushes that are goals
    /// would put their pieces.
    pub shunned: Vec<Node>,
    pub marks: Vec<Node>,
    /// The first step on which a head can enter each cell.
    pub opens: Vec<u32>,
    /// The step on which the last body leaves each cell, even one that can be crossed.
    pub leaves: Vec<u32>,
    /// For each cell, or empty if no piece is timed.
    closures: Vec<Option<Closure>>,
    /// For each cell, a bit for each coming step on which an enemy is there. Empty if there is none.
    enemies: Vec<u32>,
    /// For each cell, for how many more steps a head can enter it. Empty if no walls close in.
    lifetimes: Vec<u32>,
    /// For how many more steps the snake passes through bodies.
    ghost_steps: u32,
    neck: Option<Node>,
}

impl Default for Map {
    fn default() -> Self {
        let (exits, goals, shunned, marks, opens, leaves, closures, enemies) = Default::default();
        Self {
            size: BoardSize::new(0, 0),
            key: None,
            exits,
            goals,
            shunned,
            marks,
            opens,
            leaves,
            closures,
            enemies,
            lifetimes: Vec::new(),
            ghost_steps: 0,
            neck: None,
        }
    }
}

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
        pieces.sort_by_key(|&piece| self.size.distance(snake.head(), piece, game.rules().edges));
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
        self.update_enemies(own.game());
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

    /// Takes out the other snakes' bodies where it is too dark to see them.
    pub fn forget_unseen(&mut self, own: SnakeView) {
        let others = own.game().snakes().filter(|it| it.entity() != own.entity());
        for cell in own.game().unlit(others.flat_map(SnakeView::cells)) {
            self.opens[self.size.number(cell)] = 0;
        }
    }

    fn update_enemies(&mut self, game: GameView) {
        self.enemies.clear();
        for (step, cells) in game.enemy_forecast(u32::BITS as usize).into_iter().enumerate() {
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

    /// Whether what was safe a step ago may not be now, though no piece has changed.
    pub fn has_timed_pieces(game: GameView) -> bool {
        !game.cells_with::<Timed>().is_empty()
    }

    /// Whether some cell that is open now is about to close for good.
    pub fn is_closing_in(&self) -> bool {
        self.closures.iter().flatten().any(|it| it.from > 1 && it.until == FOR_EVER)
    }

    /// Whether it closes for a while, after this step.
    pub fn is_yet_to_close(&self, node: Node, step: u32) -> bool {
        let closure = self.closures.get(node).copied().flatten();
        closure.is_some_and(|it| step < it.from && it.until < FOR_EVER)
    }

    /// For how many more steps a head can enter it, before the walls close in.
    pub fn steps_open(&self, node: Node) -> u32 {
        self.lifetimes.get(node).copied().unwrap_or(FOR_EVER)
    }

    /// Whether one of these snakes could go there on the next step.
    pub fn is_beside_head<'w>(
        &self,
        node: Node,
        mut snakes: impl Iterator<Item = SnakeView<'w>>,
    ) -> bool {
        snakes.any(|it| {
            self.exits[self.node(it.head())].iter().flatten().any(|it| it.to as Node == node)
        })
    }

    pub fn is_closed(&self, node: Node, step: u32) -> bool {
        let closure = self.closures.get(node).copied().flatten();
        let enemies = self.enemies.get(node).and_then(|bits| bits.checked_shr(step - 1));
        step > self.steps_open(node)
            || closure.is_some_and(|it| (it.from..=it.until).contains(&step))
            || enemies.is_some_and(|bits| bits & 1 == 1)
    }

    pub fn node(&self, cell: Cell) -> Node {
        self.size.number(cell)
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.size.cell(node as u32)
    }

    pub fn goals(&self) -> impl Iterator<Item = Node> {
        (0..self.goals.len()).filter(|&node| self.goals[node].is_some())
    }

    pub fn goal(&self, node: Node) -> Option<Goal> {
        self.goals[node]
    }

    /// The moves from a cell that are safe on the next step.
    pub fn moves(&self, from: Node) -> impl Iterator<Item = Move> {
        self.moves_at(from, &self.opens, 1)
    }

    pub fn moves_at(&self, from: Node, opens: &[u32], step: u32) -> impl Iterator<Item = Move> {
        Direction::ALL.into_iter().zip(self.exits[from]).filter_map(move |(way, exit)| {
            let Exit { to, also_needs } = exit?;
            let opens = opens[to as usize].max(opens[also_needs as usize]);
            let is_closed = [to, also_needs].iter().any(|&it| self.is_closed(it as Node, step));
            let passes =
                step < self.ghost_steps && also_needs == to && self.neck != Some(to as Node);
            ((opens <= step || passes) && !is_closed).then_some(Move { way, to: to as Node })
        })
    }
}

/// With no good move left, any that is not fatal: poison, a bad push, or a portal left to chance.
pub(super) fn last_resort(snake: SnakeView) -> Direction {
    Direction::ALL.into_iter().find(|&way| goes_ahead(snake, way)).unwrap_or(snake.heading())
}

pub(super) fn goes_ahead(snake: SnakeView, way: Direction) -> bool {
    snake.preview(way).is_none_or(|stride| stride.is_moving())
}
