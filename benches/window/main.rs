//! What the real window costs, beside an empty Bevy window: `scripts/bench`
//!
//! It needs Linux, Xvfb, xdotool and PulseAudio. This program runs itself for each case, in a role.

#[path = "../common/mod.rs"]
mod common;
#[path = "../../tests/window/desktop.rs"]
#[allow(dead_code)]
mod desktop;
mod games;
mod roles;
mod sound;
#[path = "../../tests/window/sound_server.rs"]
#[allow(dead_code)]
mod sound_server;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use common::{median, ratios, spread};
use desktop::{Desktop, Running};

const ROLE: &str = "COPPERHEAD_BENCH_ROLE";
const GIVE_FOCUS: &str = "search --sync --name Copperhead windowfocus --sync";
/// Each case takes turns with its baseline this often, since the machine's own pace drifts.
const ROUNDS: usize = 7;

fn main() {
    if let Ok(role) = env::var(ROLE) {
        return roles::play(&role);
    }
    let desktop = Desktop::start();
    let wanted = |part: &str| {
        env::args().skip(1).all(|it| it == "--bench") || env::args().any(|it| it == part)
    };
    let parts: [(&str, fn(&Desktop)); 8] = [
        ("start", start_up),
        ("frames", frame_rates),
        ("latency", latency),
        ("idle", idling),
        ("sound", sound::measure),
        ("soak", soak),
        ("resize", resizing),
        ("nibbles", nibbles),
    ];
    parts.into_iter().filter(|(name, _)| wanted(name)).for_each(|(_, measure)| measure(&desktop));
}

/// Starts a role, and gives the figures that it prints, one to a line.
fn launch(
    desktop: &Desktop,
    role: &str,
    home: &Path,
) -> (Running, impl Iterator<Item = f64> + use<>) {
    let mut command = desktop.program(env::current_exe().unwrap());
    command
        .env(ROLE, role)
        // Bevy would also start OpenGL for the baseline, which the game does not.
        .env("WGPU_BACKEND", "vulkan")
        .env("COPPERHEAD_HOME", home)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = Running(command.spawn().unwrap());
    let lines = BufReader::new(child.0.stdout.take().unwrap()).lines();
    (child, lines.map(|line| line.unwrap().parse().unwrap()))
}

/// Seconds from starting a program until the screen changes.
fn to_first_pixel<T>(desktop: &Desktop, start_it: impl FnOnce() -> T) -> (f64, T) {
    sleep(Duration::from_millis(300));
    let (blank, start) = (desktop.screen(), Instant::now());
    let started = start_it();
    while desktop.screen() == blank {
        sleep(Duration::from_millis(5));
    }
    (start.elapsed().as_secs_f64(), started)
}

fn start_up(desktop: &Desktop) {
    let (fresh, veteran) = (tempfile::tempdir().unwrap(), games::ten_thousand_played());
    let cases = [("empty", fresh.path()), ("home", fresh.path()), ("home", &veteran)];
    let (mut times, mut sizes) = ([const { Vec::new() }; 3], [const { Vec::new() }; 3]);
    for _ in 0..25 {
        for (case, (role, home)) in cases.into_iter().enumerate() {
            let (time, (_child, mut figures)) =
                to_first_pixel(desktop, || launch(desktop, role, home));
            times[case].push(time);
            sizes[case].push(figures.next().unwrap());
        }
    }
    let ([empty, home, veteran], [least, size, _]) =
        (times.map(|it| median(&it)), sizes.map(|it| median(&it)));
    println!("first frame: empty {empty:.2} s, home {home:.2} s, {:.2}x", home / empty);
    println!("first frame after 10,000 games: {:.2}x an empty profile", veteran / home);
    println!("memory: empty {least:.0} MB, home {size:.0} MB, {:.2}x", size / least);
}

fn frame_rate(desktop: &Desktop, role: &str) -> f64 {
    let home = tempfile::tempdir().unwrap();
    games::replay_for(role);
    let (_child, mut figures) = launch(desktop, role, home.path());
    figures.next();
    // Without the focus, the game holds itself to 60 frames a second.
    if role != "empty" {
        desktop.xdotool(GIVE_FOCUS);
    }
    figures.next().unwrap()
}

fn frame_rates(desktop: &Desktop) {
    let roles = ["empty", "full-30x30", "long-128x128", "eight-experts"];
    let rounds = [(); ROUNDS].map(|()| roles.map(|role| frame_rate(desktop, role)));
    let rates = |case: usize| rounds.map(|round| round[case]);
    for (case, role) in roles.iter().enumerate() {
        let (rate, ratio) = (spread(&rates(case), 0), spread(&ratios(&rates(case), &rates(0)), 2));
        println!("frames a second, {role}: {rate}, {ratio} times the first's");
    }
}

fn latency(desktop: &Desktop) {
    let rounds = (0..ROUNDS).map(|_| (key_to_pixel(desktop), 1e3 / frame_rate(desktop, "empty")));
    let (delays, frames): (Vec<f64>, Vec<f64>) = rounds.unzip();
    let (delay, ratio) = (spread(&delays, 0), spread(&ratios(&delays, &frames), 1));
    println!("key to pixel: {delay} ms, {ratio} frames of the empty window");
}

/// The median of five, in milliseconds.
fn key_to_pixel(desktop: &Desktop) -> f64 {
    let home = tempfile::tempdir().unwrap();
    let (_child, mut figures) = launch(desktop, "home", home.path());
    figures.next();
    desktop.xdotool(&format!("{GIVE_FOCUS} sleep 1"));
    median(&[(); 5].map(|()| {
        desktop.xdotool("key Return sleep 0.7");
        let ready = desktop.screen();
        desktop.xdotool("keydown --delay 0 Up");
        let start = Instant::now();
        while desktop.screen() == ready {
            sleep(Duration::from_millis(1));
        }
        let delay = start.elapsed().as_secs_f64();
        desktop.xdotool("keyup Up sleep 2");
        delay * 1e3
    }))
}

fn cpu_percent(child: &Running) -> f64 {
    let ticks = || -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.0.id())).unwrap();
        stat.rsplit(')')
            .next()
            .unwrap()
            .split(' ')
            .skip(12)
            .take(2)
            .map(|it| it.parse::<f64>().unwrap())
            .sum()
    };
    let before = ticks();
    sleep(Duration::from_secs(5));
    // Linux counts a hundred ticks a second.
    (ticks() - before) / 5.0
}

fn idling(desktop: &Desktop) {
    let home = tempfile::tempdir().unwrap();
    let (child, mut figures) = launch(desktop, "home", home.path());
    figures.next();
    desktop.xdotool(GIVE_FOCUS);
    let screens = [
        ("home, while it plays", "key x sleep 1"),
        ("home, once it has settled", "sleep 10"),
        ("games, the same", "key Down Return sleep 16"),
        ("ready", "key Return sleep 1"),
        ("paused", "key Up p sleep 1"),
        ("results", "key p sleep 6"),
    ];
    for (screen, keys) in screens {
        desktop.xdotool(keys);
        println!("idle on {screen}: {:.1}% of a core", cpu_percent(&child));
    }
}

fn soak(desktop: &Desktop) {
    let home = tempfile::tempdir().unwrap();
    let (_child, figures) = launch(desktop, "soak", home.path());
    let figures: Vec<f64> = figures.skip(1).take(5).collect();
    let [entities, size, entities_after, size_after, hours] = figures[..] else {
        panic!("{figures:?}")
    };
    println!(
        "1,000 restarts and {hours:.1} hours of autopilot: entities {entities} to {entities_after}, memory {size:.0} to {size_after:.0} MB"
    );
}

/// Each size is another, from 640x480 to 1920x1200.
fn resizing(desktop: &Desktop) {
    for (screen, keys) in [("home", "key x"), ("games", "key Down Return")] {
        let home = tempfile::tempdir().unwrap();
        let (child, mut figures) = launch(desktop, "home", home.path());
        figures.next();
        let window = "search --name Copperhead";
        let memory = || {
            desktop.xdotool(&format!("{window} windowsize 1000 720 sleep 2"));
            common::megabytes_of(&child.0.id().to_string(), "VmRSS")
        };
        desktop.xdotool(&format!("{GIVE_FOCUS} {keys}"));
        let before = memory();
        let [half_way, after] = [0..100, 100..200].map(|resizes| {
            for number in resizes {
                let (width, height) = (640 + number * 131 % 1280, 480 + number * 89 % 720);
                desktop.xdotool(&format!("{window} windowsize {width} {height} sleep 0.1"));
            }
            memory()
        });
        println!(
            "memory on {screen}: {before:.0} MB, {half_way:.0} after 100 resizes, {after:.0} after 200, {:.2}x",
            after / before
        );
    }
}

fn nibbles(desktop: &Desktop) {
    let home = tempfile::tempdir().unwrap();
    let mut ours = desktop.program(env!("CARGO_BIN_EXE_copperhead"));
    let mut theirs = desktop.program("/usr/games/gnome-nibbles");
    theirs.env("HOME", home.path()).env("GSETTINGS_BACKEND", "memory").env("NO_AT_BRIDGE", "1");
    let programs: [(&str, &mut Command); 2] =
        [("copperhead", &mut ours), ("gnome-nibbles", &mut theirs)];
    for (name, command) in
        programs.into_iter().filter(|(_, it)| Path::new(it.get_program()).exists())
    {
        let mut start_it =
            || to_first_pixel(desktop, || Running(command.stderr(Stdio::null()).spawn().unwrap()));
        let time = median(&[(); 5].map(|()| start_it().0));
        let (_, child) = start_it();
        sleep(Duration::from_secs(2));
        let size = common::megabytes_of(&child.0.id().to_string(), "VmRSS");
        println!("{name}: first pixel {time:.2} s, {size:.0} MB, idle {:.1}%", cpu_percent(&child));
    }
}
