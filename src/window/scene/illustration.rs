//! One drawing that is not of a game, behind the interface and the board: a world's scenery, its
//! map, or the ending. Unlike a picture it is a mesh, so it can be large and can move.

use bevy::prelude::*;

use super::{
    meshes::{blank_mesh, mesh_of, spawn_drawings, transform_of},
    paint::Paint,
};
use crate::{
    art::{Canvas, scenery},
    window::{
        FrameSet,
        layout::{HINTS_HEIGHT, Layout},
        look::Look,
        screen::Screen,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Illustration>().add_systems(Startup, spawn_mesh.after(spawn_drawings));
    let upload = upload.run_if(resource_changed::<Illustration>);
    app.add_systems(Update, upload.after(FrameSet::Screen).before(FrameSet::Readouts));
}

/// It is taken away when the screen, the layout or the look changes.
#[derive(Resource, Default)]
pub(in crate::window) struct Illustration(Option<Placed>);

struct Placed {
    canvas: Canvas,
    transform: Transform,
}

/// Where a drawing's cells are in the window, in interface units.
#[derive(Clone, Copy)]
pub(in crate::window) struct CellGrid {
    pub origin: Vec2,
    pub cell: f32,
}

impl CellGrid {
    /// As large as lets this many cells fit in the middle of `area`, on whole pixels.
    pub fn fitting(cells: Vec2, area: Rect, layout: &Layout) -> Self {
        let pixels = ((area.size() / cells).min_element() * layout.density).floor().max(1.0);
        let corner = (area.center() * layout.density - cells * pixels / 2.0).round();
        Self { origin: corner / layout.density, cell: pixels / layout.density }
    }

    /// A part of the window, in cells.
    pub fn view_of(self, area: Rect) -> Rect {
        let [min, max] = [area.min, area.max].map(|corner| (corner - self.origin) / self.cell);
        Rect { min, max }
    }
}

/// Where a node was last laid out, in interface units.
pub(in crate::window) fn area_of(node: &ComputedNode, place: &UiGlobalTransform) -> Rect {
    let unit = node.inverse_scale_factor;
    Rect::from_center_size(place.translation * unit, node.size() * unit)
}

impl Illustration {
    pub fn show(&mut self, layout: &Layout, grid: CellGrid, draw: impl FnOnce(&mut Canvas)) {
        let mut canvas = Canvas::new(grid.cell * layout.density);
        draw(&mut canvas);
        let mut transform = transform_of(layout, grid.origin, grid.cell);
        transform.translation.z = -1.0;
        // The renderer takes an empty mesh for an error.
        self.0 = (!canvas.triangles.is_empty()).then_some(Placed { canvas, transform });
    }
}

#[derive(Component)]
struct IllustrationMesh;

fn spawn_mesh(
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    mut materials: ResMut<Assets<Paint>>,
) {
    let material = materials.add(Paint { is_floor: false });
    commands.spawn((blank_mesh("Illustration", &meshes, material), IllustrationMesh));
}

/// The ground is the clear colour, which costs nothing to paint. The hints keep the theme's.
pub(super) fn surround_board(
    mut illustration: ResMut<Illustration>,
    layout: Res<Layout>,
    look: Res<Look>,
    screen: Res<State<Screen>>,
) {
    if !(screen.is_changed() || layout.is_changed() || look.is_changed()) {
        return;
    }
    let grid = CellGrid { origin: layout.board.min, cell: layout.cell() };
    let above_hints = Rect::from_corners(Vec2::ZERO, layout.size - Vec2::Y * HINTS_HEIGHT);
    let hints = Rect::from_corners(above_hints.max.with_x(0.0), layout.size);
    illustration.show(&layout, grid, |canvas| {
        if look.on_board().scenery.is_some() {
            let taken = layout.board.union(layout.panel);
            let [view, board] = [above_hints, taken].map(|area| grid.view_of(area));
            scenery::draw_surroundings(canvas, view, board, look.on_board());
            // The hints would be hard to read on a world's ground.
            canvas.rect(grid.view_of(hints), *look.background);
        }
    });
}

fn upload(
    mesh: Single<(&Mesh2d, &mut Transform, &mut Visibility), With<IllustrationMesh>>,
    mut illustration: ResMut<Illustration>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mesh, mut transform, mut visibility) = mesh.into_inner();
    let placed = illustration.bypass_change_detection().0.take();
    visibility.set_if_neq(if placed.is_some() { Visibility::Visible } else { Visibility::Hidden });
    if let Some(placed) = placed {
        transform.set_if_neq(placed.transform);
        meshes.insert(mesh.id(), mesh_of(placed.canvas)).expect("the handle is held");
    }
}
