//! What the panel says during a game, and after it.

use bevy::prelude::{KeyCode::*, *};
use tempfile::TempDir;

use super::{harness::Desk, inspection::inspect};
use crate::{
    autopilot::{Autopilot, Player},
    play::{GamePlan, Ghost, Phase, SuspendedGame},
    profile::{Scores, UnfinishedGames},
    replay::{Recorder, Replay},
    rules::{Direction, Mode, Setup},
    window::{Opening, screen::Screen},
};

/// A classic game that eats so many apples, and then goes straight on.
pub fn game_scoring(apples: u64) -> Replay {
    let (mut recorder, mut player) =
        (Recorder::new(Setup::default()).unwrap(), Autopilot::default());
    while !recorder.view().progress().is_over() {
        let is_hungry = recorder.view().snake().score() < apples;
        let turn: Option<Direction> = is_hungry.then(|| player.choose(recorder.view(), 0));
        recorder.step(turn.as_slice());
    }
    recorder.finish()
}

#[test]
fn classic_shows_its_score_and_time_and_no_more() {
    let mut desk = Desk::new();
    desk.press([Enter, ArrowRight]);
    assert!(desk.shows("Score") && desk.shows("Time"));
    assert!(!["Apples", "Next apple", "Length", "Bonus"].iter().any(|words| desk.shows(words)));
}

#[test]
fn results_give_the_place_and_the_gap_and_come_back_after_the_replay() {
    let mut desk = Desk::new();
    desk.press([Enter]);
    desk.score_and_crash();
    let (score, steps) = (desk.game().snake().score(), desk.game().progress().steps);
    assert!(desk.shows("First on this table!") && desk.shows("You"));
    let before = desk.texts();

    desk.click("Watch");
    assert_eq!((desk.screen(), desk.phase()), (Screen::Viewer, Phase::Running));
    desk.press([Escape]);
    desk.wait();
    assert_eq!((desk.screen(), desk.phase()), (Screen::Game, Phase::Over));
    assert_eq!((desk.game().snake().score(), desk.game().progress().steps), (score, steps));
    assert!(before.iter().filter(|it| it.contains("table")).all(|it| desk.shows(it)));

    // Away from the apple, and into the edge.
    desk.press([Enter]);
    let is_above = desk.game().foods()[0].row < desk.game().snake().head().row;
    desk.press([if is_above { ArrowDown } else { ArrowUp }]);
    desk.until_results();
    assert!(desk.shows(&format!("{score} short of your best")));
    assert_eq!(desk.world().resource::<Scores>().totals.games, 2, "each counts once");
    assert!(desk.world().resource::<UnfinishedGames>().is_empty());
}

#[test]
fn a_race_says_who_is_ahead_and_who_won() {
    let ghost = game_scoring(2);
    let plan = GamePlan::race(ghost.clone());
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {});
    assert!(desk.shows("Tied with the ghost") && desk.shows("To beat"));
    // In circles, while the ghost eats.
    let circle = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    circle.into_iter().cycle().take(40).for_each(|way| desk.step(way));
    assert!(desk.shows(" behind"), "{:?}", desk.texts());
    desk.until_results();
    assert!(desk.shows("The ghost won by"));
    inspect(&mut desk);

    desk.click("Watch");
    desk.press([Escape]);
    assert!(desk.shows("The ghost won by") && desk.world().contains_resource::<Ghost>());
    desk.click("Play again");
    desk.play_as(&game_scoring(4));
    assert!(desk.shows("You beat the ghost by"));

    // Another game takes the place of the one that waited.
    desk.click_through(["Watch", "Race it"]);
    assert!(
        !desk.world().contains_resource::<SuspendedGame>()
            && desk.world().contains_resource::<Ghost>()
    );
    desk.press([Escape]);
    assert_eq!(desk.screen(), Screen::Home);
}

#[test]
fn scores_open_on_the_game_that_was_played_last() {
    let mut desk = Desk::new();
    desk.press([Enter]);
    desk.score_and_crash();
    desk.click_through(["Home", "Scores"]);
    let first = desk.focus();
    desk.press([ArrowRight]);
    assert_ne!(desk.focus(), first);
    desk.click_through(["Back", "Scores"]);
    assert_eq!(desk.focus(), first);
}

#[test]
fn each_unfinished_game_can_be_continued() {
    let mut desk = Desk::new();
    for mode in [Mode::Pocket, Mode::Arcade] {
        desk.prefer(mode);
        desk.click("Play");
        desk.step(Direction::Up);
        desk.press([Escape]);
        desk.click("Home");
    }
    assert!(desk.shows("Continue · 1 of 2") && desk.shows("Arcade, score 0"));
    desk.click("Next unfinished game");
    assert!(desk.shows("Continue · 2 of 2") && desk.shows("Pocket, score 0"));
    inspect(&mut desk);
    desk.click("Continue");
    assert_eq!((Mode::of(desk.game().rules()), desk.phase()), (Some(Mode::Pocket), Phase::Paused));
    assert_eq!(desk.world().resource::<UnfinishedGames>().len(), 1);
}

#[test]
fn a_tile_shows_a_best_that_was_set_at_another_speed() {
    let mut desk = Desk::new();
    desk.click("Play");
    desk.score_and_crash();
    desk.settings().speeds[Mode::Classic as usize].change(1);
    desk.click_through(["Home", "Games"]);
    assert!(desk.texts().iter().any(|it| it.starts_with("Best ") && it.ends_with(" at speed 6")));
    inspect(&mut desk);
}
