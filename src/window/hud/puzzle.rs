//! What the panel and the menus say of a puzzle.

use bevy::prelude::*;

use super::{Readout, goal};
use crate::{
    art, levels,
    locale::{Phrase, phrase},
    play::{EarlierBest, Par, Puzzle},
    rules::Setup,
    window::{
        screen::{Screen, ScreenSystems},
        widgets::{Art, Ink, TextStyle, Tone, Words, column, figure, picture, text, wrapping_row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_update(Screen::Game, (show_par, show_length));
}

#[derive(Component)]
#[require(Words)]
struct ParLine;

/// Many puzzles turn on it, and a tapering tail is hard to count.
#[derive(Component)]
#[require(Words)]
struct Length;

/// How well a puzzle has been solved.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::window) enum SolveGrade {
    Solved,
    AtPar,
}

impl SolveGrade {
    pub fn for_steps(steps: u64, par: Option<u64>) -> Self {
        if par.is_some_and(|par| steps <= par) { Self::AtPar } else { Self::Solved }
    }

    pub fn picture(self, side: f32) -> impl Bundle {
        let paint = move |palette: &_, size| art::puzzle_mark(self == Self::AtPar, palette, size);
        picture(Art::new(paint), px(side), 1.0)
    }
}

pub(in crate::window) fn heading(setup: &Setup, author: &str) -> impl Bundle + use<> {
    let note = match (levels::puzzle_place(setup), author) {
        (Some(place), _) => {
            phrase!("puzzle-number", number = place + 1, count = levels::puzzles().len())
        }
        (None, "") => phrase!("puzzle"),
        (None, _) => phrase!("by-author", name = Phrase::verbatim(author)),
    };
    let name = (text(TextStyle::Heading, levels::shown_name(&setup.level.name)), Ink(Tone::Accent));
    (column(0.0), children![name, text(TextStyle::Note, note)])
}

pub(in crate::window) fn spawn_figures(panel: &mut ChildSpawnerCommands, setup: &Setup) {
    panel.spawn(column(4.0)).with_children(|figures| {
        let beside = Node {
            justify_content: JustifyContent::SpaceBetween,
            row_gap: px(0),
            ..wrapping_row(6.0)
        };
        let labels =
            children![text(TextStyle::Note, phrase!("panel-steps")), (TextStyle::Label, ParLine)];
        figures.spawn((
            column(0.0),
            children![(beside, labels), (TextStyle::Huge, Readout::Steps, TextLayout::no_wrap()),],
        ));
        figures.spawn(figure(phrase!("panel-length"), Length));
        // With room to say that the exit is open, so that the buttons stay under the pointer.
        let room = Node { min_height: px(48), ..column(4.0) };
        figures.spawn(room).with_children(|figures| goal::spawn_figures(figures, setup));
    });
}

/// "Par 14, best 16".
pub(in crate::window) fn par_and_best(par: Option<u64>, best: Option<u64>) -> Phrase {
    match (par, best) {
        (Some(par), Some(best)) => phrase!("puzzle-par-and-best", par = par, best = best),
        (Some(par), None) => phrase!("puzzle-par", par = par),
        (None, Some(best)) => phrase!("best", score = best),
        (None, None) => Phrase::EMPTY,
    }
}

fn show_par(
    mut line: Single<&mut Words, With<ParLine>>,
    game: Single<(Option<&Par>, Option<&EarlierBest>), With<Puzzle>>,
) {
    let (par, best) = *game;
    line.set_if_neq(Words(par_and_best(par.map(|it| it.0), best.and_then(|it| it.0))));
}

fn show_length(mut figure: Single<&mut Words, With<Length>>, puzzle: Single<&Puzzle>) {
    figure.set_if_neq(Words(puzzle.view().snake().full_length().into()));
}
