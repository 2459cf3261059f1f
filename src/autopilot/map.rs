//! The board as a computer player sees it: where each move leads, how soon each cell is free, and
//! what can be reached. It comes from the rules' previews, so it names no twist.

use crate::rules::{BoardSize, Cell, Direction, Mark, Paths, Pushable, SnakeView};

/// A cell by its number.
pub(super) type Node = usize;

const FOR_EVER: u32 = u32::MAX;

/// What makes a cell worth going to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Meal { growth: u32 },
    Push,
}

/// Whether a way may lead over what takes length.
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
struct Exit {
    to: u32,
    /// Where it pushes something to, or else its own end.
    also_needs: u32,
}

pub(super) struct Map {
    size: BoardSize,
    /// What the exits and the goals were worked out for.
    key: Option<(u64, Harm)>,
    /// The moves from each cell that are worth making, with the snakes out of the way.
    exits: Vec<[Option<Exit>; 4]>,
    goals: Vec<Option<Goal>>,
    /// Where the pushes that are goals would put their pieces.
    landings: Vec<Node>,
    /// The first step on which a head can enter each cell.
    opens: Vec<u32>,
}

impl Default for Map {
    fn default() -> Self {
        let (exits, goals, landings, opens) = Default::default();
        Self { size: BoardSize::new(0, 0), key: None, exits, goals, landings, opens }
    }
}

/// All that a head can get to.
pub(super) struct Reach {
    arrivals: Vec<Arrival>,
    /// Nearest first.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Copy, Default)]
struct Arrival {
    /// 0 if there is none.
    step: u32,
    from: u32,
    way: Direction,
}

impl Map {
    /// Takes in the pieces. False if they are as they were.
    pub fn update_pieces(&mut self, snake: SnakeView, harm: Harm) -> bool {
        let game = snake.game();
        let key = game.preview_key().map(|key| (key, harm));
        if key.is_some() && key == self.key {
            return false;
        }
        (self.key, self.size) = (key, game.rules().size);
        self.goals = vec![None; self.size.area() as usize];
        self.landings.clear();
        let (mut pieces, marks) = (game.cells_with::<Pushable>(), game.cells_with::<Mark>());
        // The nearest first, in case the search's budget runs out.
        pieces.sort_by_key(|&piece| self.size.distance(snake.head(), piece, game.rules().edges));
        let mut paths = Paths::from_heads(game, [snake.into()]);
        let good_pushes = Vec::from_iter(pieces.iter().map(|&piece| {
            paths.avoid(pieces.iter().copied().filter(|&other| other != piece));
            paths.best_pushes(piece, &marks)
        }));

        let size = self.size;
        let mut exit = |from: Cell, way: Direction| {
            let stride = snake.preview_from(from, way).filter(|it| it.crash.is_none())?;
            let goal = match (stride.bite, stride.push) {
                (_, Some(_)) => {
                    let piece = pieces.iter().position(|&piece| piece == stride.to)?;
                    Some(good_pushes[piece].contains(way).then_some(Goal::Push)?)
                }
                (Some(bite), _) if bite.edible.growth < 0 && harm == Harm::Accepted => None,
                (Some(bite), _) => Some(Goal::Meal { growth: bite.edible.growth.try_into().ok()? }),
                _ => None,
            };
            let (to, pushed) = (size.number(stride.to), stride.pushes_to().unwrap_or(stride.to));
            self.goals[to] = self.goals[to].or(goal);
            self.landings.extend(stride.pushes_to().map(|cell| size.number(cell)));
            Some(Exit { to: to as u32, also_needs: size.number(pushed) as u32 })
        };
        self.exits = size.cells().map(|cell| Direction::ALL.map(|way| exit(cell, way))).collect();
        true
    }

    /// Takes in the snakes.
    pub fn update_bodies(&mut self, own: SnakeView) {
        self.opens.clear();
        self.opens.resize(self.exits.len(), 0);
        for snake in own.game().snakes() {
            let wait = if snake.crash().is_some() { FOR_EVER } else { snake.coiled() };
            for (cell, step) in snake.cells().rev().zip(1_u32..) {
                self.opens[self.size.number(cell)] = step.saturating_add(wait);
            }
        }
    }

    pub fn node(&self, cell: Cell) -> Node {
        self.size.number(cell)
    }

    pub fn goal(&self, node: Node) -> Option<Goal> {
        self.goals[node]
    }

    /// The moves from a cell that are safe on the next step.
    pub fn moves(&self, from: Node) -> impl Iterator<Item = Move> {
        self.moves_at(from, &self.opens, 1)
    }

    /// From a head that is on this cell after `steps`.
    pub fn reach(&self, head: Node, steps: u32) -> Reach {
        self.search(head, &self.opens, &[], steps, |_| false)
    }

    /// As [`reach`](Self::reach), but never by way of a cell that a piece is to be pushed to, so
    /// that the body will not lie there. `None` if there is no such cell.
    pub fn reach_round_landings(&self, head: Node) -> Option<Reach> {
        (!self.landings.is_empty())
            .then(|| self.search(head, &self.opens, &self.landings, 0, |_| false))
    }

    /// How soon after this route the snake could fall in behind a moving body, which it can then
    /// follow for ever. After a meal, it must hold even if the snake grows by `slack` more.
    pub fn escape_after(&self, snake: SnakeView, route: &[Move], slack: u32) -> Option<u32> {
        let (last, mut opens) = (*route.last()?, self.opens.clone());
        let length = (snake.length() as u32).saturating_add(snake.coiled());
        route.iter().zip(1..).for_each(|(it, step)| opens[it.to] = length.saturating_add(step));
        let mut growth = 0;
        match self.goals[last.to] {
            Some(Goal::Meal { growth: gained }) => growth = gained + slack,
            Some(Goal::Push) => {
                let from = route.iter().nth_back(1).map_or(self.node(snake.head()), |it| it.to);
                let landing = self.exits[from][last.way as usize]?.also_needs as usize;
                if std::mem::replace(&mut opens[landing], FOR_EVER) > route.len() as u32 {
                    return None;
                }
            }
            None => {}
        }
        // While it grows, the tail stands still.
        let now = (route.len() as u32).saturating_sub(growth);
        let has_body = |node: Node| opens[node] > now && opens[node] < FOR_EVER;
        let reach = self.search(last.to, &opens, &[], now, has_body);
        let &furthest = reach.nodes.last()?;
        // A lone head has no tail to follow, and needs only somewhere to go.
        let is_lone = length == 1 && growth <= slack;
        has_body(furthest).then(|| reach.arrivals[furthest].step - now).or(is_lone.then_some(0))
    }

    fn moves_at(&self, from: Node, opens: &[u32], step: u32) -> impl Iterator<Item = Move> {
        Direction::ALL.into_iter().zip(self.exits[from]).filter_map(move |(way, exit)| {
            let Exit { to, also_needs } = exit?;
            let opens = opens[to as usize].max(opens[also_needs as usize]);
            (opens <= step).then_some(Move { way, to: to as Node })
        })
    }

    /// Breadth first, up to a cell that `is_end`.
    fn search(
        &self,
        head: Node,
        opens: &[u32],
        avoided: &[Node],
        now: u32,
        is_end: impl Fn(Node) -> bool,
    ) -> Reach {
        let arrivals = vec![Arrival::default(); opens.len()];
        let mut reach = Reach { arrivals, nodes: Vec::with_capacity(opens.len()) };
        let (mut from, mut step, mut done) = (head, now + 1, 0);
        loop {
            // What lies beyond a push depends on where the piece has gone.
            let is_cut_off =
                from != head && (self.goals[from] == Some(Goal::Push) || avoided.contains(&from));
            for Move { way, to } in self.moves_at(from, opens, step) {
                if !is_cut_off && to != head && reach.arrivals[to].step == 0 {
                    reach.arrivals[to] = Arrival { step, from: from as u32, way };
                    reach.nodes.push(to);
                    if is_end(to) {
                        return reach;
                    }
                }
            }
            let Some(&next) = reach.nodes.get(done) else {
                return reach;
            };
            (from, step, done) = (next, reach.arrivals[next].step + 1, done + 1);
        }
    }
}

impl Reach {
    pub fn step_at(&self, node: Node) -> Option<u32> {
        Some(self.arrivals[node].step).filter(|&step| step > 0)
    }

    /// The moves to a cell that can be reached, in order.
    pub fn route_to(&self, mut to: Node) -> Vec<Move> {
        let mut route = Vec::new();
        while let Arrival { step: 1.., from, way } = self.arrivals[to] {
            route.push(Move { way, to });
            to = from as Node;
        }
        route.reverse();
        route
    }
}

/// With no good move left, any that is not fatal: poison, a bad push, or a portal left to chance.
pub(super) fn last_resort(snake: SnakeView) -> Direction {
    Direction::ALL.into_iter().find(|&way| goes_ahead(snake, way)).unwrap_or(snake.heading())
}

pub(super) fn goes_ahead(snake: SnakeView, way: Direction) -> bool {
    snake.preview(way).is_none_or(|stride| stride.crash.is_none() && !stride.halts)
}
