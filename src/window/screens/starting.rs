//! What buttons trigger to begin a game. The game's screen follows by itself.

use std::{path::Path, sync::Arc};

use bevy::{ecs::entity_disabling::Disabled, prelude::*};

use super::{CheckReplay, OpenEditor, lobby::UseLevel};
use crate::{
    FileKind,
    input::InputSet,
    levels::LevelFile,
    locale::phrase,
    play::{GamePlan, Match, Seeds},
    profile::{Notices, Settings},
    rules::{Mode, Setup, SetupError},
    window::screen::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play).add_observer(play_mode).add_observer(play_level);
    app.add_systems(PreUpdate, open_dropped.after(InputSet::Files).before(InputSet::Guard));
}

/// A game, or why it cannot be played.
#[derive(Event, Clone)]
pub(super) struct Play(pub Result<GamePlan, SetupError>);

/// A mode, or with `None` the custom game. The choice is remembered.
#[derive(Event, Clone)]
pub(super) struct PlayMode(pub Option<Mode>);

#[derive(Event, Clone)]
pub(super) struct PlayLevel {
    pub level: Arc<LevelFile>,
    /// It is not among the player's own, and can be kept.
    pub is_brought: bool,
}

fn play(play: On<Play>, mut commands: Commands, notices: Res<Notices>) {
    match play.0.clone() {
        Ok(plan) => commands.queue(|world: &mut World| plan.begin(world)),
        Err(cause) => notices.tell(phrase!("cannot-start", cause = cause.phrase())),
    }
}

fn play_mode(
    play: On<PlayMode>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut seeds: ResMut<Seeds>,
) {
    settings.mode = play.0;
    let setup = Setup::new(settings.rules(play.0), seeds.draw());
    commands.trigger(Play(GamePlan::ranked(setup)));
}

fn play_level(
    play: On<PlayLevel>,
    mut commands: Commands,
    mut seeds: ResMut<Seeds>,
    notices: Res<Notices>,
) {
    let level = &*play.level;
    level.warnings().iter().for_each(|warning| notices.tell(warning.phrase()));
    let plan = GamePlan::ranked(level.setup(seeds.draw()));
    commands.trigger(Play(plan.map(|plan| match play.is_brought {
        true => plan.with_brought_level(level),
        false => plan.with_hint_and_author(level),
    })));
}

fn open_dropped(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    // A match is disabled while one of its rounds is watched.
    matches: Query<&Match, Allow<Disabled>>,
    screen: Res<State<Screen>>,
    notices: Res<Notices>,
) {
    let paths = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    let Some(path) = paths.last().map(Path::new) else {
        return;
    };
    if matches.iter().any(|standings| !standings.is_over()) {
        return notices.tell(phrase!("match-in-progress"));
    }
    match FileKind::of(path) {
        FileKind::Replay => commands.trigger(CheckReplay::File(path.to_owned())),
        FileKind::Level if *screen == Screen::Editor => {
            commands.trigger(OpenEditor(Some(path.to_owned())));
        }
        FileKind::Level if *screen == Screen::Lobby => commands.trigger(UseLevel(path.to_owned())),
        FileKind::Level => match LevelFile::load(path) {
            Ok(level) => commands.trigger(PlayLevel { level: level.into(), is_brought: true }),
            Err(cause) => notices.tell(cause.phrase()),
        },
    }
}
