//! Replay files: old ones, odd ones and broken ones.

use std::{fs, ops::ControlFlow};

use copperhead::{
    replay::{Recorder, Replay, ReplayError, Summary},
    rules::{Mode, Setup},
};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{
    helpers::{fixture, seeded, to_the_end},
    players::recorded,
};

pub fn sample() -> String {
    String::from_utf8(recorded(Setup::new(Mode::Arcade.rules(), 2), 300).to_bytes()).unwrap()
}

/// As a forger would, who can work out a checksum.
pub fn with_header(file: &str, change: impl Fn(&str) -> String) -> String {
    let mut lines: Vec<String> = file.lines().map(String::from).collect();
    lines[1] = change(&lines[1]);
    lines.pop();
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    let moves =
        lines[2..].concat().chars().map(|it| alphabet.find(it).unwrap() as u8).collect::<Vec<_>>();
    let checksum = crc32fast::hash(&[lines[1].as_bytes(), &moves].concat());
    format!("{}\ncrc32 {checksum:08x}\n", lines.join("\n"))
}

fn refusal(file: &str) -> String {
    let checked = Replay::from_bytes(file.as_bytes()).and_then(|replay| replay.check(to_the_end));
    checked.unwrap_err().to_string()
}

#[test]
fn every_recorded_game_still_ends_the_same_way() {
    let files: Vec<_> =
        fs::read_dir(fixture("replays")).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(files.len() >= 5);
    for file in files {
        let checked = Replay::load(&file).and_then(|replay| replay.check(to_the_end));
        assert!(checked.is_ok(), "{}: {checked:?}", file.display());
    }
}

#[test]
fn a_replay_reads_the_same_however_it_was_passed_on() {
    let file = sample();
    let replay = Replay::from_bytes(file.as_bytes()).unwrap();
    let utf16 = "\u{feff}".encode_utf16().chain(file.encode_utf16()).flat_map(u16::to_le_bytes);
    let variants = [
        file.replace('\n', " \r\n").into_bytes(),
        format!("\n{}", file.trim()).into_bytes(),
        utf16.collect(),
    ];
    for variant in variants {
        assert_eq!(Replay::from_bytes(&variant).unwrap(), replay);
    }
}

#[test]
fn each_kind_of_bad_replay_is_refused_with_its_cause() {
    let file = sample();
    let edit = |from: &'static str, to: &'static str| {
        with_header(&file, |header| header.replace(from, to))
    };
    let cases = [
        (String::new(), "not a Copperhead replay"),
        (file.replace("replay 1", "replay 2"), "newer"),
        (file[..100].to_owned(), "cut short"),
        (file[..file.len() - 30].to_owned(), "cut short"),
        (file.replace("\"seed\":2", "\"seed\":3"), "checksum"),
        (edit("\"width\":25", "\"width\":9000"), "from 1 to 128"),
        (edit("\"steps\":300", "\"steps\":1000000000"), "limit is 100,000,000"),
        (edit("\"steps\":300", "\"steps\":900"), "count of steps"),
        (edit("\"seed\":2", "\"seed\":2,\"revision\":99"), "newer"),
        (edit("\"seed\":2", "\"seed\":2,\"wind\":3"), "unknown field \"wind\""),
        (edit("\"every\":10", "\"every\":0"), "at least 1"),
        (edit("\"seed\":2", "\"seed\":3"), "but its moves lead to"),
    ];
    for (file, cause) in cases {
        assert!(refusal(&file).contains(cause), "{} lacks {cause:?}", refusal(&file));
    }
}

#[test]
fn a_name_cannot_carry_terminal_codes() {
    let file =
        with_header(&sample(), |header| header.replacen('{', r#"{"player":"A\u001b[2J\nB","#, 1));
    assert_eq!(Replay::from_bytes(file.as_bytes()).unwrap().player(), "A[2JB");
}

#[test]
fn a_check_can_be_cancelled() {
    let replay = Replay::from_bytes(sample().as_bytes()).unwrap();
    assert!(matches!(replay.check(|_| ControlFlow::Break(())), Err(ReplayError::Cancelled)));
}

#[test]
fn a_gif_has_a_frame_for_each_step() {
    let mut setup = Setup::new(Mode::Classic.rules(), 1);
    setup.rules.size = "128x5".parse().unwrap();
    let mut bytes = Vec::new();
    recorded(setup, 4).write_gif(&mut bytes, None, to_the_end).unwrap();
    let frames: Vec<_> =
        gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.iter().map(|frame| frame.delay).collect::<Vec<_>>(), [14, 14, 14, 14, 200]);
    assert!(
        frames.iter().all(|frame| frame.buffer.iter().any(|&ink| Some(ink) != frame.transparent))
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_garbled_file_is_refused_or_unharmed(edits in vec((any::<Index>(), any::<u8>()), 1..4), cut: Option<Index>) {
        let original = fs::read(fixture("replays/pocket-level.replay")).unwrap();
        let mut bytes = original.clone();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        if let Ok(replay) = Replay::from_bytes(&bytes) {
            prop_assert_eq!(replay, Replay::from_bytes(&original).unwrap());
        }
    }

    #[test]
    fn no_number_in_a_header_causes_a_panic_or_forges_a_result(which: Index, number in prop_oneof![0..4_u64, 0..300_u64, Just(65_535), Just(u32::MAX.into()), Just(u64::MAX)]) {
        let file = with_header(&fs::read_to_string(fixture("replays/pocket-level.replay")).unwrap(), |header| {
            let starts: Vec<usize> = header.match_indices(':').map(|(at, _)| at + 1).collect();
            let (before, after) = header.split_at(*which.get(&starts));
            format!("{before}{number}{}", after.trim_start_matches(|it: char| it.is_ascii_digit()))
        });
        // What passes the check must be a true game, that claims no other result.
        let original = Replay::load(fixture("replays/pocket-level.replay")).unwrap();
        if let Some(replay) = Replay::from_bytes(file.as_bytes()).ok().filter(|it| it.check(to_the_end).is_ok()) {
            let mut again = Recorder::new(replay.setup().clone()).unwrap();
            replay.moves(0).for_each(|heading| again.step(&[heading]));
            prop_assert_eq!(&Summary::of(again.view()), original.summary());
            prop_assert_eq!(replay.summary(), original.summary());
        }
    }
}
