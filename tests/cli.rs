//! The real `copperhead-cli`.

use std::{
    path::Path,
    process::{Command, Stdio},
};

use copperhead::{
    replay::{Recorder, Replay},
    rules::Setup,
};
use serde_json::Value;

struct Run {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn cli(home: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_copperhead-cli"));
    command.env("COPPERHEAD_HOME", home);
    command
}

fn run_in(home: &Path, arguments: &[&str]) -> Run {
    let output = cli(home).args(arguments).output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code(), out, errors }
}

fn run(arguments: &[&str]) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

#[test]
fn moves_prints_the_score_after_each() {
    let fed = run(&["moves", "--size", "4x3", "--food", "0,2 1,2 1,1", "RRDLL"]);
    assert_eq!((fed.status, &*fed.out, &*fed.errors), (Some(0), "0 1 2 3 3\n", ""));
    assert_eq!(run(&["moves", "--size", "2x2", "--json", "RLU"]).out, "[0,0,-1]\n");
}

#[test]
fn bad_usage_exits_2_and_names_the_cause() {
    let cases: [(&[&str], &str); 4] = [
        (&["moves", "--size", "0x3", "R"], "width is 0"),
        (&["moves", "--size", "big", "R"], "\"big\""),
        (&["moves", "--size", "3x3", "--food", "0,1 x", "R"], "food 2"),
        (&["moves", "--size", "3x3", "RX"], "move 2"),
    ];
    for (arguments, cause) in cases {
        let run = run(arguments);
        assert_eq!((run.status, &*run.out), (Some(2), ""));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let home = tempfile::tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = cli(home.path());
    command.args(["moves", "--size", "2x2", "RL"]).stdout(writer).stderr(Stdio::piped());
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn json(run: Run) -> Value {
    assert_eq!((run.status, &*run.errors), (Some(0), ""));
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn replay_prints_the_result_of_running_it_again() {
    let result = json(run(&["replay", &fixture("replays/full-board.replay"), "--json"]));
    assert_eq!(
        (&result["score"], &result["length"], &result["outcome"]),
        (&98.into(), &100.into(), &"won".into())
    );
    let moves = result["moves"].as_str().unwrap();
    assert!(moves.starts_with("RRRRRRRRDL") && result["steps"] == moves.len());
}

#[test]
fn a_bad_file_exits_1_and_is_named() {
    for file in [fixture("missing.replay"), fixture("replays"), fixture("profile-1/settings.toml")]
    {
        let run = run(&["replay", &file]);
        assert_eq!((run.status, &*run.out), (Some(1), ""));
        assert!(run.errors.contains(&file), "{}", run.errors);
    }
}

#[test]
fn a_gif_never_replaces_its_replay() {
    let home = tempfile::tempdir().unwrap();
    let copy = home.path().join("a.replay");
    std::fs::copy(fixture("replays/classic-flat.replay"), &copy).unwrap();
    let copy = copy.to_str().unwrap();
    assert_eq!(run(&["replay", copy, "--gif", copy]).status, Some(1));
    assert_eq!(run(&["replay", copy]).status, Some(0));
}

#[test]
fn scores_lists_each_game_with_a_replay_that_agrees() {
    assert_eq!(json(run(&["scores", "--json"])), Value::Array(vec![]));
    let games = json(run_in(Path::new(&fixture("profile-1")), &["scores", "--json"]));
    assert_eq!((&games[0]["mode"], &games[1]["mode"]), (&"arcade".into(), &"classic".into()));
    for game in games.as_array().unwrap() {
        let rerun = json(run(&["replay", game["replay"].as_str().unwrap(), "--json"]));
        assert!(["score", "length", "steps"].iter().all(|&key| rerun[key] == game[key]));
    }
}

#[test]
fn autoplay_gives_the_same_games_on_any_number_of_threads() {
    let home = tempfile::tempdir().unwrap();
    let runs = ["1", "3"].map(|threads| {
        let trace = home.path().join(threads);
        let flags = ["--threads", threads, "--trace", trace.to_str().unwrap(), "--json"];
        let report =
            json(run(&[&["autoplay", "--size", "5x4", "--games", "20"], &flags[..]].concat()));
        (
            report["won"].clone(),
            report["mean_steps"].clone(),
            std::fs::read_to_string(trace).unwrap(),
        )
    });
    assert_eq!((&runs[0], &runs[0].0), (&runs[1], &20.into()));

    let game: Value = serde_json::from_str(runs[0].2.lines().last().unwrap()).unwrap();
    let food: Vec<&str> =
        game["food"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let scores = run(&[
        "moves",
        "--size",
        "5x4",
        "--food",
        &food.join(" "),
        game["moves"].as_str().unwrap(),
    ]);
    assert!(scores.out.ends_with(" 19\n"), "{}", scores.out);
}

#[test]
fn autoplay_plays_a_mode_or_a_level_with_twists_and_writes_each_replay() {
    let level = fixture("profile-1/levels/gate.level");
    let cases: [(&[&str], &str); 3] = [
        (
            &["--mode", "pocket", "--size", "6x5", "--twist", "shield", "--twist", "zen"],
            "6x5, length 7, speed 5, wrap, level, bonus every 5, zen shield",
        ),
        (&["--level", &level, "--twist", "crates"], "crates"),
        (&["--size", "4x4"], "4x4, length 1"),
    ];
    for (flags, rules) in cases {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("games");
        let common = [
            "autoplay",
            "--games",
            "2",
            "--seed",
            "7",
            "--json",
            "--replays",
            folder.to_str().unwrap(),
        ];
        let report = json(run(&[&common, flags].concat()));
        let replays =
            [7, 8].map(|seed| Replay::load(folder.join(format!("seed-{seed}.replay"))).unwrap());
        assert!(
            replays[0].setup().rules.to_string().contains(rules),
            "{}",
            replays[0].setup().rules
        );
        let points: u64 = replays.iter().map(|replay| replay.summary().snakes[0].score).sum();
        assert!(points > 0 && report["mean_score"] == points as f64 / 2.0, "{report}");
    }
    let clash = run(&["autoplay", "--twist", "portal", "--twist", "mirror"]);
    assert!(clash.status == Some(2) && clash.errors.contains("cannot be combined"));
    assert_eq!(run(&["autoplay", "--level", "missing.level"]).status, Some(1));
}

#[test]
fn level_describes_a_file_or_says_where_it_is_wrong() {
    let file = fixture("profile-1/levels/gate.level");
    let expected = serde_json::json!({ "name": "Gate", "width": 7, "height": 5, "walls": 4, "starts": 2, "author": "Зоя", "hint": "Use the portal." });
    assert_eq!(json(run(&["level", &file, "--json"])), expected);
    assert!(run(&["level", &file]).out.ends_with("...#..<\n"));

    let wrong = run(&["level", &fixture("profile-1/settings.toml")]);
    assert!(wrong.status == Some(1) && wrong.errors.contains("settings.toml:"), "{}", wrong.errors);
}

#[test]
fn level_shows_the_author_and_the_hint_and_warns_on_stderr() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("nook.txt");
    std::fs::write(&file, "author: Me\nhint: Go round.\n\n  .>.\n  ...").unwrap();
    let text = run(&["level", file.to_str().unwrap()]);
    assert!(text.out.contains("Author: Me\nHint: Go round.\n"), "{}", text.out);
    assert!(
        text.errors.starts_with("warning: ") && text.errors.contains("nook.txt:4:1: the indent")
    );
    let report: Value =
        serde_json::from_str(&run(&["level", file.to_str().unwrap(), "--json"]).out).unwrap();
    assert_eq!((&report["author"], &report["hint"]), (&"Me".into(), &"Go round.".into()));
}

#[test]
fn a_file_of_the_other_kind_is_sent_to_its_command() {
    let (replay, level) = (fixture("campaign/01.replay"), fixture("profile-1/levels/gate.level"));
    assert!(run(&["level", &replay]).errors.contains("it is a replay"));
    assert!(run(&["replay", &level]).errors.contains("it is a level"));
}

#[test]
fn a_gif_that_cannot_be_written_is_refused_before_the_game_is_played() {
    let home = tempfile::tempdir().unwrap();
    // It would fail its check, which comes first if any work does.
    let mut recorder = Recorder::new(Setup::default()).unwrap();
    recorder.step(&[]);
    let file = String::from_utf8(recorder.finish().to_bytes()).unwrap();
    let header = file.lines().nth(1).unwrap().replace("\"score\":0", "\"score\":9");
    let checksum = crc32fast::hash(&[header.as_bytes(), &[1]].concat());
    let path = home.path().join("a.replay");
    std::fs::write(&path, format!("copperhead replay 1\n{header}\nB\ncrc32 {checksum:08x}"))
        .unwrap();

    for (gif, cause) in
        [("missing/a.gif", "cannot write"), (".", "cannot write"), ("a.gif", "moves lead to")]
    {
        let run = run(&[
            "replay",
            path.to_str().unwrap(),
            "--gif",
            home.path().join(gif).to_str().unwrap(),
        ]);
        assert!(run.status == Some(1) && run.errors.contains(cause), "{}", run.errors);
    }
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn no_control_character_of_a_files_name_reaches_the_terminal() {
    let (name, replay) = ("missing\u{1b}[2J/\u{7}", fixture("replays/classic-flat.replay"));
    let commands: [&[&str]; 4] = [
        &["replay", name],
        &["level", name],
        &["replay", &replay, "--gif", name],
        &["autoplay", "--trace", name],
    ];
    for errors in commands.map(|arguments| run(arguments).errors) {
        assert!(
            errors.contains("missing") && !errors.trim_end().contains(char::is_control),
            "{errors:?}"
        );
    }
}

#[test]
fn solve_gives_the_shortest_solution_or_says_why_there_is_none() {
    let puzzle = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles/05-fire-doors.level");
    let found = json(run(&["solve", puzzle, "--json"]));
    assert_eq!(found["steps"], 24);
    assert_eq!(found["moves"], "RRRRDDDDLLUUUULLDDDDLLUU");
    assert!(run(&["solve", puzzle]).out.starts_with("Fire doors\nSteps: 24."));

    let folder = tempfile::tempdir().unwrap();
    let blind = folder.path().join("blind.level");
    std::fs::write(&blind, "version: 3\ngoal: puzzle\n\n..>.*\n...##\n...##\n...##\n@..##")
        .unwrap();
    let maze = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes/box.level");
    let cases: [(&[&str], _, _); 4] = [
        (&["solve", blind.to_str().unwrap()], 1, "it has no solution"),
        (&["solve", puzzle, "--limit", "5"], 1, "limit of 5 positions"),
        (&["solve", maze], 1, "not a puzzle"),
        (&["solve", puzzle, "--limit", "0"], 2, "--limit"),
    ];
    for (arguments, status, cause) in cases {
        let run = run(arguments);
        assert_eq!((run.status, &*run.out), (Some(status), ""));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn versus_plays_the_same_rounds_on_any_number_of_threads() {
    let home = tempfile::tempdir().unwrap();
    let play = |threads| {
        let replays = home.path().to_str().unwrap();
        json(run(&[
            "versus",
            "--seats",
            "easy,normal",
            "--rounds",
            "4",
            "--json",
            "--threads",
            threads,
            "--replays",
            replays,
        ]))
    };
    let report = play("1");
    assert_eq!(report, play("3"));
    let [easy, normal, draws] =
        [&report["wins"][0], &report["wins"][1], &report["draws"]].map(|it| it.as_u64().unwrap());
    assert!(report["rounds"] == 4 && easy + normal + draws == 4 && normal > easy, "{report}");
    assert!(report["median_seconds"].as_f64().unwrap() > 1.0);

    let round = home.path().join("round-4.replay");
    let round = json(run(&["replay", round.to_str().unwrap(), "--json"]));
    assert_eq!(
        (round["snakes"].as_array().unwrap().len(), round["winners"].as_array().unwrap().len()),
        (2, 1)
    );
}

#[test]
fn versus_names_what_it_cannot_play() {
    let maze = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/mazes/box.level");
    let cases: [(&[&str], _, _); 7] = [
        (&["easy"], 2, "2 to 8 snakes"),
        (&["easy,easy,easy,easy,easy,easy,easy,easy,easy"], 2, "2 to 8 snakes"),
        (&["easy,wasd"], 2, "not a skill"),
        (&["easy,easy", "--arena", "moon"], 2, "paddock"),
        (&["easy,easy", "--twist", "mirror"], 2, "mirror"),
        (&["easy,easy", "--level", maze], 2, "Box has 1 start"),
        (&["easy,easy", "--level", "absent.level"], 1, "absent.level"),
    ];
    for (arguments, status, cause) in cases {
        let run = run(&[&["versus", "--seats"], arguments].concat());
        assert_eq!((run.status, &*run.out), (Some(status), ""));
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}
