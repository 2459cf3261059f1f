//! How far things have moved between two steps.

use bevy::prelude::*;

use crate::rules::Ate;

/// How far into a step the mouth reaches what it eats.
pub(super) const BITE: f32 = 0.5;
/// Older meals have left no trace worth drawing.
const MOST_MEALS: usize = 12;

/// The instant being drawn. Drawing runs up to a step behind the rules, so it never has to guess.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct AnimationState {
    /// How far the last step has been shown, from 0 to 1.
    pub glide: f32,
    /// Seconds of play, which blinks and crumbs go by.
    pub seconds: f32,
    /// Seconds since the game ended.
    pub since_end: Option<f32>,
    /// No shake, flashes or particles.
    pub calm: bool,
    /// A new best score gets the confetti of a win.
    pub celebrates: bool,
    pub meals: Vec<RecentMeal>,
}

impl Default for AnimationState {
    /// The game as it stands, with nothing in motion.
    fn default() -> Self {
        Self {
            glide: 1.0,
            seconds: 0.0,
            since_end: None,
            calm: true,
            celebrates: false,
            meals: Vec::new(),
        }
    }
}

impl AnimationState {
    /// The time shown, in steps.
    pub fn steps(&self, steps_taken: u64) -> f64 {
        steps_taken as f64 - 1.0 + f64::from(self.glide)
    }

    /// Takes in the latest meals, and returns those that the mouth has just reached. Call it on
    /// each frame, once `glide` and `seconds` are set.
    pub fn follow_meals(&mut self, new: impl IntoIterator<Item = Ate>, steps: u64) -> Vec<Ate> {
        self.meals.extend(new.into_iter().map(|ate| RecentMeal { ate, bitten: None }));
        self.meals.drain(..self.meals.len().saturating_sub(MOST_MEALS));
        let mut reached = Vec::new();
        for meal in self.meals.iter_mut().filter(|meal| meal.bitten.is_none()) {
            if meal.ate.step < steps || self.glide >= BITE {
                meal.bitten = Some(self.seconds);
                reached.push(meal.ate);
            }
        }
        reached
    }

    /// The rules have taken these already, but the mouth is not there yet.
    pub fn unbitten(&self) -> impl Iterator<Item = Ate> {
        self.meals.iter().filter(|meal| meal.bitten.is_none()).map(|meal| meal.ate)
    }
}

/// A recent meal.
#[derive(Clone, PartialEq)]
pub(crate) struct RecentMeal {
    pub ate: Ate,
    /// The [`AnimationState::seconds`] at which the mouth reached it.
    pub bitten: Option<f32>,
}
