//! Share: copy a code, save a GIF, or show the file.

use std::{path::PathBuf, sync::Arc};

use bevy::{input_focus::AutoFocus, prelude::*};

use super::gif::{self, MakeGif};
use crate::{
    levels::LevelFile,
    locale::{Catalogue, Phrase, phrase},
    profile::{Folders, Notices, export},
    replay::Replay,
    share::Shared,
    text::shortened,
    window::{
        desktop::{CopyText, ShowFile},
        screen::Screen,
        screens::routes::{GoBack, Open},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(share).add_observer(share_file).add_observer(show_file);
    app.add_systems(OnEnter(Screen::Share), spawn_offer);
}

/// Enough of a code to know it by.
const SHOWN_LETTERS: usize = 96;

#[derive(Event, Clone)]
pub(in crate::window::screens) enum Share {
    Game(Arc<Replay>),
    /// With its file, if it has one.
    Level(Arc<LevelFile>, Option<PathBuf>),
}

#[derive(Event, Clone)]
pub(in crate::window::screens) struct ShareReplayFile(pub PathBuf);

#[derive(Resource, Deref)]
struct Offered(Share);

#[derive(Event, Clone)]
struct ShowOffered;

impl Share {
    fn title(&self) -> Phrase {
        match self {
            Self::Game(replay) => wording::game_and_score(replay),
            Self::Level(level, _) => wording::level_name(level.name()),
        }
    }

    fn shared(&self) -> Shared {
        match self {
            Self::Game(replay) => Shared::Game(Replay::clone(replay)),
            Self::Level(level, _) => Shared::Level(LevelFile::clone(level)),
        }
    }
}

fn share(share: On<Share>, mut commands: Commands) {
    commands.insert_resource(Offered(share.clone()));
    commands.trigger(Open(Screen::Share));
}

fn share_file(share: On<ShareReplayFile>, mut commands: Commands, notices: Res<Notices>) {
    match Replay::load(&share.0) {
        Ok(replay) => commands.trigger(Share::Game(replay.into())),
        Err(cause) => notices.tell(phrase!("share-unreadable", cause = cause.phrase())),
    }
}

fn spawn_offer(mut commands: Commands, offered: Res<Offered>) {
    let dialog = spawn_dialog(&mut commands, Screen::Share, phrase!("share"), GoBack);
    commands.entity(dialog).with_children(|dialog| {
        dialog.spawn(text(TextStyle::Strong, offered.title()));
        match offered.shared().to_code() {
            Ok(code) => {
                let node = Node { padding: UiRect::axes(px(10), px(6)), ..column(0.0) };
                let start =
                    text(TextStyle::Note, Phrase::verbatim(shortened(&code, SHOWN_LETTERS)));
                dialog.spawn((
                    node,
                    Fill(Tone::Background),
                    Corners(8.0),
                    Decorative,
                    children![start],
                ));
                dialog.spawn(text(TextStyle::Small, phrase!("share-how", letters = code.len())));
                let copy = CopyText { text: code, done: phrase!("share-copied") };
                dialog.spawn((button(phrase!("share-copy"), copy), AutoFocus));
            }
            Err(cause) => {
                dialog.spawn(text(
                    TextStyle::Small,
                    phrase!("share-no-code", cause = cause.phrase()),
                ));
            }
        }
        if let Share::Game(replay) = &offered.0 {
            dialog.spawn(gif::controls(MakeGif(replay.clone())));
        }
        let show = button(phrase!("share-show-file"), ShowOffered);
        dialog.spawn((wrapping_row(8.0), children![show, button(phrase!("back"), GoBack)]));
    });
}

/// A game gets a copy with a name that says what it is, since its own may be pruned.
fn show_file(
    _: On<ShowOffered>,
    mut commands: Commands,
    offered: Res<Offered>,
    folders: Option<Res<Folders>>,
    notices: Res<Notices>,
    catalogue: Res<Catalogue>,
) {
    let name = catalogue.format(&offered.title());
    let saved = match (&offered.0, folders) {
        (Share::Level(_, Some(path)), _) => Ok(path.clone()),
        (_, None) => return notices.tell(phrase!("no-folder")),
        (Share::Game(replay), Some(folders)) => {
            export(&folders, &name, "replay", &replay.to_bytes())
        }
        (Share::Level(level, None), Some(folders)) => match level.to_sheet() {
            Some(sheet) => export(&folders, &name, "level", sheet.to_string().as_bytes()),
            None => return notices.tell(phrase!("keep-foreign")),
        },
    };
    match saved {
        Ok(path) => {
            notices.tell(phrase!("share-file-is", path = path.as_path()));
            commands.trigger(ShowFile(path));
        }
        Err(cause) => notices.tell(cause.phrase()),
    }
}
