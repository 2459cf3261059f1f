//! How each kind of setting is written and read.

use toml_edit::Value;

use crate::{
    locale::{Language, Phrase, phrase},
    rules::{BoardSize, BonusRule, Edges, Mode, Scoring, Speed, Twists},
    text::{MOST_PLAYER_NAME_LETTERS, find_named, printable},
    theme::{FoodLook, SnakeLook, Theme},
};

/// Values are read from their text, so `70` and `"70"`, or `true` and `"True"`, are alike.
pub(super) trait Setting: Sized {
    /// What may be written, for the file's comments and for notices.
    fn choices() -> Phrase;
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> Value;
}

/// A whole number within limits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bounded<const LEAST: i32, const MOST: i32>(i32);

impl<const LEAST: i32, const MOST: i32> Bounded<LEAST, MOST> {
    pub fn nearest(number: i32) -> Self {
        Self(number.clamp(LEAST, MOST))
    }

    pub fn get(self) -> i32 {
        self.0
    }
}

impl<const LEAST: i32, const MOST: i32> Setting for Bounded<LEAST, MOST> {
    fn choices() -> Phrase {
        let [least, most] = [LEAST, MOST].map(Phrase::verbatim);
        phrase!("notice-choices-range", least = least, most = most)
    }

    fn read(text: &str) -> Option<Self> {
        let number: f64 = text.trim_end_matches('%').trim().parse().ok()?;
        (f64::from(LEAST)..=f64::from(MOST)).contains(&number).then(|| Self(number.round() as i32))
    }

    fn write(&self) -> Value {
        i64::from(self.0).into()
    }
}

/// Empty until the player has given one.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct PlayerName(pub String);

impl Setting for PlayerName {
    fn choices() -> Phrase {
        phrase!("notice-choices-name", letters = MOST_PLAYER_NAME_LETTERS)
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(printable(text, MOST_PLAYER_NAME_LETTERS)))
    }

    fn write(&self) -> Value {
        self.0.as_str().into()
    }
}

/// As the system names it. Empty for whichever the system chooses.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct MonitorName(pub String);

impl Setting for MonitorName {
    fn choices() -> Phrase {
        phrase!("notice-choices-monitor")
    }

    fn read(text: &str) -> Option<Self> {
        Some(Self(text.to_owned()))
    }

    fn write(&self) -> Value {
        self.0.as_str().into()
    }
}

/// Implements [`Setting`] from its three parts.
macro_rules! setting {
    ($kind:ty, $choices:expr, $read:expr, $write:expr) => {
        impl Setting for $kind {
            fn choices() -> Phrase {
                $choices
            }

            fn read(text: &str) -> Option<Self> {
                let read: fn(&str) -> Option<Self> = $read;
                read(&text.to_lowercase())
            }

            fn write(&self) -> Value {
                let write: fn(Self) -> Value = $write;
                write(*self)
            }
        }
    };
}

setting!(
    bool,
    phrase!("notice-choices-switch"),
    |text| match text {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    },
    Value::from
);

setting!(Speed, Bounded::<1, 9>::choices(), |text| text.parse().ok(), |speed| i64::from(
    speed.number()
)
.into());

setting!(
    Twists,
    phrase!("notice-choices-twists"),
    |text| text
        .replace(['[', ']', '"', '\'', '\n'], " ")
        .parse()
        .ok()
        .filter(|twists: &Twists| twists.check().is_ok()),
    |twists| twists.to_string().into()
);

setting!(Edges, phrase!("notice-choices-edges"), |text| text.parse().ok(), |edges| edges
    .to_string()
    .into());

setting!(Scoring, phrase!("notice-choices-scoring"), |text| text.parse().ok(), |scoring| {
    scoring.to_string().into()
});

setting!(
    BoardSize,
    phrase!("notice-choices-size"),
    |text| text.parse().ok().filter(|size: &BoardSize| size.fits_window()),
    |size| size.to_string().into()
);

setting!(
    Option<Language>,
    Phrase::list([Phrase::verbatim("auto"), Language::codes()]),
    |text| if text == "auto" { Some(None) } else { text.parse().ok().map(Some) },
    |language| language.map_or("auto", Language::code).into()
);

setting!(
    Option<Theme>,
    phrase!("notice-choices-theme"),
    |text| if text == "auto" { Some(None) } else { text.parse().ok().map(Some) },
    |theme| theme.map_or("auto".into(), |theme| theme.to_string().into())
);

setting!(
    Option<Mode>,
    phrase!("notice-choices-mode"),
    |text| if text == "custom" { Some(None) } else { text.parse().ok().map(Some) },
    |mode| mode.map_or("custom".into(), |mode| mode.to_string().into())
);

setting!(
    Option<BonusRule>,
    phrase!("notice-choices-bonus"),
    |text| match text {
        "none" => Some(None),
        mode => mode.parse::<Mode>().ok()?.rules().bonus.map(Some),
    },
    |bonus| {
        let mode = Mode::ALL.iter().find(|mode| bonus.is_some() && mode.rules().bonus == bonus);
        mode.map_or("none".into(), |mode| mode.to_string().into())
    }
);
setting!(
    SnakeLook,
    phrase!("notice-choices-snake"),
    |text| find_named(SnakeLook::ALL.iter().copied(), text),
    |snake| snake.to_string().into()
);
setting!(
    FoodLook,
    phrase!("notice-choices-food"),
    |text| find_named(FoodLook::ALL.iter().copied(), text),
    |food| food.to_string().into()
);
