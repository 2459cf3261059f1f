//! The rules in a player's words.

use crate::{
    input::{Device, KeyboardLayout},
    play::Contender,
    profile::{KeyUse, Settings, Table},
    replay::GameKind,
    rules::{Direction, Edges, Mode, Obstacle, Rules, Scoring, Setup, Twist},
    text::{capitalised, shortened},
    theme::Theme,
};

pub(super) fn mode_name(mode: Option<Mode>) -> String {
    mode.map_or("Custom".into(), capitalised)
}

pub(super) fn game_name(setup: &Setup, kind: GameKind) -> String {
    match Table::of(setup, kind).mode().as_str() {
        "level" if !setup.level.name.is_empty() => shortened(&setup.level.name, 16),
        mode => capitalised(mode),
    }
}

pub(super) fn mode_pitch(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Walls all round, and a point an apple.",
        Mode::Arcade => "Apples lose value while you wait, and each one speeds you up.",
        Mode::Pocket => "A phone-sized board whose edges wrap.",
    }
}

/// "17 × 15, speed 6".
pub(super) fn board_and_speed(rules: &Rules) -> String {
    format!("{} × {}, speed {}", rules.size.width, rules.size.height, rules.speed)
}

pub(super) fn edges(edges: Edges) -> &'static str {
    match edges {
        Edges::Solid => "Solid",
        Edges::Wrap => "Wrap round",
    }
}

pub(super) fn scoring(scoring: Scoring) -> String {
    match scoring {
        Scoring::Count => "1 an apple".into(),
        Scoring::Flat(points) => format!("{points} an apple"),
        Scoring::Decay => "100, falling".into(),
        Scoring::Level => "By speed".into(),
    }
}

pub(super) fn theme(theme: Option<Theme>) -> String {
    match theme {
        None => "By mode".into(),
        Some(Theme::Lcd) => "LCD".into(),
        Some(theme) => capitalised(theme).replace('-', " "),
    }
}

pub(super) fn contender(
    contender: Contender,
    settings: &Settings,
    keyboard: &KeyboardLayout,
) -> String {
    match contender {
        Contender::Computer(skill) => format!("{} computer", capitalised(skill)),
        Contender::Person(Device::Keys(set)) => keyboard.set_label(set, &settings.keys),
        Contender::Person(Device::Pad(_)) => "Pad".into(),
        Contender::Person(_) => "Mouse".into(),
    }
}

pub(super) fn crash(obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Itself => "You bit yourself".into(),
        other => format!("You hit {other}"),
    }
}

pub(super) fn steering_verb(settings: &Settings) -> &'static str {
    if settings.relative_steering { "Turn" } else { "Steer" }
}

/// The first two sets of steering keys: "Arrows, WASD".
pub(super) fn steering_keys(settings: &Settings, keyboard: &KeyboardLayout) -> String {
    let turning = |set| {
        let key = |direction| keyboard.label_of(KeyUse::Steer { set, direction }, &settings.keys);
        format!("{}/{}", key(Direction::Left), key(Direction::Right))
    };
    let label = |set| {
        if settings.relative_steering {
            turning(set)
        } else {
            keyboard.set_label(set, &settings.keys)
        }
    };
    format!("{}, {}", label(0), label(1))
}

pub(super) fn key_use(key_use: KeyUse) -> String {
    match key_use {
        KeyUse::Steer { set, direction } => format!("{} (set {})", capitalised(direction), set + 1),
        other => capitalised(other),
    }
}

pub(super) fn twist(twist: Twist) -> &'static str {
    match twist {
        Twist::Feast => "Several apples at once.",
        Twist::Bricks => "A wall grows after every second apple.",
        Twist::Portal => "Apples come in pairs. Eat one, come out of the other.",
        Twist::Flip => "Head and tail swap when you eat.",
        Twist::Drift => "Apples move and bounce.",
        Twist::Mirror => "A second snake mirrors you, and is deadly.",
        Twist::Poison => "Toadstools take three of your length.",
        Twist::Dark => "You see only around your head and what you are after.",
        Twist::Zen => "A crash only stops you until you turn.",
        Twist::Shield => "Apples have spikes. Eat them from an open side.",
        Twist::Crates => "Push the crate onto its mark to get the apple out.",
    }
}
