//! Notices show one at a time, in room that each screen makes for them, and take no keys.

use std::time::Duration;

use bevy::prelude::*;

use super::{Announce, Corners, Decorative, Fill, Ink, TextStyle, Tone, Words, column};
use crate::{
    locale::{Catalogue, Phrase},
    profile::{Disk, Notices},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownNotice>();
}

/// Time to notice it, and then to read each letter.
const GLANCE: Duration = Duration::from_secs(2);
const PER_LETTER: Duration = Duration::from_millis(55);

/// It outlasts a change of screen.
#[derive(Resource, Default)]
pub(super) struct ShownNotice {
    phrase: Phrase,
    ends: Duration,
}

#[derive(Component)]
pub(super) struct NoticeBar;

#[derive(Component, PartialEq)]
#[require(Words, TextStyle::Small)]
pub(super) enum NoticeLine {
    Passing,
    /// It stays for as long as something could not be saved.
    Unsaved,
}

/// It takes no room while there is nothing to say. A click dismisses the notice.
pub(in crate::window) fn notice_bar() -> impl Bundle {
    let node = Node {
        display: Display::None,
        padding: UiRect::axes(px(10), px(6)),
        margin: UiRect::all(px(6)),
        border: UiRect::all(px(2)),
        max_height: percent(60),
        flex_shrink: 0.0,
        overflow: Overflow::clip(),
        ..column(4.0)
    };
    let dismiss =
        |_: On<Pointer<Click>>, mut shown: ResMut<ShownNotice>| shown.ends = Duration::ZERO;
    (
        (NoticeBar, Name::new("Notices"), bevy::ui_widgets::observe(dismiss)),
        (node, Fill(Tone::Background), Ink(Tone::Accent), Corners(8.0)),
        // A reader hears a passing one as an announcement.
        children![(NoticeLine::Passing, Decorative), (NoticeLine::Unsaved, Ink(Tone::Accent))],
    )
}

pub(super) fn show(
    mut commands: Commands,
    mut shown: ResMut<ShownNotice>,
    mut bars: Query<&mut Node, With<NoticeBar>>,
    mut lines: Query<(&NoticeLine, &mut Words)>,
    notices: Res<Notices>,
    disk: Option<Res<Disk>>,
    catalogue: Res<Catalogue>,
    time: Res<Time<Real>>,
) {
    if time.elapsed() >= shown.ends {
        shown.phrase = notices.take_phrase().unwrap_or_default();
        if !shown.phrase.is_empty() {
            let letters = catalogue.format(&shown.phrase).chars().count();
            shown.ends = time.elapsed() + GLANCE + PER_LETTER * letters as u32;
            commands.trigger(Announce(shown.phrase.clone()));
        }
    }
    let unsaved = disk.and_then(|disk| disk.unsaved()).unwrap_or_default();
    for (line, mut words) in &mut lines {
        let phrase = if *line == NoticeLine::Passing { &shown.phrase } else { &unsaved };
        words.set_if_neq(Words(phrase.clone()));
    }
    let is_silent = shown.phrase.is_empty() && unsaved.is_empty();
    for bar in &mut bars {
        let display = if is_silent { Display::None } else { Display::Flex };
        bar.map_unchanged(|bar| &mut bar.display).set_if_neq(display);
    }
}
