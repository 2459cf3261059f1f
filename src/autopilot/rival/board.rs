//! A small model of the game, in which a step of all snakes is quick to make and to take back.
//!
//! It knows bodies, food, pickups and the closing walls. The rest comes from the [`Map`], as it is now.

use crate::{
    autopilot::map::{FOR_EVER, Goal, Map, Node},
    rules::{MOST_SNAKES, SnakeView, party::Pickup},
};

#[derive(Clone, Copy, Default)]
pub(super) struct ModelSnake {
    pub head: Node,
    neck: Node,
    /// It goes up by one a step, and each cell of the body has the count at which it was entered.
    moves: i32,
    /// With what has yet to unroll.
    pub length: i32,
    pub is_alive: bool,
    /// For how many more steps it passes through bodies.
    ghost_steps: u32,
    has_shield: bool,
    /// What it has eaten and picked up in the search, with sooner counting for more.
    pub meals: i32,
    pub pickups: i32,
}

/// The last snake to have entered a cell.
#[derive(Clone, Copy)]
struct Visit {
    seat: u8,
    entered: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prize {
    None,
    Food,
    Pickup,
    /// A key or a push, which leads to food.
    Other,
}

pub(super) struct Board<'m> {
    pub map: &'m Map,
    pub snakes: [ModelSnake; MOST_SNAKES],
    pub prizes: Vec<Prize>,
    /// Steps made since the real game.
    pub steps: u32,
    /// The dead are harmless, and the longer snake wins a head-on.
    pub is_party: bool,
    visits: Vec<Visit>,
}

/// Where each seat's head goes. A snake that has no move has `None`, and dies.
pub(super) type Targets = [Option<Node>; MOST_SNAKES];

/// What it takes to take a step back.
pub(super) struct Undo {
    snakes: [ModelSnake; MOST_SNAKES],
    cells: [Option<(Node, Visit, Prize)>; MOST_SNAKES],
}

/// A meal on the next step is worth this much, and one less for each step later.
pub(super) const MEAL: i32 = 32;

impl<'m> Board<'m> {
    pub fn new(map: &'m Map, own: SnakeView) -> Self {
        let (game, nodes) = (own.game(), 0..map.exits.len());
        let prize = |node| match map.goal(node) {
            Some(Goal::Meal { growth: 1.. }) => Prize::Food,
            Some(_) if game.item::<Pickup>(map.cell(node)).is_some() => Prize::Pickup,
            Some(_) => Prize::Other,
            None => Prize::None,
        };
        let mut board = Self {
            map,
            snakes: Default::default(),
            prizes: nodes.map(prize).collect(),
            steps: 0,
            is_party: game.party().is_some(),
            visits: vec![Visit { seat: 0, entered: i32::MIN / 2 }; map.exits.len()],
        };
        for (seat, snake) in game.on_board() {
            let state = game.round().map(|round| round.seats[seat]).unwrap_or_default();
            let is_alive = snake.crash().is_none();
            board.snakes[seat] = ModelSnake {
                head: map.node(snake.head()),
                neck: map.node(snake.cells().nth(1).unwrap_or(snake.head())),
                length: snake.full_length() as i32,
                is_alive,
                ghost_steps: state.ghost_until.saturating_sub(game.progress().steps) as u32,
                has_shield: state.is_protected(game.progress().steps + 1),
                ..ModelSnake::default()
            };
            for (cell, place) in snake.cells().zip(0..) {
                // The map knows which cells can be crossed, and which cannot be seen.
                if map.opens[map.node(cell)] > 0 {
                    board.visits[map.node(cell)] = Visit { seat: seat as u8, entered: -place };
                }
            }
        }
        board
    }

    /// Whether this snake's head can be on a cell so many steps from now, if no snake eats.
    #[inline]
    pub fn is_open(&self, seat: usize, node: Node, steps: u32) -> bool {
        let snake = &self.snakes[seat];
        let is_bare = self.opens(node) <= steps
            || steps < snake.ghost_steps && (steps > 1 || node != snake.neck);
        is_bare && !self.map.is_closed(node, self.steps + steps)
    }

    #[inline]
    fn opens(&self, node: Node) -> u32 {
        let Visit { seat, entered } = self.visits[node];
        let owner = &self.snakes[usize::from(seat)];
        match (entered - (owner.moves - owner.length), owner.is_alive) {
            (..=0, _) => 0,
            (steps, true) => steps as u32,
            (_, false) if self.is_party => 0,
            (_, false) => FOR_EVER,
        }
    }

    /// Where this snake can go on the next step.
    pub fn targets(&self, seat: usize) -> impl Iterator<Item = Node> {
        let exits = self.map.exits[self.snakes[seat].head].into_iter().flatten();
        exits.map(|exit| exit.to as Node).filter(move |&to| self.is_open(seat, to, 1))
    }

    /// Each target must have come from [`targets`](Self::targets).
    pub fn make(&mut self, targets: &Targets) -> Undo {
        let mut undo = Undo { snakes: self.snakes, cells: [None; MOST_SNAKES] };
        for (seat, &target) in targets.iter().enumerate() {
            let before = &undo.snakes[seat];
            let survives =
                |&to: &Node| before.is_alive && !self.meets(&undo.snakes, targets, seat, to);
            match target.filter(survives) {
                Some(to) => undo.cells[seat] = Some((to, self.visits[to], self.prizes[to])),
                // It stays where it is, and has lost a pickup.
                None if before.has_shield => {
                    self.snakes[seat].has_shield = false;
                    self.snakes[seat].pickups -= 2 * MEAL;
                }
                None => self.snakes[seat].is_alive = false,
            }
        }
        for (seat, cell) in undo.cells.iter().enumerate() {
            let &Some((to, _, prize)) = cell else { continue };
            let snake = &mut self.snakes[seat];
            (snake.neck, snake.head) = (snake.head, to);
            snake.moves += 1;
            snake.length += i32::from(prize == Prize::Food);
            match prize {
                Prize::None => {}
                Prize::Pickup => snake.pickups += MEAL - self.steps as i32,
                Prize::Food | Prize::Other => snake.meals += MEAL - self.steps as i32,
            }
            snake.ghost_steps = snake.ghost_steps.saturating_sub(1);
            self.visits[to] = Visit { seat: seat as u8, entered: snake.moves };
            self.prizes[to] = Prize::None;
        }
        self.steps += 1;
        undo
    }

    /// It loses a head-on, or goes for a tail that stays.
    fn meets(&self, snakes: &[ModelSnake], targets: &Targets, seat: usize, to: Node) -> bool {
        let (own, visit) = (&snakes[seat], self.visits[to]);
        let owner = &snakes[usize::from(visit.seat)];
        let is_tail = owner.is_alive && visit.entered == owner.moves - owner.length + 1;
        let stays =
            targets[usize::from(visit.seat)].is_none_or(|it| self.prizes[it] == Prize::Food);
        let loses_to = |(other, snake): (usize, &ModelSnake)| {
            let is_longer = self.is_party && own.length > snake.length;
            other != seat && snake.is_alive && targets[other] == Some(to) && !is_longer
        };
        is_tail && stays && own.ghost_steps == 0 || snakes.iter().enumerate().any(loses_to)
    }

    pub fn take_back(&mut self, undo: Undo) {
        for (node, visit, prize) in undo.cells.into_iter().flatten() {
            (self.visits[node], self.prizes[node]) = (visit, prize);
        }
        self.snakes = undo.snakes;
        self.steps -= 1;
    }
}
