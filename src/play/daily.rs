//! The day's game.

use bevy::prelude::*;

use super::{GamePlan, Solo, plan::PlayingAgain};
use crate::{daily, replay::GameKind};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(turn_to_today);
}

impl GamePlan {
    pub(crate) fn daily() -> Self {
        let today = daily::today();
        Self::solo(daily::game_of(today), GameKind::Daily(today))
    }
}

fn turn_to_today(mut again: On<PlayingAgain>, played: Query<&GameKind, With<Solo>>) {
    if let Ok(GameKind::Daily(_)) = played.get(again.entity) {
        again.plan = GamePlan::daily();
    }
}
