//! A computer player with a person's hands and eyes: slow to see new food, sometimes late on a turn,
//! and now and then not looking. Medals are set by it. Its figures are a model, and are not measured
//! on people.

use std::time::Duration;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Player, Rival, Skill, general::Generalist, map::goes_ahead, planner::Planner};
use crate::rules::{Cell, Direction, GameView, NextHeading, SnakeView, Speed, Twist};

/// How much a [`Fallible`] player has played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Experience {
    /// In the first few games.
    Newcomer,
    /// After some evenings.
    Regular,
    /// After many.
    Veteran,
}

struct Reflexes {
    /// From the sight of new food to the first turn toward it.
    reaction: Duration,
    /// The standard deviation of a key's timing.
    spread: Duration,
    /// Of a thousand turns, how many are missed for a whole reaction, at the start of a game.
    lapses: u64,
}

impl Experience {
    fn reflexes(self) -> Reflexes {
        let (reaction, spread, lapses) = match self {
            Self::Newcomer => (420, 75, 70),
            Self::Regular => (320, 55, 18),
            Self::Veteran => (250, 42, 6),
        };
        let [reaction, spread] = [reaction, spread].map(Duration::from_millis);
        Reflexes { reaction, spread, lapses }
    }
}

/// Lapses are twice as common at this length, since there is more to watch.
const DOUBLING_LENGTH: u64 = 40;
/// It sees the whole board even in the dark, so more lapses stand for what a person would miss.
const TIMES_IN_DARK: u64 = 2;

/// It plans as well as the computer can, and errs in carrying that out.
pub struct Fallible {
    reflexes: Reflexes,
    /// Only its raw numbers are used, so that a seed gives the same game everywhere.
    chance: Xoshiro256PlusPlus,
    general: Generalist,
    planner: Planner,
    rival: Rival,
    foods: Vec<Cell>,
    foods_eaten: u32,
    /// Until this time of the game it turns only to stay alive,
    searches_until: Duration,
    /// and until this, not at all.
    lapses_until: Duration,
    /// The last turn was late, so its key is down by now.
    is_overdue: bool,
}

impl Fallible {
    /// `seed` decides its errors, and has nothing to do with the game's.
    pub fn new(experience: Experience, seed: u64) -> Self {
        Self {
            reflexes: experience.reflexes(),
            chance: Xoshiro256PlusPlus::seed_from_u64(seed),
            general: Generalist::default(),
            planner: Planner::default(),
            rival: Rival::new(Skill::Normal, seed),
            foods: Vec::new(),
            foods_eaten: 0,
            searches_until: Duration::ZERO,
            lapses_until: Duration::ZERO,
            is_overdue: false,
        }
    }

    fn below(&mut self, bound: u64) -> u64 {
        self.chance.next_u64() % bound
    }

    /// How late a key is. Twelve even draws add up to nearly a bell curve.
    fn lateness(&mut self) -> Duration {
        let thousandths: u64 = (0..12).map(|_| self.below(1000)).sum();
        self.reflexes.spread * thousandths.saturating_sub(6000) as u32 / 1000
    }

    fn notice_meals(&mut self, snake: SnakeView) {
        let (game, progress) = (snake.game(), snake.game().progress());
        let before = std::mem::replace(&mut self.foods, game.foods());
        let has_eaten =
            std::mem::replace(&mut self.foods_eaten, progress.foods_eaten) < progress.foods_eaten;
        // With other food in sight, it knows where to go next.
        if has_eaten && !self.foods.iter().any(|food| before.contains(food)) {
            self.searches_until = progress.time + self.reflexes.reaction;
        }
    }

    /// Whether it goes straight on, though it means to turn.
    fn misses_turn(&mut self, snake: SnakeView, ahead: Direction) -> bool {
        let progress = snake.game().progress();
        let (is_safe, now) = (goes_ahead(snake, ahead), progress.time + progress.step_time);
        if now <= self.lapses_until || is_safe && now <= self.searches_until {
            return true;
        }
        if std::mem::take(&mut self.is_overdue) {
            return false;
        }
        let is_dark = snake.game().rules().twists.has(Twist::Dark);
        let lapses = self.reflexes.lapses * if is_dark { TIMES_IN_DARK } else { 1 };
        let lapses = lapses * (DOUBLING_LENGTH + snake.length() as u64);
        if self.below(1000 * DOUBLING_LENGTH) < lapses {
            self.lapses_until = progress.time + self.reflexes.reaction;
            self.is_overdue = true;
        } else {
            let leeway =
                progress.step_time / 2 + if is_safe { Duration::ZERO } else { Speed::GRACE };
            self.is_overdue = self.lateness() > leeway;
        }
        self.is_overdue
    }
}

impl Player for Fallible {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let Some(snake) = game.snakes().nth(seat) else {
            return Direction::default();
        };
        self.notice_meals(snake);
        let meant = match (game.rush(), game.party()) {
            (Some(_), _) => self.planner.choose(game, seat),
            // The general player does not look out for other heads, as anyone would.
            (_, Some(_)) => self.rival.choose(game, seat),
            _ => self.general.choose(game, seat),
        };
        // Where a twist has turned the snake, that is the way it goes by itself.
        let next = game.world().get::<NextHeading>(snake.entity());
        let ahead = next.map_or(snake.heading(), |next| next.0);
        if meant != ahead && !self.has_given_up() && self.misses_turn(snake, ahead) {
            return ahead;
        }
        meant
    }

    fn has_given_up(&self) -> bool {
        self.general.has_given_up()
    }
}
