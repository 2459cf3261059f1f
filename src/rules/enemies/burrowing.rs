//! A boss dives, marks a line, and comes up along it.

use super::{
    attacks::Opponent,
    body::EnemyBody,
    fight::{BossPhase, Fight, Hole},
    scripts::Aim,
    walking::DASH_PACE,
};
use crate::rules::LevelEvent;

impl Fight {
    pub(super) fn dive(&mut self, opponent: Opponent, aim: Aim) -> Option<LevelEvent> {
        self.body.travel(DASH_PACE, EnemyBody::draw_in);
        (self.body.travelled == 0).then(|| self.mark_line(opponent, aim))
    }

    fn mark_line(&mut self, opponent: Opponent, aim: Aim) -> LevelEvent {
        let game = opponent.snake.game();
        self.route.clear();
        opponent.burrow_line(aim).into_iter().for_each(|link| self.mark(link, game));
        if self.route.is_empty() {
            self.mark(self.body.head(), game);
        }
        self.begin(BossPhase::Buried, game);
        LevelEvent::BossAttacks
    }

    /// It comes up on the first cell of its line that nothing lies on, and dashes along the rest.
    pub(super) fn surface(&mut self, opponent: Opponent) -> Option<LevelEvent> {
        let game = opponent.snake.game();
        let step = game.progress().steps;
        if self.route.front().is_some_and(|mark| step < mark.ready) {
            return None;
        }
        while let Some(mark) = self.route.pop_front() {
            if !game.index().is_covered(mark.link.cell) {
                self.body = EnemyBody::new(mark.link, self.body.length);
                self.hole = Some(Hole { cell: mark.link.cell, step });
                self.begin(BossPhase::Charging { is_reckless: false }, game);
                return None;
            }
        }
        Some(self.mark_line(opponent, Aim::Player))
    }
}
