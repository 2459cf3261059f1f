//! The mazes and the player's own levels, as thumbnails.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{AddScreen, Screen, editor, play_from, titled_with};
use crate::{
    levels::{self, LevelError, LevelFile},
    play::GamePlan,
    profile::{Folders, Notices, SavedLevel},
    rules::Mode,
    text::{printable, shortened},
    theme::Theme,
    window::widgets::{TextStyle, Ui, column, row},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>().add_screen(Screen::Levels, build);
    app.add_systems(OnEnter(Screen::Levels), |mut browser: ResMut<Browser>| {
        browser.is_picking_to_edit = false
    });
}

const PER_PAGE: usize = 8;
const THUMBNAIL: Vec2 = Vec2::new(136.0, 98.0);

#[derive(Resource, Default)]
struct Browser {
    page: usize,
    is_picking_to_edit: bool,
}

/// Only the files of the page in view are read.
#[derive(Clone)]
enum Entry {
    Maze(&'static LevelFile),
    File(PathBuf),
}

impl Entry {
    fn load(&self) -> Result<LevelFile, LevelError> {
        match self {
            Self::Maze(maze) => Ok((*maze).clone()),
            Self::File(path) => LevelFile::load(path),
        }
    }
}

pub(super) fn play_file(world: &mut World, path: &Path) {
    play(world, &Entry::File(path.to_owned()));
}

fn play(world: &mut World, entry: &Entry) {
    let plan = entry.load().map_err(|error| error.to_string()).and_then(|level| {
        level.warnings().iter().for_each(|it| world.resource::<Notices>().tell(it.to_string()));
        let plan = GamePlan::random_on(level.setup(0)).map_err(|error| error.to_string())?;
        Ok(plan.with_hint_and_author(&level))
    });
    match plan {
        Ok(plan) => play_from(world, plan),
        Err(cause) => world.resource::<Notices>().tell(cause),
    }
}

fn build(mut ui: Ui, browser: Res<Browser>, folders: Option<Res<Folders>>) {
    let files = folders.as_deref().map(SavedLevel::list).unwrap_or_default();
    let has_files = !files.is_empty();
    let entries: Vec<Entry> =
        levels::mazes().iter().map(Entry::Maze).chain(files.into_iter().map(Entry::File)).collect();
    let pages = entries.len().div_ceil(PER_PAGE);
    let page = browser.page.min(pages - 1);

    let footer = |ui: &mut Ui| {
        ui.button("Editor", editor::open_editor);
        if has_files {
            let label = if browser.is_picking_to_edit { "Play one" } else { "Edit one" };
            ui.button(label, |world| world.resource_mut::<Browser>().is_picking_to_edit ^= true);
        }
    };
    titled_with(&mut ui, "Levels", 610.0, footer, |ui| {
        let title = if browser.is_picking_to_edit {
            "Choose a level to edit"
        } else {
            "Choose a level to play"
        };
        ui.pager(title, format!("{} of {pages}", page + 1), move |world, by| {
            world.resource_mut::<Browser>().page =
                (page as i32 + by).rem_euclid(pages as i32) as usize;
        });
        ui.focus_next();
        let grid = Node {
            flex_wrap: FlexWrap::Wrap,
            height: px(258),
            align_content: AlignContent::Start,
            row_gap: px(6),
            ..row(6.0)
        };
        ui.group(grid, |ui| {
            entries.iter().skip(page * PER_PAGE).take(PER_PAGE).for_each(|entry| tile(ui, entry))
        });
        if let Some(folders) = &folders {
            let place = format!(
                "Drop a .level, .nsnake or .gnl file here, or put it in {}",
                folders.levels().display()
            );
            ui.group(Node { height: px(33), overflow: Overflow::clip(), ..default() }, |ui| {
                _ = ui.text(TextStyle::Note, place)
            });
        }
    });
}

fn tile(ui: &mut Ui, entry: &Entry) {
    let level = entry.load();
    let name = match (&level, entry) {
        (Ok(level), _) => level.name().to_owned(),
        (Err(_), Entry::File(path)) => {
            printable(&path.file_name().unwrap_or_default().to_string_lossy(), 40)
        }
        (Err(_), Entry::Maze(_)) => String::new(),
    };
    let chosen = entry.clone();
    let press =
        move |world: &mut World| match (&chosen, world.resource::<Browser>().is_picking_to_edit) {
            (Entry::File(path), true) => editor::edit_file(world, path),
            (Entry::Maze(_), true) => {
                world.resource::<Notices>().tell("The mazes are built in, and stay as they are.")
            }
            (_, false) => play(world, &chosen),
        };
    let node = Node { padding: UiRect::all(px(5)), align_items: AlignItems::Center, ..column(1.0) };
    ui.control(&name, node, press, |ui| {
        match &level {
            Ok(level) => {
                let palette =
                    ui.settings.theme.unwrap_or(Theme::for_mode(Mode::of(&level.rules))).palette();
                ui.thumbnail(THUMBNAIL, level.setup(1), palette);
            }
            Err(_) => {
                let blank = Node { height: px(THUMBNAIL.y), ..row(0.0) };
                ui.group(blank, |ui| _ = ui.text(TextStyle::Note, "Cannot be played"));
            }
        }
        ui.cell(THUMBNAIL.x, JustifyContent::Center, TextStyle::Small, shortened(&name, 18), ());
    });
    ui.hint(match &level {
        Ok(level) => format!("{name}, {} × {}", level.rules.size.width, level.rules.size.height),
        Err(error) if error.line == 0 => shortened(&error.cause, 90),
        Err(error) => {
            shortened(&format!("Line {}, column {}: {}", error.line, error.column, error.cause), 90)
        }
    });
}
