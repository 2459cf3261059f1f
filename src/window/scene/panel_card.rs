//! The card under the panel is a mesh. With no GPU, Bevy's shader for nodes would spend a sixth of
//! each frame on it.

use bevy::prelude::*;

use super::{
    meshes::{blank_mesh, mesh_of, spawn_drawings, transform_of},
    paint::Paint,
};
use crate::{
    art::Canvas,
    theme::Style,
    window::{
        FrameSet,
        layout::Layout,
        look::Look,
        widgets::{PanelCard, Tone},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_parts.before(spawn_drawings));
    let is_stale = resource_changed::<Layout>.or_eager(resource_changed::<Look>);
    app.add_systems(Update, (redraw.run_if(is_stale), show).in_set(FrameSet::Style));
}

/// In interface units.
const RADIUS: f32 = 12.0;
/// It is over all the board's drawings, as the interface is.
const HEIGHT: f32 = 500.0;

#[derive(Component, Clone, Copy, PartialEq)]
enum CardPart {
    /// It is opaque, which is much quicker to paint.
    Middle,
    /// The top and the bottom, with the corners.
    Ends,
}

fn spawn_parts(
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    mut materials: ResMut<Assets<Paint>>,
) {
    for part in [CardPart::Middle, CardPart::Ends] {
        let material = materials.add(Paint { is_floor: part == CardPart::Middle });
        commands.spawn((blank_mesh("Panel's card", &meshes, material), part));
    }
}

fn redraw(
    mut parts: Query<(&CardPart, &Mesh2d, &mut Transform)>,
    mut meshes: ResMut<Assets<Mesh>>,
    layout: Res<Layout>,
    look: Res<Look>,
) {
    let [min, max] = [layout.panel.min, layout.panel.max].map(|it| (it * layout.density).round());
    for (&part, mesh, mut transform) in &mut parts {
        let canvas = draw(part, Rect { min, max }, RADIUS * layout.density, &look);
        // The renderer takes an empty mesh for an error.
        if !canvas.triangles.is_empty() {
            meshes.insert(mesh.id(), mesh_of(canvas)).expect("the handle is held");
        }
        *transform = transform_of(&layout, Vec2::ZERO, layout.density.recip());
        transform.translation.z = HEIGHT;
    }
}

/// In pixels.
fn draw(part: CardPart, card: Rect, radius: f32, look: &Look) -> Canvas {
    let (mut canvas, colour) = (Canvas::new(1.0), Tone::Card.colour(look));
    let depth = Vec2::Y * radius.ceil().min(card.half_size().y.floor());
    let middle = Rect::from_corners(card.min + depth, card.max - depth);
    if part == CardPart::Middle {
        canvas.rect(middle, colour);
        return canvas;
    }
    let top = Rect { max: card.max.with_y(middle.min.y), ..card };
    let bottom = Rect { min: card.min.with_y(middle.max.y), ..card };
    for end in [top, bottom] {
        match look.style {
            Style::Smooth => canvas.clipped(end, |it| it.rounded_rect(card, radius, colour)),
            Style::Pixels => canvas.rect(end, colour),
        }
    }
    canvas
}

fn show(mut parts: Query<&mut Visibility, With<CardPart>>, panels: Query<(), With<PanelCard>>) {
    let wanted = if panels.is_empty() { Visibility::Hidden } else { Visibility::Visible };
    parts.iter_mut().for_each(|mut visibility| _ = visibility.set_if_neq(wanted));
}
