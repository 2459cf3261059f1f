//! The campaign's levels, with their stars.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{routes::GoBack, starting::Play};
use crate::{
    levels,
    locale::{Phrase, phrase},
    play::GamePlan,
    profile::Campaign,
    window::{hud::stars, screen::Screen, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Campaign), spawn_page).add_observer(play_level);
}

const SHAPE: f32 = 5.0 / 3.0;

/// By its place in the campaign.
#[derive(Event, Clone)]
struct ChooseLevel(usize);

fn spawn_page(mut commands: Commands, campaign: Res<Campaign>) {
    let count = levels::campaign().len();
    let next = (0..count).find(|&level| campaign.stars(level) == 0).unwrap_or(0);
    let earned = campaign.total_stars();
    let page = Page::spawn(&mut commands, Screen::Campaign, phrase!("campaign"), 900.0, GoBack)
        .with_details(&mut commands);
    let total = phrase!("stars-earned", stars = earned, most = 3 * count);
    commands.spawn((text(TextStyle::Strong, total), ChildOf(page.header)));
    commands.spawn((grid(112.0, 8.0), ChildOf(page.body))).with_children(|tiles| {
        for number in 0..count {
            spawn_tile(tiles, number, &campaign).insert_if(AutoFocus, || number == next);
        }
    });
}

fn spawn_tile<'a>(
    tiles: &'a mut ChildSpawnerCommands,
    number: usize,
    campaign: &Campaign,
) -> EntityCommands<'a> {
    let (level, is_open) = (&levels::campaign()[number], campaign.is_open(number));
    let (name, earned) = (levels::shown_name(level.name()), campaign.stars(number));
    let standing =
        if is_open { phrase!("stars", stars = earned) } else { phrase!("campaign-locked") };
    let caption = phrase!("campaign-level", number = number + 1, name = name.clone());
    let marks = level.stars.map(|[three, two]| phrase!("campaign-marks", three = three, two = two));
    let best = campaign.fewest_steps(number).map(|steps| phrase!("campaign-best", steps = steps));
    let detail = match is_open {
        true => Phrase::sentences(marks.into_iter().chain(best)),
        false => phrase!("campaign-locked.detail"),
    };

    let mut tile = tiles.spawn((
        control(Node { padding: UiRect::all(px(4)), ..column(3.0) }),
        triggers(ChooseLevel(number)),
        (Caption(Phrase::list([caption, standing.clone()])), Detail(detail)),
    ));
    tile.with_children(|tile| {
        if is_open {
            tile.spawn(picture(Art::thumbnail(level.setup(number as u64)), Val::Auto, SHAPE));
        } else {
            let blank = Node {
                width: percent(100),
                aspect_ratio: Some(SHAPE),
                justify_content: JustifyContent::Center,
                ..row(0.0)
            };
            tile.spawn((
                blank,
                Fill(Tone::Card),
                Corners(5.0),
                children![text(TextStyle::Note, standing)],
            ));
        }
        let label = Node { margin: UiRect::horizontal(px(2)), ..default() };
        tile.spawn((text(TextStyle::Small, name), label));
        let corner = Node { position_type: PositionType::Absolute, top: px(6), ..default() };
        let badge = Node { left: px(6), padding: UiRect::horizontal(px(4)), ..corner.clone() };
        let number = (text(TextStyle::Label, number + 1), TextLayout::no_wrap());
        tile.spawn((badge, Fill(Tone::Surface), Corners(4.0), children![number]));
        if earned > 0 {
            tile.spawn((Node { right: px(6), ..corner }, children![stars(earned, 16.0)]));
        }
    });
    tile
}

fn play_level(level: On<ChooseLevel>, mut commands: Commands, campaign: Res<Campaign>) {
    match GamePlan::campaign(level.0).filter(|_| campaign.is_open(level.0)) {
        Some(plan) => commands.trigger(Play(Ok(plan))),
        None => commands.trigger(Refuse(phrase!("campaign-locked.detail"))),
    }
}
