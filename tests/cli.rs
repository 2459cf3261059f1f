//! The real `copperhead-cli`.

use std::{
    path::Path,
    process::{Command, Stdio},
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
fn level_describes_a_file_or_says_where_it_is_wrong() {
    let file = fixture("profile-1/levels/gate.level");
    let expected =
        serde_json::json!({ "name": "Gate", "width": 7, "height": 5, "walls": 4, "starts": 2 });
    assert_eq!(json(run(&["level", &file, "--json"])), expected);
    assert!(run(&["level", &file]).out.ends_with("...#..<\n"));

    let wrong = run(&["level", &fixture("profile-1/settings.toml")]);
    assert!(wrong.status == Some(1) && wrong.errors.contains("settings.toml:"), "{}", wrong.errors);
}
