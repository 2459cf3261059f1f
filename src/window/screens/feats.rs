//! Every feat, with how far it has come.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::routes::GoBack;
use crate::{
    collection::{Earned, FEATS, Feat},
    locale::{Phrase, phrase},
    profile::Collection,
    window::{icons::feat_icon, screen::Screen, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Feats), spawn_page);
}

const WITHIN_REACH: usize = 3;

fn spawn_page(mut commands: Commands, earned: Res<Collection>) {
    let (done, mut to_do): (Vec<_>, Vec<_>) = FEATS.iter().partition(|feat| earned.has_feat(feat));
    let mut nearest = to_do.clone();
    nearest.sort_by(|one, other| earned.part_of(other.goal).total_cmp(&earned.part_of(one.goal)));
    nearest.truncate(WITHIN_REACH);
    to_do.retain(|feat| !nearest.contains(feat));

    let title = phrase!("feats");
    let page =
        Page::with_hints(&mut commands, Screen::Feats, title, 760.0, GoBack, vec![Hint::back()]);
    let count = phrase!("standing-feats", part = done.len(), whole = FEATS.len());
    commands.spawn((text(TextStyle::Strong, count), ChildOf(page.header)));
    let first = nearest.first().or(done.first()).copied();
    let groups = [
        (phrase!("feats-next"), nearest),
        (phrase!("feats-done"), done),
        (phrase!("feats-to-do"), to_do),
    ];
    commands.entity(page.body).with_children(|body| {
        for (title, feats) in groups.into_iter().filter(|(_, feats)| !feats.is_empty()) {
            body.spawn(text(TextStyle::Heading, title));
            body.spawn(grid(190.0, 8.0)).with_children(|cards| {
                for feat in feats {
                    spawn_card(cards, feat, &earned).insert_if(AutoFocus, || Some(feat) == first);
                }
            });
        }
    });
}

/// It has the focus only so that keys and screen readers can go through the page.
fn spawn_card<'a>(
    cards: &'a mut ChildSpawnerCommands,
    feat: &Feat,
    earned: &Earned,
) -> EntityCommands<'a> {
    let (is_done, goal) = (earned.has_feat(feat), feat.goal);
    let (name, about) = (wording::collection::feat(feat), wording::collection::feat_about(feat));
    let count = phrase!("part-of", part = earned.toward(goal), whole = goal.amount);
    let standing = if is_done { phrase!("feats-done.one") } else { count.clone() };
    let node =
        Node { padding: UiRect::axes(px(8), px(6)), align_items: AlignItems::Start, ..row(8.0) };
    let caption = Caption(Phrase::list([name.clone(), standing, about.clone()]));
    let mut card = cards.spawn((control(node), caption, children![feat_icon(is_done, 26.0)]));
    card.with_children(|card| {
        card.spawn(growing(column(1.0))).with_children(|lines| {
            lines.spawn(text(TextStyle::Strong, name));
            lines.spawn(text(TextStyle::Note, about));
            if !is_done && goal.amount > 1 {
                let bar = (growing(column(0.0)), children![progress_bar(earned.part_of(goal))]);
                lines.spawn((
                    row(6.0),
                    children![bar, (text(TextStyle::Label, count), TextLayout::no_wrap())],
                ));
            }
        });
    });
    card
}
