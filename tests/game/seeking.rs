//! Going back and forth in a long replay.

use bevy::prelude::*;
use copperhead::{
    play::{GamePlan, Phase, Playback},
    replay::{Recorder, Replay},
    rules::{GameView, Mode, Setup, Step, StepSet},
};

use crate::{
    harness::Harness,
    helpers::{to_the_end, twisted, wait_until},
    players::greedy,
};

const STEPS: u64 = 7000;

#[derive(Resource, Default)]
struct StepsRun(u64);

fn board(game: GameView) -> String {
    let cells = Vec::from_iter(game.snake().cells());
    format!("{cells:?} {:?} {:?} {:?}", game.foods(), game.poisons(), game.progress())
}

/// With the board after each step. It eats for a while, and then stands against itself.
fn long_game() -> (Replay, Vec<String>) {
    let mut game =
        Recorder::new(twisted(Setup::new(Mode::Pocket.rules(), 1), "drift poison zen")).unwrap();
    let mut boards = vec![board(game.view())];
    for step in 0..STEPS {
        let back = game.view().snake().heading().opposite();
        game.step(&[if step % 2000 < 60 { greedy(game.view()) } else { back }]);
        boards.push(board(game.view()));
    }
    (game.finish(), boards)
}

#[test]
fn a_seek_gives_the_very_board_and_once_checked_takes_few_steps() {
    let (replay, boards) = long_game();
    assert_eq!(replay.summary().steps, STEPS);
    let unchecked = Replay::from_bytes(&replay.to_bytes()).unwrap();
    replay.check(to_the_end).unwrap();

    for (replay, first_most) in [(replay, 2048), (unchecked, STEPS)] {
        let mut game = Harness::idle(None);
        let count = |mut run: ResMut<StepsRun>| run.0 += 1;
        game.app.init_resource::<StepsRun>().add_systems(Step, count.in_set(StepSet::Record));
        GamePlan::watch(replay).begin(game.app.world_mut());
        game.app.insert_resource(NextState::Pending(Phase::Paused));
        for (target, most) in [(6999, first_most), (6998, 2048), (0, 0), (4096, 0), (2047, 2048)] {
            game.app
                .insert_resource(StepsRun(0))
                .world_mut()
                .resource_mut::<Playback>()
                .seek(target);
            wait_until(|| {
                game.wait(0);
                game.steps_taken() == target
            });
            assert_eq!(board(game.view()), boards[target as usize]);
            assert!(game.app.world().resource::<StepsRun>().0 <= most, "to {target}");
        }
    }
}
