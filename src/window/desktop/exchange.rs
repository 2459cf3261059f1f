//! The clipboard and the file manager.

use std::{path::PathBuf, thread};

use bevy::{
    clipboard::{Clipboard, ClipboardError},
    prelude::*,
};

use crate::{
    locale::{Phrase, phrase},
    profile::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy).add_observer(paste).add_observer(show_file);
}

#[derive(Event, Clone)]
pub(in crate::window) struct CopyText {
    pub text: String,
    /// What the player is told once it is done.
    pub done: Phrase,
}

/// Asks for the clipboard's text, which comes as [`Pasted`].
#[derive(Event, Clone)]
pub(in crate::window) struct Paste;

#[derive(Event)]
pub(in crate::window) struct Pasted(pub String);

#[derive(Event, Clone)]
pub(in crate::window) struct ShowFile(pub PathBuf);

fn copy(copy: On<CopyText>, mut clipboard: ResMut<Clipboard>, notices: Res<Notices>) {
    notices.tell(match clipboard.set_text(&copy.text) {
        Ok(()) => copy.done.clone(),
        Err(cause) => phrase!("clipboard-failed", cause = Phrase::verbatim(cause)),
    });
}

fn paste(
    _: On<Paste>,
    mut commands: Commands,
    mut clipboard: ResMut<Clipboard>,
    notices: Res<Notices>,
) {
    match clipboard.fetch_text().poll_result() {
        Some(Ok(text)) => commands.trigger(Pasted(text)),
        None | Some(Err(ClipboardError::ContentNotAvailable)) => {
            commands.trigger(Pasted(default()))
        }
        Some(Err(cause)) => {
            notices.tell(phrase!("clipboard-failed", cause = Phrase::verbatim(cause)))
        }
    }
}

/// A file manager may take seconds to start, or to fail.
fn show_file(show: On<ShowFile>, notices: Res<Notices>) {
    let (path, notices) = (show.0.clone(), notices.clone());
    thread::spawn(move || {
        if opener::reveal(&path).is_err() {
            notices.tell(phrase!("no-file-manager", path = path.as_path()));
        }
    });
}
