//! A boss's step: it tires, plays the acts of its script in turn, rests, and is bitten.

use super::{
    attacks::{Opponent, Pattern},
    body::{EnemyBody, Link},
    debris::{CrownGap, Debris},
    fight::{BossPhase, Fight, Hole, ShedSkin},
    scripts::{Act, Aim, Shape, Weakness},
    walking::{DASH_PACE, Travel, is_shut_gate},
};
use crate::rules::{Cell, Food, GameView, LevelEvent, Stride};

/// The steps of stamina that each apple takes.
const APPLE_STEPS: u32 = 60;
/// Each bite makes it this much longer, and its rests this many steps shorter.
const GROWTH: usize = 1;
const REST_CUT: u32 = 2;
/// It rests only once this much of it has unrolled.
const LEAST_RESTING_LENGTH: usize = 4;
/// Debris this near to the tail of a resting boss crumbles, so that the tail can be got at.
const CLEAR_OF_TAIL: u32 = 2;
/// The steps for which thrown debris lies. A crown is in the way of much more, so it goes sooner.
const THROWN_STEPS: u64 = 30;
const CROWN_STEPS: u64 = 20;

impl Fight {
    pub(super) fn take_step(&mut self, game: GameView) -> Option<LevelEvent> {
        let snake = game.living().next().filter(|_| self.phase != BossPhase::Beaten)?;
        let (opponent, step) =
            (Opponent { snake, warning_steps: game.warning_steps() }, game.progress().steps);
        let apples = game.living().filter(|it| it.part::<Stride>().eats_food()).count() as u32;
        self.stamina = self.stamina.saturating_sub(1 + apples * APPLE_STEPS);
        self.debris.retain(|lump| lump.lasts(game));
        self.crown_gap.take_if(|gap| step >= gap.goes);

        // The apple that tires it out must be seen to do so.
        let can_stop = matches!(self.phase, BossPhase::Walking { .. } | BossPhase::Throwing);
        if can_stop && self.naps(game) {
            self.body.halt();
            return None;
        }

        let is_done = match self.phase {
            BossPhase::Walking { .. } if self.is_reckless() => {
                self.route.clear();
                self.body.halt();
                true
            }
            BossPhase::Walking { .. } => self.walk(opponent),
            BossPhase::Throwing => {
                self.body.halt();
                self.debris.iter().all(|lump| lump.lands <= step)
            }
            BossPhase::Charging { is_reckless } => self.charge(game, is_reckless),
            BossPhase::Diving(aim) => return self.dive(opponent, aim),
            BossPhase::Buried => return self.surface(opponent),
            BossPhase::Resting { until, .. } => {
                self.body.halt();
                // A tail must not turn solid just as a head comes for it.
                let wakes = step >= until && !game.near_heads().contains(&self.body.tail())
                    // Nor under a beetle, since a cell holds one solid thing.
                    && !game.index().is_covered(self.body.tail());
                self.stamina = if wakes { self.full_stamina() / 2 } else { 0 };
                wakes
            }
            BossPhase::Beaten => false,
        };
        if !is_done || self.naps(game) {
            return None;
        }
        self.begin_next_act(opponent)
    }

    /// Whether it is too tired to stop a charge. With no tail to show, it first walks on.
    fn is_reckless(&self) -> bool {
        let has_tail = self.body.links.len() >= LEAST_RESTING_LENGTH;
        self.stamina == 0 && self.weakness == Weakness::Walls && has_tail
    }

    /// Whether it is tired out, and has now lain down.
    fn naps(&mut self, game: GameView) -> bool {
        self.stamina == 0 && self.weakness != Weakness::Walls && self.rest(game, false)
    }

    pub(super) fn take_bite(&mut self, game: GameView) {
        let (step, cells) = (game.progress().steps, self.body.cells().collect());
        self.bites += 1;
        self.last_bite = Some(ShedSkin { step, cells });
        self.body = EnemyBody::new(self.body.head(), self.body.length + GROWTH);
        (self.stamina, self.next_act) = (self.full_stamina(), 0);
        self.debris.clear();
        self.crown_gap = None;
        let is_beaten = self.bites >= self.boss.script().bites;
        self.begin(if is_beaten { BossPhase::Beaten } else { BossPhase::Throwing }, game);
    }

    /// False if it has no tail to show: too little has unrolled, or all of it lies on other pieces.
    fn rest(&mut self, game: GameView, is_stunned: bool) -> bool {
        let is_bare = |cell| game.index().item(cell).is_none() || game.item::<Food>(cell).is_some();
        let links = &mut self.body.links;
        let tail = links.iter().rposition(|link| is_bare(link.cell));
        let Some(tail) = tail.filter(|&tail| tail + 1 >= LEAST_RESTING_LENGTH) else {
            return false;
        };
        if tail + 1 < links.len() {
            links.truncate(tail + 1);
            self.body.vacated.clear();
        }
        let tail = self.body.tail();
        self.debris.retain(|lump| game.distance(lump.cell, tail) > CLEAR_OF_TAIL);
        let to_tail = game.living().map(|snake| game.distance(snake.head(), tail)).min();
        let slack = self.boss.script().rest.saturating_sub(REST_CUT * self.bites);
        let until = game.progress().steps + u64::from(to_tail.unwrap_or(0) + slack);
        self.route.clear();
        self.begin(BossPhase::Resting { until, is_stunned }, game);
        true
    }

    /// The act that it is on.
    pub(super) fn act(&self) -> Act {
        let acts = self.boss.script().acts;
        acts[(self.next_act + acts.len() - 1) % acts.len()].1
    }

    fn begin_next_act(&mut self, opponent: Opponent) -> Option<LevelEvent> {
        let (game, acts) = (opponent.snake.game(), self.boss.script().acts);
        let mut places = (self.next_act..).map(|place| place % acts.len()).take(acts.len());
        let is_reckless = self.is_reckless();
        let is_due = |&place: &usize| {
            let (bites, act) = acts[place];
            bites <= self.bites && (!is_reckless || matches!(act, Act::Charge(_)))
        };
        self.next_act = places.find(is_due)? + 1;
        match self.act() {
            Act::Walk(_, cells) | Act::Sow { cells, .. } => {
                self.begin(BossPhase::Walking { cells_left: cells }, game);
                self.plan_walk(opponent);
                None
            }
            Act::Throw(shape, aim) => {
                self.throw(opponent, shape, aim);
                Some(LevelEvent::BossAttacks)
            }
            Act::Charge(aim) => {
                let mut lane = opponent.charge_lane(self.body.head().cell, aim);
                if !is_reckless {
                    lane.pop();
                }
                lane.into_iter().for_each(|link| self.mark(link, game));
                self.begin(BossPhase::Charging { is_reckless }, game);
                (!self.route.is_empty()).then_some(LevelEvent::BossAttacks)
            }
            Act::Burrow(aim) => {
                self.hole = Some(Hole { cell: self.body.head().cell, step: game.progress().steps });
                self.begin(BossPhase::Diving(aim), game);
                None
            }
        }
    }

    fn throw(&mut self, opponent: Opponent, shape: Shape, aim: Aim) {
        let game = opponent.snake.game();
        let (origin, marked) = (self.body.head().cell, game.progress().steps);
        let lands = marked + opponent.warning_steps;
        let goes = lands + if let Shape::Crown = shape { CROWN_STEPS } else { THROWN_STEPS };
        let has_player = |cell| opponent.snake.cells().any(|it| it == cell);
        let is_floor = |&cell: &Cell| {
            game.rules().size.contains(cell)
                && (game.index().is_free(cell) || has_player(cell))
                && self.body.cells().all(|it| it != cell)
        };
        let Pattern { cells, gap } = opponent.pattern(shape, aim);
        if let Some(Link { cell, entered }) = gap {
            self.crown_gap = Some(CrownGap { middle: cell, outward: entered, goes });
        }
        let cells = Vec::from_iter(cells.into_iter().filter(is_floor));
        self.debris.extend(cells.iter().map(|&cell| Debris { cell, origin, marked, lands, goes }));
        self.begin(BossPhase::Throwing, game);
    }

    /// True once the dash is over, unless it has stunned itself.
    fn charge(&mut self, game: GameView, is_reckless: bool) -> bool {
        if let Travel::UnderWay = self.follow_route(game, DASH_PACE) {
            return false;
        }
        let has_hit_gate = self.route.front().is_some_and(|it| is_shut_gate(game, it.link.cell));
        self.route.clear();
        let is_stunned = is_reckless || has_hit_gate && !self.tires();
        !(is_stunned && self.rest(game, true))
    }
}
