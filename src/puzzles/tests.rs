use std::{collections::BTreeSet, ops::ControlFlow};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::{
    levels::{Format, LevelError, LevelFile},
    rules::{Cell, Direction, Setup, Simulation, Start},
};

pub(super) fn go_on(_: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

pub(super) fn ways(letters: &str) -> Vec<Direction> {
    letters.trim().chars().map(|letter| letter.to_string().parse().unwrap()).collect()
}

fn try_puzzle(header: &str, rows: &str) -> Result<Setup, LevelError> {
    let text = format!("version: 3\ngoal: puzzle\n{header}\n\n{}", rows.replace('/', "\n"));
    Ok(LevelFile::parse(text.as_bytes(), Format::Own)?.setup(0))
}

fn puzzle(header: &str, rows: &str) -> Setup {
    try_puzzle(header, rows).unwrap()
}

/// The nearer apple is in the blind alley that leads to the exit.
const ALLEY: &str = "..>.*.@/.#.####/.#.####/*..####/#######";

#[test]
fn the_nearest_apple_is_left_for_last_if_it_must_be() {
    let solution = solve(&puzzle("length: 3", ALLEY), POSITION_LIMIT, go_on).unwrap();
    assert_eq!(solution.letters(), "DDDLLUUURRRRRR");
}

#[test]
fn no_solution_is_told_from_the_limit_and_from_being_cancelled() {
    // The apple is at the end of a blind alley, and the exit is not.
    let setup = puzzle("length: 3", "..>...*/...####/...####/@..####/#######");
    let Err(SolveError::NoSolution { positions }) = solve(&setup, POSITION_LIMIT, go_on) else {
        panic!("it has no solution");
    };
    assert_eq!(solve(&setup, positions, go_on), Err(SolveError::NoSolution { positions }));
    let limit = positions - 1;
    assert_eq!(solve(&setup, limit, go_on), Err(SolveError::LimitReached { positions: limit }));
    assert_eq!(solve(&setup, limit, |_| ControlFlow::Break(())), Err(SolveError::Cancelled));
    assert_eq!(solve(&Setup::default(), limit, go_on), Err(SolveError::NotAPuzzle));
}

#[test]
fn a_puzzle_with_a_twist_is_solved_too() {
    let solution = solve(&puzzle("length: 3\ntwists: dark", ALLEY), POSITION_LIMIT, go_on);
    assert_eq!(solution.unwrap().moves.len(), 14);
}

#[test]
fn advice_is_the_next_move_or_how_far_to_undo() {
    let setup = puzzle("length: 3", ALLEY);
    let advice = |played| advise(&setup, &ways(played), go_on).unwrap();
    assert_eq!(advice("DDDL"), Advice { undo: 0, moves: ways("LUUURRRRRR") });
    assert_eq!(advice("RRR"), Advice { undo: 3, moves: ways("DDDLLUUURRRRRR") });
    assert_eq!(advice("DDDLLUUURRDD").undo, 0, "a second lap only costs steps");
}

#[test]
fn an_attempt_refuses_what_is_fatal_and_knows_when_it_is_stuck() {
    let mut attempt = Attempt::new(&puzzle("length: 2", ALLEY));
    let taken = ways("ULRRRRR").into_iter().map(|way| attempt.step(way));
    assert_eq!(Vec::from_iter(taken), [false, false, true, true, true, true, false]);
    assert!(attempt.is_stuck() && attempt.view().snake().length() == 3);
    (0..3).for_each(|_| attempt.undo());
    assert!(!attempt.is_stuck() && attempt.view().snake().length() == 2);
    assert!(attempt.restart() && !attempt.restart());
}

#[test]
fn an_attempt_also_refuses_a_move_that_only_turns_out_fatal() {
    let mut setup = puzzle("length: 2", ".>..../....../....../....../*....@");
    setup.level.starts.push(Start { cell: Cell::new(0, 3), heading: Direction::Left });
    assert_eq!(Vec::from(Attempt::new(&setup).open_ways()), [Direction::Down]);
}

/// Breadth first, with no estimate, and with whole snapshots in place of keys.
fn fewest_steps_by_brute_force(setup: &Setup, most: usize) -> Option<usize> {
    let mut game = Simulation::new(setup.clone()).unwrap();
    let mut positions = vec![game.save()];
    for steps in 1..=most {
        let mut seen = BTreeSet::new();
        for position in std::mem::take(&mut positions) {
            game.restore(&position).unwrap();
            for stride in Vec::from_iter(moves::open_strides(game.view().snake())) {
                game.restore(&position).unwrap();
                game.steer(0, stride.heading);
                game.step();
                if game.view().progress().is_over() {
                    return Some(steps);
                }
                positions.extend(Some(game.save()).filter(|it| seen.insert(it.checksum())));
            }
        }
    }
    None
}

#[test]
fn the_search_agrees_with_brute_force_on_random_boards() {
    const MOST_STEPS: usize = 11;
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(14);
    let (mut solved, mut unsolved) = (0, 0);
    let kits = ["*$+", "*kx", "*o|_", "*s|_", "*nu", "*11", "ab!", "*j$", "$+11", "*$o|", "*~"];
    for kit in kits.repeat(4) {
        let mut cells = [b'.'; 25];
        for letter in "######@>".bytes().chain(kit.bytes()) {
            let free = Vec::from_iter((0..25).filter(|&cell| cells[cell] == b'.'));
            cells[free[chance.random_range(0..free.len())]] = letter;
        }
        let rows = Vec::from_iter(cells.chunks(5).map(String::from_utf8_lossy)).join("/");
        let Ok(setup) = try_puzzle("length: 3", &rows) else { continue };
        let found = solve(&setup, POSITION_LIMIT, go_on).ok().map(|it| it.moves.len());
        let found = found.filter(|&steps| steps <= MOST_STEPS);
        assert_eq!(found, fewest_steps_by_brute_force(&setup, MOST_STEPS), "{rows}");
        *if found.is_some() { &mut solved } else { &mut unsolved } += 1;
    }
    assert!(solved >= 5 && unsolved >= 5, "{solved} and {unsolved}");
}
