//! A private X server, with the real game on it.

use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);

/// Ends the process when the test does, pass or fail.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    /// The screen is the size of the game's window, so the two share coordinates.
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-screen",
                "0",
                "1000x720x24",
                "-fbdir",
            ])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is needed: scripts/test installs it");
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        Self { _server: server, display: format!(":{}", number.unwrap().unwrap()), folder }
    }

    pub fn game(&self) -> Command {
        self.program(env!("CARGO_BIN_EXE_copperhead"))
    }

    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = without_display(program, &self.folder);
        command.env("DISPLAY", &self.display);
        command
    }

    pub fn screen(&self) -> Screen {
        Screen(fs::read(self.folder.path().join("Xvfb_screen0")).unwrap())
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(arguments.split(' ')).env("DISPLAY", &self.display).stdout(Stdio::null());
        assert!(xdotool.status().expect("xdotool is needed: scripts/test installs it").success());
    }

    /// Waits until the screen passes a test.
    pub fn until<T>(&self, what: &str, test: impl Fn(&Screen) -> Option<T>) -> T {
        wait_for(what, || test(&self.screen()))
    }
}

pub fn game_without_display(home: &TempDir) -> Command {
    without_display(env!("CARGO_BIN_EXE_copperhead"), home)
}

fn without_display(program: impl AsRef<OsStr>, home: &TempDir) -> Command {
    let mut game = Command::new(program);
    game.env("COPPERHEAD_HOME", home.path()).env("XDG_RUNTIME_DIR", home.path());
    game.env("WINIT_X11_SCALE_FACTOR", "1");
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        game.env_remove(name);
    }
    game
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "never saw {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A dump in X's XWD format: a header, a colour map, then four bytes a pixel.
#[derive(PartialEq)]
pub struct Screen(Vec<u8>);

/// The box around some pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Screen {
    /// Where the pixels near this colour are, left of the side panel.
    pub fn find(&self, colour: u32) -> Option<Patch> {
        let field =
            |at: usize| u32::from_be_bytes(self.0[4 * at..][..4].try_into().unwrap()) as usize;
        let (header, row_bytes, map_entries) = (field(0), field(12), field(19));
        let wanted = colour.to_le_bytes();
        let mut patch: Option<Patch> = None;
        for (y, row) in self.0[header + 12 * map_entries..].chunks(row_bytes).enumerate() {
            for (x, pixel) in row.chunks(4).take(770).enumerate() {
                if (0..3).all(|channel| pixel[channel].abs_diff(wanted[channel]) <= 1) {
                    let old = patch.unwrap_or(Patch { left: x, top: y, right: x, bottom: y });
                    patch = Some(Patch {
                        left: old.left.min(x),
                        right: old.right.max(x),
                        bottom: y,
                        ..old
                    });
                }
            }
        }
        patch
    }
}
