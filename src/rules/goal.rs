//! A level is won by meeting its objective, and then leaving by an exit if it has one.

use bevy::prelude::*;

use super::{
    GameView, Objective, Outcome, Piece, Progress, RuleSet, SnakeView, StepSet, placed::Exit,
    rule_set::RuleModule,
};

pub(super) const MODULE: RuleModule = RuleModule::new(|it| it.level.objective().is_some(), plugin);

fn plugin(rules: &mut RuleSet) {
    // Before any new food comes, unless it must wait for the enemies to have their turn.
    let set = if rules.setup.level.has(Piece::Enemy) { StepSet::Restock } else { StepSet::Score };
    rules.add(set, has_won.pipe(declare_win));
}

/// How near the player is to an objective.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Standing {
    pub objective: Objective,
    pub done: u32,
    pub needed: u32,
}

impl Standing {
    pub fn is_met(self) -> bool {
        match self.objective {
            Objective::Length(_) => self.done == self.needed,
            _ => self.done >= self.needed,
        }
    }
}

impl GameView<'_> {
    /// `None` in a game that is won by filling the board.
    pub(crate) fn standing(self) -> Option<Standing> {
        let (level, progress) = (&self.setup().level, self.progress());
        let objective = level.objective()?;
        let standing = |done, needed| Standing { objective, done, needed };
        Some(match objective {
            Objective::Foods(foods) => standing(progress.foods_eaten, foods),
            Objective::Exit => standing(0, 0),
            Objective::AllFood | Objective::Puzzle => {
                let placed = level.food_count();
                standing(placed.saturating_sub(self.placed_food_left()), placed)
            }
            Objective::Survive(steps) => {
                let saved = progress.foods_eaten.saturating_mul(Objective::STEPS_A_FOOD);
                standing(saved.saturating_add(progress.steps as u32).min(steps), steps)
            }
            Objective::Length(length) => {
                let unrolled = |it: SnakeView| (it.length() as u32).saturating_add(it.coiled());
                standing(self.snakes().next().map_or(0, unrolled), length)
            }
            Objective::Outscore(foods) => standing(progress.own_foods(), foods),
            Objective::Boss(boss) => standing(self.boss_bites(), boss.script().bites),
        })
    }
}

fn has_won(game: GameView) -> bool {
    let is_on_exit = |snake: SnakeView| game.item::<Exit>(snake.head()).is_some();
    !game.progress().is_over()
        && game.standing().is_some_and(Standing::is_met)
        // Other edges, or a mirror, may have left no exit on the board.
        && (game.living().any(is_on_exit) || game.cells_with::<Exit>().is_empty())
}

fn declare_win(In(has_won): In<bool>, mut progress: ResMut<Progress>) {
    if has_won {
        progress.outcome = Some(Outcome::Won);
    }
}
