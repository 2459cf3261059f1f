//! Notices show one at a time, in room that each screen makes for them, and take no keys.

use std::{collections::VecDeque, iter, time::Duration};

use bevy::{prelude::*, ui_widgets::observe};

use super::{Announce, Corners, Decorative, Fill, Ink, TextStyle, Tone, Words, column, shown_if};
use crate::{
    locale::{Catalogue, Phrase},
    profile::{Disk, Notices},
    window::{idle::Wakefulness, screen::Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownNotice>();
    app.add_observer(|_: On<DismissNotice>, mut shown: ResMut<ShownNotice>| {
        shown.ends = Duration::ZERO
    });
    app.add_observer(|refuse: On<Refuse>, mut shown: ResMut<ShownNotice>| {
        shown.refusals.push(refuse.0.clone());
        shown.put_next(refuse.0.clone());
    });
}

/// The notice that is shown has been read, or is out of date.
#[derive(Event)]
pub(in crate::window) struct DismissNotice;

/// A notice of why something on this screen cannot be done. It goes when the screen does.
#[derive(Event, Clone)]
pub(in crate::window) struct Refuse(pub Phrase);

/// Time to notice it, and then to read each letter.
const GLANCE: Duration = Duration::from_secs(2);
const PER_LETTER: Duration = Duration::from_millis(55);

/// What the player has just done is answered this soon, whatever is being shown.
const BRIEFEST: Duration = Duration::from_millis(700);

fn reading_time(text: &str) -> Duration {
    // From here on, a character is a syllable or a word.
    let letters = text.chars().map(|letter| if letter >= '\u{2e80}' { 3 } else { 1 });
    GLANCE + PER_LETTER * letters.sum()
}

/// It outlasts a change of screen.
#[derive(Resource, Default)]
pub(super) struct ShownNotice {
    phrase: Phrase,
    began: Duration,
    ends: Duration,
    waiting: VecDeque<Phrase>,
    /// Those from the start of the game, which cannot be had again by repeating an action. If one
    /// is cut short, it comes back.
    at_start: Vec<Phrase>,
    refusals: Vec<Phrase>,
}

impl ShownNotice {
    fn put_next(&mut self, news: Phrase) {
        self.waiting.retain(|waiting| *waiting != news);
        self.waiting.push_front(news);
        self.ends = self.ends.min(self.began + BRIEFEST);
    }

    fn drop_refusals(&mut self) {
        let refusals = std::mem::take(&mut self.refusals);
        self.waiting.retain(|waiting| !refusals.contains(waiting));
        if refusals.contains(&self.phrase) {
            self.ends = Duration::ZERO;
        }
    }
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
        max_height: vh(40),
        flex_shrink: 0.0,
        overflow: Overflow::clip(),
        ..column(4.0)
    };
    let centred = Node { margin: UiRect::vertical(Val::Auto), ..default() };
    let dismiss = |_: On<Pointer<Click>>, mut commands: Commands| commands.trigger(DismissNotice);
    (
        (NoticeBar, Name::new("Notices"), observe(dismiss)),
        (node, Fill(Tone::Background), Ink(Tone::Accent), Corners(8.0)),
        // A reader hears a passing one as an announcement.
        children![
            (NoticeLine::Passing, Decorative, centred),
            (NoticeLine::Unsaved, Ink(Tone::Accent))
        ],
    )
}

pub(super) fn show(
    mut commands: Commands,
    mut shown: ResMut<ShownNotice>,
    mut bars: Query<&mut Node, With<NoticeBar>>,
    mut lines: Query<(&NoticeLine, &mut Words)>,
    mut wakefulness: ResMut<Wakefulness>,
    notices: Res<Notices>,
    disk: Option<Res<Disk>>,
    catalogue: Res<Catalogue>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
) {
    if screen.is_changed() {
        shown.drop_refusals();
    }
    // Those that come together each get their time, and in their order.
    for news in Vec::from_iter(iter::from_fn(|| notices.take_phrase())).into_iter().rev() {
        if shown.is_added() {
            shown.at_start.push(news.clone());
        }
        shown.put_next(news);
    }
    if time.elapsed() >= shown.ends {
        let last = std::mem::take(&mut shown.phrase);
        if shown.ends == shown.began + BRIEFEST && shown.at_start.contains(&last) {
            shown.waiting.push_back(last);
        }
        shown.phrase = shown.waiting.pop_front().unwrap_or_default();
        if !shown.phrase.is_empty() {
            shown.began = time.elapsed();
            shown.ends = time.elapsed() + reading_time(&catalogue.format(&shown.phrase));
            commands.trigger(Announce(shown.phrase.clone()));
        }
    }
    // A sleeping loop would look only once a second.
    if !shown.waiting.is_empty() && shown.ends <= shown.began + BRIEFEST {
        wakefulness.stay_awake();
    }
    let unsaved = disk.and_then(|disk| disk.unsaved()).unwrap_or_default();
    for (line, mut words) in &mut lines {
        let phrase = if *line == NoticeLine::Passing { &shown.phrase } else { &unsaved };
        words.set_if_neq(Words(phrase.clone()));
    }
    let is_silent = shown.phrase.is_empty() && unsaved.is_empty();
    for bar in &mut bars {
        let display = shown_if(!is_silent);
        bar.map_unchanged(|bar| &mut bar.display).set_if_neq(display);
    }
}
