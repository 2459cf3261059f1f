//! How the level stands, and what a search, a test or a deletion has left to do.

use bevy::prelude::*;

use super::{
    files::BringBack,
    names,
    solving::{MakePuzzle, PositionCount, Solve, WatchSolution},
    state::{Editor, Finding},
};
use crate::{
    locale::{Phrase, phrase},
    rules::MOST_PIECES,
    window::widgets::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fill_offers).add_observer(set_marks);
}

/// As in the campaign, three stars and two take so many tenths of the fewest steps.
const STAR_TENTHS: [u64; 2] = [12, 17];

/// Its children are the buttons for this.
#[derive(Component, Clone, Copy, PartialEq)]
enum Offers {
    Nothing,
    MakePuzzle,
    Stop,
    Solution { has_par: bool },
    StarMarks,
    BringBack,
}

/// To those that the finding suggests.
#[derive(Event, Clone)]
struct SetMarks;

pub(super) fn status() -> impl Bundle {
    let tone =
        |editor: &Editor| Ink(if editor.playable.is_ok() { Tone::Text } else { Tone::Accent });
    (
        column(4.0),
        children![
            (TextStyle::Small, bind(|editor: &Editor| Words(standing(editor))).and(tone)),
            (wrapping_row(3.0), bind(offers)),
        ],
    )
}

fn standing(editor: &Editor) -> Phrase {
    if let Some(drag) = editor.drag.as_ref().filter(|drag| drag.stroke.has_two_ends()) {
        let (from, to) = (drag.stroke.from(), drag.stroke.to());
        let (columns, rows) = (from.column.abs_diff(to.column) + 1, from.row.abs_diff(to.row) + 1);
        return phrase!("rules-size", columns = columns, rows = rows);
    }
    let sheet = editor.sheet();
    let verdict = match (&editor.finding, editor.problem(), &editor.playable) {
        (Some(finding), ..) => describe(finding, editor),
        (_, Some(problem), Err(_)) => phrase!("editor-problem", cause = problem.cause),
        (_, Some(problem), Ok(_)) => phrase!("editor-warning", cause = problem.cause),
        (_, None, _) => phrase!("editor-playable", goal = names::goal(sheet.objective())),
    };
    let notes = [
        (sheet.piece_count() == MOST_PIECES).then(|| phrase!("editor-full", most = MOST_PIECES)),
        editor.has_unsaved_work().then(|| phrase!("editor-unsaved")),
    ];
    Phrase::sentences([verdict].into_iter().chain(notes.into_iter().flatten()))
}

fn describe(finding: &Finding, editor: &Editor) -> Phrase {
    let has_marks = editor.sheet().stars == marks(finding);
    match finding {
        Finding::NotAPuzzle => phrase!("editor-not-a-puzzle"),
        Finding::Searching => phrase!("editor-searching"),
        Finding::Solved(solved) => {
            let found = phrase!("editor-solved", steps = solved.replay.summary().steps);
            Phrase::sentences(
                [found].into_iter().chain(has_marks.then(|| phrase!("editor-is-par"))),
            )
        }
        Finding::Unsolved(cause) => phrase!("editor-unsolved", cause = cause.clone()),
        &Finding::Won(steps) => {
            let [three, two] = marks(finding).unwrap_or_default();
            match has_marks {
                true => phrase!("editor-marks-set", three = three, two = two),
                false => phrase!("editor-won", steps = steps, three = three, two = two),
            }
        }
        Finding::Deleted { .. } => phrase!("editor-deleted"),
    }
}

/// A puzzle's par is its first mark.
fn marks(finding: &Finding) -> Option<[u64; 2]> {
    match finding {
        Finding::Solved(solved) => Some([solved.replay.summary().steps; 2]),
        Finding::Won(steps) => Some(STAR_TENTHS.map(|tenths| (steps * tenths).div_ceil(10))),
        _ => None,
    }
}

fn offers(editor: &Editor) -> Offers {
    let has_marks = editor.sheet().stars == editor.finding.as_ref().and_then(marks);
    match editor.finding {
        Some(Finding::NotAPuzzle) => Offers::MakePuzzle,
        Some(Finding::Searching) => Offers::Stop,
        Some(Finding::Solved(_)) => Offers::Solution { has_par: has_marks },
        Some(Finding::Won(_)) if !has_marks => Offers::StarMarks,
        Some(Finding::Deleted { .. }) => Offers::BringBack,
        _ => Offers::Nothing,
    }
}

fn fill_offers(insert: On<Insert, Offers>, mut commands: Commands, editor: Res<Editor>) {
    let offers = offers(&editor);
    commands.entity(insert.entity).despawn_children().with_children(|row| match offers {
        Offers::Nothing => {}
        Offers::MakePuzzle => {
            _ = row.spawn(small_button(phrase!("editor-make-puzzle"), MakePuzzle))
        }
        Offers::Stop => {
            let place = Node { flex_grow: 3.0, flex_basis: percent(60), ..column(3.0) };
            row.spawn((place, children![PositionCount, meter(Tone::Accent)]));
            row.spawn(small_button(phrase!("editor-stop"), Solve));
        }
        Offers::Solution { has_par } => {
            row.spawn(small_button(phrase!("watch"), WatchSolution));
            if !has_par {
                row.spawn(small_button(phrase!("editor-set-par"), SetMarks));
            }
        }
        Offers::StarMarks => _ = row.spawn(small_button(phrase!("editor-set-marks"), SetMarks)),
        Offers::BringBack => _ = row.spawn(small_button(phrase!("levels-bring-back"), BringBack)),
    });
    if offers != Offers::Nothing {
        // In a small window, an earlier notice would hide these.
        commands.trigger(DismissNotice);
        commands.trigger(Announce(standing(&editor)));
    }
}

fn set_marks(_: On<SetMarks>, mut editor: ResMut<Editor>) {
    editor.draft.sheet.stars = editor.finding.as_ref().and_then(marks).or(editor.sheet().stars);
}
