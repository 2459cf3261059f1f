//! Telling the player something when the game has no window to say it in.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    process,
};

use crate::text::{capitalised, printable};

const TITLE: &str = "Copperhead";

/// Ends the process with a message where the player will see it. That is stderr, and a dialog too
/// unless the game was started from a terminal.
pub fn exit_saying(message: &str, status: i32) -> ! {
    alert(message);
    process::exit(status)
}

/// As [`exit_saying`], but it returns. False if there is a desktop, and nothing on it could show
/// the message.
#[doc(hidden)]
pub fn alert(message: &str) -> bool {
    // It may name a file, and a file's name can hold anything.
    let lines: Vec<String> = message.lines().map(|line| printable(line, usize::MAX)).collect();
    let message = lines.join("\n");
    writeln!(io::stderr(), "{message}").ok();
    is_in_terminal() || show(&capitalised(message))
}

fn is_in_terminal() -> bool {
    // A desktop that was started from a Linux console hands that on, and nobody is looking at it.
    let is_console = fs::read_link("/proc/self/fd/2")
        .is_ok_and(|it| it.to_string_lossy().starts_with("/dev/tty"));
    io::stderr().is_terminal() && !is_console
}

/// It waits for the player, so it is not shown where a program waits for us instead.
#[cfg(any(windows, target_os = "macos"))]
fn show(message: &str) -> bool {
    #[cfg(windows)]
    let is_redirected = !std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null();
    #[cfg(unix)]
    let is_redirected = fs::metadata("/dev/stderr")
        .is_ok_and(|it| !std::os::unix::fs::FileTypeExt::is_char_device(&it.file_type()));
    if !is_redirected {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(TITLE).set_description(message).show();
    }
    true
}

/// Each desktop has a program of its own for this. It outlives us, so no script waits for it.
#[cfg(not(any(windows, target_os = "macos")))]
fn show(message: &str) -> bool {
    use std::{env, process::Stdio, thread, time::Duration};

    if ["DISPLAY", "WAYLAND_DISPLAY"].iter().all(|name| env::var_os(name).is_none()) {
        return true;
    }
    // kdialog and notify-send take markup, and escapes with a backslash.
    let escaped = message.replace('&', "&amp;").replace('<', "&lt;").replace('\\', "&#92;");
    let rich = format!("<qt>{}</qt>", escaped.replace('\n', "<br>"));
    let programs: [(&str, &[&str]); 4] = [
        ("zenity", &["--error", "--no-markup", "--width=420", "--title", TITLE, "--text", message]),
        ("kdialog", &["--title", TITLE, "--error", &rich]),
        ("notify-send", &["--urgency=critical", "--icon=copperhead", "--", TITLE, &escaped]),
        (
            "xmessage",
            &[
                "-center",
                "-title",
                TITLE,
                "-xrm",
                "*message.wrap: word",
                "-geometry",
                "480x160",
                &format!(" {message}"),
            ],
        ),
    ];
    programs.iter().any(|(program, arguments)| {
        let mut dialog = process::Command::new(program);
        dialog.args(*arguments).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if !message.is_ascii() {
            // In the C locale, zenity refuses such an argument.
            dialog.env("LC_ALL", "C.UTF-8");
        }
        dialog.spawn().is_ok_and(|mut shown| {
            // Time for it to fail, as notify-send does with nothing to show a notification.
            thread::sleep(Duration::from_millis(300));
            shown.try_wait().is_ok_and(|status| status.is_none_or(|it| it.success()))
        })
    })
}
