//! Hints, and the par of a puzzle that does not come with the game, are searched for off the frame.

use std::task::Poll;

use bevy::prelude::*;

use crate::{
    levels,
    locale::{Phrase, phrase},
    play::{Par, Puzzle, PuzzleEvent, PuzzleMotion},
    puzzles::{self, Advice, Entry, POSITION_LIMIT, Solution, SolveError},
    rules::{Direction, Setup},
    window::{
        idle::Wakefulness,
        job::Job,
        key_names::direction_name,
        scene::HintedMove,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Puzzle, HintState>();
    app.add_observer(search_for_par).add_observer(follow_player);
    app.add_screen_update(Screen::Game, (take_par, take_advice, show_status));
}

/// Nobody has asked for this search, so it must not take a core for long.
const PAR_LIMIT: u64 = 50_000;

#[derive(Component)]
struct ParSearch(Job<Result<Solution, SolveError>>);

#[derive(Component, Default)]
struct HintState {
    shown: Shown,
    /// The last that was found. While the player keeps to it, the next hint takes no search.
    route: Option<Route>,
}

#[derive(Default)]
enum Shown {
    #[default]
    Nothing,
    Searching(Job<Result<Advice, SolveError>>),
    Route,
    Failure(Phrase),
}

/// A solution that begins with as many of the player's moves as can be kept.
struct Route {
    moves: Vec<Direction>,
    kept: usize,
}

/// It shows these words while it has no news.
#[derive(Component)]
#[require(Words)]
struct StatusLine(Phrase);

/// It has room for three lines, so that the buttons stay where they are.
pub(super) fn status_line(at_rest: Phrase) -> impl Bundle {
    let line = (StatusLine(at_rest), TextStyle::Small, Ink(Tone::Text));
    (Node { min_height: px(48), ..column(0.0) }, children![line])
}

fn search_for_par(added: On<Add, Puzzle>, mut commands: Commands, setup: Res<Setup>) {
    // A file's own par stands until then, and if the search gives up.
    if levels::puzzle_place(&setup).is_none() {
        let setup = setup.clone();
        commands.entity(added.entity).insert(ParSearch(Job::start(move |reporter| {
            puzzles::solve(&setup, PAR_LIMIT, |done| reporter.report(done, PAR_LIMIT))
        })));
    }
}

fn take_par(mut commands: Commands, game: Single<(Entity, &mut ParSearch)>) {
    let (game, mut search) = game.into_inner();
    if let Poll::Ready(found) = search.0.poll() {
        commands.entity(game).remove::<ParSearch>();
        if let Some(Ok(solution)) = found {
            commands.entity(game).insert(Par(solution.moves.len() as u64));
        }
    }
}

fn follow_player(
    event: On<PuzzleEvent>,
    game: Single<(&Puzzle, &mut HintState)>,
    setup: Res<Setup>,
) {
    let (puzzle, mut hint) = game.into_inner();
    let played = puzzle.history().moves();
    let route = hint.route.as_ref().filter(|route| played.starts_with(&route.moves[..route.kept]));
    let was_step = matches!(puzzle.history().last_undone(), Some(Entry::Step(_)));
    hint.shown = match (*event, &hint.shown) {
        (PuzzleEvent::Refused(_), _) | (PuzzleEvent::HintWanted, Shown::Searching(_)) => return,
        // Advice to undo counts down, and then shows the way on.
        (PuzzleEvent::Undone, Shown::Route) if route.is_some() && was_step => Shown::Route,
        (PuzzleEvent::HintWanted, _) if route.is_some_and(|it| it.moves.starts_with(&played)) => {
            Shown::Route
        }
        (PuzzleEvent::HintWanted, _) => {
            let setup = setup.clone();
            Shown::Searching(Job::start(move |reporter| {
                puzzles::advise(&setup, &played, |done| reporter.report(done, POSITION_LIMIT))
            }))
        }
        _ => Shown::Nothing,
    };
}

fn take_advice(game: Single<(&Puzzle, &mut HintState)>, mut wakefulness: ResMut<Wakefulness>) {
    let (puzzle, mut hint) = game.into_inner();
    let Shown::Searching(job) = &mut hint.shown else {
        return;
    };
    wakefulness.stay_awake();
    hint.shown = match job.poll() {
        Poll::Pending => return,
        Poll::Ready(Some(Ok(Advice { undo, moves }))) => {
            let played = puzzle.history().moves();
            let kept = played.len() - undo;
            hint.route = Some(Route { moves: [&played[..kept], &moves].concat(), kept });
            Shown::Route
        }
        Poll::Ready(Some(Err(SolveError::NoSolution { .. }))) => {
            Shown::Failure(phrase!("puzzle-unsolvable"))
        }
        Poll::Ready(_) => Shown::Failure(phrase!("puzzle-too-large")),
    };
}

fn show_status(
    mut commands: Commands,
    game: Single<(Entity, &Puzzle, &HintState, &mut PuzzleMotion, Option<&HintedMove>)>,
    par: Query<&Par>,
    line: Single<(&StatusLine, &mut Words, &mut Ink)>,
) {
    let (game, puzzle, hint, mut motion, hinted) = game.into_inner();
    let mut next_move = None;
    let words = match (&hint.shown, &hint.route) {
        (Shown::Searching(job), _) => match (job.progress() * 100.0) as u8 {
            0 => phrase!("puzzle-thinking"),
            percent => phrase!("puzzle-thinking-long", percent = percent),
        },
        (Shown::Failure(cause), _) => cause.clone(),
        (Shown::Route, Some(route)) => {
            let played = puzzle.history().moves();
            if let Some(rest @ &[way, ..]) = route.moves.strip_prefix(&played[..]) {
                next_move = Some(HintedMove(way));
                let excess = |par: &Par| (route.moves.len() as u64).saturating_sub(par.0);
                let go = match par.get(game).map_or(0, excess) {
                    0 => phrase!("puzzle-go"),
                    over => phrase!("puzzle-go-over-par", over = over),
                };
                go.with("way", direction_name(way)).with("steps", rest.len())
            } else {
                phrase!("puzzle-go-back", steps = played.len().saturating_sub(route.kept))
            }
        }
        _ if puzzle.is_stuck() => phrase!("puzzle-stuck"),
        _ => Phrase::EMPTY,
    };
    let is_news = !words.is_empty() && !matches!(hint.shown, Shown::Searching(_));
    let (StatusLine(at_rest), mut line, mut ink) = line.into_inner();
    let (words, tone) =
        if words.is_empty() { (at_rest.clone(), Tone::Text) } else { (words, Tone::Accent) };
    if line.set_if_neq(Words(words.clone())) {
        ink.0 = tone;
        if is_news {
            commands.trigger(Announce(words));
        }
    }
    if next_move != hinted.copied() {
        motion.wake();
        match next_move {
            Some(next_move) => commands.entity(game).insert(next_move),
            None => commands.entity(game).remove::<HintedMove>(),
        };
    }
}
