//! Each drawer has an entity, whose mesh is made anew only when what it shows has changed.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::{
    backdrop::{Backdrop, Change},
    guides,
    paint::Paint,
    puzzle,
};
use crate::{
    art::{self, AnimationState, Canvas, Drawer, EditorPreview, Layer, Redraw, Scene},
    play::{Phase, Playback},
    rules::{GameView, Outcome, Progress, Setup, Wall},
    window::{layout::Layout, look::Look, screen::Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_drawings);
}

const SHAKE_SECONDS: f32 = 0.3;
/// In interface units.
const SHAKE: f32 = 5.0;

/// The parent of the drawings, which are in cells.
#[derive(Component)]
pub(super) struct Drawings;

#[derive(Component)]
pub(super) struct Drawing {
    pub drawer: &'static Drawer,
    /// It was in motion when it was last drawn, so it has yet to be drawn at rest.
    was_moving: bool,
}

pub(super) struct Redrawn {
    drawing: Entity,
    canvas: Canvas,
    is_moving: bool,
}

pub(super) fn spawn_drawings(
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    mut materials: ResMut<Assets<Paint>>,
) {
    // The art smooths its own edges.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let parent = commands
        .spawn((Name::new("Drawings"), Drawings, Transform::default(), Visibility::Hidden))
        .id();
    let [paint, floor] = [false, true].map(|is_floor| materials.add(Paint { is_floor }));
    let mut drawers = art::drawers();
    drawers.extend(guides::DRAWERS.iter().chain([&puzzle::GUIDES]));
    drawers.sort_by_key(|drawer| drawer.layer);
    for (height, drawer) in drawers.into_iter().enumerate() {
        let material = if drawer.layer == Layer::Floor { &floor } else { &paint };
        commands.spawn((
            blank_mesh(drawer.name, &meshes, material.clone()),
            Drawing { drawer, was_moving: false },
            Transform::from_xyz(0.0, 0.0, height as f32),
            ChildOf(parent),
        ));
    }
}

/// It is hidden until it has been drawn.
pub(super) fn blank_mesh(
    name: &'static str,
    meshes: &Assets<Mesh>,
    material: Handle<Paint>,
) -> impl Bundle + use<> {
    let mesh = Mesh2d(meshes.reserve_handle());
    (Name::new(name), mesh, MeshMaterial2d(material), Visibility::Hidden, NoFrustumCulling)
}

pub(super) fn tessellate(
    game: GameView,
    drawings: Query<(Entity, &Drawing)>,
    new_walls: Query<(), Added<Wall>>,
    preview: Option<Res<EditorPreview>>,
    playback: Option<Res<Playback>>,
    backdrop: Res<Backdrop>,
    (layout, look, setup, screen): (Res<Layout>, Res<Look>, Res<Setup>, Res<State<Screen>>),
    (phase, progress, animation): (Res<State<Phase>>, Res<Progress>, Res<AnimationState>),
) -> Vec<Redrawn> {
    let at_home = backdrop.is_changed().then_some(backdrop.change);
    let board_changed = layout.is_changed()
        || look.is_changed()
        || setup.is_changed()
        || screen.is_changed()
        || phase.is_changed()
        || preview.as_ref().is_some_and(Res::is_changed)
        || at_home == Some(Change::NewBoard)
        || !new_walls.is_empty();
    let is_home = *screen == Screen::Home;
    let (has_stepped, has_moved) = match is_home {
        true => (at_home == Some(Change::Step), at_home.is_some()),
        false => {
            let has_stepped = progress.is_changed() || playback.is_some_and(|it| it.is_changed());
            (has_stepped, animation.is_changed())
        }
    };
    if !board_changed && (preview.is_some() || !(has_stepped || has_moved)) {
        return Vec::new();
    }
    let preview = preview.map(|preview| preview.world());
    let still = AnimationState::default();
    let scene = match (&preview, &backdrop.demo) {
        (_, Some(demo)) if is_home => demo.scene(&look),
        (Some(world), _) => Scene::new(GameView::new(world), look.on_board(), &still),
        _ if *phase == Phase::Idle || !screen.shows_game() => return Vec::new(),
        _ => Scene::new(game, look.on_board(), &animation),
    };

    let redraw = |(entity, drawing): (Entity, &Drawing)| {
        let (is_moving, is_stale) = match drawing.drawer.redraw {
            Redraw::WithBoard => (false, false),
            Redraw::EachStep => (false, has_stepped),
            Redraw::While(test) => {
                let is_moving = test(&scene);
                (is_moving, has_stepped || has_moved && (is_moving || drawing.was_moving))
            }
        };
        (board_changed || is_stale).then(|| {
            let mut canvas = Canvas::new(layout.cell_pixels);
            // Home's board runs off the window, and fades toward the menu.
            if !(is_home && drawing.drawer.layer == Layer::Edge) {
                (drawing.drawer.draw)(&mut canvas, &scene);
            }
            Redrawn { drawing: entity, canvas, is_moving }
        })
    };
    drawings.iter().filter_map(redraw).collect()
}

pub(super) fn upload(
    In(redrawn): In<Vec<Redrawn>>,
    mut drawings: Query<(&mut Drawing, &Mesh2d, &mut Visibility)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for Redrawn { drawing, canvas, is_moving } in redrawn {
        let (mut drawing, mesh, mut visibility) =
            drawings.get_mut(drawing).expect("they are never despawned");
        drawing.was_moving = is_moving;
        // The renderer takes an empty mesh for an error.
        if canvas.triangles.is_empty() {
            visibility.set_if_neq(Visibility::Hidden);
        } else {
            visibility.set_if_neq(Visibility::Inherited);
            meshes.insert(mesh.id(), mesh_of(canvas)).expect("the handle is held");
        }
    }
}

pub(super) fn mesh_of(canvas: Canvas) -> Mesh {
    let corners = canvas.vertices.iter();
    let positions: Vec<Vec3> = corners.clone().map(|corner| corner.at.extend(0.0)).collect();
    let masks: Vec<Vec2> = corners.clone().map(|corner| corner.mask).collect();
    let colours: Vec<[f32; 4]> = corners.map(|corner| corner.colour.to_f32_array()).collect();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, masks)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(canvas.triangles.into_flattened()))
}

/// From cells with y downward to the camera's logical pixels with y upward. `origin` and `cell` are
/// in interface units.
pub(super) fn transform_of(layout: &Layout, origin: Vec2, cell: f32) -> Transform {
    let flip = Vec2::new(1.0, -1.0) * layout.scale;
    let place = Transform::from_translation(((origin - layout.size / 2.0) * flip).extend(0.0));
    place.with_scale((cell * flip).extend(1.0))
}

pub(super) fn place_drawings(
    parent: Single<(&mut Transform, &mut Visibility), With<Drawings>>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    animation: Res<AnimationState>,
    progress: Res<Progress>,
) {
    let (mut transform, mut visibility) = parent.into_inner();
    let shake = if screen.shows_game() { shake(&animation, &progress) } else { Vec2::ZERO };
    transform.set_if_neq(transform_of(&layout, layout.board.min + shake, layout.cell()));
    let is_shown = screen.shows_game() || matches!(**screen, Screen::Home | Screen::Editor);
    visibility.set_if_neq(if is_shown { Visibility::Visible } else { Visibility::Hidden });
}

fn shake(animation: &AnimationState, progress: &Progress) -> Vec2 {
    match (animation.since_end, progress.outcome) {
        (Some(age), Some(Outcome::Crashed)) if !animation.calm && age < SHAKE_SECONDS => {
            Vec2::new((age * 70.0).sin(), (age * 53.0).cos()) * SHAKE * (1.0 - age / SHAKE_SECONDS)
        }
        _ => Vec2::ZERO,
    }
}
