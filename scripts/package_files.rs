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
mod notices;
#[path = "../src/bin/copperhead-cli/progress.rs"]
mod progress;
#[path = "../src/bin/copperhead-cli/replay.rs"]
mod replay;
#[path = "../src/bin/copperhead-cli/scores.rs"]
mod scores;
#[path = "../src/bin/copperhead-cli/share.rs"]
mod share;
#[path = "../src/bin/copperhead-cli/solve.rs"]
mod solve;
#[path = "../src/bin/copperhead-cli/threads.rs"]
mod threads;
#[path = "../src/bin/copperhead-cli/versus.rs"]
mod versus;

use std::{
    env,
    error::Error,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::CommandFactory;
use clap_complete::Shell;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each one's folder, name and template.
const DESKTOP_FILES: [(&str, &str, &str); 3] = [
    ("applications", "copperhead.desktop", include_str!("../assets/package/copperhead.desktop")),
    ("mime/packages", "copperhead.xml", include_str!("../assets/package/mime.xml")),
    (
        "metainfo",
        "org.copperhead_game.copperhead.metainfo.xml",
        include_str!("../assets/package/metainfo.xml"),
    ),
];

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
    for (place, file, template) in DESKTOP_FILES {
        fs::write(folder(place)?.join(file), copperhead::translate_template(template))?;
    }
    Ok(fs::write(folder("doc/copperhead")?.join("third-party-notices.txt"), notices::text()?)?)
}
