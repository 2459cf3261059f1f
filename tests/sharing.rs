//! Codes and captions, through the real `copperhead-cli`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use copperhead::{FileKind, levels::LevelFile, replay::Replay};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// The exit status, stdout and stderr.
fn run(command: &str, file: &Path) -> (Option<i32>, String, String) {
    let mut cli = Command::new(env!("CARGO_BIN_EXE_copperhead-cli"));
    let output = cli.arg(command).arg(file).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code(), out, errors)
}

fn code_of(file: &Path) -> String {
    let (status, out, errors) = run("share", file);
    assert_eq!((status, &*errors, out.lines().count()), (Some(0), "", 1));
    out.trim_end().to_owned()
}

/// These were made with the first version of the format, and are never made anew.
#[test]
fn released_codes_still_open() {
    for name in ["golden/daily-2026-12-28", "golden/warp-random-feast-flip", "codes-1/named"] {
        let code = Path::new(name).with_extension("txt");
        let code = fixture("codes-1").join(code.file_name().unwrap());
        let original = Replay::load(fixture(&format!("{name}.replay"))).unwrap();
        assert_eq!(Replay::load(code).unwrap(), original);
    }
    for name in ["pieces.level", "warps.gnl"] {
        let original = fixture("codes-1").join(name);
        let level = LevelFile::load(original.with_extension("txt")).unwrap();
        assert_eq!(level, LevelFile::load(original).unwrap());
    }
}

#[test]
fn a_file_with_a_code_reads_as_the_original_however_it_was_saved() {
    let home = tempfile::tempdir().unwrap();
    let cases = [
        ("replay", "codes-1/named.replay", FileKind::Replay),
        ("level", "codes-1/pieces.level", FileKind::Level),
    ];
    for (command, original, kind) in cases {
        let (code, expected) = (code_of(&fixture(original)), run(command, &fixture(original)));
        let mail = format!("Zoë wrote:\r\n> ...\r\n> {}\r\n> {}Bye\r\n", &code[..70], &code[70..]);
        let files = [
            code.clone().into_bytes(),
            format!("\u{feff}{mail}").into_bytes(),
            format!("\u{feff}{mail}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            mail.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            mail.chars().map(|letter| letter as u8).collect(),
            (mail + &"and so on\n".repeat(110_000)).into_bytes(),
        ];
        for (file, name) in files.iter().zip(["a.txt", "a.replay", "a.level"].iter().cycle()) {
            let path = home.path().join(name);
            fs::write(&path, file).unwrap();
            assert_eq!(run(command, &path), expected);
            assert_eq!((FileKind::of(&path), code_of(&path)), (kind, code.clone()));
        }
    }
}

#[test]
fn a_level_that_quotes_a_code_is_still_itself() {
    let home = tempfile::tempdir().unwrap();
    let (path, code) = (home.path().join("a.level"), code_of(&fixture("codes-1/pieces.level")));
    fs::write(&path, format!("; after {code}\nname: Mine\n.>..")).unwrap();
    assert_eq!(LevelFile::load(&path).unwrap().name(), "Mine");
    fs::write(&path, format!("; after {code}\nname: Mine\n.>#.")).unwrap();
    assert!(LevelFile::load(&path).unwrap_err().to_string().contains("faces a wall"));
    fs::write(&path, format!("name: Mine\nhint: {}\n\n  .>..", &code[..60])).unwrap();
    assert_eq!(LevelFile::load(&path).unwrap().name(), "Mine");
}

#[test]
fn a_message_that_looks_like_a_file_does_not_hide_its_code() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("message.txt");
    let level = fixture("codes-1/pieces.level");
    fs::write(&path, format!(";) try this {}", code_of(&level))).unwrap();
    assert_eq!(LevelFile::load(&path), LevelFile::load(level));
    let game = fixture("codes-1/named.replay");
    fs::write(&path, format!("Copperhead replay 2026\n{}", code_of(&game))).unwrap();
    assert_eq!(Replay::load(&path).unwrap(), Replay::load(game).unwrap());
}

#[test]
fn a_bad_file_exits_1_and_names_the_cause() {
    let home = tempfile::tempdir().unwrap();
    let (game, level) = (fixture("codes-1/named.txt"), fixture("codes-1/pieces.txt"));
    let cut = home.path().join("cut.txt");
    fs::write(&cut, &code_of(&game)[..80]).unwrap();
    let cases = [
        ("replay", &cut, "cut short"),
        ("level", &cut, "cut short"),
        ("share", &cut, "cut short"),
        ("replay", &level, "it is a level"),
        ("level", &game, "it is a replay"),
        ("share", &home.path().join("missing"), "missing"),
    ];
    for (command, file, cause) in cases {
        let (status, out, errors) = run(command, file);
        assert_eq!((status, &*out), (Some(1), ""));
        assert!(errors.contains(cause), "{errors}");
    }
    assert_eq!(run("share", Path::new("--json")).0, Some(2));
}
