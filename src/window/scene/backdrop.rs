//! The autopilot plays behind Home's menu, in a game of its own.

use bevy::{diagnostic::FrameCount, prelude::*};

use crate::{
    demo::Demo,
    play::Seeds,
    rules::BoardSize,
    window::{
        attention::DemoDelta,
        idle::Wakefulness,
        layout::{Layout, cover},
        look::Look,
        screen::Screen,
        widgets::image_of,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>();
}

/// The menu is on screen by then, and so does not wait for the board's pipeline to be compiled.
const FIRST_FRAME: u32 = 2;

#[derive(Resource, Default)]
pub(super) struct Backdrop {
    pub demo: Option<Demo>,
    size: Option<BoardSize>,
    /// What it did in the frame in which it last changed.
    pub change: Change,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Change {
    #[default]
    NewBoard,
    Step,
    /// Between two steps.
    Motion,
}

pub(super) fn advance(
    mut backdrop: ResMut<Backdrop>,
    mut wakefulness: ResMut<Wakefulness>,
    mut seeds: ResMut<Seeds>,
    delta: Res<DemoDelta>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    frames: Res<FrameCount>,
) {
    if frames.0 < FIRST_FRAME {
        return wakefulness.stay_awake();
    }
    if *screen != Screen::Home || layout.board.is_empty() {
        return;
    }
    if backdrop.size != Some(layout.cells()) {
        let demo = Some(Demo::autopilot(layout.cells(), seeds.draw()));
        *backdrop = Backdrop { demo, size: Some(layout.cells()), change: Change::NewBoard };
    } else if let Some(time) = **delta {
        let has_stepped = backdrop.demo.as_mut().is_some_and(|demo| demo.advance(time));
        backdrop.change = if has_stepped { Change::Step } else { Change::Motion };
        wakefulness.stay_awake();
    }
}

/// A node over the board, which makes it fade toward the menu. It is a stretched image, since a
/// `BackgroundGradient` would have a pipeline of its own compiled before the first frame.
#[derive(Component)]
#[require(ImageNode = ImageNode::default().with_mode(NodeImageMode::Stretch), Pickable::IGNORE)]
pub(in crate::window) struct Fade;

/// Of the fade's image, in pixels.
const RAMP: u32 = 256;
/// How much of a board that lies behind the menu is hidden.
const VEIL: f32 = 0.9;

pub(super) fn fade(
    fade: Single<(Ref<Fade>, &mut Node, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    look: Res<Look>,
) {
    let (marker, mut node, mut shade) = fade.into_inner();
    if !(marker.is_added() || look.is_changed() || layout.is_changed()) {
        return;
    }
    let (board, depth) = (layout.board.inflate(1.0), 2.5 * layout.cell());
    let (max, image) = if layout.panel.contains(board.center()) {
        (board.max, ramp(UVec2::ONE, VEIL))
    } else if board.center().y > layout.panel.max.y {
        (board.max.with_y(board.min.y + depth), ramp(uvec2(1, RAMP), 1.0))
    } else {
        (board.max.with_x(board.min.x + depth), ramp(uvec2(RAMP, 1), 1.0))
    };
    cover(&mut node, Rect { max, ..board });
    (shade.image, shade.color) = (images.add(image), *look.background);
}

/// One row or column of white, which begins with this opacity and falls toward none.
fn ramp(size: UVec2, opacity: f32) -> Image {
    let count = size.element_product();
    let pixel = |at| Srgba::WHITE.with_alpha(opacity * (1.0 - at as f32 / count as f32));
    image_of(size, (0..count).flat_map(|at| pixel(at).to_u8_array()).collect())
}
