//! Points float up from each meal.

use bevy::prelude::*;

use super::{animation::Bitten, rush::RushNews};
use crate::{
    art,
    locale::{Catalogue, Phrase, phrase},
    profile::Settings,
    rules::{Cell, Direction, Meal, Setup, rush::Happening},
    window::{
        layout::{Layout, cover},
        look::Look,
        screen::Screen,
        widgets::{Decorative, TextStyle},
        wording,
    },
};

const SECONDS: f32 = 0.8;
/// A figure this young, as a part of its life, still belongs to the line.
const LINE_GAP: f32 = 0.55;
const RISE: f32 = 26.0;
/// The box that the text is centred in.
const SIZE: Vec2 = Vec2::new(150.0, 22.0);

#[derive(Component)]
pub(super) struct FloatingPoints {
    /// On the board, in cells.
    from: Vec2,
    age: f32,
    /// What it has added up, if it follows a line of Rush.
    line_points: u64,
}

pub(super) fn float_points(
    mut commands: Commands,
    mut floating: Query<(Entity, &mut FloatingPoints, &mut Node, &mut TextColor, &mut TextShadow)>,
    mut bitten: MessageReader<Bitten>,
    mut news: MessageReader<RushNews>,
    layout: Res<Layout>,
    look: Res<Look>,
    settings: Res<Settings>,
    setup: Res<Setup>,
    screen: Res<State<Screen>>,
    catalogue: Res<Catalogue>,
    time: Res<Time>,
) {
    let node = |from: Vec2, age: f32| {
        let rise =
            if settings.reduced_motion { 0.3 } else { EaseFunction::CubicOut.sample_clamped(age) };
        let middle = layout.place(from - Vec2::Y * 0.5) - Vec2::Y * RISE * rise;
        let middle = middle.max(SIZE / 2.0 * Vec2::new(0.8, 1.0));
        let mut node = Node::default();
        cover(&mut node, Rect::from_center_size(middle, SIZE));
        node
    };

    for (entity, mut points, mut place, mut colour, mut shadow) in &mut floating {
        points.age += time.delta_secs() / SECONDS;
        if points.age >= 1.0 || setup.is_changed() || !screen.shows_game() {
            commands.entity(entity).despawn();
        }
        *place = node(points.from, points.age);
        colour.set_alpha((3.0 * (1.0 - points.age)).clamp(0.0, 1.0));
        shadow.color.set_alpha(colour.alpha());
    }
    let mut float = |cell: Cell, words: Phrase, colour: Color, line_points: u64| {
        let from = art::centre(cell);
        commands.spawn((
            FloatingPoints { from, age: 0.0, line_points },
            node(from, 0.0),
            Text(catalogue.format(&words)),
            TextStyle::Strong.font(&look),
            TextColor(colour),
            TextLayout::justify(Justify::Center),
            // It may be over the snake.
            TextShadow { offset: Vec2::splat(1.2), color: *look.board },
            (Pickable::IGNORE, Decorative),
        ));
    };
    // At fast-forward there are many a frame, and one figure is all that can be read.
    let has_room = floating.count() < 6;
    let worded = news.read().filter_map(|news| Some((news.cell, words_for(news.what)?)));
    if let Some((cell, words)) = worded.last().filter(|_| has_room) {
        float(cell.toward(Direction::Up), words, *look.bonus, 0);
    }
    let Some(Bitten(ate)) = bitten.read().last().filter(|_| has_room) else { return };
    match ate.meal {
        Meal::Poison => float(ate.cell, phrase!("meal-poison"), *look.text, 0),
        _ if ate.points == 0 => {}
        // The apples of a line come too fast to be read, so one figure adds them up.
        Meal::Food(_) if setup.rules.is_rush() => {
            let is_in_line = |it: &FloatingPoints| it.line_points > 0 && it.age < LINE_GAP;
            let last = floating.iter().find(|(_, points, ..)| is_in_line(points));
            let points = ate.points + last.map_or(0, |(_, points, ..)| points.line_points);
            float(ate.cell, phrase!("meal-points", points = points), *look.text, points);
            last.into_iter().for_each(|(entity, ..)| commands.entity(entity).try_despawn());
        }
        meal => {
            let colour = if matches!(meal, Meal::Bonus(_)) { look.bonus } else { look.text };
            float(ate.cell, phrase!("meal-points", points = ate.points), *colour, 0);
        }
    }
}

fn words_for(what: Happening) -> Option<Phrase> {
    Some(match what {
        Happening::CleanLine { points } => phrase!("rush-clean-line", points = points),
        Happening::Crash { cost } => phrase!("rush-time-lost", seconds = cost.as_secs()),
        Happening::Took(perk) | Happening::Spared(perk) => wording::perk(perk),
        _ => return None,
    })
}
