//! Where the board and the panel go, in a window of any shape.
//!
//! Lengths are in interface units. The window is always at least [`LEAST`] of them, so a screen
//! that fits in that fits everywhere.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    FrameSet,
    look::{Look, choose_theme},
};
use crate::{
    art,
    play::Playback,
    profile::Settings,
    rules::{BoardSize, Cell, Setup},
    theme::Style,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.add_systems(Update, measure.after(choose_theme).in_set(FrameSet::Measure));
}

const LEAST: Vec2 = Vec2::new(640.0, 480.0);
/// A larger window gives this share of its growth to the interface.
const GROWTH: f32 = 0.8;
const MARGIN: f32 = 14.0;
const PANEL_WIDTH: f32 = 158.0;
const PANEL_HEIGHT: f32 = 128.0;
const FOOTER_HEIGHT: f32 = 60.0;
/// Room for a card, however small the board.
const LEAST_STAGE: Vec2 = Vec2::new(440.0, 452.0);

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
    /// The board with room for cards over it.
    pub stage: Rect,
    pub panel: Rect,
    /// Under both, while a game is watched.
    pub footer: Rect,
    /// The panel is above the board, not beside it.
    pub is_portrait: bool,
}

impl Layout {
    fn new(
        window: &Window,
        percent: i32,
        board: BoardSize,
        style: Style,
        has_footer: bool,
    ) -> Self {
        let fit = (window.size() / LEAST).min_element();
        let wanted = (fit * GROWTH).max(1.0) * percent as f32 / 100.0;
        // Each size of text has an atlas of its own, so a drag must not visit hundreds.
        let scale = ((wanted.min(fit) * 20.0 + 0.001).floor() / 20.0).max(0.05);
        let (size, density) = (window.size() / scale, scale * window.scale_factor());

        let is_portrait = size.y > size.x;
        let aside = if is_portrait { Vec2::Y * PANEL_HEIGHT } else { Vec2::X * PANEL_WIDTH };
        let gap = aside.normalize() * MARGIN;
        let under = if has_footer { Vec2::Y * (FOOTER_HEIGHT + MARGIN / 2.0) } else { Vec2::ZERO };
        let room = size - aside - gap - under - 2.0 * MARGIN;
        let cells = art::bounds(board).size();
        let fit = (room * density / (cells + 2.0 * art::FRAME)).min_element();
        let dots = f32::from(art::DOTS);
        let grain = if style == Style::Pixels && fit >= 2.0 * dots { dots } else { 1.0 };
        let cell_pixels = ((fit / grain).floor() * grain).max(1.0);

        let cell = cell_pixels / density;
        let least = if is_portrait { LEAST_STAGE.with_x(LEAST.x) } else { LEAST_STAGE };
        let stage = ((cells + 2.0 * art::FRAME) * cell).max(least.min(room));
        let corner = (size - stage - aside - gap - under) / 2.0;
        let (stage, panel) = match is_portrait {
            true => (span(corner + aside + gap, stage), span(corner, stage.with_y(aside.y))),
            false => {
                (span(corner, stage), span(corner + stage * Vec2::X + gap, stage.with_x(aside.x)))
            }
        };
        let corner = ((stage.center() - cells * cell / 2.0) * density).round() / density;
        let board = span(corner, cells * cell);
        let whole = stage.union(panel);
        let footer = span(
            Vec2::new(whole.min.x, whole.max.y + MARGIN / 2.0),
            whole.size().with_y(FOOTER_HEIGHT),
        );
        Self { size, scale, density, cell_pixels, board, stage, panel, footer, is_portrait }
    }

    /// The cell under a point of the window, which may be off the board.
    pub fn cell_at(&self, point: Vec2) -> Cell {
        let cell = ((point - self.board.min) * self.density / self.cell_pixels).floor();
        Cell::new(cell.y as i32, cell.x as i32)
    }

    /// Where a point of the board, in cells, is in the window.
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.board.min + point * self.cell_pixels / self.density
    }
}

fn span(corner: Vec2, size: Vec2) -> Rect {
    Rect { min: corner, max: corner + size }
}

/// A node that covers this part of the window.
pub(super) fn covering(rect: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(rect.min.x),
        top: px(rect.min.y),
        width: px(rect.width()),
        height: px(rect.height()),
        ..default()
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
    settings: Res<Settings>,
    setup: Res<Setup>,
    look: Res<Look>,
    playback: Option<Res<Playback>>,
    preview: Option<Res<art::EditorPreview>>,
) {
    let board = preview.map_or(setup.rules.size, |preview| preview.rules.size);
    let percent = settings.interface_scale.get();
    let is_minimised = window.physical_size().min_element() == 0;
    if !is_minimised
        && layout.set_if_neq(Layout::new(&window, percent, board, look.style, playback.is_some()))
    {
        ui_scale.0 = layout.scale;
    }
}
