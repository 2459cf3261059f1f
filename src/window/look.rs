//! The theme and the fonts in force.

use std::ops::Deref;

use bevy::prelude::*;

use super::FrameSet;
use crate::{
    play::Phase,
    profile::Settings,
    rules::{Mode, Setup},
    theme::{Palette, Style, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Look>();
    app.add_systems(Update, choose_theme.in_set(FrameSet::Measure));
}

#[derive(Resource)]
pub(super) struct Look {
    pub theme: Theme,
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
}

impl FromWorld for Look {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { theme: Theme::Copper, regular, bold }
    }
}

impl Deref for Look {
    type Target = Palette;

    fn deref(&self) -> &Palette {
        self.theme.palette()
    }
}

impl Look {
    /// The pixel style has no round corners.
    pub fn corners(&self, radius: f32) -> BorderRadius {
        BorderRadius::all(px(if self.style == Style::Smooth { radius } else { 0.0 }))
    }
}

pub(super) fn choose_theme(
    mut look: ResMut<Look>,
    mut clear: ResMut<ClearColor>,
    settings: Res<Settings>,
    phase: Res<State<Phase>>,
    setup: Res<Setup>,
) {
    let mode = Mode::of(&setup.rules).filter(|_| *phase != Phase::Idle);
    let theme = settings.theme.unwrap_or(Theme::for_mode(mode));
    look.reborrow().map_unchanged(|look| &mut look.theme).set_if_neq(theme);
    if look.is_changed() {
        clear.0 = *look.background;
    }
}
