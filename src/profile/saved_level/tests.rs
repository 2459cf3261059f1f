use super::*;

fn named(name: &str) -> Sheet {
    Sheet::parse(&format!("name: {name}\n.>.")).unwrap()
}

#[test]
fn no_name_leads_out_of_the_folder() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::at(home.path());
    for (name, file) in [
        ("../../x", "x"),
        ("C:\\a b", "c-a-b"),
        ("..", "level"),
        ("COM1", "level-com1"),
        ("Été", "été"),
    ] {
        let saved = SavedLevel::save(&named(name), None, &folders).unwrap();
        assert_eq!(saved.path, home.path().join(format!("levels/{file}.level")));
        assert_eq!(SavedLevel::open(&saved.path).unwrap().sheet.name, name);
    }
}

#[test]
fn only_the_file_being_edited_is_replaced_and_only_if_it_is_as_it_was_left() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::at(home.path());
    let save = |source| SavedLevel::save(&named("Maze"), source, &folders).unwrap();
    let first = save(None);
    assert_eq!(save(Some(&first)).path, first.path);
    assert!(save(None).path.ends_with("maze-2.level"));
    fs::write(&first.path, "name: Maze\n.>..").unwrap();
    assert!(save(Some(&first)).path.ends_with("maze-3.level"));
}

#[test]
fn a_new_name_moves_a_file_in_the_folder_and_never_onto_another() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::at(home.path());
    let [maze, pond] =
        ["Maze", "Pond"].map(|it| SavedLevel::save(&named(it), None, &folders).unwrap());
    let renamed = SavedLevel::save(&named("Pond"), Some(&maze), &folders).unwrap();
    assert!(renamed.path.ends_with("pond-2.level"));
    assert_eq!(SavedLevel::list(&folders), [renamed.path, pond.path]);
}

#[test]
fn each_copy_has_a_number_of_its_own_which_a_long_name_makes_room_for() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::at(home.path());
    let copy = |name: &str| SavedLevel::duplicate(&named(name), name, &folders).unwrap().name();
    assert_eq!(["Maze", "Maze", "Maze 2"].map(copy), ["Maze 2", "Maze 3", "Maze 4"]);
    assert_eq!(copy(&"é".repeat(40)), format!("{} 2", "é".repeat(38)));
}

#[test]
fn deleted_levels_of_one_name_all_come_back_as_they_were() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::at(home.path());
    let path = folders.levels().join("My maze.nsnake");
    for text in ["first", "second"] {
        files::write(&path, text.as_bytes()).unwrap();
        SavedLevel::delete(&path, &folders).unwrap();
    }
    assert!(SavedLevel::list(&folders).is_empty());
    let back = SavedLevel::list_deleted(&folders).into_iter();
    let back = back.map(|deleted| SavedLevel::move_into(&deleted, &folders.levels()).unwrap());
    let mut texts = Vec::from_iter(back.map(|path| fs::read_to_string(path).unwrap()));
    texts.sort();
    assert_eq!(texts, ["first", "second"]);
    assert!(path.exists() && SavedLevel::list_deleted(&folders).is_empty());
}

#[test]
fn a_file_is_known_by_its_whole_path_however_it_was_named() {
    let relative = Path::new("assets/mazes/box.level");
    let whole = Path::new(env!("CARGO_MANIFEST_DIR")).join(relative);
    assert_eq!(SavedLevel::open(relative).unwrap().path, whole);
}

#[test]
fn in_a_home_with_a_relative_path_a_level_is_saved_over_itself() {
    let home = tempfile::tempdir_in(".").unwrap();
    let folders = Folders::at(home.path().file_name().unwrap());
    let first = SavedLevel::save(&named("Pond"), None, &folders).unwrap();
    let second = SavedLevel::save(&named("Pond"), Some(&first), &folders).unwrap();
    assert_eq!(SavedLevel::list(&folders), [second.path]);
}
