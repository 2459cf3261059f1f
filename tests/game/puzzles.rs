//! The solver, as a program uses it.

use copperhead::{
    levels::LevelFile,
    puzzles::{POSITION_LIMIT, solve},
    replay::{Recorder, Replay},
    rules::Outcome,
};

use crate::helpers::to_the_end;

#[test]
fn a_solution_makes_a_replay_that_wins() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles/19-foot-in-the-door.level");
    let setup = LevelFile::load(path).unwrap().setup(0);
    let solution = solve(&setup, POSITION_LIMIT, to_the_end).unwrap();
    let mut recorder = Recorder::new(setup).unwrap();
    solution.moves.iter().for_each(|&way| recorder.step(&[way]));

    let replay = Replay::from_bytes(&recorder.finish().to_bytes()).unwrap();
    replay.check(to_the_end).unwrap();
    assert_eq!((replay.summary().outcome, replay.summary().steps), (Some(Outcome::Won), 23));
}
