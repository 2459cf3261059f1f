//! Levels as people type, paste and rename them.

use std::fs;

use copperhead::{
    Cell,
    levels::{Format, LevelFile},
};

use crate::helpers::level_file;

const BOX: &str = "#######\n#.....#\n#.>...#\n#.....#\n#######\n";

fn warnings(level: &LevelFile) -> String {
    level.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}

fn each_row(change: impl Fn(&str) -> String) -> String {
    BOX.lines().map(|row| change(row) + "\n").collect()
}

fn spaced(row: &str) -> String {
    row.chars().flat_map(|cell| [cell, ' ']).collect()
}

#[test]
fn the_board_that_was_meant_is_read_with_a_warning_that_says_how() {
    let cases = [
        (each_row(spaced), "1:2: the spaces between"),
        (each_row(|row| format!("{row}\n")), "2:1: the blank lines"),
        (each_row(|row| format!("    {row}")), "1:1: the indent"),
        (each_row(|row| format!("\t{}\n", spaced(row))), "1:3: the spaces between"),
        (each_row(|row| format!("{row}\n\n")), "2:1: the blank lines"),
        (each_row(|row| spaced(row).replace(' ', "  ")), "1:2: the spaces between"),
        (each_row(|row| format!("> {row}")), "quotation"),
        (each_row(|row| format!(">> {row}")), "quotation"),
        (
            format!("On Monday you wrote:\n{}Thanks!", each_row(|row| format!("> > {row}"))),
            "quotation",
        ),
        (format!("Maze\n====\n{BOX}-- \nMe"), "1:1: this line is skipped"),
        (format!("My first maze\nspeed: 6\n\n{BOX}"), "1:1: this line is skipped"),
        (format!("THE BOX\n{BOX}"), "1:1: this line is skipped"),
        (format!("Hi, try this:\n```\n{BOX}```\n\nHave fun!"), "1:1: this line is skipped"),
    ];
    for (text, cause) in cases {
        let level = level_file(&text);
        assert_eq!(level.picture(), BOX, "{text}");
        assert!(warnings(&level).contains(cause), "{}", warnings(&level));
    }
}

#[test]
fn comments_of_any_kind_need_no_warning() {
    for comment in
        ["# My first maze", "#note: two doors", "### The box ###", "# MAZE", "// mine", "; mine"]
    {
        let level = level_file(&format!("{comment}\nname: Box\n\n{BOX}{comment}"));
        assert_eq!((level.picture(), warnings(&level)), (BOX.into(), String::new()), "{comment}");
    }
}

#[test]
fn what_may_have_been_meant_is_kept_with_a_warning() {
    let cases = [
        (BOX.replacen('\n', "\n\n", 1), "7x6", "2:1: this blank line"),
        (each_row(|row| format!("  {row}")).trim_start().into(), "9x5", "2:1: this row's indent"),
    ];
    for (text, size, cause) in cases {
        let level = level_file(&text);
        assert!(
            level.rules.size.to_string() == size && warnings(&level).starts_with(cause),
            "{text}"
        );
    }
}

#[test]
fn a_row_with_words_on_it_is_never_dropped() {
    assert_eq!(level_file(&each_row(|row| format!("{row} ; all along the side"))).picture(), BOX);
    assert_eq!(level_file("ABC\n.>.\nCBA").picture(), "ABC\n.>.\nCBA\n");
    for row in ["#  exit #", "##exit#", "####### <- the bottom", "...... start here please"] {
        for text in [format!("{BOX}{row}"), format!("{row}\n{BOX}"), format!("{BOX}{row}\n{BOX}")] {
            assert!(LevelFile::parse(text.as_bytes(), Format::Own).is_err(), "{text}");
        }
    }
}

#[test]
fn a_newer_level_is_called_so_whatever_else_it_has() {
    let error = LevelFile::parse(b"version: 4\n>.\nsolution: RRU", Format::Own).unwrap_err();
    assert!(error.cause.contains("newer"), "{error}");
}

#[test]
fn a_level_with_a_version_gives_the_board_as_it_is_drawn() {
    let cases = [
        (each_row(spaced), "13x5"),
        (each_row(|row| format!("{row}\n")), "7x9"),
        (each_row(|row| format!("    {row}")), "11x5"),
        ("ABC\n.>.\nCBA".into(), "3x3"),
    ];
    for (picture, size) in cases {
        let level = level_file(&format!("version: 1\n\n{picture}"));
        assert_eq!((level.rules.size.to_string(), warnings(&level)), (size.into(), String::new()));
    }
}

#[test]
fn a_mistake_is_placed_in_the_file_and_not_in_the_board_that_was_meant() {
    let text = each_row(|row| format!("  {}", spaced(&row.replace(">.", ">#"))));
    let error = LevelFile::parse(text.as_bytes(), Format::Own).unwrap_err().to_string();
    assert!(error.starts_with("3:7: the start faces a wall"), "{error}");
}

#[test]
fn walls_drawn_as_x_are_explained() {
    for wall in ["X", "x", "W", "*"] {
        let error = LevelFile::parse(BOX.replace('#', wall).as_bytes(), Format::Own).unwrap_err();
        assert!(error.cause.contains("wall is #") || error.cause.contains("wall (#)"), "{error}");
    }
    let pair = level_file(".>.X\n...X");
    assert_eq!(
        (pair.setup(0).level.portals.len(), warnings(&pair).trim()),
        (2, "1:4: X is a portal. A wall is #")
    );
}

#[test]
fn a_level_is_known_by_its_contents_whatever_its_name() {
    let home = tempfile::tempdir().unwrap();
    let files = [
        BOX.to_owned(),
        format!("name=Box\nstart\n{}end\n", BOX.replace('>', "@").replace('.', " ")),
        BOX.replace('#', "b").replace('>', "p"),
        BOX.replace('#', "┃").replace('>', "▶"),
    ];
    for text in files {
        for name in ["a.level", "a.nsnake", "a.gnl", "a.nsnake.txt", "a"] {
            fs::write(home.path().join(name), &text).unwrap();
            let picture = LevelFile::load(home.path().join(name)).map(|level| level.picture());
            assert_eq!(picture.as_deref(), Ok(BOX), "{name}: {text}");
        }
    }
}

#[test]
fn an_nsnake_level_with_no_start_begins_where_nsnake_does() {
    let level = LevelFile::parse(b"start\n#####\n#   #\n#####\nend", Format::Nsnake).unwrap();
    assert_eq!(level.starts()[0].cell, Cell::new(1, 1));
}
