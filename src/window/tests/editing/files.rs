//! The editor's files, and the list of levels.

use std::fs;

use bevy::prelude::{KeyCode::*, *};

use super::{editor, editor_on, sheet, type_in, walls, with_ctrl};
use crate::{
    Shared,
    levels::{Draft, LevelFile},
    play::Phase,
    profile::{DraftFile, Folders, Notices, SavedLevel, Scores},
    rules::Cell,
    window::{
        Opening,
        desktop::Pasted,
        screen::Screen,
        screens::Editor,
        tests::{
            harness::Desk,
            inspection::{crowded_desk, inspect},
        },
    },
};

const MAZE: &str = "; For Sunday\nname: Maze\ngoal: 3 ; gentle\n>....\n.....\n.....";

fn level_files(desk: &Desk) -> Vec<String> {
    let paths = SavedLevel::list(&Folders::at(desk.home.path()));
    paths.iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
}

fn text_of(desk: &Desk, file: &str) -> String {
    fs::read_to_string(desk.home.path().join("levels").join(file)).unwrap()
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
    assert_eq!(desk.focus(), "Portal");
    with_ctrl(&mut desk, KeyS);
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
    desk.click_through(["File", "New level"]);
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
    desk.click("Your levels");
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
    assert_eq!(LevelFile::load(&path).unwrap().walls(), [Cell::new(1, 2)]);
    assert!(fs::read_to_string(path).unwrap().starts_with("; For Sunday\n"));
}

#[test]
fn a_newer_releases_draft_stays_as_it_is_beside_ours() {
    let mut desk = Desk::new();
    let (path, newer) = (desk.home.path().join("draft.level"), "version: 99\n>~~");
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
    desk.click_through(["Your levels", "Edit Maze"]);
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

#[test]
fn renaming_moves_the_file_and_a_duplicate_leaves_the_first_as_it_was_saved() {
    let mut desk = editor_on("maze.level", MAZE);
    desk.press([F2]);
    type_in(&mut desk, "Pond");
    assert!(level_files(&desk) == ["pond.level"] && desk.shows("Pond"));
    desk.press([Space]);
    with_ctrl(&mut desk, KeyD);
    assert!(level_files(&desk) == ["pond-2.level", "pond.level"] && desk.shows("Pond 2"));
    let [first, copy] = ["pond.level", "pond-2.level"].map(|file| text_of(&desk, file));
    assert!(!first.contains('#') && copy.contains('#'));
    assert!([first, copy].iter().all(|it| it.starts_with("; For Sunday\n; goal: gentle\n")));
}

#[test]
fn undo_brings_a_deleted_level_back_with_its_unsaved_work() {
    let mut desk = editor_on("maze.level", MAZE);
    desk.press([Space]);
    desk.click_through(["File", "Delete"]);
    assert!(level_files(&desk).is_empty() && walls(&mut desk) == 0 && desk.shows("Bring back"));
    desk.press([KeyZ]);
    assert!(level_files(&desk) == ["maze.level"] && walls(&mut desk) == 1 && desk.shows("Maze"));
    assert_eq!(text_of(&desk, "maze.level"), MAZE, "the file is as it was saved");
    with_ctrl(&mut desk, KeyS);
    assert!(level_files(&desk) == ["maze.level"] && text_of(&desk, "maze.level").contains('#'));
    desk.press([Escape, Escape]);
    assert_eq!(desk.screen(), Screen::Home);
}

#[test]
fn a_file_that_was_changed_elsewhere_and_then_renamed_in_the_list_is_shown_as_it_now_is() {
    let mut desk = editor_on("maze.level", MAZE);
    fs::write(desk.home.path().join("levels/maze.level"), "name: Maze\n>...#\n.....").unwrap();
    desk.click_through(["File", "Open a level", "More for Maze", "Rename"]);
    type_in(&mut desk, "Pond");
    assert!(sheet(&mut desk).name == "Pond" && walls(&mut desk) == 1);
}

#[test]
fn the_list_renames_duplicates_and_deletes_and_the_editor_follows() {
    let mut desk = editor_on("maze.level", MAZE);
    desk.click_through(["File", "Open a level", "More for Maze", "Rename"]);
    type_in(&mut desk, "Pond");
    assert!(desk.screen() == Screen::Levels && sheet(&mut desk).name == "Pond");
    desk.click_through(["More for Pond", "Duplicate", "More for Pond", "Delete"]);
    assert_eq!(level_files(&desk), ["pond-2.level"]);
    assert_eq!(*sheet(&mut desk), Draft::blank(), "or it would be set aside, and so come back");

    let mut desk = desk.reopen();
    desk.click("Your levels");
    inspect(&mut desk);
    desk.click("Bring back Pond");
    assert!(level_files(&desk).len() == 2 && text_of(&desk, "pond.level").contains("Sunday"));
    assert!(desk.find("Edit Pond").is_some() && desk.find("Bring back").is_none());
    desk.press([Escape]);
    assert_eq!(desk.screen(), Screen::Home);
}

#[test]
fn renaming_in_the_list_does_not_let_a_save_undo_an_edit_made_elsewhere() {
    let mut desk = editor_on("maze.level", MAZE);
    fs::write(desk.home.path().join("levels/maze.level"), format!("{MAZE}\n#####")).unwrap();
    desk.click_through(["File", "Open a level", "More for Maze", "Rename"]);
    type_in(&mut desk, "Pond");
    desk.click("Edit Pond");
    with_ctrl(&mut desk, KeyS);
    assert!(text_of(&desk, "pond.level").contains("#####"));
}

#[test]
fn comments_with_spaces_at_their_ends_are_saved_to_one_file() {
    let mut desk = editor_on("maze.level", "name: Maze\ngoal: 3 ;\n>.... ; door \n.....\n.....");
    (0..3).for_each(|_| with_ctrl(&mut desk, KeyS));
    assert_eq!(level_files(&desk), ["maze.level"]);
}

#[test]
fn undo_leaves_a_duplicate_its_name() {
    let mut desk = editor_on("maze.level", MAZE);
    with_ctrl(&mut desk, KeyD);
    desk.press([KeyZ]);
    assert_eq!(sheet(&mut desk).name, "Maze 2");
}

#[test]
fn another_games_level_opens_as_a_copy_that_says_what_it_lacks() {
    let text = "p........\n.........\n.R..R..Q.\n.........\n.........";
    let mut desk = editor_on("warps.gnl", text);
    assert!(desk.shows("This is a copy") && desk.shows("Warps to a random place are left out"));
    with_ctrl(&mut desk, KeyS);
    let copy = LevelFile::load(desk.home.path().join("levels/warps.level")).unwrap();
    assert_eq!(copy.setup(0).level.portals.len(), 8);
    desk.click_through(["File", "Delete"]);
    assert!(level_files(&desk) == ["warps.gnl"] && text_of(&desk, "warps.gnl") == text);
}

#[test]
fn a_pasted_code_and_a_dropped_file_open_in_the_editor_and_lose_no_work() {
    let mut desk = editor();
    let path_buf = desk.home.path().join("pond.nsnake");
    fs::write(&path_buf, "name=Pond\nstart\n#####\n#@  #\nend").unwrap();
    let code = Shared::Level(LevelFile::load(&path_buf).unwrap()).to_code().unwrap();
    desk.world().trigger(Pasted(code));
    desk.settle();
    desk.click("Edit");
    assert!(desk.screen() == Screen::Editor && walls(&mut desk) == 7 && desk.shows("Not saved"));

    fs::write(&path_buf, "start\n#@  \nend").unwrap();
    let window = desk.window;
    desk.window_event(FileDragAndDrop::DroppedFile { window, path_buf });
    desk.settle();
    assert_eq!((desk.screen(), walls(&mut desk)), (Screen::Editor, 1));
    assert_eq!(level_files(&desk), ["pond.level"]);
}

#[test]
fn a_notice_moves_no_button_of_a_dialog() {
    let mut desk = editor();
    desk.click("File");
    desk.wait();
    let before = desk.area_of("Duplicate");
    desk.click("Duplicate");
    desk.wait();
    assert!(desk.screen() == Screen::EditorFile && desk.shows("nothing"), "{:?}", desk.texts());
    assert_eq!(desk.area_of("Duplicate"), before);
}

#[test]
fn back_from_the_list_returns_to_the_editor_and_the_two_do_not_pile_up() {
    let mut desk = editor_on("a.level", "name: Aisle\n\n.>...\n.....");
    with_ctrl(&mut desk, KeyO);
    assert_eq!((desk.screen(), desk.focus()), (Screen::Levels, "Edit Aisle".into()));
    desk.press([Escape]);
    assert_eq!(desk.screen(), Screen::Editor);

    desk.click_through(["File", "Open a level", "Edit", "File", "Open a level", "Edit", "Back"]);
    assert_eq!(desk.screen(), Screen::Home);
    desk.click_through(["Your levels", "Edit", "File", "Open a level", "Back"]);
    assert_eq!(desk.screen(), Screen::Home);
}
