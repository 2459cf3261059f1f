//! Writes what a package needs besides the programs: `package-files SHARE_FOLDER`.
//!
//! Man pages and completions come from the programs' own definitions of their flags. With
//! `--icon`, it prints the icon's pixels instead, for `scripts/pictures`.
#![allow(dead_code)]

#[path = "../src/bin/copperhead-cli/autoplay.rs"]
mod autoplay;
#[path = "../src/bin/copperhead-cli/command.rs"]
mod command;
#[path = "../src/bin/copperhead-cli/failure.rs"]
mod failure;
#[path = "../src/bin/copperhead/flags.rs"]
mod flags;
#[path = "../src/bin/copperhead-cli/level.rs"]
mod level;
#[path = "../src/bin/copperhead-cli/moves.rs"]
mod moves;
#[path = "../src/bin/copperhead-cli/progress.rs"]
mod progress;
#[path = "../src/bin/copperhead-cli/replay.rs"]
mod replay;
#[path = "../src/bin/copperhead-cli/scores.rs"]
mod scores;

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process,
};

use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let share = PathBuf::from(env::args().nth(1).ok_or("name the folder to write in")?);
    if share == Path::new("--icon") {
        return Ok(io::stdout().write_all(&copperhead::icon(512))?);
    }
    let folder = |name: &str| fs::create_dir_all(share.join(name)).map(|()| share.join(name));

    for mut program in [flags::Flags::command(), command::Command::command()] {
        let name = program.get_name().to_owned();
        clap_mangen::generate_to(
            program.clone().disable_help_subcommand(true),
            folder("man/man1")?,
        )?;
        let shells = [
            (Shell::Bash, "bash-completion/completions", name.clone()),
            (Shell::Zsh, "zsh/vendor-completions", format!("_{name}")),
            (Shell::Fish, "fish/vendor_completions.d", format!("{name}.fish")),
        ];
        for (shell, place, file) in shells {
            clap_complete::generate(
                shell,
                &mut program,
                &name,
                &mut fs::File::create(folder(place)?.join(file))?,
            );
        }
    }
    Ok(fs::write(folder("doc/copperhead")?.join("third-party-notices.txt"), notices()?)?)
}

fn cargo(arguments: &str) -> Result<String> {
    let output = process::Command::new(env!("CARGO")).args(arguments.split(' ')).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Every crate in the programs with its licence, and then each licence text once.
fn notices() -> Result<String> {
    let used = cargo("tree --locked --edges normal --prefix none")?;
    let metadata: Value = serde_json::from_str(&cargo("metadata --locked --format-version 1")?)?;
    let mut list = String::from(
        "Copperhead includes the Noto Sans font, under the SIL Open Font License, and these crates.\n\n",
    );
    let mut texts: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if field("source").is_empty() || !used.lines().any(|line| line.starts_with(&name)) {
            continue;
        }
        list += &format!("{name}: {} {}\n", field("license"), field("repository"));
        for file in licence_files(&Path::new(field("manifest_path")).with_file_name(""), 2) {
            let text = String::from_utf8_lossy(&fs::read(file)?).trim().to_owned();
            texts.entry(text).or_default().push(name.clone());
        }
    }
    let sections = texts
        .iter()
        .map(|(text, names)| format!("\n{:=<80}\n{}\n\n{text}\n", "", names.join(", ")));
    Ok(list + &sections.collect::<String>())
}

fn licence_files(folder: &Path, depth: u32) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_dir() && depth > 0 {
            files.extend(licence_files(&path, depth - 1));
        } else if path.is_file()
            && ["LICEN", "COPYING", "NOTICE", "OFL"].iter().any(|word| name.starts_with(word))
            && !name.ends_with(".RS")
        {
            files.push(path);
        }
    }
    files
}
