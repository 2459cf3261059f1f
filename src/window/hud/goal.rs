//! What a level asks for, and how near the player is to it.

use bevy::prelude::*;

use super::Readout;
use crate::{
    locale::{Phrase, phrase},
    rules::{GameView, Objective, Piece, Setup, Standing, enemies::Enemy, placed::Exit},
    window::{
        widgets::{Ink, TextStyle, Tone, figure, meter},
        wording,
    },
};

/// The whole task, in a sentence or two.
pub(in crate::window) fn task(setup: &Setup) -> Phrase {
    let Some(objective) = setup.level.objective() else {
        return Phrase::EMPTY;
    };
    let task = match objective {
        Objective::Foods(apples) => phrase!("goal-foods", apples = apples),
        Objective::AllFood | Objective::Puzzle => phrase!("goal-all"),
        Objective::Exit => return phrase!("goal-exit"),
        Objective::Survive(steps) => {
            phrase!("goal-survive", time = wording::time(setup.rules.speed.step_time() * steps))
        }
        Objective::Length(length) => phrase!("goal-length", length = length),
        Objective::Outscore(apples) => phrase!("goal-outscore", apples = apples),
        Objective::Boss(_) => phrase!("goal-boss"),
    };
    Phrase::sentences(
        [task].into_iter().chain(setup.level.has(Piece::Exit).then(|| phrase!("goal-then-exit"))),
    )
}

pub(super) fn spawn_figures(figures: &mut ChildSpawnerCommands, setup: &Setup) {
    let name = match setup.level.objective() {
        None => return,
        Some(Objective::Exit) => None,
        Some(Objective::Survive(_)) => Some(phrase!("panel-time-left")),
        Some(Objective::Length(_)) => Some(phrase!("panel-length")),
        Some(Objective::Boss(_)) => Some(phrase!("panel-bites")),
        Some(_) => Some(phrase!("apples")),
    };
    if let Some(name) = name {
        figures.spawn(figure(name, Readout::Goal));
        figures.spawn((meter(Tone::Food), Readout::Goal));
    }
    if let Some(Objective::Outscore(_)) = setup.level.objective() {
        figures.spawn(figure(phrase!("panel-rival"), Readout::RivalGoal));
        figures.spawn((meter(Tone::Bonus), Readout::RivalGoal));
    }
    if setup.level.has(Piece::Exit) {
        figures.spawn((TextStyle::Label, Ink(Tone::Accent), Readout::Exit));
    }
}

/// How near the rival is to the same goal.
pub(super) fn rival_standing(game: GameView) -> Option<Standing> {
    let Enemy::Rival(rival) = game.world().get_resource()? else { return None };
    Some(Standing { done: rival.eaten, ..game.standing()? })
}

pub(super) fn part(standing: Standing) -> f32 {
    let Standing { objective, done, needed } = standing;
    match objective {
        // To be too long is no nearer than to be too short.
        Objective::Length(_) if done > needed => needed as f32 / done as f32,
        _ => (done as f32 / needed.max(1) as f32).min(1.0),
    }
}

pub(super) fn words(game: GameView, Standing { objective, done, needed }: Standing) -> Phrase {
    match objective {
        Objective::Survive(_) => wording::time(game.progress().step_time * (needed - done)),
        _ => phrase!("part-of", part = done, whole = needed),
    }
}

pub(super) fn exit_words(game: GameView, standing: Standing) -> Phrase {
    match (game.pieces::<Exit>().iter().any(|(_, exit)| exit.is_open), standing.objective) {
        (true, Objective::Exit) => phrase!("goal-exit"),
        (true, _) => phrase!("panel-exit-open"),
        (false, Objective::Length(_)) if standing.done > standing.needed => {
            phrase!("panel-too-long", by = standing.done - standing.needed)
        }
        (false, _) => Phrase::EMPTY,
    }
}
