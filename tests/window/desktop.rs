//! A private X server, with the real game on it.

use std::{
    ffi::OsStr,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

// From assets/themes/meadow.toml.
pub const HEAD: u32 = 0x3468dc;
pub const APPLE: u32 = 0xcf2a2e;
pub const WALL: u32 = 0x587a3c;
pub const FOCUS: u32 = 0x2c6a36;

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
    manager: Option<Running>,
    server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    /// The screen is the size of the game's window, so the two share coordinates.
    pub fn start() -> Self {
        Self::bare("1000x720")
    }

    fn bare(size: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(
                format!("-displayfd 1 -nolisten tcp -noreset -screen 0 {size}x24 -fbdir")
                    .split(' '),
            )
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is needed: scripts/test installs it");
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        Self { manager: None, server, display: format!(":{}", number.unwrap().unwrap()), folder }
    }

    /// With a window manager, which frames, maximises and focuses windows.
    pub fn managed(size: &str) -> Self {
        let mut desktop = Self::bare(size);
        let manager =
            desktop.program("openbox").stderr(Stdio::null()).stdout(Stdio::null()).spawn();
        desktop.manager =
            Some(Running(manager.expect("openbox is needed: scripts/test installs it")));
        wait_for("the window manager", || {
            desktop.run("wmctrl -d").filter(|it| it.contains("WA: 0,0"))
        });
        desktop
    }

    /// The player's home folder, and the game's.
    pub fn home(&self) -> &Path {
        self.folder.path()
    }

    /// As a log-out does.
    pub fn stop_server(&mut self) {
        self.server.0.kill().unwrap();
    }

    /// What a command prints on this desktop, if it succeeds.
    pub fn run(&self, command: &str) -> Option<String> {
        let mut words = command.split(' ');
        let output = self.program(words.next().unwrap()).args(words).output();
        let output =
            output.unwrap_or_else(|_| panic!("scripts/test installs what this needs: {command}"));
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    /// Starts the game, and gives it the focus.
    pub fn open(&self, game: &mut Command) -> Running {
        let game = Running(game.spawn().unwrap());
        let focus = "xdotool search --onlyvisible --name Copperhead windowfocus --sync";
        wait_for("the window", || self.run(focus));
        game
    }

    pub fn game(&self) -> Command {
        self.program(env!("CARGO_BIN_EXE_copperhead"))
    }

    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = without_display(program, &self.folder);
        command.env("DISPLAY", &self.display);
        command
    }

    /// With no program for dialogs but one that writes its arguments to `dialog` in the home folder.
    pub fn game_with_dialog(&self) -> Command {
        let (bin, mut game) = (self.home().join("bin"), self.game());
        fs::create_dir_all(&bin).unwrap();
        // A script that this process had written could still be open in one of its children.
        let script = "printf '#!/bin/sh\\necho \"$@\" >\"$HOME/dialog\"' >zenity; chmod +x zenity";
        assert!(
            Command::new("sh").args(["-c", script]).current_dir(&bin).status().unwrap().success()
        );
        game.env("PATH", bin);
        game
    }

    pub fn until_dialog_says(&self, words: &str) {
        let dialog = || fs::read_to_string(self.home().join("dialog")).ok();
        wait_for(words, || dialog().filter(|it| it.contains(words)));
    }

    pub fn screen(&self) -> Screen {
        Screen(fs::read(self.folder.path().join("Xvfb_screen0")).unwrap())
    }

    pub fn xdotool(&self, arguments: &str) {
        self.run(&format!("xdotool {arguments}")).expect(arguments);
    }

    /// Waits until the screen passes a test.
    pub fn until<T>(&self, what: &str, test: impl Fn(&Screen) -> Option<T>) -> T {
        wait_for(what, || test(&self.screen()))
    }
}

pub fn game_without_display(home: &TempDir) -> Command {
    without_display(env!("CARGO_BIN_EXE_copperhead"), home)
}

pub fn without_display(program: impl AsRef<OsStr>, home: &TempDir) -> Command {
    let mut game = Command::new(program);
    for name in ["COPPERHEAD_HOME", "HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
        game.env(name, home.path());
    }
    game.env("WINIT_X11_SCALE_FACTOR", "1").env("LANGUAGE", "en");
    for name in
        ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DBUS_SESSION_BUS_ADDRESS", "PULSE_SERVER"]
    {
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

/// In a window of the usual size.
const PANEL_LEFT: usize = 700;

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
        self.find_in(0..PANEL_LEFT, colour)
    }

    pub fn find_in_panel(&self, colour: u32) -> Option<Patch> {
        self.find_in(PANEL_LEFT..usize::MAX, colour)
    }

    fn find_in(&self, columns: std::ops::Range<usize>, colour: u32) -> Option<Patch> {
        let field =
            |at: usize| u32::from_be_bytes(self.0[4 * at..][..4].try_into().unwrap()) as usize;
        let (header, row_bytes, map_entries) = (field(0), field(12), field(19));
        let wanted = colour.to_le_bytes();
        let mut patch: Option<Patch> = None;
        for (y, row) in self.0[header + 12 * map_entries..].chunks(row_bytes).enumerate() {
            for (x, pixel) in row.chunks(4).enumerate().take(columns.end).skip(columns.start) {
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
