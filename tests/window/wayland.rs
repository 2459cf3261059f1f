//! The real game under a headless sway, with keys from a virtual keyboard.

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Stdio,
};

use copperhead::{Direction, replay::Replay};
use tempfile::TempDir;

use crate::desktop::{Running, wait_for, without_display};

const NOBODY: u32 = 65534;
/// Linux's numbers for the places of these keys.
const W: usize = 17;
const D: usize = 32;

/// wtype makes up a layout, in which keys have their places in the order that it hears of them. So it
/// first lets go of keys that are not down, until W and D each come to their own place.
fn layout() -> impl Iterator<Item = String> {
    let key = |place| match place {
        W => "w".into(),
        D => "d".into(),
        _ => format!("F{place}"),
    };
    (1..=D).flat_map(move |place| ["-p".into(), key(place)])
}

fn first_file(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Option<PathBuf> {
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    entries.find(|it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path())
}

#[test]
#[ignore = "needs sway and wtype, so scripts/test runs it"]
fn on_wayland_a_game_is_steered_by_real_keys_and_saved() {
    let home = TempDir::new().unwrap();
    let (config, level) = (home.path().join("sway.conf"), home.path().join("corner.level"));
    fs::write(&config, "xwayland disable").unwrap();
    fs::write(&level, "version: 2\nspeed: 1\n.....\n...*.\n.>...\n.....\n.....").unwrap();

    let mut sway = without_display("sway", &home);
    sway.env("WLR_BACKENDS", "headless").env("WLR_RENDERER", "pixman");
    sway.arg("--config").arg(config).stderr(Stdio::null());
    // It will not run as root, which a container's user often is.
    if fs::metadata(home.path()).unwrap().uid() == 0 {
        chown(home.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let _sway = Running(sway.spawn().expect("sway is needed: scripts/test installs it"));
    let socket = |start: &str| {
        let is_socket = |name: &str| name.starts_with(start) && !name.ends_with(".lock");
        wait_for("sway", || first_file(home.path(), is_socket))
    };
    let program = |name| {
        let mut program = without_display(name, &home);
        program.env("WAYLAND_DISPLAY", socket("wayland-")).env("SWAYSOCK", socket("sway-ipc"));
        program
    };

    let mut game = program(env!("CARGO_BIN_EXE_copperhead"));
    let mut game = Running(game.arg("--mute").arg(level).spawn().unwrap());
    let tell = |command| program("swaymsg").arg(command).output().unwrap().status.success();
    wait_for("the window", || tell("[title=Copperhead] focus").then_some(()));
    // The keyboard, and with it the focus, lasts only as long as wtype does.
    let mut keys = program("wtype");
    keys.args(["-s", "1500"]).args(layout()).args(["-k", "w", "-k", "d", "-s", "60000"]);
    let _keys = Running(keys.spawn().expect("wtype is needed: scripts/test installs it"));

    let is_replay = |name: &str| name.ends_with(".replay");
    let saved = wait_for("a replay", || first_file(&home.path().join("replays"), is_replay));
    let replay = Replay::load(saved).unwrap();
    use Direction::{Right, Up};
    assert_eq!(Vec::from_iter(replay.moves(0)), [Up, Right, Right, Right, Right]);
    assert!(tell("[title=Copperhead] kill"));
    assert!(wait_for("the game quit", || game.0.try_wait().unwrap()).success());
}
