//! Codes, GIFs and files, out and in.

use std::{fs, path::PathBuf};

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use tempfile::TempDir;

use super::{harness::Desk, results::game_scoring};
use crate::{
    levels::LevelFile,
    play::{GamePlan, Ghost, Phase, replay_so_far},
    replay::Replay,
    window::{
        Opening,
        desktop::{CopyText, Paste, Pasted, ShowFile},
        screen::Screen,
    },
};

/// In place of the system's clipboard and file manager.
#[derive(Resource, Default)]
struct Outside {
    clipboard: String,
    shown: Vec<PathBuf>,
}

fn desk_on(opening: Opening) -> Desk {
    Desk::opening(TempDir::new().unwrap(), opening, |world| {
        world.init_resource::<Outside>();
        world.add_observer(|copy: On<CopyText>, mut outside: ResMut<Outside>| {
            outside.clipboard.clone_from(&copy.text)
        });
        world.add_observer(|_: On<Paste>, mut commands: Commands, outside: Res<Outside>| {
            commands.trigger(Pasted(outside.clipboard.clone()))
        });
        world.add_observer(|show: On<ShowFile>, mut outside: ResMut<Outside>| {
            outside.shown.push(show.0.clone())
        });
    })
}

fn outside(desk: &mut Desk) -> Mut<'_, Outside> {
    desk.world().resource_mut()
}

/// As it comes out of a chat.
fn friend_with(code: &str) -> Desk {
    let mut friend = desk_on(Opening::Home);
    let (start, end) = code.split_at(40);
    outside(&mut friend).clipboard = format!("> Beat this: {start}\n> {end} Good luck!");
    friend
}

#[test]
fn a_game_goes_from_results_to_a_friend_who_watches_and_races_it() {
    let mut desk = desk_on(Opening::Home);
    desk.press([Enter]);
    desk.score_and_crash();
    let steps = desk.game().progress().steps;
    desk.click_through(["Share", "Copy", "Back"]);
    assert_eq!((desk.screen(), desk.focus()), (Screen::Game, "Share".into()));
    for _ in 0..2 {
        desk.click_through(["Share", "Show the file", "Back"]);
    }
    assert_eq!(
        fs::read_dir(desk.home.path().join("shared")).unwrap().count(),
        1,
        "one game, one file"
    );

    let mut friend = friend_with(&outside(&mut desk).clipboard);
    friend.key_event(ControlLeft, ButtonState::Pressed, None);
    friend.press([KeyV]);
    friend.key_event(ControlLeft, ButtonState::Released, None);
    friend.until(|desk| desk.screen() == Screen::Received);
    friend.press([Enter]);
    friend.until(|desk| desk.phase() == Phase::Over);
    assert_eq!(friend.game().progress().steps, steps);

    friend.press([Escape]);
    friend.click("Paste");
    friend.until(|desk| desk.screen() == Screen::Received);
    friend.click("Race it");
    assert!(friend.phase() == Phase::Ready && friend.world().contains_resource::<Ghost>());
}

#[test]
fn a_level_goes_to_a_friend_who_keeps_it_once_and_plays_it() {
    let mut desk = desk_on(Opening::Home);
    let path = desk.home.path().join("levels/pond.level");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "name: Pond\nhint: Go round.\n\n.....\n.>.#.\n.....").unwrap();
    desk.click_through(["Your levels", "Share Pond", "Copy", "Show the file"]);
    assert_eq!(outside(&mut desk).shown, std::slice::from_ref(&path));

    let mut friend = friend_with(&outside(&mut desk).clipboard);
    friend.click_through(["Paste", "Keep level", "Play", "Keep level"]);
    assert!(friend.phase() == Phase::Ready && friend.shows("Go round."));
    let kept = friend.home.path().join("levels");
    assert_eq!(fs::read_dir(&kept).unwrap().count(), 1);
    assert_eq!(LevelFile::load(kept.join("pond.level")), LevelFile::load(path));
}

#[test]
fn a_paste_that_holds_no_good_code_says_why() {
    let mut desk = desk_on(Opening::Home);
    desk.click("Paste");
    assert!(desk.shows("There is no code on the clipboard"));
    let code = crate::Shared::Game(game_scoring(1)).to_code().unwrap();
    outside(&mut desk).clipboard = code[..code.len() - 9].into();
    desk.click("Paste");
    desk.until(|desk| desk.shows("Cannot open this code: it is cut short"));
    assert_eq!(desk.screen(), Screen::Home);
}

#[test]
fn a_gif_is_made_in_the_background_and_can_be_cancelled() {
    let game = game_scoring(0);
    let mut desk = desk_on(Opening::Game(GamePlan::watch(game_scoring(20))));
    desk.click_through(["Share", "Save a GIF", "Cancel the GIF"]);
    assert!(desk.shows("Save a GIF") && desk.phase() == Phase::Paused);

    GamePlan::watch(game.clone()).begin(desk.world());
    desk.settle();
    desk.click_through(["Share", "Save a GIF"]);
    desk.until(|desk| desk.shows("Show the GIF"));
    desk.click_through(["Show the GIF", "Show the file", "Show the file"]);
    let shown = outside(&mut desk).shown.clone();
    assert!(fs::read(&shown[0]).unwrap().starts_with(b"GIF89a"));
    assert_eq!((Replay::load(&shown[1]).unwrap(), &shown[1]), (game, &shown[2]));
    assert_eq!(fs::read_dir(desk.home.path().join("shared")).unwrap().count(), 2);
}

#[test]
fn the_results_share_the_very_replay_that_the_scores_keep() {
    let mut desk = desk_on(Opening::Home);
    desk.press([Enter]);
    desk.score_and_crash();
    let shared = replay_so_far(desk.world());
    let desk = desk.reopen();
    let kept = fs::read_dir(desk.home.path().join("replays")).unwrap().next().unwrap();
    assert_eq!(Replay::load(kept.unwrap().path()).unwrap(), *shared);
}
