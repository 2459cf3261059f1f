//! The real `copperhead-cli`.

use std::{
    path::Path,
    process::{Command, Stdio},
};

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
