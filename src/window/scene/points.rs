//! Points float up from each meal.

use bevy::prelude::*;

use super::animation::Bitten;
use crate::{
    art,
    locale::{Catalogue, phrase},
    profile::Settings,
    rules::{Meal, Setup},
    window::{
        layout::{Layout, cover},
        look::Look,
        screen::Screen,
        widgets::{Decorative, TextStyle},
    },
};

const SECONDS: f32 = 0.8;
const RISE: f32 = 26.0;
/// The box that the text is centred in.
const SIZE: Vec2 = Vec2::new(120.0, 22.0);

#[derive(Component)]
pub(super) struct FloatingPoints {
    /// On the board, in cells.
    from: Vec2,
    age: f32,
}

pub(super) fn float_points(
    mut commands: Commands,
    mut floating: Query<(Entity, &mut FloatingPoints, &mut Node, &mut TextColor)>,
    mut bitten: MessageReader<Bitten>,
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
        let middle = middle.with_y(middle.y.max(SIZE.y / 2.0));
        let mut node = Node::default();
        cover(&mut node, Rect::from_center_size(middle, SIZE));
        node
    };

    for (entity, mut points, mut place, mut colour) in &mut floating {
        points.age += time.delta_secs() / SECONDS;
        if points.age >= 1.0 || setup.is_changed() || !screen.shows_game() {
            commands.entity(entity).despawn();
        }
        *place = node(points.from, points.age);
        colour.set_alpha((3.0 * (1.0 - points.age)).clamp(0.0, 1.0));
    }
    // At fast-forward there are many meals a frame, and one figure is all that can be read.
    if let Some(Bitten(ate)) = bitten.read().last().filter(|_| floating.count() < 6) {
        let from = art::centre(ate.cell);
        let colour = if matches!(ate.meal, Meal::Bonus(_)) { look.bonus } else { look.text };
        commands.spawn((
            FloatingPoints { from, age: 0.0 },
            node(from, 0.0),
            Text(catalogue.format(&match ate.meal {
                Meal::Poison => phrase!("meal-poison"),
                _ => phrase!("meal-points", points = ate.points),
            })),
            TextStyle::Strong.font(&look),
            TextColor(*colour),
            TextLayout::justify(Justify::Center),
            (Pickable::IGNORE, Decorative),
        ));
    }
}
