//! Today's game, and what it takes to win its medals.

use bevy::{input_focus::AutoFocus, prelude::*};
use jiff::civil::Date;

use super::{copy_result_button, navigation::TodayButtons};
use crate::{
    collection::{Medal, MedalSlot},
    daily,
    locale::{Phrase, phrase},
    play::{Challenges, GamePlan},
    profile::{Collection, ScoreBook},
    replay::GameKind,
    rules::Mode,
    window::{screens::starting::Play, widgets::*, wording},
};

pub(super) fn spawn_card(cards: &mut ChildSpawnerCommands, day: Date, scores: &ScoreBook) {
    let setup = daily::game_of(day);
    let best = scores.best_of_day(day);
    let name = wording::game_name(&setup, GameKind::Practice);
    let twists = setup.twists_in_play().map(wording::twist);
    let is_named = !setup.level.name.is_empty();
    let rush = setup.rules.is_rush().then(|| wording::mode(Mode::Rush));
    let parts = rush.into_iter().chain(is_named.then_some(name)).chain(twists);
    let rules = Phrase::list(parts.chain([wording::board_and_speed(&setup.rules)]));

    cards.spawn(card(column(6.0))).with_children(|card| {
        card.spawn((
            column(0.0),
            children![
                text(TextStyle::Note, wording::daily::date(day)),
                (text(TextStyle::Heading, daily::title(day)), Ink(Tone::Accent)),
                text(TextStyle::Small, rules),
            ],
        ));
        let shape = Responsive(|layout, node| {
            let has_room = layout.size.x >= 640.0 && layout.size.y >= 520.0;
            node.aspect_ratio = Some(if has_room { 1.3 } else { 2.2 });
        });
        card.spawn((picture(Art::thumbnail(setup), Val::Auto, 2.2), shape));
        card.spawn(wrapping_row(6.0)).with_children(|marks| {
            for medal in Medal::ALL {
                marks.spawn(mark(day, medal));
            }
        });
        let standing = move |earned: &Collection| {
            let held = earned.medal(MedalSlot::Day(day)).map(wording::collection::medal);
            Words(Phrase::list([wording::best(best), held.unwrap_or_default()]))
        };
        card.spawn((TextStyle::Label, bind(standing)));
        let buttons = Node { margin: UiRect::top(Val::Auto), ..wrapping_row(6.0) };
        card.spawn((buttons, TodayButtons)).with_children(|buttons| {
            let play = button(phrase!("play"), Play(Ok(GamePlan::daily(day))));
            buttons.spawn((play, Detail(phrase!("daily-about")), AutoFocus));
            if best.is_some() {
                buttons.spawn(copy_result_button(day));
            }
        });
    });
}

fn mark(day: Date, medal: Medal) -> impl Bundle {
    let points = move |challenges: &Challenges| Words(wording::daily::mark(challenges, day, medal));
    let name = Caption(wording::collection::medal(medal));
    (
        Node { flex_grow: 1.0, ..row(4.0) },
        children![
            (Node::default(), name, children![(medal_node(24.0), MedalIcon(Some(medal)))]),
            (TextStyle::Strong, TextLayout::no_wrap(), bind(points)),
        ],
    )
}
