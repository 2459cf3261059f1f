//! The snakes and foods: those to choose from, and what the others take.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::routes::{GoBack, Open};
use crate::{
    collection::{Earned, FEATS, Goal, Measure, Medal, MedalGame, REWARDS},
    locale::{Phrase, phrase},
    profile::{Collection, Settings},
    theme::{Cosmetic, FoodLook, SnakeLook},
    window::{hud::Wear, icons::look_picture, screen::Screen, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Collection), spawn_page);
}

const SHAPE: f32 = 2.3;

fn spawn_page(mut commands: Commands, earned: Res<Collection>, settings: Res<Settings>) {
    let page = Page::spawn(&mut commands, Screen::Collection, phrase!("collection"), 900.0, GoBack)
        .with_details(&mut commands);
    let (part, whole) =
        (earned.measure(Measure::Medals), Medal::ALL.len() * MedalGame::all().count());
    let medals = text(TextStyle::Note, phrase!("standing-medals", part = part, whole = whole));
    commands.spawn((row(0.0), children![medals], ChildOf(page.header)));
    let feats = phrase!("feats-button", part = earned.measure(Measure::Feats), whole = FEATS.len());
    commands.spawn((
        button(feats, Open(Screen::Feats)),
        (Detail(phrase!("feats-button.detail")), ChildOf(page.header)),
    ));

    let snakes = Vec::from_iter(SnakeLook::ALL.iter().copied().map(Cosmetic::Snake));
    let foods = Vec::from_iter(FoodLook::ALL.iter().copied().map(Cosmetic::Food));
    let worn = Cosmetic::Snake(earned.allowed(settings.outfit).snake);
    commands.entity(page.body).with_children(|body| {
        for (title, looks) in
            [(phrase!("collection-snakes"), snakes), (phrase!("collection-foods"), foods)]
        {
            let owned = looks.iter().filter(|&&look| earned.has_look(look)).count();
            body.spawn(section_heading(
                title,
                Words(phrase!("part-of", part = owned, whole = looks.len())),
            ));
            body.spawn(grid(114.0, 8.0)).with_children(|tiles| {
                for look in looks {
                    let reward =
                        REWARDS.iter().find(|it| it.look == look && !earned.has_look(look));
                    match reward {
                        Some(reward) => tiles.spawn(locked_tile(look, reward.goal, &earned)),
                        None => tiles.spawn(owned_tile(look, &earned)),
                    }
                    .insert_if(AutoFocus, || look == worn);
                }
            });
        }
    });
}

fn tile() -> impl Bundle {
    control(Node { padding: UiRect::all(px(4)), ..column(2.0) })
}

fn under_picture() -> Node {
    Node { padding: UiRect::new(px(2), px(2), px(0), px(2)), ..column(1.0) }
}

fn owned_tile(look: Cosmetic, earned: &Earned) -> impl Bundle + use<> {
    let earned = earned.clone();
    let is_worn = move |settings: &Settings| earned.allowed(settings.outfit).has(look);
    let is_shown = is_worn.clone();
    let shown =
        move |it: &Settings| if is_shown(it) { Visibility::Inherited } else { Visibility::Hidden };
    // It keeps its room, so that nothing moves when the choice does.
    let note = (text(TextStyle::Note, phrase!("collection-worn")), bind(shown));
    let lines = children![text(TextStyle::Label, wording::collection::look(look)), note];
    (
        (tile(), triggers(Wear(look)), bind(move |it: &Settings| Selection(is_worn(it)))),
        (Caption(wording::collection::look(look)), Detail(phrase!("collection-wear"))),
        children![look_picture(look, false, Val::Auto, SHAPE), (under_picture(), lines)],
    )
}

fn locked_tile(look: Cosmetic, goal: Goal, earned: &Earned) -> impl Bundle + use<> {
    let (name, standing) =
        (wording::collection::look(look), wording::collection::standing(earned, goal));
    let how = match goal.measure {
        Measure::Medals | Measure::Golds => phrase!("collection-how-medals"),
        Measure::Feats => phrase!("collection-how-feats"),
        _ => phrase!("collection-how-stars"),
    };
    let refusal =
        phrase!("collection-still-locked", look = name.clone(), standing = standing.clone());
    let caption = Phrase::list([name.clone(), phrase!("collection-locked"), standing.clone()]);
    let lines = children![
        (text(TextStyle::Label, name), Ink(Tone::Faint)),
        text(TextStyle::Note, standing),
        progress_bar(earned.part_of(goal)),
    ];
    (
        (tile(), triggers(Refuse(refusal)), Caption(caption), Detail(how)),
        children![look_picture(look, true, Val::Auto, SHAPE), (under_picture(), lines)],
    )
}
