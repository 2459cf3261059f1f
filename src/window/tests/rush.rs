//! Rush in the window.

use std::time::Duration;

use bevy::prelude::{
    Entity,
    KeyCode::{ArrowRight, ArrowUp, Enter, KeyP},
    Text,
};
use tempfile::TempDir;

use super::{harness::Desk, inspection::inspect};
use crate::{
    autopilot::{Autopilot, Player, play_out},
    collection::FEATS,
    play::{GamePlan, Ghost, Phase},
    rules::{GameView, Mode, Progress, Setup, rush::Rush},
    window::{Opening, layout::Layout, wording},
};

fn ready() -> Desk {
    let plan = GamePlan::ranked(Setup::new(Mode::Rush.rules(), 0)).unwrap();
    Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {})
}

fn rush(desk: &Desk) -> &Rush {
    desk.game().rush().unwrap()
}

/// By real keys.
fn play_until(desk: &mut Desk, is_done: impl Fn(&Rush) -> bool) {
    let mut pilot = Autopilot::default();
    while !is_done(rush(desk)) {
        let way = pilot.choose(desk.game(), 0);
        desk.step(way);
    }
    desk.settle();
}

/// Lets the game's own time pass with no step.
fn skip(desk: &mut Desk, seconds: u64) {
    desk.world().resource_mut::<Progress>().time += Duration::from_secs(seconds);
}

#[test]
fn its_lessons_fit_a_low_window() {
    let mut desk = ready();
    desk.resize(640, 480, 1.0);
    assert!(desk.shows("A crash is not the end") && !desk.shows("Scroll"));
}

#[test]
fn the_ready_board_explains_it_and_the_panel_follows_the_chain() {
    let mut desk = ready();
    assert!(desk.shows("Eat a trail in one clean line") && desk.shows("A crash is not the end"));
    inspect(&mut desk);
    play_until(&mut desk, |rush| rush.tally.clean_lines == 2);
    assert!(desk.shows("×2") && desk.shows("Chain of") && desk.shows("Time left"));
    assert!(desk.shows("Clean line! +"));
}

#[test]
fn an_offer_is_named_on_the_board_and_explained_beside_it_until_one_is_taken() {
    let mut desk = ready();
    skip(&mut desk, 30);
    play_until(&mut desk, |rush| rush.offer.is_some());
    let offered = rush(&desk).offer.clone().unwrap().perks;
    let perks = || offered.iter().map(|&it| wording::perk(it));
    let names = Vec::from_iter(perks().map(|it| it.to_string()));
    let about = Vec::from_iter(perks().map(|it| wording::about(it).to_string()));
    let times_shown = |name| desk.texts().iter().filter(|&it| it == name).count();
    assert_eq!(Vec::from_iter(names.iter().map(times_shown)), [2; 3]);
    assert!(about.iter().all(|it| desk.shows(it)));
    inspect(&mut desk);
    play_until(&mut desk, |rush| !rush.perks.is_empty());
    // Its own name rises from where it was taken.
    let name = wording::perk(rush(&desk).perks[0]).to_string();
    assert!(!names.iter().filter(|&it| *it != name).chain(&about).any(|it| desk.shows(it)));
    assert!(desk.find(&name).is_some());
    desk.press([KeyP]);
    let about = wording::about(wording::perk(rush(&desk).perks[0])).to_string();
    assert!(desk.shows("Your perks") && desk.shows(&about));
    inspect(&mut desk);
}

#[test]
fn a_crash_asks_for_a_turn_in_words_that_stay_on_the_board() {
    let mut desk = ready();
    desk.press([ArrowRight]);
    desk.until(|desk| rush(desk).tally.crashes == 1);
    desk.settle();
    let world = desk.world();
    let mut texts = world.query::<(Entity, &Text)>();
    let (words, _) = texts.iter(world).find(|(_, text)| text.contains("Turn!")).unwrap();
    let layout = world.resource::<Layout>().clone();
    assert!(desk.area(words).max.x <= layout.board.max.x * layout.scale + 1.0);
}

#[test]
fn a_key_that_is_a_moment_late_still_saves_the_chain() {
    let mut desk = ready();
    desk.press([ArrowRight]);
    while desk.game().snake().head().column < 20 {
        desk.frame(15);
    }
    let step_time = desk.game().progress().step_time.as_millis() as u64;
    (0..(step_time + 30) / 5).for_each(|_| desk.frame(5));
    desk.press([ArrowUp]);
    assert_eq!((desk.game().snake().head().row, rush(&desk).tally.crashes), (8, 0));
}

#[test]
fn a_game_that_is_left_goes_on_with_its_chain_and_its_perk() {
    let mut desk = ready();
    play_until(&mut desk, |rush| !rush.perks.is_empty());
    let standing = |desk: &Desk| {
        (rush(desk).perks.clone(), rush(desk).chain.multiplier(), desk.game().snake().score())
    };
    let before = standing(&desk);
    let mut desk = desk.reopen();
    desk.click("Continue");
    assert_eq!((desk.phase(), standing(&desk)), (Phase::Paused, before));
}

#[test]
fn a_ghost_keeps_to_the_clock_whatever_its_pace() {
    let setup = Setup::new(Mode::Rush.rules(), 0);
    let ghost = play_out(setup, &mut [&mut Autopilot::default()], 400).unwrap();
    let race = Opening::Game(GamePlan::race(ghost));
    let mut desk = Desk::opening(TempDir::new().unwrap(), race, |_| {});
    desk.press([ArrowUp]);
    desk.until(|desk| desk.game().progress().steps >= 100);
    let left = |game: GameView| game.rush().unwrap().time_left(game.progress());
    let gap = left(desk.game()) - left(desk.app.world().resource::<Ghost>().view());
    assert!(gap < Duration::from_millis(500) && desk.shows("To beat"), "{gap:?}");
}

#[test]
fn a_small_window_keeps_the_tally_beside_what_was_earned_and_each_feat_can_be_read() {
    let mut desk = ready().ready_to_earn();
    desk.resize(640, 480, 1.0);
    play_until(&mut desk, |rush| rush.chain.apples >= 100);
    skip(&mut desk, 180);
    desk.until_results();
    desk.wait();
    let world = desk.world();
    let mut texts = world.query::<(Entity, &Text)>();
    let (row, _) = texts.iter(world).find(|(_, text)| text.contains("clean lines")).unwrap();
    assert!(desk.area(row).height() > 0.0 && desk.shows("Try it on") && !desk.shows("Scroll"));

    let feats = Vec::from_iter(FEATS.iter().filter(|feat| desk.earned().has_feat(feat)));
    desk.click(&format!("{} new feats", feats.len()));
    for feat in feats {
        assert!(desk.shows(&wording::collection::feat_about(feat).to_string()), "{}", feat.id);
        // A long page can push the last row of buttons out of view, but not this one.
        let onward = desk.find("Play again").unwrap();
        assert!(desk.area(onward).max.y < 440.0, "{}", feat.id);
        desk.press([Enter]);
    }
    assert!(desk.shows("new feats"));
}

#[test]
fn results_with_a_medal_feats_and_a_look_need_no_scrolling() {
    let mut desk = ready().ready_to_earn();
    play_until(&mut desk, |rush| rush.tally.apple_points + rush.tally.line_points >= 20_000);
    skip(&mut desk, 180);
    desk.until_results();
    assert!(desk.shows("Bronze medal!") && desk.shows("new feats") && desk.shows("Try it on"));
    for (width, height) in [(640, 480), (800, 600), (1000, 720), (1280, 720), (1920, 1080)] {
        desk.resize(width, height, 1.0);
        desk.wait();
        assert!(!desk.shows("Scroll"), "{width}x{height}");
    }
}

#[test]
fn the_end_has_a_tally_and_the_next_game_has_nothing_of_rush() {
    let mut desk = ready();
    play_until(&mut desk, |rush| rush.tally.clean_lines == 1);
    skip(&mut desk, 180);
    desk.until_results();
    assert!(["Time!", "8 apples", "1 clean line", "no crash"].iter().all(|it| desk.shows(it)));
    inspect(&mut desk);
    desk.click_through(["Home", "Games", "Classic"]);
    assert!(desk.game().rush().is_none() && !desk.shows("Time left"));
    desk.score_and_crash();
    assert!(desk.shows("First on this table") && !desk.shows("clean line"));
}
