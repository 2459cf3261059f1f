//! What Home holds out to the player: the next medal, and the next look.

use bevy::prelude::*;

use super::routes::Open;
use crate::{
    collection::MedalSlot,
    locale::{Phrase, phrase},
    profile::{Collection, Scores, Settings, Table},
    replay::GameKind,
    rules::Setup,
    theme::Cosmetic,
    window::{
        icons::look_picture,
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_update(Screen::Home, (show_next_medal, show_next_look));
}

/// The line under Play.
#[derive(Component)]
#[require(Words)]
pub(super) struct PlayLine;

/// The medal on Play.
#[derive(Component)]
pub(super) struct PlayMedal;

/// It holds a picture of this look.
#[derive(Component, Default)]
struct NextLook(Option<Cosmetic>);

pub(super) fn collection_button() -> impl Bundle {
    let line = |earned: &Collection| {
        Words(earned.next_reward().map_or(phrase!("collection-complete"), |next| {
            let standing = wording::collection::standing(earned, next.goal);
            phrase!(
                "collection-next",
                look = wording::collection::look(next.look),
                standing = standing
            )
        }))
    };
    let part =
        |earned: &Collection| Meter(earned.next_reward().map_or(1.0, |it| earned.part_of(it.goal)));
    let between = Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::Baseline,
        row_gap: px(0),
        ..wrapping_row(6.0)
    };
    let lines = children![
        (
            between,
            children![
                text(TextStyle::Strong, phrase!("collection")),
                (TextStyle::Note, bind(line))
            ]
        ),
        (progress_bar(0.0), bind(part)),
    ];
    (
        control(Node { padding: UiRect::new(px(6), px(10), px(6), px(6)), ..row(7.0) }),
        triggers(Open(Screen::Collection)),
        children![
            (
                NextLook::default(),
                Node { width: px(58), height: px(32), flex_shrink: 0.0, ..default() }
            ),
            (growing(column(3.0)), lines),
        ],
    )
}

fn show_next_medal(
    mut commands: Commands,
    line: Single<(Ref<PlayLine>, &mut Words)>,
    icon: Single<Entity, With<PlayMedal>>,
    (scores, earned, settings): (Res<Scores>, Res<Collection>, Res<Settings>),
) {
    let (marker, mut line) = line.into_inner();
    if !(marker.is_added() || scores.is_changed() || earned.is_changed()) {
        return;
    }
    let rules = settings.rules(settings.mode);
    let table = Table::of(&Setup::new(rules, 0), GameKind::Ranked);
    let target = table.medal_game().map(|game| {
        let held = earned.medal(MedalSlot::Game(game));
        commands.entity(*icon).insert_if_neq(MedalIcon(held));
        let amounts =
            scores.table(&table).into_iter().map(|it| game.targets().amount(it.foods, it.score));
        wording::collection::next_target(game, held, rules.speed, amounts.max().unwrap_or(0))
    });
    let best = scores.best(&table).map(|best| phrase!("home-best", score = best));
    line.set_if_neq(Words(match target.filter(|target| !target.is_empty()) {
        Some(target) => phrase!("home-target", game = rules.name(), target = target),
        None => {
            Phrase::list([rules.name(), best.unwrap_or_else(|| wording::board_and_speed(&rules))])
        }
    }));
}

fn show_next_look(
    mut commands: Commands,
    frame: Single<(Entity, &mut NextLook)>,
    earned: Res<Collection>,
    settings: Res<Settings>,
) {
    let (frame, mut shown) = frame.into_inner();
    if shown.0.is_some() && !earned.is_changed() {
        return;
    }
    let look = earned.next_reward().map_or(Cosmetic::Snake(settings.outfit.snake), |it| it.look);
    if shown.0.replace(look) != Some(look) {
        commands.entity(frame).despawn_children().with_child(look_picture(
            look,
            false,
            Val::Auto,
            58.0 / 32.0,
        ));
    }
}
