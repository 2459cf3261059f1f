//! Bevy panics when the system lacks a display or a library. A player gets advice instead.

use std::{panic, thread};

use super::{alert, exit_saying};
use crate::locale::{Phrase, phrase};

/// What to do about a panic that says this.
fn advice(message: &str) -> Option<Phrase> {
    let says = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if says(&["cannot open shared object", "libxkbcommon"]) {
        Some(phrase!("startup-no-library"))
    } else if says(&["Failed to build event loop"]) {
        Some(phrase!("startup-no-display"))
    } else if says(&["Failed to create wgpu surface", "No supported formats for surface"]) {
        Some(phrase!("startup-no-surface"))
    } else {
        None
    }
}

pub(in crate::window) fn explain_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let Some(advice) = advice(message) else {
            report(panic);
            // Any other thread's panic either comes here next, or is survived.
            if thread::current().name() == Some("main") {
                alert(
                    &phrase!("startup-panic", message = Phrase::Verbatim(message.into()))
                        .to_string(),
                );
            }
            return;
        };
        exit_saying(&advice.to_string(), 1)
    }));
}
