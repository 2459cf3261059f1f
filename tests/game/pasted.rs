//! Replays that have been through mail and chats.

use copperhead::replay::Replay;

use crate::{
    helpers::{level, to_the_end},
    players::recorded,
    replays::with_header,
};

/// Its header has spaces in all the places that can have one.
fn sample(player: &str) -> String {
    let setup = level(
        "name: Down the \"long\" lane\ntwists: feast:5 dark\n\n.>.......\n.....#...\n.........\n.........",
    );
    let file = String::from_utf8(recorded(setup, 400).to_bytes()).unwrap();
    with_header(&file, |header| {
        header.replace("\"occasion\"", &format!("\"player\":\"{player}\",\"occasion\""))
    })
}

fn wrapped(text: &str, width: usize) -> String {
    let lines = text.lines().map(|line| Vec::from_iter(line.chars()));
    lines
        .flat_map(|line| Vec::from_iter(line.chunks(width).map(|it| String::from_iter(it) + "\n")))
        .collect()
}

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

#[test]
fn a_replay_survives_mail_and_chats() {
    let file = sample("Зоя and {me}");
    let replay = Replay::from_bytes(file.as_bytes()).unwrap();
    replay.check(to_the_end).unwrap();
    let mut variants = vec![
        prefixed(&file, "> "),
        prefixed(&wrapped(&file, 60), "> >"),
        prefixed(&file, "    "),
        format!("Here is my Copperhead replay 2 of 3, beat it:\n\n{file}\nCheers, {{me}}"),
        format!("```text\n{file}```"),
        format!("look: `{}`!", file.replace('\n', " ")),
        file.replace('\n', ""),
        file.replace(' ', "\n"),
        file.replace('\n', "\n\n"),
        file.replacen('c', "C", 1).replace("crc", "Crc"),
        wrapped(&file.replace('\n', " ").replace('З', "=D0=97"), 75).replace('\n', "=\r\n"),
        file.replace('"', "&quot;").replace('\n', "<br>\n"),
        file.replace('"', "”"),
    ];
    variants.extend((20..90).map(|width| wrapped(&file, width)));
    for variant in variants {
        let read = Replay::from_bytes(variant.as_bytes()).map_err(|error| error.to_string());
        assert_eq!(read.as_ref(), Ok(&replay), "{variant}");
    }
}

#[test]
fn a_name_is_not_taken_for_the_marks_around_it() {
    let quoted = prefixed(&sample("> “me” |"), "> ");
    assert_eq!(Replay::from_bytes(quoted.as_bytes()).unwrap().player(), "> “me” |");
}

#[test]
fn a_newer_releases_key_is_written_back() {
    let file = with_header(&sample(""), |header| header.replacen('{', "{\"medal\":\"gold\",", 1));
    let written = Replay::from_bytes(file.as_bytes()).unwrap().to_bytes();
    assert!(String::from_utf8(written).unwrap().contains("\"medal\":\"gold\""));
}
