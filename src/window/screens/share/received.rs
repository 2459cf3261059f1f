//! A pasted code, and what can be done with it.

use std::sync::Arc;

use bevy::{input_focus::AutoFocus, prelude::*};

use crate::{
    code::CodeError,
    input::{InputSet, Intents, Shortcut},
    levels::LevelFile,
    locale::{Phrase, phrase},
    play::GamePlan,
    profile::{Folders, Notices, SavedLevel},
    replay::Replay,
    rules::Setup,
    share::Shared,
    window::{
        desktop::{Paste, Pasted},
        screen::Screen,
        screens::{
            CheckReplay,
            editor::EditCopy,
            routes::{GoBack, Open},
            starting::{Play, PlayLevel},
        },
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(find_code).add_observer(receive).add_observer(keep_level).add_observer(edit);
    app.add_systems(OnEnter(Screen::Received), spawn_offer);
    app.add_systems(PreUpdate, paste_by_keys.after(InputSet::Shortcuts).before(InputSet::Typing));
}

#[derive(Event, Clone)]
pub(in crate::window::screens) enum Receive {
    /// It has been checked.
    Game(Arc<Replay>),
    Level(Arc<LevelFile>),
}

/// Adds it to the player's own.
#[derive(Event, Clone)]
pub(in crate::window::screens) struct KeepLevel(pub Arc<LevelFile>);

#[derive(Event, Clone)]
struct EditReceived(Arc<LevelFile>);

#[derive(Resource)]
struct Received(Receive);

fn paste_by_keys(mut commands: Commands, mut intents: ResMut<Intents>, screen: Res<State<Screen>>) {
    use Screen::{Editor, Games, Home, Levels, Scores};

    if matches!(**screen, Home | Games | Levels | Scores | Editor)
        && intents.take_all(|intent| intent.shortcut == Some(Shortcut::Command('v'))) > 0
    {
        commands.trigger(Paste);
    }
}

fn find_code(pasted: On<Pasted>, mut commands: Commands) {
    commands.trigger(DismissNotice);
    match Shared::find_in(&pasted.0) {
        Ok(Shared::Game(replay)) => commands.trigger(CheckReplay::Pasted(replay.into())),
        Ok(Shared::Level(level)) => commands.trigger(Receive::Level(level.into())),
        Err(CodeError::NotFound) => commands.trigger(Refuse(phrase!("paste-nothing"))),
        Err(cause) => commands.trigger(Refuse(phrase!("paste-refused", cause = cause.phrase()))),
    }
}

fn receive(receive: On<Receive>, mut commands: Commands) {
    commands.insert_resource(Received(receive.clone()));
    commands.trigger(Open(Screen::Received));
}

fn spawn_offer(mut commands: Commands, received: Res<Received>) {
    let title = match received.0 {
        Receive::Game(_) => phrase!("paste-game"),
        Receive::Level(_) => phrase!("paste-level"),
    };
    let dialog = spawn_dialog(&mut commands, Screen::Received, title, GoBack);
    commands.entity(dialog).with_children(|dialog| {
        dialog.spawn(match &received.0 {
            Receive::Game(replay) => {
                summary(replay.setup(), wording::game_and_score(replay), replay.player())
            }
            Receive::Level(level) => {
                summary(&level.setup(1), wording::level_name(level.name()), &level.author)
            }
        });
        dialog.spawn(wrapping_row(8.0)).with_children(|buttons| {
            match received.0.clone() {
                Receive::Game(replay) => {
                    let watch = Play(Ok(GamePlan::watch(replay.clone())));
                    buttons.spawn((button(phrase!("watch"), watch), AutoFocus));
                    if GamePlan::can_race(&replay) {
                        buttons.spawn(button(phrase!("race"), Play(Ok(GamePlan::race(replay)))));
                    }
                }
                Receive::Level(level) => {
                    let play = PlayLevel { level: level.clone(), is_brought: true };
                    buttons.spawn((button(phrase!("play"), play), AutoFocus));
                    buttons.spawn(button(phrase!("keep-level"), KeepLevel(level.clone())));
                    buttons.spawn(button(phrase!("levels-edit"), EditReceived(level)));
                }
            }
            buttons.spawn(button(phrase!("back"), GoBack));
        });
    });
}

fn summary(setup: &Setup, name: Phrase, author: &str) -> impl Bundle + use<> {
    let by = (!author.is_empty()).then(|| phrase!("by-author", name = Phrase::verbatim(author)));
    let words = children![
        text(TextStyle::Strong, name),
        text(TextStyle::Small, by.unwrap_or_default()),
        text(TextStyle::Note, wording::board_and_speed(&setup.rules)),
    ];
    let board = picture(Art::thumbnail(setup.clone()), percent(42), 1.3);
    (row(12.0), children![board, (growing(column(2.0)), words)])
}

fn edit(edit: On<EditReceived>, mut commands: Commands) {
    commands.trigger(GoBack);
    commands.trigger(EditCopy(edit.0.clone()));
}

fn keep_level(keep: On<KeepLevel>, folders: Option<Res<Folders>>, notices: Res<Notices>) {
    notices.tell(match (keep.0.to_sheet(), folders) {
        (None, _) => phrase!("keep-foreign"),
        (_, None) => phrase!("no-folder"),
        (Some(sheet), Some(folders)) => match SavedLevel::keep(&sheet, &folders) {
            Ok(_) => phrase!("keep-done"),
            Err(cause) => cause.phrase(),
        },
    });
}
