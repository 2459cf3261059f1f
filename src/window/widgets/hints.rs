//! The line at the foot of every screen, with the keys or buttons of the device last used.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{Corners, Decorative, Fill, TextStyle, Tone, row, scroll, text};
use crate::{
    locale::{Phrase, phrase},
    profile::{KeyUse, Settings},
    window::{
        attention::LastDevice,
        key_names::{KeyNames, with_command},
        layout::HINTS_HEIGHT,
    },
};

/// Something that each device has its own way to ask for, or none.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::window) enum Input {
    Choose,
    Back,
    Adjust,
    Scroll,
    Steer,
    Pause,
    Restart,
    /// Restart, with no need to hold it.
    Retry,
    Undo,
    Redo,
    AskForHint,
    Mute,
    Paste,
    Paint,
    Erase,
    /// Between the editor's board and its panel.
    Switch,
    Letter(char),
    /// From 1 to this.
    Digits(usize),
}

impl Input {
    /// What it takes on this device.
    pub fn on(self, device: LastDevice, keys: &KeyNames) -> Option<Phrase> {
        use LastDevice::*;

        Some(match (self, device) {
            (Self::Choose, Keyboard) => phrase!("key-enter"),
            (Self::Back, Keyboard) => phrase!("key-escape"),
            (Self::Adjust, Keyboard) => phrase!("key-left-right"),
            (Self::Scroll, Keyboard) => phrase!("key-page"),
            (Self::Steer, Keyboard) => keys.steering(),
            (Self::Pause, Keyboard) => {
                Phrase::list([keys.of(KeyUse::Pause), phrase!("key-escape")])
            }
            (Self::Restart, Keyboard) => phrase!("key-hold", key = keys.of(KeyUse::Restart)),
            (Self::Retry, Keyboard) => keys.of(KeyUse::Restart),
            (Self::Undo, Keyboard) => keys.letter('z'),
            (Self::Redo, Keyboard) => keys.letter('y'),
            (Self::AskForHint, Keyboard) => keys.letter('h'),
            (Self::Mute, Keyboard) => keys.of(KeyUse::Mute),
            (Self::Paste, Keyboard | Mouse) => with_command('v'),
            (Self::Paint, Keyboard) => phrase!("key-space"),
            (Self::Switch, Keyboard) => Phrase::list([phrase!("key-tab"), phrase!("key-escape")]),
            (Self::Letter(letter), Keyboard) => keys.letter(letter),
            (Self::Digits(last), Keyboard) => phrase!("key-digits", last = last),
            (Self::Choose | Self::Paint, Pad) => phrase!("pad-south"),
            (Self::Back | Self::Switch, Pad) => phrase!("pad-east"),
            (Self::Adjust | Self::Steer, Pad) => phrase!("pad-directions"),
            (Self::Scroll, Pad) => phrase!("pad-shoulders"),
            (Self::Pause, Pad) => phrase!("pad-start"),
            (Self::Restart, Pad) => phrase!("key-hold", key = phrase!("pad-north")),
            (Self::Retry, Pad) => phrase!("pad-north"),
            (Self::Undo, Pad) => phrase!("pad-left-shoulder"),
            (Self::Redo, Pad) => phrase!("pad-right-shoulder"),
            (Self::AskForHint, Pad) => phrase!("pad-west"),
            (Self::Choose, Mouse) => phrase!("mouse-click"),
            (Self::Back | Self::Pause, Mouse) => phrase!("mouse-right-click"),
            (Self::Steer | Self::Paint, Mouse) => phrase!("mouse-drag"),
            (Self::Erase, Mouse) => phrase!("mouse-right-drag"),
            (Self::Scroll, Mouse) => phrase!("mouse-wheel"),
            _ => return None,
        })
    }
}

#[derive(Clone, PartialEq)]
pub(in crate::window) struct Hint {
    pub input: Input,
    pub effect: Phrase,
}

impl Hint {
    pub fn new(input: Input, effect: Phrase) -> Self {
        Self { input, effect }
    }

    pub fn choose() -> Self {
        Self::new(Input::Choose, phrase!("hint-choose"))
    }

    pub fn back() -> Self {
        Self::new(Input::Back, phrase!("hint-back"))
    }
}

/// The most useful first, since what does not fit is left out.
#[derive(Component)]
pub(super) struct HintBar {
    hints: Vec<Hint>,
    scrolls: bool,
    shown: Vec<ShownHint>,
}

#[derive(Clone, PartialEq)]
struct ShownHint {
    key: Phrase,
    effect: Phrase,
}

pub(super) fn hint_bar(hints: Vec<Hint>) -> impl Bundle {
    let node = Node {
        height: px(HINTS_HEIGHT),
        flex_shrink: 0.0,
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        padding: UiRect::horizontal(px(14)),
        overflow: Overflow::clip(),
        ..row(14.0)
    };
    (HintBar { hints, scrolls: false, shown: Vec::new() }, Name::new("Hints"), Decorative, node)
}

pub(super) fn show(
    mut commands: Commands,
    mut bars: Query<(Entity, &mut HintBar)>,
    areas: Query<&ComputedNode, With<ScrollArea>>,
    device: Res<LastDevice>,
    settings: Res<Settings>,
    keys: KeyNames,
) {
    let scrolls = areas.iter().any(|area| scroll::range(area) > 0.0);
    for (entity, mut bar) in &mut bars {
        if !(bar.is_added() || bar.scrolls != scrolls || device.is_changed() || keys.is_changed()) {
            continue;
        }
        bar.scrolls = scrolls;
        let scrolling = scrolls.then(|| Hint::new(Input::Scroll, phrase!("hint-scroll")));
        let show = |Hint { input, effect }| {
            let unmutes = input == Input::Mute && settings.muted;
            let effect = if unmutes { phrase!("unmute") } else { effect };
            input.on(*device, &keys).map(|key| ShownHint { key, effect })
        };
        let shown = Vec::from_iter(bar.hints.iter().cloned().chain(scrolling).filter_map(show));
        if bar.shown != shown {
            let hints = Children::spawn(SpawnIter(shown.clone().into_iter().map(hint)));
            commands.entity(entity).despawn_children().insert(hints);
            bar.shown = shown;
        }
    }
}

fn hint(ShownHint { key, effect }: ShownHint) -> impl Bundle {
    let cap = Node { padding: UiRect::axes(px(5), px(1)), ..default() };
    let key = (text(TextStyle::Label, key), TextLayout::no_wrap());
    (
        Node { height: px(HINTS_HEIGHT), flex_shrink: 0.0, ..row(5.0) },
        children![
            (cap, Fill(Tone::Surface), Corners(4.0), children![key]),
            (text(TextStyle::Note, effect), TextLayout::no_wrap()),
        ],
    )
}
