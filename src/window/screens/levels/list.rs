//! The levels in the player's folder, to play, edit or share.

use std::{
    collections::VecDeque,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{input_focus::AutoFocus, prelude::*};

use super::{deleted::spawn_deleted, file_menu::OpenFileMenu};
use crate::{
    levels::LevelFile,
    locale::{Phrase, phrase},
    profile::{Folders, SavedLevel, Scores, Table},
    replay::GameKind,
    window::{
        desktop::Paste,
        screen::{Screen, ScreenSystems},
        screens::{
            OpenEditor,
            routes::{BackStack, GoBack},
            share::Share,
            starting::PlayLevel,
        },
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Levels), spawn_page);
    app.add_screen_update(Screen::Levels, read_files);
    app.add_observer(show_more);
}

/// A large folder is read over several frames, for this long in each.
const READING_TIME: Duration = Duration::from_millis(25);
/// So many are listed at a time, since all of a list is laid out whenever any of it changes.
const BATCH: usize = 60;

/// The list, with the files that it has yet to show.
#[derive(Component)]
struct Unread {
    paths: VecDeque<PathBuf>,
    /// How many more it is to show.
    wanted: usize,
    is_first: bool,
}

#[derive(Event, Clone)]
struct ShowMore;

#[derive(Component)]
struct MoreButton;

fn spawn_page(mut commands: Commands, folders: Option<Res<Folders>>) {
    let page = Page::spawn(&mut commands, Screen::Levels, phrase!("levels-title"), 760.0, GoBack);
    let paths = folders.as_deref().map(SavedLevel::list).unwrap_or_default();
    commands.entity(page.header).with_children(|header| {
        header.spawn((button(phrase!("editor"), OpenEditor(None)), AutoFocus));
        header.spawn(button(phrase!("levels-paste"), Paste));
    });
    commands.entity(page.body).with_children(|body| {
        if paths.is_empty() {
            body.spawn(text(TextStyle::Body, phrase!("levels-none")));
        }
        let has_more = paths.len() > BATCH;
        body.spawn((
            column(6.0),
            Filling,
            Unread { paths: paths.into(), wanted: BATCH, is_first: true },
        ));
        if has_more {
            body.spawn((button(phrase!("levels-more"), ShowMore), MoreButton));
        }
        if let Some(folders) = folders {
            let place = phrase!("levels-folder", path = folders.levels().as_path());
            body.spawn(text(TextStyle::Note, place));
            spawn_deleted(body, &folders);
        }
    });
}

fn show_more(
    _: On<ShowMore>,
    mut commands: Commands,
    list: Single<(Entity, &mut Unread)>,
    button: Single<Entity, With<MoreButton>>,
) {
    let (list, mut unread) = list.into_inner();
    (unread.wanted, unread.is_first) = (unread.wanted + BATCH, true);
    commands.entity(list).insert(Filling);
    if unread.paths.len() <= unread.wanted {
        commands.entity(*button).despawn();
    }
}

fn read_files(
    mut commands: Commands,
    list: Single<(Entity, &mut Unread), With<Filling>>,
    stack: Res<BackStack>,
) {
    let ((list, mut unread), start) = (list.into_inner(), Instant::now());
    while start.elapsed() < READING_TIME {
        let is_wanted = unread.wanted > 0;
        let Some(path) = unread.paths.pop_front_if(|_| is_wanted) else {
            commands.entity(list).remove::<Filling>();
            return;
        };
        unread.wanted -= 1;
        let mut line = commands.spawn((wrapping_row(6.0), ChildOf(list)));
        let is_first = std::mem::take(&mut unread.is_first);
        line.with_children(|line| {
            let Row { entry, edit } = match LevelFile::load(&path) {
                Ok(level) => spawn_level(line, level.into(), &path),
                Err(cause) => spawn_unplayable(line, cause.phrase(), &path),
            };
            // The editor's player has come to open one.
            let focused = if stack.leads_to(Screen::Editor) { edit } else { entry };
            line.commands().entity(focused).insert_if(AutoFocus, || is_first);
        });
    }
}

/// The controls of a level that may get the focus.
struct Row {
    entry: Entity,
    edit: Entity,
}

fn spawn_level(line: &mut ChildSpawnerCommands, level: Arc<LevelFile>, path: &Path) -> Row {
    let (name, setup) = (wording::level_name(level.name()), level.setup(1));
    let table = Table::of(&setup, GameKind::Ranked);
    // A puzzle has neither a speed nor a score.
    let is_puzzle = setup.level.is_puzzle();
    let kind = if is_puzzle { phrase!("puzzle") } else { wording::board_and_speed(&level.rules) };
    let best = move |scores: &Scores| {
        Words(if is_puzzle { Phrase::EMPTY } else { wording::best(scores.best(&table)) })
    };
    let words = children![
        text(TextStyle::Strong, name.clone()),
        text(TextStyle::Note, kind),
        (TextStyle::Note, bind(best)),
    ];
    let play = triggers(PlayLevel { level: level.clone(), is_brought: false });
    let face =
        children![picture(Art::thumbnail(setup), px(96), 1.5), (growing(column(0.0)), words)];
    let entry = line.spawn((entry(), play, face)).id();
    let edit = line.spawn(edit_button(name.clone(), path)).id();
    let share = Share::Level(level, Some(path.to_owned()));
    line.spawn((
        button(phrase!("share"), share),
        Caption(phrase!("share-named", name = name.clone())),
    ));
    line.spawn(more_button(name, path));
    Row { entry, edit }
}

fn spawn_unplayable(line: &mut ChildSpawnerCommands, cause: Phrase, path: &Path) -> Row {
    let name = Phrase::from(Path::new(path.file_name().unwrap_or_default()));
    let words = children![
        text(TextStyle::Strong, name.clone()),
        text(TextStyle::Note, phrase!("levels-unplayable")),
    ];
    let face = children![(growing(column(0.0)), words)];
    let entry = line.spawn((entry(), triggers(Refuse(cause)), face)).id();
    let edit = line.spawn(edit_button(name.clone(), path)).id();
    line.spawn(more_button(name, path));
    Row { entry, edit }
}

/// Beside its buttons, it takes nearly all the room.
fn entry() -> impl Bundle {
    control(Node {
        padding: UiRect::axes(px(6), px(5)),
        flex_grow: 50.0,
        flex_basis: px(260),
        ..row(10.0)
    })
}

fn edit_button(name: Phrase, path: &Path) -> impl Bundle {
    let edit = button(phrase!("levels-edit"), OpenEditor(Some(path.to_owned())));
    (edit, Caption(phrase!("levels-edit-named", name = name)))
}

fn more_button(name: Phrase, path: &Path) -> impl Bundle {
    let more = button(phrase!("levels-menu"), OpenFileMenu(path.to_owned()));
    (more, Caption(phrase!("levels-menu-named", name = name)))
}
