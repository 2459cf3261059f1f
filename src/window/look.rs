//! The theme, the outfit and the fonts in force.

use std::ops::Deref;

use bevy::prelude::*;

use super::{FrameSet, screen::Screen};
use crate::{
    play::Phase,
    profile::{Collection, Settings},
    rules::{Mode, Setup},
    theme::{Outfit, Palette, Style, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Look>();
    app.add_systems(Update, choose_theme.in_set(FrameSet::Measure));
}

#[derive(Resource)]
pub(super) struct Look {
    pub theme: Theme,
    /// The theme's, with the outfit on.
    palette: Palette,
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
}

impl FromWorld for Look {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { theme: Theme::Copper, palette: Theme::Copper.palette().clone(), regular, bold }
    }
}

impl Deref for Look {
    type Target = Palette;

    fn deref(&self) -> &Palette {
        &self.palette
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
    screen: Res<State<Screen>>,
    earned: Res<Collection>,
) {
    let mode = Mode::of(&setup.rules).filter(|_| *phase != Phase::Idle);
    let theme = settings.theme.unwrap_or(Theme::for_mode(mode));
    let mut outfit = earned.allowed(settings.outfit);
    // Among rivals and in the editor, a snake is known by its seat's colours.
    if *screen == Screen::Editor || *screen != Screen::Home && setup.snake_count() > 1 {
        outfit.snake = Outfit::default().snake;
    }
    if (look.theme, look.outfit) != (theme, outfit) {
        (look.theme, look.palette) = (theme, theme.palette().dressed(outfit));
    }
    if look.is_changed() {
        clear.0 = *look.background;
    }
}
