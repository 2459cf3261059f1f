//! Bevy panics when the system lacks a display, a library or any font. A player gets advice.

use std::{panic, thread};

use bevy::prelude::*;

use super::{alert, exit_saying};
use crate::locale::{Catalogue, Phrase, phrase};

/// What to do about a panic that says this.
fn advice(message: &str) -> Option<Phrase> {
    let says = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if says(&["cannot open shared object", "libxkbcommon"]) {
        Some(phrase!("startup-no-library"))
    } else if says(&["Failed to build event loop"]) {
        Some(phrase!("startup-no-display"))
    } else if says(&["Failed to create wgpu surface", "No supported formats for surface"]) {
        Some(phrase!("startup-no-surface"))
    } else if says(&["`Err` value: NoMatch"]) {
        // It is fontconfig's answer. Bevy cannot be kept from asking, though our own font would do.
        Some(phrase!("startup-no-fonts"))
    } else {
        None
    }
}

/// It comes before the plugins that may panic.
pub(in crate::window) struct ExplainPanicsPlugin;

impl Plugin for ExplainPanicsPlugin {
    fn build(&self, app: &mut App) {
        let (report, catalogue) = (panic::take_hook(), app.world().resource::<Catalogue>().clone());
        panic::set_hook(Box::new(move |panic| {
            let message = panic.payload_as_str().unwrap_or_default();
            if let Some(advice) = advice(message) {
                exit_saying(&catalogue.format(&advice), 1)
            }
            report(panic);
            // Any other thread's panic either comes here next, or is survived.
            if thread::current().name() == Some("main") {
                let message = Phrase::Verbatim(message.into());
                alert(&catalogue.format(&phrase!("startup-panic", message = message)));
            }
        }));
    }
}
