//! Points float up from each meal.

use bevy::prelude::*;

use super::{animation::MealReached, party::PartyNews, rush::RushNews};
use crate::{
    art,
    locale::{Catalogue, Phrase, phrase},
    profile::Settings,
    rules::{
        Cell, Direction, Meal, Setup,
        rush::{Happening, Perk},
    },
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
const SIZE: Vec2 = Vec2::new(160.0, 22.0);
/// About as much of it as a number takes.
const NUMBER_WIDTH: f32 = 44.0;
/// How well the plate under Rush's news hides the snake.
const PLATE_OPACITY: f32 = 0.8;

#[derive(Component)]
pub(super) struct FloatingPoints {
    /// On the board, in cells.
    from: Vec2,
    /// So much of the box stays within the board's sides.
    width: f32,
    age: f32,
    /// What it has added up, if it follows a line of Rush.
    line_points: u64,
}

impl FloatingPoints {
    fn at(cell: Cell) -> Self {
        Self { from: art::centre(cell), width: NUMBER_WIDTH, age: 0.0, line_points: 0 }
    }
}

pub(super) fn float_points(
    mut commands: Commands,
    mut floating: Query<(
        Entity,
        &mut FloatingPoints,
        &mut Node,
        &mut TextColor,
        &mut TextShadow,
        Option<&mut TextBackgroundColor>,
    )>,
    mut meals: MessageReader<MealReached>,
    (mut news, mut party): (MessageReader<RushNews>, MessageReader<PartyNews>),
    layout: Res<Layout>,
    look: Res<Look>,
    settings: Res<Settings>,
    setup: Res<Setup>,
    screen: Res<State<Screen>>,
    catalogue: Res<Catalogue>,
    time: Res<Time>,
) {
    let node = |&FloatingPoints { from, width, age, .. }: &FloatingPoints| {
        let rise =
            if settings.reduced_motion { 0.3 } else { EaseFunction::CubicOut.sample_clamped(age) };
        let middle = layout.place(from - Vec2::Y * 0.5) - Vec2::Y * RISE * rise;
        let x =
            middle.x.min(layout.board.max.x - width / 2.0).max(layout.board.min.x + width / 2.0);
        let middle = Vec2::new(x, middle.y.max(SIZE.y / 2.0));
        let mut node = Node::default();
        cover(&mut node, Rect::from_center_size(middle, SIZE));
        node
    };

    for (entity, mut points, mut place, mut colour, mut shadow, plate) in &mut floating {
        points.age += time.delta_secs() / SECONDS;
        if points.age >= 1.0 || setup.is_changed() || !screen.shows_game() {
            commands.entity(entity).despawn();
        }
        *place = node(&points);
        colour.set_alpha((3.0 * (1.0 - points.age)).clamp(0.0, 1.0));
        shadow.color.set_alpha(colour.alpha());
        if let Some(mut plate) = plate {
            plate.0.set_alpha(PLATE_OPACITY * colour.alpha());
        }
    }
    let inks = look.on_board();
    let figure = |points: FloatingPoints, words: Phrase, colour: Color| {
        (
            node(&points),
            points,
            Text(catalogue.format(&words)),
            TextStyle::Strong.font(&look),
            TextColor(colour),
            TextLayout::justify(Justify::Center),
            // It may be over the snake.
            TextShadow { offset: Vec2::splat(1.2), color: *inks.board },
            (Pickable::IGNORE, Decorative),
        )
    };
    // At fast-forward there are many a frame, and one figure is all that can be read.
    let has_room = floating.count() < 6;
    let worded = news.read().filter_map(|news| Some((news.cell, words_for(news.what)?)));
    if let Some((cell, words)) = worded.last().filter(|_| has_room) {
        let above =
            FloatingPoints { width: SIZE.x, ..FloatingPoints::at(cell.toward(Direction::Up)) };
        let plate = TextBackgroundColor(inks.board.with_alpha(PLATE_OPACITY));
        commands.spawn((figure(above, words, *inks.bonus), plate));
    }
    for news in party.read() {
        let PartyNews::Label { cell, seat, words } = news else { continue };
        // It starts young, since there is more to read.
        let above = FloatingPoints {
            width: SIZE.x,
            age: -0.7,
            ..FloatingPoints::at(cell.toward(Direction::Up))
        };
        let plate = TextBackgroundColor(inks.board.with_alpha(PLATE_OPACITY));
        commands.spawn((figure(above, words.clone(), *inks.skin(*seat).head), plate));
    }
    let Some(MealReached(ate)) = meals.read().last().filter(|_| has_room) else { return };
    let mut start = FloatingPoints::at(ate.cell);
    let words = match ate.meal {
        Meal::Poison => phrase!("meal-poison"),
        // Among so many snakes, they would hide what matters.
        _ if ate.points == 0 || setup.party.is_some() => return,
        // The apples of a line come too fast to be read, so one figure adds them up.
        Meal::Food(_) if setup.rules.is_rush() => {
            let is_in_line = |it: &FloatingPoints| it.line_points > 0 && it.age < LINE_GAP;
            let last = floating.iter().find(|(_, points, ..)| is_in_line(points));
            start.line_points = ate.points + last.map_or(0, |(_, points, ..)| points.line_points);
            last.into_iter().for_each(|(entity, ..)| commands.entity(entity).try_despawn());
            phrase!("meal-points", points = start.line_points)
        }
        _ => phrase!("meal-points", points = ate.points),
    };
    let colour = if matches!(ate.meal, Meal::Bonus(_)) { inks.bonus } else { inks.text };
    commands.spawn(figure(start, words, *colour));
}

fn words_for(what: Happening) -> Option<Phrase> {
    Some(match what {
        Happening::CleanLine { points } => phrase!("rush-clean-line", points = points),
        Happening::Crash { cost } => phrase!("rush-time-lost", seconds = cost.as_secs()),
        Happening::Spared(Perk::Helmet) => phrase!("rush-helmet-used"),
        Happening::Took(perk) | Happening::Spared(perk) => wording::perk(perk),
        _ => return None,
    })
}
