//! A solved puzzle's steps against par, and the way on to the next.

use bevy::prelude::*;

use crate::{
    levels,
    locale::{Phrase, phrase},
    play::{EarlierBest, GamePlan, Par, Puzzle},
    profile::PuzzleProgress,
    rules::{Progress, Setup},
    window::{
        hud::puzzle::{self, SolveGrade},
        screen::GamePanel,
        screens::{
            game::actions::{Actions, PlayAgain},
            starting::Play,
        },
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePanel::Results), spawn_panel);
}

fn spawn_panel(
    mut commands: Commands,
    game: Single<(Option<&Par>, Option<&EarlierBest>), With<Puzzle>>,
    actions: Actions,
    setup: Res<Setup>,
    progress: Res<Progress>,
    solved: Res<PuzzleProgress>,
) {
    let (steps, par) = (progress.steps, game.0.map(|par| par.0));
    let place = game.1.and_then(|_| levels::puzzle_place(&setup));
    let next = place.and_then(|place| solved.first_unsolved(place + 1));
    let grade = SolveGrade::for_steps(steps, par);
    let title = match grade {
        SolveGrade::AtPar => phrase!("puzzle-at-par"),
        SolveGrade::Solved => phrase!("puzzle-solved"),
    };
    let comparison = par.map(|par| match grade {
        SolveGrade::AtPar => phrase!("puzzle-shortest"),
        SolveGrade::Solved => phrase!("puzzle-over-par", steps = steps - par, par = par),
    });
    let is_new_best = game.1.and_then(|it| it.0).is_some_and(|best| steps < best);
    let news = match place.is_some() && next.is_none() {
        true => phrase!("puzzle-all-solved", count = levels::puzzles().len()),
        false if is_new_best => phrase!("new-best"),
        false => Phrase::EMPTY,
    };
    let comparison = comparison.unwrap_or_default();

    let count = phrase!("results-steps", steps = steps);
    let spoken = Phrase::list([title.clone(), count, comparison.clone(), news.clone()]);
    let panel = actions.spawn_results(&mut commands, spoken);
    commands.entity(panel).with_children(|panel| {
        let title = (text(TextStyle::Heading, title), growing(Node::default()));
        panel.spawn(puzzle::heading(&setup, ""));
        panel.spawn((row(8.0), children![grade.picture(44.0), title]));
        panel.spawn((
            column(0.0),
            children![
                text(TextStyle::Note, phrase!("panel-steps")),
                (TextStyle::Huge, Counter::tally(steps), TextLayout::no_wrap()),
                text(TextStyle::Small, comparison),
                (text(TextStyle::Label, news), Ink(Tone::Accent)),
            ],
        ));
        match next.and_then(GamePlan::shipped_puzzle) {
            Some(next) => {
                let onward = button(phrase!("puzzle-next"), Play(Ok(next)));
                actions.spawn_buttons(panel, onward, |others| {
                    others.spawn(small_button(phrase!("play-again"), PlayAgain));
                });
            }
            None => actions.spawn_buttons(panel, button(phrase!("play-again"), PlayAgain), |_| {}),
        }
    });
}
