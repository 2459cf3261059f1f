//! The line at the foot of every screen, with the keys or buttons of the device last used.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::ScrollArea};

use super::{
    Caption, Corners, Decorative, Detail, Fill, Input, TextStyle, Tone, row, scroll, shown_if, text,
};
use crate::{
    locale::{Phrase, phrase},
    profile::Settings,
    window::{attention::LastDevice, key_names::KeyNames, layout::HINTS_HEIGHT},
};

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

/// While this control has the focus, the bar shows its `Caption` and `Detail`, and this shortcut.
#[derive(Component, PartialEq)]
pub(in crate::window) struct Tip(pub Option<Input>);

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
    tips: Query<(&Tip, Ref<Caption>, &Detail)>,
    focus: Res<InputFocus>,
    keys: KeyNames,
) {
    let scrolls = areas.iter().any(|area| scroll::range(area) > 0.0);
    let tip = focus.get().and_then(|control| tips.get(control).ok());
    let is_stale = device.is_changed()
        || keys.is_changed()
        || focus.is_changed()
        || tip.as_ref().is_some_and(|(_, name, _)| name.is_changed());
    for (entity, mut bar) in &mut bars {
        if !(bar.is_added() || bar.scrolls != scrolls || is_stale) {
            continue;
        }
        bar.scrolls = scrolls;
        let scrolling = scrolls.then(|| Hint::new(Input::Scroll, phrase!("hint-scroll")));
        let show = |Hint { input, effect }| {
            let unmutes = input == Input::Mute && settings.muted;
            let effect = if unmutes { phrase!("unmute") } else { effect };
            input.on(*device, &keys).map(|key| ShownHint { key, effect })
        };
        let shown = match &tip {
            Some((Tip(shortcut), name, about)) => {
                // Someone who points has a keyboard too.
                let device =
                    if *device == LastDevice::Pad { *device } else { LastDevice::Keyboard };
                let key = shortcut.and_then(|input| input.on(device, &keys)).unwrap_or_default();
                let effect = phrase!("hint-tip", name = name.0.clone(), about = about.0.clone());
                vec![ShownHint { key, effect }]
            }
            None => Vec::from_iter(bar.hints.iter().cloned().chain(scrolling).filter_map(show)),
        };
        if bar.shown != shown {
            let hints = Children::spawn(SpawnIter(shown.clone().into_iter().map(hint)));
            commands.entity(entity).despawn_children().insert(hints);
            bar.shown = shown;
        }
    }
}

fn hint(ShownHint { key, effect }: ShownHint) -> impl Bundle {
    let display = shown_if(!key.is_empty());
    let cap = Node { display, padding: UiRect::axes(px(5), px(1)), ..default() };
    let key = (text(TextStyle::Label, key), TextLayout::no_wrap());
    (
        Node { height: px(HINTS_HEIGHT), flex_shrink: 0.0, ..row(5.0) },
        children![
            (cap, Fill(Tone::Surface), Corners(4.0), children![key]),
            (text(TextStyle::Note, effect), TextLayout::no_wrap()),
        ],
    )
}
