//! Where the board and the panel go, in a window of any shape. Lengths are in interface units.

use bevy::{prelude::*, text::FontAtlasSet, window::PrimaryWindow};

use super::{
    FrameSet,
    look::{Look, choose_theme},
    screen::Screen,
};
use crate::{
    art,
    profile::Settings,
    rules::{BoardSize, Cell, Setup},
    theme::Style,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    // A game that the window opens on has its panel before the first `Update`.
    app.add_systems(PostStartup, measure);
    app.add_systems(Update, measure.after(choose_theme).in_set(FrameSet::Measure));
}

/// At a scale of 100%, the window's longer and shorter sides are at least this.
const USUAL: Vec2 = Vec2::new(640.0, 480.0);
/// At any scale, its width and height are at least this.
const LEAST: Vec2 = Vec2::new(320.0, 240.0);
/// A larger window gives this share of its growth to the interface.
const GROWTH: f32 = 0.8;
const MARGIN: f32 = 12.0;
pub(super) const HINTS_HEIGHT: f32 = 26.0;
const SEEK_BAR_HEIGHT: f32 = 32.0;
/// Room for the results, however flat the board.
const TALL_PANEL: f32 = 440.0;
/// Under the board they have several columns.
const LOW_PANEL: f32 = 300.0;
const MENU_WIDTH: f32 = 320.0;
const MENU_HEIGHT: f32 = 470.0;
const BACKDROP_CELL: f32 = 40.0;
const LEAST_BACKDROP_CELLS: f32 = 6.0;

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub(super) struct Layout {
    pub size: Vec2,
    /// Logical pixels to a unit.
    pub scale: f32,
    /// Physical pixels to a unit.
    pub density: f32,
    /// Physical pixels to a cell. A whole number, so that all cells are alike.
    pub cell_pixels: f32,
    /// The playable cells.
    pub board: Rect,
    /// Beside the board, or under it in a tall window. On Home it is the menu.
    pub panel: Rect,
    /// Under the board, in the viewer.
    pub seek_bar: Rect,
}

impl Layout {
    fn of(window: &Window, percent: i32) -> Self {
        let sides = Vec2::new(window.size().max_element(), window.size().min_element());
        let fit = (sides / USUAL).min_element();
        let wanted = (fit * GROWTH).max(fit.min(1.0)) * percent as f32 / 100.0;
        let most = (window.size() / LEAST).min_element();
        // In steps, since all text is drawn anew for each.
        let scale = ((wanted.min(most) * 20.0 + 0.001).floor() / 20.0).max(0.05);
        let (size, density) = (window.size() / scale, scale * window.scale_factor());
        Self { size, scale, density, ..default() }
    }

    fn with_board(mut self, board: BoardSize, style: Style, has_seek_bar: bool) -> Self {
        let room = self.size - Vec2::new(2.0 * MARGIN, MARGIN + HINTS_HEIGHT);
        let is_portrait = self.size.y > self.size.x;
        // Dots grow in large steps, and this lets Pocket take one more in the smallest window.
        let share = if style == Style::Pixels { 0.284 } else { 0.32 };
        let aside = match is_portrait {
            true => Vec2::Y * (0.4 * room.y).min(LOW_PANEL),
            false => Vec2::X * (share * room.x).clamp(136.0, 236.0),
        };
        let gap = aside.normalize() * MARGIN;
        let under = Vec2::Y * if has_seek_bar { SEEK_BAR_HEIGHT + MARGIN / 2.0 } else { 0.0 };
        let cells = art::bounds(board).size();
        let framed = cells + 2.0 * art::FRAME;
        let fit = ((room - aside - gap - under) * self.density / framed).min_element();
        self.cell_pixels = whole_pixels(fit, style);

        let stage = framed * self.cell() + under;
        let panel = match is_portrait {
            true => {
                Vec2::new(stage.x.max(room.x.min(560.0)), (room - stage - gap).y.min(LOW_PANEL))
            }
            false => Vec2::new(aside.x, stage.y.max(room.y.min(TALL_PANEL))),
        };
        let middle = room / 2.0 + MARGIN;
        let along = aside.normalize();
        let stage = Rect::from_center_size(middle - along * (panel + gap) / 2.0, stage);
        self.panel = Rect::from_center_size(middle + along * (stage.size() + gap) / 2.0, panel);
        self.place_board(stage.min + art::FRAME * self.cell(), cells);

        // Under a narrow board, it takes the room on either side.
        let free = 2.0 * (stage.center().x - MARGIN);
        let bar = Vec2::new(stage.width().max(free.min(300.0)), SEEK_BAR_HEIGHT);
        let right = if is_portrait { stage.center().x + bar.x / 2.0 } else { stage.max.x };
        let end = Vec2::new(right, stage.max.y);
        self.seek_bar = Rect::from_corners((end - bar).max(Vec2::splat(MARGIN)), end);
        self
    }

    /// Home's board fills what its menu leaves, or lies behind it if that is too little.
    fn with_backdrop(mut self, style: Style) -> Self {
        let least = LEAST_BACKDROP_CELLS * BACKDROP_CELL;
        let (below, beside) = (self.size.y - MENU_HEIGHT, self.size.x - MENU_WIDTH);
        let indent = 0.14 * beside - 32.0;
        let (menu, room) =
            match (self.size.y > self.size.x && below >= least, beside >= least + 40.0) {
                (true, _) => (Vec2::new(beside / 2.0, MENU_HEIGHT), self.size.with_y(below)),
                (_, true) => (Vec2::new(indent, self.size.y), self.size.with_x(beside - indent)),
                _ => (Vec2::new(beside.max(0.0) / 2.0, self.size.y), self.size),
            };
        self.panel = Rect::new(menu.x, 0.0, menu.x + MENU_WIDTH, menu.y);

        // Whole cells span one side, and the other has as many as fit.
        let along = if room.y < self.size.y { Vec2::X } else { Vec2::Y };
        let count = (room.dot(along) / BACKDROP_CELL).round().clamp(LEAST_BACKDROP_CELLS, 24.0);
        self.cell_pixels = whole_pixels((room.dot(along) * self.density / count).ceil(), style);
        let across = (room / self.cell())
            .floor()
            .clamp(Vec2::splat(LEAST_BACKDROP_CELLS), Vec2::splat(48.0));
        let cells = along * count + along.yx() * across;
        self.place_board((self.size - cells * self.cell()) * (1.0 - along / 2.0), cells);
        self
    }

    fn place_board(&mut self, corner: Vec2, cells: Vec2) {
        let min = (corner * self.density).round() / self.density;
        self.board = Rect { min, max: min + cells * self.cell() };
    }

    /// What the panel and the hints leave, round the board.
    pub fn stage(&self) -> Rect {
        let is_portrait = self.size.y > self.size.x;
        let end = if is_portrait {
            self.size.with_y(self.panel.min.y)
        } else {
            Vec2::new(self.panel.min.x, self.size.y - HINTS_HEIGHT)
        };
        let middle = self.board.center();
        Rect::from_center_half_size(middle, middle.min(end - middle))
    }

    /// The side of a cell.
    pub fn cell(&self) -> f32 {
        self.cell_pixels / self.density
    }

    pub fn cells(&self) -> BoardSize {
        let cells = (self.board.size() / self.cell()).round();
        BoardSize::new(cells.x as u16, cells.y as u16)
    }

    /// Whether there is too little room for whole words, and for what can be left out.
    pub fn is_narrow(&self) -> bool {
        self.size.x < 590.0
    }

    /// The cell under a point of the window, which may be off the board.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let cell = ((point - self.board.min) / self.cell()).floor();
        Cell::new(cell.y as i32, cell.x as i32)
    }

    /// Where a point of the board, in cells, is in the window.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.board.min + point * self.cell()
    }
}

/// In the pixel style, each of a cell's dots gets whole pixels too.
fn whole_pixels(cell: f32, style: Style) -> f32 {
    let dots = f32::from(art::DOTS);
    let grain = if style == Style::Pixels && cell >= 2.0 * dots { dots } else { 1.0 };
    ((cell / grain).floor() * grain).max(1.0)
}

/// Puts a node over this part of the window.
pub(super) fn cover(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    (node.width, node.height) = (px(rect.width()), px(rect.height()));
}

pub(super) fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
    settings: Res<Settings>,
    setup: Res<Setup>,
    look: Res<Look>,
    screen: Res<State<Screen>>,
    preview: Option<Res<art::EditorPreview>>,
) {
    if window.physical_size().min_element() == 0 {
        return;
    }
    let bare = Layout::of(&window, settings.interface_scale.get());
    if bare.density != layout.density {
        // Bevy would keep the letters of every size that it has ever drawn.
        atlases.clear();
    }
    let board = preview.map_or(setup.rules.size, |preview| preview.rules.size);
    let has_changed = layout.set_if_neq(match **screen {
        Screen::Home => bare.with_backdrop(look.style),
        screen => bare.with_board(board, look.style, screen == Screen::Viewer),
    });
    if has_changed && ui_scale.0 != layout.scale {
        ui_scale.0 = layout.scale;
    }
}
