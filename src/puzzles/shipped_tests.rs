//! The puzzles of `assets/puzzles` against their solutions in `tests/fixtures/puzzles`.

use std::{collections::BTreeSet, fs, path::Path};

use super::{
    Attempt, POSITION_LIMIT,
    moves::open_strides,
    path_tree::{PathId, PathTree},
    position::PositionKeys,
    solve,
    tests::{go_on, ways},
};
use crate::{
    levels::{self, LevelFile},
    rules::{Biome, Simulation},
};

/// These teach the controls.
const EASY: usize = 3;
/// With more, a hint would keep a player waiting.
const MOST_POSITIONS: u64 = 3000;

#[test]
fn there_are_four_to_a_world_and_each_has_a_hint_and_a_name_of_its_own() {
    let worlds = levels::puzzles().iter().map(|level| level.setup(0).level.biome);
    assert!(worlds.eq(Biome::ALL.into_iter().flat_map(|world| [Some(world); 4])));
    let all = || levels::puzzles().iter().chain(levels::campaign()).chain(levels::mazes());
    assert_eq!(BTreeSet::from_iter(all().map(LevelFile::name)).len(), all().count());
    for level in levels::puzzles() {
        assert!(!level.hint.is_empty(), "{}", level.name());
    }
}

#[test]
fn each_recorded_solution_wins_at_par() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/puzzles");
    let files = BTreeSet::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    assert_eq!(files.len(), levels::puzzles().len());
    for (level, file) in levels::puzzles().iter().zip(files) {
        let moves = ways(&fs::read_to_string(&file).unwrap());
        let mut attempt = Attempt::new(&level.setup(0));
        assert!(moves.iter().all(|&way| attempt.step(way)) && attempt.is_solved(), "{file:?}");
        assert_eq!(level.par(), Some(moves.len() as u64), "{file:?}");
    }
}

#[test]
fn par_is_the_solvers_answer() {
    for level in levels::puzzles() {
        let solution = solve(&level.setup(0), POSITION_LIMIT, go_on).unwrap();
        assert_eq!(level.par(), Some(solution.moves.len() as u64), "{}", level.name());
        assert!(solution.positions <= MOST_POSITIONS, "{}: {solution:?}", level.name());
    }
}

/// It plays perfectly as far as the next apple: by a shortest way under the real rules, with
/// whatever keys and pushes that takes, and then likewise to the exit. Every tie goes its way.
fn can_greedy_player_win(level: &LevelFile) -> bool {
    let mut game = Simulation::new(level.setup(0)).unwrap();
    game.fix_walls();
    let (mut keys, mut paths) = (PositionKeys::of_pieces(game.view()), PathTree::new(game));
    let (mut meals, mut seen_meals) = (vec![PathId::START], BTreeSet::new());
    while let Some(from) = meals.pop() {
        let eaten = paths.play(from).progress().foods_eaten;
        let (mut frontier, mut seen, mut has_eaten) = (vec![from], BTreeSet::new(), false);
        while !frontier.is_empty() && !has_eaten {
            for path in std::mem::take(&mut frontier) {
                let game = paths.play(path);
                if game.progress().is_over() {
                    return true;
                } else if game.progress().foods_eaten > eaten {
                    has_eaten = true;
                    meals.extend(seen_meals.insert(keys.key(game)).then_some(path));
                } else if seen.insert(keys.key(game)) {
                    let strides = Vec::from_iter(open_strides(game.snake()));
                    frontier.extend(strides.iter().map(|it| paths.extend(path, it.heading)));
                }
            }
        }
    }
    false
}

#[test]
fn heading_for_the_nearest_apple_fails_on_all_but_the_first_few() {
    for (place, level) in levels::puzzles().iter().enumerate() {
        assert_eq!(can_greedy_player_win(level), place < EASY, "{}", level.name());
    }
}
