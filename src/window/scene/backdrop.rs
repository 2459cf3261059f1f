//! The autopilot plays behind Home's menu, in a game of its own.

use bevy::prelude::*;

use crate::{
    demo::Demo,
    rules::BoardSize,
    window::{attention::Liveliness, idle::Wakefulness, layout::Layout, screen::Screen},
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
    liveliness: Res<Liveliness>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
) {
    if *screen != Screen::Home || layout.board.is_empty() {
        return;
    }
    if backdrop.size != Some(layout.cells()) {
        let demo = Some(Demo::autopilot(layout.cells(), rand::random()));
        *backdrop = Backdrop { demo, size: Some(layout.cells()), has_stepped: true };
    } else if let Some(time) = **liveliness {
        backdrop.has_stepped = backdrop.demo.as_mut().is_some_and(|demo| demo.advance(time));
        wakefulness.stay_awake();
    }
}
