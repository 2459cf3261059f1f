//! Two meshes show the whole game: one for what stands still, one for what moves.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::paint::Paint;
use crate::{
    art::{self, Canvas, Moment, Plan},
    play::{Ghost, Phase, Playback},
    rules::{GameView, Outcome, Progress, Setup, Wall},
    window::{layout::Layout, look::Look, widgets::Page},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers);
}

const SHAKE_SECONDS: f32 = 0.3;
/// In interface units.
const SHAKE: f32 = 5.0;

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Layer {
    Board,
    Pieces,
}

fn spawn_layers(
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    mut materials: ResMut<Assets<Paint>>,
) {
    // The art smooths its own edges.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let material = materials.add(Paint {});
    for layer in [Layer::Board, Layer::Pieces] {
        let mesh = Mesh2d(meshes.reserve_handle());
        commands.spawn((layer, mesh, MeshMaterial2d(material.clone()), NoFrustumCulling));
    }
}

pub(super) fn redraw(
    world: &mut World,
    layers: &mut QueryState<(Entity, &Layer, &Mesh2d)>,
    walls: &mut QueryState<(), Added<Wall>>,
) {
    let has_game =
        *world.resource::<State<Phase>>() != Phase::Idle || world.contains_resource::<Plan>();
    let is_shown = has_game && !world.resource::<Page>().is_whole_screen;
    let board_changed = world.is_resource_changed::<Layout>()
        || world.is_resource_changed::<Look>()
        || world.is_resource_changed::<Setup>()
        || world.is_resource_changed::<Plan>()
        || world.is_resource_changed::<State<Phase>>()
        || walls.iter(world).next().is_some();
    let pieces_changed = board_changed
        || world.is_resource_changed::<Moment>()
        || world.is_resource_changed::<Playback>()
        || world.is_resource_changed::<Progress>();

    let layers: Vec<_> =
        layers.iter(world).map(|(id, &layer, mesh)| (id, layer, mesh.id())).collect();
    for (entity, layer, mesh) in layers {
        let has_changed = if layer == Layer::Board { board_changed } else { pieces_changed };
        if has_game && has_changed {
            let drawn = mesh_of(draw(world, layer));
            world.resource_mut::<Assets<Mesh>>().insert(mesh, drawn).expect("the handle is held");
        }
        let transform = placement(world, layer);
        let visibility = if is_shown { Visibility::Visible } else { Visibility::Hidden };
        let mut layer = world.entity_mut(entity);
        layer.get_mut::<Transform>().map(|mut old| old.set_if_neq(transform));
        layer.get_mut::<Visibility>().map(|mut old| old.set_if_neq(visibility));
    }
}

fn draw(world: &World, layer: Layer) -> Canvas {
    let (game, look) = (GameView::new(world), world.resource::<Look>());
    let mut canvas = Canvas::new(world.resource::<Layout>().cell_pixels);
    match (layer, world.get_resource::<Plan>()) {
        (Layer::Board, Some(plan)) => plan.draw_board(&mut canvas, look),
        (Layer::Pieces, Some(plan)) => plan.draw_pieces(&mut canvas, look),
        (Layer::Board, None) => art::draw_board(&mut canvas, game, look),
        (Layer::Pieces, None) => {
            let moment = world.resource::<Moment>();
            if let Some(playback) = world.get_resource::<Playback>().filter(|it| it.shows_route) {
                art::draw_route(&mut canvas, &playback.route(game), look);
            }
            if let Some(ghost) = world.get_resource::<Ghost>().map(Ghost::view) {
                let keeps_up =
                    ghost.progress().steps == game.progress().steps && !game.progress().is_over();
                art::draw_ghost(
                    &mut canvas,
                    ghost,
                    look,
                    if keeps_up { moment.glide } else { 1.0 },
                );
            }
            art::draw_pieces(&mut canvas, game, look, moment);
        }
    }
    canvas
}

fn mesh_of(mut canvas: Canvas) -> Mesh {
    let corners = canvas.vertices.iter();
    let mut positions: Vec<Vec3> = corners.clone().map(|corner| corner.at.extend(0.0)).collect();
    let mut colours: Vec<[f32; 4]> = corners.map(|corner| corner.colour.to_f32_array()).collect();
    // The renderer takes an empty mesh for an error, so it gets a triangle with no size.
    if canvas.triangles.is_empty() {
        (positions, colours) = (vec![Vec3::ZERO], vec![[0.0; 4]]);
        canvas.triangles.push([0; 3]);
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(canvas.triangles.into_flattened()))
}

/// From cells with y downward to the camera's logical pixels with y upward.
fn placement(world: &World, layer: Layer) -> Transform {
    let layout = world.resource::<Layout>();
    let corner = layout.board.min + shake(world.resource(), world.resource()) - layout.size / 2.0;
    let cell = layout.cell_pixels / layout.density;
    let flip = Vec2::new(1.0, -1.0) * layout.scale;
    Transform::from_translation((corner * flip).extend(layer as u8 as f32))
        .with_scale((cell * flip).extend(1.0))
}

fn shake(moment: &Moment, progress: &Progress) -> Vec2 {
    match (moment.since_end, progress.outcome) {
        (Some(age), Some(Outcome::Crashed)) if !moment.calm && age < SHAKE_SECONDS => {
            Vec2::new((age * 70.0).sin(), (age * 53.0).cos()) * SHAKE * (1.0 - age / SHAKE_SECONDS)
        }
        _ => Vec2::ZERO,
    }
}
