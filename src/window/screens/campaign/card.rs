//! The chosen level's picture, name, hint and steps, under the map.

use bevy::prelude::*;

use super::chosen::{Chosen, PlayStop};
use crate::{
    locale::phrase,
    profile::Campaign,
    window::{screen::Screen, screens::routes::Open, widgets::*, wording},
};

#[derive(Component)]
#[require(Words)]
pub(super) enum CardLine {
    Name,
    Hint,
    Steps,
    Play,
}

#[derive(Component)]
pub(super) struct CardPicture;

#[derive(Component)]
pub(super) struct PlayButton;

pub(super) fn spawn_card(page: &mut ChildSpawnerCommands, campaign: &Campaign) {
    // A hint of two lines fits, so that the map seldom has to move.
    let size = Responsive(|layout, node| {
        let is_narrow = layout.is_narrow();
        node.min_height = px(if is_narrow { 40 } else { 92 });
        node.padding = if is_narrow {
            UiRect::new(px(8), px(8), px(3), px(0))
        } else {
            UiRect::new(px(14), px(14), px(8), px(2))
        };
    });
    page.spawn((Node { flex_shrink: 0.0, ..row(12.0) }, size)).with_children(|card| {
        let frame = Node { width: px(120), height: px(80), flex_shrink: 0.0, ..default() };
        card.spawn((frame, WideOnly, CardPicture));
        card.spawn((
            growing(column(1.0)),
            children![
                (TextStyle::Strong, CardLine::Name),
                (column(0.0), WideOnly, children![(TextStyle::Small, CardLine::Hint)]),
                (TextStyle::Note, CardLine::Steps),
            ],
        ));
        card.spawn(Node { flex_shrink: 0.0, ..column(3.0) }).with_children(|buttons| {
            buttons.spawn(play_button());
            if campaign.has_reached_ending() {
                buttons.spawn(link(phrase!("ending"), Open(Screen::Ending)));
            }
        });
        card.spawn(notices());
    });
}

/// They lie over the card's words. So they neither move the map, nor hide its stars or Play.
fn notices() -> impl Bundle {
    let place =
        Responsive(|layout, node| node.right = px(if layout.is_narrow() { 70 } else { 120 }));
    // A grid stretches a notice to the card's height, so that it cuts no line in half.
    let node = Node {
        display: Display::Grid,
        position_type: PositionType::Absolute,
        left: px(0),
        bottom: px(0),
        min_height: percent(100),
        grid_template_columns: RepeatedGridTrack::flex(1, 1.0),
        ..default()
    };
    (node, place, Pickable::IGNORE, children![notice_bar()])
}

/// It is for the mouse. Keys and pads press the stop itself, which has the focus.
fn play_button() -> impl Bundle {
    let size = Responsive(|layout, node| {
        let (width, height) = if layout.is_narrow() { (60, 30) } else { (100, 42) };
        (node.min_width, node.min_height) = (px(width), px(height));
    });
    (
        Node {
            justify_content: JustifyContent::Center,
            padding: UiRect::horizontal(px(8)),
            ..row(0.0)
        },
        (PlayButton, size, Fill(Tone::Accent), Corners(8.0), triggers(PlayStop(None))),
        children![(TextStyle::Strong, Ink(Tone::AccentText), CardLine::Play)],
    )
}

pub(super) fn show_chosen(
    mut commands: Commands,
    mut lines: Query<(&CardLine, &mut Words, Option<&mut Ink>)>,
    mut play: Single<&mut Fill, With<PlayButton>>,
    frame: Single<(Entity, Ref<CardPicture>)>,
    chosen: Res<Chosen>,
    campaign: Res<Campaign>,
) {
    if !(frame.1.is_added() || chosen.is_changed()) {
        return;
    }
    let (stop, is_open) = (**chosen, campaign.is_open(**chosen));
    play.0 = if is_open { Tone::Accent } else { Tone::Card };
    for (line, mut words, ink) in &mut lines {
        words.0 = match line {
            CardLine::Name => wording::campaign::level(stop),
            CardLine::Hint => wording::campaign::hint(&campaign, stop),
            CardLine::Steps => wording::campaign::steps(&campaign, stop),
            CardLine::Play if is_open => phrase!("play"),
            CardLine::Play => phrase!("campaign-locked"),
        };
        if let Some(mut ink) = ink {
            ink.0 = if is_open { Tone::AccentText } else { Tone::Faint };
        }
    }
    let art = match is_open {
        true => Art::thumbnail(stop.level().setup(stop.place() as u64)),
        false => Art::vignette(stop.biome()),
    };
    // The last picture stays until this one is painted.
    commands.entity(frame.0).insert((art, Corners(6.0)));
}
