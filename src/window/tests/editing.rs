//! The list of levels, and the editor's files.

use std::fs;

use bevy::prelude::{KeyCode::*, *};

use super::{
    harness::Desk,
    inspection::{crowded_desk, inspect},
};
use crate::{
    Shared,
    levels::{Draft, LevelFile},
    play::Phase,
    profile::{DraftFile, Folders, Notices, Scores},
    rules::Cell,
    window::{Opening, screen::Screen, screens::Editor},
};

pub fn editor() -> Desk {
    let mut desk = Desk::new();
    desk.click("Editor");
    desk
}

pub fn walls(desk: &mut Desk) -> usize {
    desk.world().resource::<Editor>().draft.sheet.level().walls.len()
}

#[test]
fn the_keys_alone_draw_test_name_and_save_a_level() {
    let mut desk = editor();
    desk.press([Space]);
    desk.press([Digit4, ArrowUp, Space]);
    assert!(desk.shows("portal 1 has no other end"));
    desk.press([ArrowUp, ArrowUp, Space]);
    desk.press([KeyT]);
    assert_eq!((desk.phase(), desk.game().walls()), (Phase::Ready, &[Cell::new(7, 8)][..]));
    desk.press([ArrowRight]);
    desk.until_results();
    assert!(desk.shows("You hit a wall"));
    desk.press([KeyT]);
    assert_eq!(
        (desk.screen(), desk.world().resource::<Scores>().totals.games),
        (Screen::Editor, 0)
    );

    desk.press([Tab]);
    assert_eq!(desk.focus(), "Wall");
    desk.press([ArrowDown; 5]);
    desk.press([ArrowRight]);
    assert_eq!(desk.focus(), "Save");
    desk.press([Enter]);
    desk.send_key(KeyA, Some("Aï"));
    desk.press([Enter]);
    let saved = LevelFile::load(desk.home.path().join("levels/aï.level")).unwrap();
    assert_eq!(Ok(saved), desk.world().resource::<Editor>().draft.sheet.to_level());
}

#[test]
fn unsaved_work_survives_closing_and_starting_anew() {
    let mut desk = editor();
    desk.press([Space]);
    let mut desk = desk.reopen();
    desk.click("Editor");
    assert_eq!(walls(&mut desk), 1);
    desk.click("New");
    assert_eq!(walls(&mut desk), 0);
    assert_eq!(
        LevelFile::load(desk.home.path().join("levels/level.level")).unwrap().walls().len(),
        1
    );
}

#[test]
fn one_bad_file_does_not_hide_the_others_and_a_level_has_its_own_table() {
    let mut desk = crowded_desk();
    let folder = desk.home.path().join("levels");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("bad.level"), ".>#").unwrap();
    fs::write(folder.join("good.LEVEL"), format!("name: {}\n.>...\n.....", "Long name ".repeat(5)))
        .unwrap();
    desk.click("Levels");
    desk.until(|desk| desk.shows("Long name"));
    desk.click("bad");
    assert!(desk.shows("bad.level:1:2: the start faces a wall"));
    desk.until(|desk| !desk.shows("bad.level:1"));
    inspect(&mut desk);

    desk.click("Long name");
    inspect(&mut desk);
    desk.score_and_crash();
    assert_eq!(desk.world().resource::<Scores>().tables()[0][0].mode(), "level");
    desk.click("Back");
    assert_eq!(desk.screen(), Screen::Levels);
}

#[test]
fn the_editor_opens_on_a_file_and_saves_to_it_with_its_comments() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("mine.level");
    fs::write(&path, "; For Sunday\n>....\n.....\n.....").unwrap();
    let mut desk = Desk::opening(home, Opening::editing(path.clone()).unwrap(), |_| {});
    desk.report_mouse(Vec2::new(990.0, 300.0));
    desk.press([Space]);
    desk.click("Save");
    desk.send_key(KeyA, Some("Mine"));
    desk.press([Enter]);
    assert_eq!(LevelFile::load(&path).unwrap().walls(), [Cell::new(1, 2)]);
    assert!(fs::read_to_string(path).unwrap().starts_with("; For Sunday\n"));
}

#[test]
fn a_newer_releases_draft_stays_as_it_is_beside_ours() {
    let mut desk = Desk::new();
    let (path, newer) = (desk.home.path().join("draft.level"), "version: 3\n>~~");
    fs::write(&path, newer).unwrap();
    desk.click("Editor");
    desk.press([Space]);
    let mut desk = desk.reopen();
    desk.click("Editor");
    assert_eq!((walls(&mut desk), fs::read_to_string(path).unwrap()), (1, newer.into()));
}

#[test]
fn two_editors_at_once_each_keep_their_unsaved_work() {
    let mut desk = editor();
    let folders = Folders::at(desk.home.path());
    desk.press([Space]);
    desk.until(|desk| desk.home.path().join("draft.level").exists());
    let other = DraftFile::claim(&folders);
    assert!(other.load(&Notices::default()).is_none());
    other.keep(Some(&Draft::blank()), desk.world().resource());
    desk.until(|desk| desk.home.path().join("draft-1.level").exists());
    assert_eq!(LevelFile::load(desk.home.path().join("draft.level")).unwrap().walls().len(), 1);
}

#[test]
fn leaving_a_draft_by_escape_keeps_it_and_says_so() {
    let mut desk = editor();
    desk.press([Space, Escape, Escape]);
    assert!(desk.screen() == Screen::Home && desk.shows("It waits in the editor"));
    desk.press([Enter]);
    assert_eq!((desk.screen(), walls(&mut desk)), (Screen::Editor, 1));
}

#[test]
fn editing_the_same_file_again_goes_on_with_its_draft() {
    let mut desk = Desk::new();
    let folder = desk.home.path().join("levels");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("maze.level"), "name: Maze\n>....\n.....\n.....").unwrap();
    desk.click_through(["Levels", "Edit Maze"]);
    desk.press([Space, Escape, Escape]);
    desk.click("Edit Maze");
    assert_eq!((walls(&mut desk), fs::read_dir(folder).unwrap().count()), (1, 1));
}

#[test]
fn a_message_that_holds_a_code_is_edited_as_a_copy() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("mail.txt");
    fs::write(&path, "name: Pond\n>...#\n.....\n.....").unwrap();
    let code = Shared::Level(LevelFile::load(&path).unwrap()).to_code().unwrap();
    let mail = format!("> ...\n{code}");
    fs::write(&path, &mail).unwrap();
    let mut desk = Desk::opening(home, Opening::editing(path.clone()).unwrap(), |_| {});
    assert_eq!(walls(&mut desk), 1);
    desk.press([Space]);
    desk.click("Save");
    assert_eq!(fs::read_to_string(path).unwrap(), mail);
    let copy = LevelFile::load(desk.home.path().join("levels/pond.level")).unwrap();
    assert_eq!(copy.walls().len(), 2);
}
