//! While a round plays fast or is shown again, its heading says so, and offers to skip.

use bevy::prelude::*;

use crate::{
    input::{Action, Device, Intent, Intents},
    locale::{Phrase, phrase},
    play::{Game, Hurry, SlowMotion},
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

/// It lies over the heading, so that nothing moves when it comes. This is what it says.
#[derive(Component, Default, PartialEq)]
struct Banner(Option<[Phrase; 2]>);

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
    game: Single<(Option<&Hurry>, Option<&SlowMotion>), With<Game>>,
    device: Res<LastDevice>,
    keys: KeyNames,
) {
    let (entity, mut banner, mut node) = banner.into_inner();
    let how = || phrase!("match-skip", key = Input::Choose.on(*device, &keys).unwrap_or_default());
    let words = match *game {
        (_, Some(SlowMotion::Showing { .. })) => Some([phrase!("match-slow"), how()]),
        (Some(Hurry::Fast), _) => Some([phrase!("match-fast"), how()]),
        (Some(Hurry::Watched), _) => Some([phrase!("match-computers-only"), how()]),
        (Some(Hurry::Skipping), _) => Some([phrase!("match-skipping"), Phrase::EMPTY]),
        (None, _) => None,
    };
    if !banner.set_if_neq(Banner(words.clone())) {
        return;
    }
    node.display = shown_if(words.is_some());
    let mut banner = commands.entity(entity);
    banner.despawn_children();
    let Some([title, how]) = words else { return };
    let line = |style, words| (text(style, words), Ink(Tone::AccentText));
    banner.insert(children![
        line(TextStyle::Strong, title.clone()),
        line(TextStyle::Small, how.clone())
    ]);
    commands.trigger(Announce(Phrase::list([title, how])));
}
