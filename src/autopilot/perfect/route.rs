//! A short, tidy and safe way to the food.
//!
//! The first route is one that is sure to exist. Then it is bent at random, again and again,
//! and each safe change that makes it cheaper is kept.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    history::{History, Move, Time},
    lanes::{ACROSS, Node, ROUND},
};

const FRESH_TRIES: Time = 10;
const BENT_TRIES: u32 = 400;
/// How many steps longer than the best a try may get before it is dropped.
const MOST_DETOUR: Time = 16;
/// A step costs this, less [`SNUG`] for each side that touches the body or the edge. A body that
/// lies close together leaves the free cells in one piece for the meals to come.
const STEP_COST: i32 = 16;
const SNUG: i32 = 3;
/// Early on, a try may cost this much more and still be built on.
const FIRST_TOLERANCE: f32 = 12.0;
const FAR: Time = Time::MAX;

/// The nodes to enter, the food's last. If the food's node is under the body, as the spare
/// corner's can be, it is one safe step instead.
pub(super) fn find(history: History, food: Node) -> Vec<Node> {
    if history.passed(food) > -history.length {
        let moves = [ROUND, ACROSS].into_iter().filter_map(|exit| history.exit(history.head, exit));
        return moves.min_by_key(|it| it.opens.max(it.heals)).map(|it| it.to).into_iter().collect();
    }

    let soonest = soonest_meal(&history, food);
    let mut search = Search {
        distances: distances(&history, food, soonest),
        habits: vec![None; history.lanes.junctions.len()],
        chance: Xoshiro256PlusPlus::seed_from_u64(food.into()),
        route: Vec::new(),
        history,
        food,
    };
    let has_arrived = search.extend(Attempt::Sure);
    debug_assert!(has_arrived, "a body on a loop can always follow it");
    let mut current = search.route.clone();
    let mut best = current.clone();
    search.learn(&current);

    let fresh = (0..FRESH_TRIES).map(|slack| (Some(soonest + slack), 0.0));
    let bent =
        (0..BENT_TRIES).rev().map(|left| (None, FIRST_TOLERANCE * left as f32 / BENT_TRIES as f32));
    for (meal_by, tolerance) in fresh.chain(bent) {
        let length = current.len() as Time;
        let (kept, bends) = match meal_by {
            Some(_) => (0, 0),
            None => (search.chance.random_range(0..current.len()), search.bend_count()),
        };
        search.keep(&current[..kept]);
        let attempt = Attempt::Bold {
            meal_by: meal_by.unwrap_or(length),
            limit: length + MOST_DETOUR,
            bends,
        };
        let allowed = cost(&current) + (tolerance * search.chance.random::<f32>()) as i32;
        if search.extend(attempt) && cost(&search.route) <= allowed {
            current.clone_from(&search.route);
            search.learn(&current);
            if cost(&current) < cost(&best) {
                best.clone_from(&current);
            }
        }
    }
    best.iter().map(|leg| leg.taken.to).collect()
}

#[derive(Clone, Copy)]
struct Leg {
    from: Node,
    exit: usize,
    taken: Move,
    cost_so_far: i32,
}

fn cost(route: &[Leg]) -> i32 {
    route.last().map_or(0, |leg| leg.cost_so_far)
}

#[derive(Clone, Copy)]
enum Attempt {
    /// As if the tail never moved. That can only follow a loop, which must pass the food.
    Sure,
    /// Closes rings that will be open by `meal_by`, and takes the other way at the first `bends`
    /// forks. It may get stuck.
    Bold { meal_by: Time, limit: Time, bends: u32 },
}

struct Search<'l> {
    history: History<'l>,
    food: Node,
    distances: Vec<Time>,
    /// The exit that a kept route last took at each node, so that a bend can rejoin it.
    habits: Vec<Option<usize>>,
    chance: Xoshiro256PlusPlus,
    route: Vec<Leg>,
}

impl Search<'_> {
    fn bend_count(&mut self) -> u32 {
        if self.chance.random_bool(0.7) { 1 } else { self.chance.random_range(2..5) }
    }

    fn learn(&mut self, route: &[Leg]) {
        self.habits.fill(None);
        route.iter().for_each(|leg| self.habits[usize::from(leg.from)] = Some(leg.exit));
    }

    /// Makes the route just these legs, redoing only those that differ.
    fn keep(&mut self, legs: &[Leg]) {
        let same =
            self.route.iter().zip(legs).take_while(|(old, new)| old.exit == new.exit).count();
        self.history.rewind(same as Time);
        self.route.truncate(same);
        legs[same..].iter().for_each(|leg| self.history.push(leg.taken));
        self.route.extend(&legs[same..]);
    }

    /// Goes on to the food, and says whether it got there.
    fn extend(&mut self, attempt: Attempt) -> bool {
        let (limit, mut bends) = match attempt {
            Attempt::Sure => (FAR, 0),
            Attempt::Bold { limit, bends, .. } => (limit, bends),
        };
        let has_habits = bends > 0;
        while self.history.head != self.food {
            let from = self.history.head;
            let moves = [ROUND, ACROSS]
                .map(|exit| self.history.exit(from, exit).filter(|it| self.allows(attempt, it)));
            let (exit, taken) = match moves {
                _ if self.history.now >= limit => return false,
                [None, None] => return false,
                [Some(only), None] => (ROUND, only),
                [None, Some(only)] => (ACROSS, only),
                [Some(round), Some(across)] => {
                    let usual = self.usual_exit(round, across, has_habits, bends > 0);
                    let exit = if bends > 0 { ROUND + ACROSS - usual } else { usual };
                    bends = bends.saturating_sub(1);
                    (exit, [round, across][exit])
                }
            };
            self.history.push(taken);
            let cost_so_far = cost(&self.route) + self.step_cost();
            self.route.push(Leg { from, exit, taken, cost_so_far });
        }
        true
    }

    fn allows(&self, attempt: Attempt, next: &Move) -> bool {
        let arrival = self.history.now + 1;
        match attempt {
            Attempt::Sure => next.opens.max(next.heals) <= 1,
            Attempt::Bold { .. } if next.opens > arrival => false,
            Attempt::Bold { .. } if next.to == self.food => {
                self.history.heals.max(next.heals) <= arrival
            }
            Attempt::Bold { meal_by, .. } => next.heals <= meal_by.max(arrival),
        }
    }

    fn usual_exit(
        &mut self,
        round: Move,
        across: Move,
        has_habits: bool,
        is_bending: bool,
    ) -> usize {
        let [by_round, by_across] = [round, across].map(|it| self.distances[usize::from(it.to)]);
        match self.habits[usize::from(self.history.head)].filter(|_| has_habits) {
            Some(habit)
                if is_bending || by_round == by_across || self.chance.random_ratio(9, 10) =>
            {
                habit
            }
            _ if by_round == by_across => self.chance.random_range(ROUND..=ACROSS),
            _ if by_round < by_across => ROUND,
            _ => ACROSS,
        }
    }

    fn step_cost(&self) -> i32 {
        let history = &self.history;
        let is_body = |node| (2..history.length).contains(&(history.now - history.passed(node)));
        let sides = history.lanes.at(history.head).neighbours.into_iter();
        STEP_COST - SNUG * sides.filter(|side| side.is_none_or(is_body)).count() as i32
    }
}

/// The first time at which the body could let the head eat.
fn soonest_meal(history: &History, food: Node) -> Time {
    let (mut least, mut most) = (1, history.lanes.junctions.len() as Time - history.length);
    while least < most {
        let middle = least.midpoint(most);
        if distances(history, food, middle)[usize::from(history.head)] <= middle {
            most = middle;
        } else {
            least = middle + 1;
        }
    }
    least
}

/// Steps from each node to the food, for a head that gets there at `meal`.
fn distances(history: &History, food: Node, meal: Time) -> Vec<Time> {
    let mut distances = vec![FAR; history.lanes.junctions.len()];
    distances[usize::from(food)] = 0;
    let mut queue = std::collections::VecDeque::from([food]);
    while let Some(node) = queue.pop_front() {
        let distance = distances[usize::from(node)];
        for (exit, from) in history.lanes.at(node).entries.into_iter().enumerate() {
            if let Some(from) = from.filter(|&from| distances[usize::from(from)] == FAR)
                && let Some(next) = history.exit(from, exit)
                && next.opens <= (meal - distance).max(1)
                && next.heals <= meal
            {
                distances[usize::from(from)] = distance + 1;
                queue.push_back(from);
            }
        }
    }
    distances
}
