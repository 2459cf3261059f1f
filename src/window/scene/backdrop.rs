//! The autopilot plays behind Home's menu, in a game of its own.

use bevy::prelude::*;

use crate::{
    demo::Demo,
    rules::BoardSize,
    window::{
        attention::DemoDelta,
        idle::Wakefulness,
        layout::{Layout, cover},
        look::Look,
        screen::Screen,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>();
}

#[derive(Resource, Default)]
pub(super) struct Backdrop {
    pub demo: Option<Demo>,
    size: Option<BoardSize>,
    /// When it last changed.
    pub has_stepped: bool,
}

pub(super) fn advance(
    mut backdrop: ResMut<Backdrop>,
    mut wakefulness: ResMut<Wakefulness>,
    delta: Res<DemoDelta>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
) {
    if *screen != Screen::Home || layout.board.is_empty() {
        return;
    }
    if backdrop.size != Some(layout.cells()) {
        let demo = Some(Demo::autopilot(layout.cells(), rand::random()));
        *backdrop = Backdrop { demo, size: Some(layout.cells()), has_stepped: true };
    } else if let Some(time) = **delta {
        backdrop.has_stepped = backdrop.demo.as_mut().is_some_and(|demo| demo.advance(time));
        wakefulness.stay_awake();
    }
}

/// A node over the board, which makes it fade toward the menu.
#[derive(Component)]
#[require(Node, BackgroundGradient, Pickable::IGNORE)]
pub(in crate::window) struct Fade;

pub(super) fn fade(
    fade: Single<(Ref<Fade>, &mut Node, &mut BackgroundGradient)>,
    layout: Res<Layout>,
    look: Res<Look>,
) {
    let (marker, mut node, mut gradient) = fade.into_inner();
    if !(marker.is_added() || look.is_changed() || layout.is_changed()) {
        return;
    }
    let (board, depth) = (layout.board.inflate(1.0), 2.5 * layout.cell());
    let stops =
        |opacities: [f32; 2]| opacities.map(|it| look.background.with_alpha(it).into()).into();
    let (area, shade) = if layout.panel.contains(board.center()) {
        (board, LinearGradient::to_right(stops([0.9; 2])))
    } else if board.center().y > layout.panel.max.y {
        (
            Rect { max: board.max.with_y(board.min.y + depth), ..board },
            LinearGradient::to_bottom(stops([1.0, 0.0])),
        )
    } else {
        (
            Rect { max: board.max.with_x(board.min.x + depth), ..board },
            LinearGradient::to_right(stops([1.0, 0.0])),
        )
    };
    cover(&mut node, area);
    *gradient = shade.into();
}
