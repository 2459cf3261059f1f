//! The theme, the outfit and the fonts in force.

use std::ops::Deref;

use bevy::prelude::*;

use super::{FrameSet, screen::Screen};
use crate::{
    art::EditorPreview,
    levels,
    play::Phase,
    profile::{Collection, Settings},
    replay::Roster,
    rules::{Biome, Mode, Setup},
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
    /// The world of the board that is on screen.
    biome: Option<Biome>,
    board_palette: Palette,
    pub regular: Handle<Font>,
    pub bold: Handle<Font>,
}

impl FromWorld for Look {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [regular, bold] = [notosans::REGULAR_TTF, notosans::BOLD_TTF]
            .map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        let (theme, palette) = (Theme::Copper, Theme::Copper.palette().clone());
        Self { theme, board_palette: palette.clone(), palette, biome: None, regular, bold }
    }
}

impl Deref for Look {
    type Target = Palette;

    fn deref(&self) -> &Palette {
        &self.palette
    }
}

impl Look {
    /// For the board and all that is on it. In a world, menus and panels keep the theme's colours.
    pub fn on_board(&self) -> &Palette {
        &self.board_palette
    }

    /// With the outfit on.
    pub fn palette_in(&self, biome: Option<Biome>) -> Palette {
        self.theme.palette_in(biome).dressed(self.outfit)
    }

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
    preview: Option<Res<EditorPreview>>,
    rosters: Query<&Roster>,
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
    let biome = match **screen {
        Screen::Editor => preview.and_then(|preview| preview.level.biome),
        screen if screen.shows_game() => levels::biome_of(&setup),
        _ => None,
    };
    let roster = rosters.iter().next().filter(|_| screen.shows_game());
    let seats = roster.map(Roster::looks).unwrap_or_default();
    if look.is_changed() || look.biome != biome || look.board_palette.seats != seats {
        (look.biome, look.board_palette) = (biome, look.palette_in(biome).seated(seats));
        clear.0 = *look.board_palette.ground();
    }
}
