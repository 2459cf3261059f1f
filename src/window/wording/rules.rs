//! The rules in a player's words.

use std::time::Duration;

use crate::{
    levels,
    locale::{Phrase, phrase},
    profile::Table,
    replay::{GameKind, Replay},
    rules::{
        BonusRule, Edges, Mode, Obstacle, Rules, Scoring, Setup, Speed, Twist, Twists, rush::Perk,
    },
    text::clock_time,
    theme::Theme,
};

pub(in crate::window) fn mode(mode: Mode) -> Phrase {
    Phrase::keyed("mode", mode)
}

pub(in crate::window) fn twist(twist: Twist) -> Phrase {
    twist.phrase()
}

pub(in crate::window) fn perk(perk: Perk) -> Phrase {
    Phrase::keyed("perk", perk.name())
}

/// A sentence on a mode or a twist, given its name.
pub(in crate::window) fn about(name: Phrase) -> Phrase {
    name.attribute("about")
}

pub(in crate::window) fn game_name(setup: &Setup, kind: GameKind) -> Phrase {
    table_name(&Table::of(setup, kind))
}

/// "Classic, score 47".
pub(in crate::window) fn game_and_score(replay: &Replay) -> Phrase {
    let game = game_name(replay.setup(), replay.header.kind);
    match &replay.summary().snakes[..] {
        [snake] => phrase!("game-and-score", game = game, score = snake.score),
        _ => game,
    }
}

pub(in crate::window) fn table_name(table: &Table) -> Phrase {
    match &table.level {
        _ if table.is_match => phrase!("versus"),
        _ if table.day.is_some() => phrase!("daily"),
        Some(level) => level_name(&level.name),
        None => table.rules.name(),
    }
}

pub(in crate::window) fn level_name(name: &str) -> Phrase {
    if name.is_empty() { phrase!("unnamed-level") } else { levels::shown_name(name) }
}

/// Enough to tell it from any other.
pub(in crate::window) fn table_title(table: &Table) -> Phrase {
    let (name, rules) = (table_name(table), &table.rules);
    match rules.base_mode() {
        Some(_) if table.level.is_none() && rules.twists.iter().count() <= 2 => {
            let amounts = rules.twists.iter().filter_map(|twist| amount(rules.twists, twist));
            Phrase::list([name, speed(rules)].into_iter().chain(amounts))
        }
        _ => phrase!("rules-of", name = name, rules = all_rules(rules)),
    }
}

/// "17 × 15, speed 6".
pub(in crate::window) fn board_and_speed(rules: &Rules) -> Phrase {
    let size = phrase!("rules-size", columns = rules.size.width, rows = rules.size.height);
    Phrase::list([size, speed(rules)])
}

fn speed(rules: &Rules) -> Phrase {
    phrase!("rules-speed", speed = rules.speed.number())
}

pub(in crate::window) fn step_time(speed: Speed) -> Phrase {
    phrase!("custom-speed", milliseconds = speed.step_time().as_millis())
}

fn amount(twists: Twists, twist: Twist) -> Option<Phrase> {
    twists.amount(twist).map(|amount| phrase!("rules-amount", amount = amount))
}

pub(in crate::window) fn all_rules(rules: &Rules) -> Phrase {
    let twists = rules.twists.iter().flat_map(|it| [Some(twist(it)), amount(rules.twists, it)]);
    let parts = [
        Some(board_and_speed(rules)),
        Some(phrase!("rules-length", length = rules.length)),
        (rules.edges == Edges::Wrap).then(|| phrase!("rules-wrap")),
        (rules.speed_up > 0).then(|| phrase!("rules-speed-up", percent = rules.speed_up)),
        Some(phrase!("rules-scoring", scoring = scoring(rules.scoring))),
        rules.bonus.map(|bonus| phrase!("rules-bonus", apples = bonus.every)),
    ];
    Phrase::list(parts.into_iter().chain(twists).flatten())
}

pub(in crate::window) fn edges(edges: Edges) -> Phrase {
    Phrase::keyed("edges", edges)
}

pub(in crate::window) fn scoring(scoring: Scoring) -> Phrase {
    match scoring {
        Scoring::Count => phrase!("scoring-flat", points = 1),
        Scoring::Flat(points) => phrase!("scoring-flat", points = points),
        Scoring::Decay => phrase!("scoring-decay"),
        Scoring::Level => phrase!("scoring-level"),
        Scoring::Rush => phrase!("scoring-rush"),
    }
}

pub(in crate::window) fn bonus(bonus: Option<BonusRule>) -> Phrase {
    bonus.map_or(phrase!("none"), |bonus| phrase!("bonus-every", apples = bonus.every))
}

pub(in crate::window) fn theme(theme: Option<Theme>) -> Phrase {
    theme.map_or(phrase!("settings-theme-by-mode"), |theme| Phrase::keyed("theme", theme))
}

/// "You hit a wall". Its attribute `other` says it of somebody else's snake.
pub(in crate::window) fn crash(obstacle: Obstacle) -> Phrase {
    match obstacle {
        Obstacle::Edge => phrase!("crash-edge"),
        Obstacle::Wall => phrase!("crash-wall"),
        Obstacle::Itself => phrase!("crash-itself"),
        Obstacle::Rival => phrase!("crash-rival"),
        Obstacle::Guard => phrase!("crash-guard"),
        Obstacle::Crate => phrase!("crash-crate"),
        Obstacle::Statue => phrase!("crash-statue"),
        Obstacle::Mine => phrase!("crash-mine"),
        Obstacle::Hedge => phrase!("crash-hedge"),
        Obstacle::Door => phrase!("crash-door"),
        Obstacle::Gate => phrase!("crash-gate"),
        Obstacle::Arrow => phrase!("crash-arrow"),
        Obstacle::Patrol => phrase!("crash-patrol"),
        Obstacle::Enemy => phrase!("crash-enemy"),
    }
}

pub(in crate::window) fn time(time: Duration) -> Phrase {
    Phrase::verbatim(clock_time(time))
}

pub(in crate::window) fn best(score: Option<u64>) -> Phrase {
    score.map_or(phrase!("not-played"), |score| phrase!("best", score = score))
}

/// A score's name, which is empty until the player gives one.
pub(in crate::window) fn player(name: &str) -> Phrase {
    if name.is_empty() { phrase!("you") } else { Phrase::verbatim(name) }
}
