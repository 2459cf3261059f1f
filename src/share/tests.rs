use std::{fs, ops::ControlFlow, path::PathBuf};

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use super::*;
use crate::{
    levels::{self, Format},
    replay::{GameKind, Recorder},
    rules::{Cell, Direction, Mode, Setup},
};

const WARPS: &str = include_str!("../../tests/fixtures/codes-1/warps.gnl");
const PIECES: &str = include_str!("../../tests/fixtures/codes-1/pieces.level");

fn fixtures(folder: &str) -> Vec<PathBuf> {
    let folder = format!("{}/tests/fixtures/{folder}", env!("CARGO_MANIFEST_DIR"));
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn level(text: &str, format: Format) -> LevelFile {
    LevelFile::parse(text.as_bytes(), format).unwrap()
}

fn game() -> Shared {
    Shared::Game(
        Replay::from_bytes(include_bytes!("../../tests/fixtures/mid-game.replay")).unwrap(),
    )
}

fn through_a_code(shared: &Shared) -> Result<Shared, CodeError> {
    let code = shared.to_code()?;
    assert!(code.chars().all(|letter| letter.is_ascii_alphanumeric()), "{code}");
    Shared::find_in(&code)
}

/// A classic game in which the snake goes any safe way at random, if it lives for 500 steps.
fn restless_game(seed: u64) -> Option<Replay> {
    let mut game = Recorder::new(Setup::new(Mode::Classic.rules(), seed)).unwrap();
    for step in 0..500 {
        let (view, snake) = (game.view(), game.view().snake());
        let is_safe = |&way: &Direction| {
            let cell = snake.head().toward(way);
            view.rules().size.contains(cell) && snake.cells().all(|it| it != cell)
        };
        let ways = Vec::from_iter(Direction::ALL.into_iter().filter(is_safe));
        let roll = crc32fast::hash(format!("{seed} {step}").as_bytes()) as usize >> 8;
        game.step(&[ways[roll.checked_rem(ways.len())?]]);
    }
    Some(game.finish())
}

#[test]
fn a_classic_game_of_500_steps_takes_under_400_characters() {
    let games = Vec::from_iter((0..).filter_map(|it| restless_game(u64::MAX / 7 * 6 + it)).take(5));
    for mut replay in games {
        let moves = Vec::from_iter(replay.moves(0));
        assert!(moves.windows(2).filter(|pair| pair[0] != pair[1]).count() > 250);
        replay.header.kind = GameKind::Ranked;
        replay.header.date = Some("2031-10-28T19:47:56.805512397Z".parse().unwrap());
        for player in ["Ann", "Александра Южная", "春眠不覺曉處處聞啼鳥夜來風雨聲花"]
        {
            replay.header.player = player.into();
            let shared = Shared::Game(replay.clone());
            let length = shared.to_code().unwrap().len();
            assert!(length < 400, "{player}: {length}");
            assert_eq!(through_a_code(&shared), Ok(shared));
        }
    }
}

#[test]
fn every_stored_game_and_shipped_level_comes_back_whole() {
    let files = ["golden", "replays", "campaign"].into_iter().flat_map(fixtures);
    let games = files.filter(|path| path.extension().unwrap() == "replay");
    let games = games.map(|path| Shared::Game(Replay::load(path).unwrap()));
    let levels = levels::campaign().iter().chain(levels::mazes()).cloned().map(Shared::Level);
    for shared in games.chain(levels) {
        assert_eq!(through_a_code(&shared), Ok(shared));
    }
}

#[test]
fn a_level_keeps_all_it_has_from_any_format() {
    let nsnake = "name=Yard\nauthor=Al\nstart\n#####\n# @  \n#####\nend";
    let cases = [
        (level(PIECES, Format::Own), true),
        (level(nsnake, Format::Nsnake), true),
        (level("bbbb\n.p..\n....", Format::Nibbles), true),
        (level(WARPS, Format::Nibbles), false),
    ];
    for (level, fits_our_format) in cases {
        let kept = level.to_sheet().map(|it| self::level(&it.to_string(), Format::Own));
        assert_eq!(kept.as_ref(), fits_our_format.then_some(&level));
        assert_eq!(through_a_code(&Shared::Level(level.clone())), Ok(Shared::Level(level)));
    }
}

#[test]
fn a_level_that_would_change_is_refused() {
    let mut level = level(PIECES, Format::Own);
    level.rules.speed_up = 9;
    assert_eq!(Shared::Level(level).to_code(), Err(CodeError::UnwritableLevel));
}

#[test]
fn a_code_survives_a_chat() {
    let code = game().to_code().unwrap();
    let wrapped = |width, gap| {
        Vec::from_iter(code.as_bytes().chunks(width).map(String::from_utf8_lossy)).join(gap)
    };
    let texts = [
        format!("beat this{code}if you can"),
        format!("Codes start with CPRHD, like `{code}`."),
        format!("**{code}**🐍"),
        format!("> > {}\r\n\r\nThanks", wrapped(60, "\r\n> > ")),
        format!("{}… sorry, here it is whole: {code}", &code[..50]),
        wrapped(3, "\u{200b}"),
        wrapped(7, "\u{ad}\n"),
        wrapped(40, "-\n"),
        wrapped(72, "=\r\n"),
        wrapped(72, "<br>\n&gt;&nbsp;"),
        wrapped(1, " "),
    ];
    for text in texts {
        assert_eq!(Shared::find_in(&text), Ok(game()), "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let code = game().to_code().unwrap();
    let holding = |kind, bytes: &[u8]| Code { kind, bytes: bytes.into() }.to_text().unwrap();
    let Shared::Game(replay) = game() else { unreachable!() };
    let with_header = |from: &str, to: &str| {
        let bytes = replay.to_code().bytes;
        let (header, rest) = bytes.split_at(bytes.iter().position(|&it| it == b'\n').unwrap());
        let header = str::from_utf8(header).unwrap().replace(from, to);
        holding(CodeKind::Game, &[header.as_bytes(), rest].concat())
    };
    let cases = [
        ("Copperhead 2 is out".to_owned(), "no Copperhead code"),
        (code[..code.len() - 1].to_owned(), "cut short"),
        (format!("{}{} and more", &code[..30], &code[31..]), "damaged"),
        (code.to_lowercase() + &"a".repeat(9999), "damaged"),
        (code.replacen('1', "2", 1), "(code format 2), so update the game"),
        (with_header("\"solid\"", "\"round\""), "update the game"),
        (with_header("\"width\":17", "\"width\":60000"), "each side must be"),
        (with_header("\"width\":17", "\"width\":0"), "not a game or a level"),
        (with_header("\"steps\":352", "\"steps\":18446744073709551615"), "not a game or a level"),
        (holding(CodeKind::Level, b"version: 99\n>."), "update the game"),
        (holding(CodeKind::Level, b"version: 1\n>#"), "faces a wall"),
        (holding(CodeKind::Level, b">.\0[{\"cell\":\"9,9\",\"to\":null,\"mark\":0}]"), "off the"),
    ];
    for (text, cause) in cases {
        let error = Shared::find_in(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_come_back_from_within_any_text(
        bytes in vec(any::<u8>(), 0..300),
        around in any::<[String; 2]>(),
    ) {
        let code = Code { kind: CodeKind::Level, bytes };
        prop_assert_eq!(Code::find_in(&around.join(&code.to_text()?)), Ok(code));
    }

    #[test]
    fn any_game_comes_back(
        seed in any::<u64>(),
        walls in vec(0..17, 0..4),
        ways in vec(0..4_usize, 0..30),
    ) {
        let mut setup = Setup::new(Mode::Classic.rules(), seed);
        // Not in reading order, if there are two or more.
        setup.level.walls = (0..4).rev().zip(walls).map(|(row, at)| Cell::new(row, at)).collect();
        let mut game = Recorder::new(setup)?;
        ways.into_iter().for_each(|way| game.step(&[Direction::ALL[way]]));
        let shared = Shared::Game(game.finish());
        prop_assert_eq!(through_a_code(&shared), Ok(shared));
    }

    #[test]
    fn a_changed_code_is_refused_or_still_the_same(
        at in any::<Index>(),
        lost in 0..3_usize,
        put in "[0-9A-Za-z é]{0,2}",
    ) {
        let mut code = game().to_code()?;
        let at = at.index(code.len());
        code.replace_range(at..code.len().min(at + lost), &put);
        prop_assert!(Shared::find_in(&code).ok().is_none_or(|found| found == game()));
    }

    #[test]
    fn whatever_is_accepted_under_a_true_checksum_can_be_played(
        which in 0..3_usize,
        changes in vec((any::<Index>(), prop_oneof![any::<u8>(), b'0'..=b'9']), 1..3),
    ) {
        let mut code = match (which, game()) {
            (0, Shared::Game(replay)) => replay.to_code(),
            (1, _) => level(PIECES, Format::Own).to_code()?,
            _ => level(WARPS, Format::Nibbles).to_code()?,
        };
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut code.bytes) = byte);
        match Shared::find_in(&code.to_text()?) {
            Ok(Shared::Game(replay)) => {
                let checked = replay.check(|_| ControlFlow::Continue(()));
                let is_played = matches!(checked, Ok(()) | Err(ReplayError::Diverged { .. }));
                prop_assert!(is_played);
            }
            Ok(Shared::Level(level)) => prop_assert!(Recorder::new(level.setup(1)).is_ok()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
