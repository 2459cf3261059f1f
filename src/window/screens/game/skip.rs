//! While a round plays fast or is shown again, its heading says so, and offers to skip.

use bevy::prelude::*;

use crate::{
    input::{Action, Device, Intent, Intents},
    locale::{Phrase, phrase},
    play::{Game, Highlight, Hurry},
    window::{
        attention::LastDevice,
        key_names::KeyNames,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_update(Screen::Game, show_banner);
    app.add_observer(|_: On<Skip>, mut intents: ResMut<Intents>| {
        intents.push(Intent::new(Action::Confirm, Device::Pointer))
    });
}

#[derive(Event, Clone)]
struct Skip;

/// It lies over the heading, so that nothing moves when it comes.
#[derive(Component, Default)]
struct Banner(Option<Pace>);

#[derive(Clone, Copy, PartialEq)]
enum Pace {
    Fast,
    Slow,
    /// Computers play by themselves.
    Usual,
}

pub(super) fn heading(heading: impl Bundle) -> impl Bundle {
    let node = Node {
        display: Display::None,
        position_type: PositionType::Absolute,
        min_height: percent(100),
        width: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    let banner = (Banner::default(), node, Fill(Tone::Accent), Corners(8.0), triggers(Skip));
    (column(0.0), children![heading, banner])
}

fn show_banner(
    mut commands: Commands,
    banner: Single<(Entity, &mut Banner, &mut Node)>,
    game: Single<(Option<&Hurry>, Option<&Highlight>), With<Game>>,
    device: Res<LastDevice>,
    keys: KeyNames,
) {
    let (entity, mut banner, mut node) = banner.into_inner();
    let pace = match *game {
        (_, Some(Highlight::Showing { .. })) => Some(Pace::Slow),
        (hurry, _) => hurry.map(|it| if it.is_fast { Pace::Fast } else { Pace::Usual }),
    };
    if std::mem::replace(&mut banner.0, pace) == pace {
        return;
    }
    node.display = if pace.is_some() { Display::Flex } else { Display::None };
    let title = match pace {
        None => return,
        Some(Pace::Fast) => phrase!("match-fast"),
        Some(Pace::Slow) => phrase!("match-slow"),
        Some(Pace::Usual) => phrase!("match-computers-only"),
    };
    let how = phrase!("match-skip", key = Input::Choose.on(*device, &keys).unwrap_or_default());
    let line = |style, words| (text(style, words), Ink(Tone::AccentText));
    commands.entity(entity).despawn_children().insert(children![
        line(TextStyle::Strong, title.clone()),
        line(TextStyle::Small, how.clone())
    ]);
    commands.trigger(Announce(Phrase::list([title, how])));
}
