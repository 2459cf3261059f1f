//! The puzzles that come with the game. All are open from the start.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{routes::GoBack, starting::Play};
use crate::{
    levels::{self, LevelFile},
    locale::{Phrase, phrase},
    play::GamePlan,
    profile::PuzzleProgress,
    window::{
        hud::puzzle::{SolveGrade, par_and_best},
        screen::Screen,
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Puzzles), spawn_page);
}

fn grade_of(level: &LevelFile, progress: &PuzzleProgress) -> Option<SolveGrade> {
    progress.fewest_steps(level.name()).map(|steps| SolveGrade::for_steps(steps, level.par()))
}

fn spawn_page(mut commands: Commands, progress: Res<PuzzleProgress>) {
    let puzzles = levels::puzzles();
    let grades = Vec::from_iter(puzzles.iter().filter_map(|level| grade_of(level, &progress)));
    let at_par = grades.iter().filter(|&&grade| grade == SolveGrade::AtPar).count();
    let total =
        phrase!("puzzles-total", solved = grades.len(), count = puzzles.len(), par = at_par);
    let page = Page::spawn(&mut commands, Screen::Puzzles, phrase!("puzzles"), 860.0, GoBack)
        .with_details(&mut commands);
    commands.spawn((text(TextStyle::Strong, total), ChildOf(page.header)));

    // A row holds a whole number of worlds, or half of one.
    let columns = Responsive(|layout, node| {
        let count = if layout.size.x < 460.0 { 2 } else { 4 };
        node.grid_template_columns = RepeatedGridTrack::flex(count, 1.0);
    });
    let next = progress.first_unsolved(0).unwrap_or(0);
    commands.spawn((grid(0.0, 8.0), columns, ChildOf(page.body))).with_children(|tiles| {
        for (place, plan) in (0..).map_while(GamePlan::shipped_puzzle).enumerate() {
            let mut tile = tiles.spawn(triggers(Play(Ok(plan))));
            fill_tile(tile.insert_if(AutoFocus, || place == next), place, &progress);
        }
    });
}

fn fill_tile(tile: &mut EntityCommands, place: usize, progress: &PuzzleProgress) {
    let level = &levels::puzzles()[place];
    let (name, grade) = (levels::shown_name(level.name()), grade_of(level, progress));
    let title = phrase!("puzzles-title", number = place + 1, name = name);
    let standing = match grade {
        _ if !progress.unfinished(level.name()).is_empty() => phrase!("puzzles-begun"),
        Some(SolveGrade::AtPar) => phrase!("puzzles-at-par"),
        Some(SolveGrade::Solved) => phrase!("puzzles-solved"),
        None => Phrase::EMPTY,
    };
    tile.insert((
        control(Node { padding: UiRect::all(px(4)), ..column(3.0) }),
        Detail(levels::shown_hint(level.name(), &level.hint)),
        Aside(par_and_best(level.par(), progress.fewest_steps(level.name()))),
    ));
    tile.with_children(|tile| {
        tile.spawn(picture(Art::thumbnail(level.setup(0)), Val::Auto, 1.6));
        let words = children![text(TextStyle::Label, title), text(TextStyle::Note, standing)];
        let foot = Node { min_height: px(32), margin: UiRect::horizontal(px(3)), ..row(4.0) };
        tile.spawn(foot).with_children(|foot| {
            foot.spawn((growing(column(0.0)), words));
            if let Some(grade) = grade {
                foot.spawn(grade.picture(24.0));
            }
        });
    });
}
