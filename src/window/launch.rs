//! Putting the app together.

use std::path::PathBuf;

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    input_focus::InputDispatchPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{
    audio,
    desktop::{self, ExplainPanicsPlugin, GraphicsPlugin},
    language,
    screens::{CheckReplay, OpenEditor},
};
use crate::{
    Theme,
    levels::{LevelError, LevelFile},
    locale::{Language, Phrase, phrase},
    play::{GamePlan, PlayPlugin},
    profile::{Folders, Notices, ProfilePlugin, SavedLevel, Settings, SettingsFile},
    replay::Replay,
};

/// How to start the game. What is set here holds for this run only.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// What the window opens on.
    pub opening: Opening,
    /// Where the player's files are. With none, nothing is kept.
    pub folders: Option<Folders>,
    /// In place of the player's own theme.
    pub theme: Option<Theme>,
    /// Starts with the sound off.
    pub mute: bool,
    /// Shown in the window once it opens.
    pub notices: Vec<String>,
    /// In place of the player's own language.
    #[doc(hidden)]
    pub language: Option<Language>,
    /// Notices that can be translated.
    pub(super) warnings: Vec<Phrase>,
}

/// What the window opens on.
#[derive(Debug, Default)]
#[non_exhaustive]
pub enum Opening {
    /// The home screen.
    #[default]
    Home,
    /// This game's ready board.
    Game(GamePlan),
    /// This replay, once it has been checked.
    Replay(Replay),
    /// The editor, on this file or else where it was left.
    Editor(Option<PathBuf>),
}

impl Opening {
    /// The editor on this file, unless it cannot be edited.
    #[doc(hidden)]
    pub fn editing(path: PathBuf) -> Result<Self, LevelError> {
        SavedLevel::open(&path).map(|_| Self::Editor(Some(path)))
    }
}

impl Launch {
    /// Has the window show what may not have been meant in this level.
    #[doc(hidden)]
    pub fn warn_about(&mut self, level: &LevelFile) {
        self.warnings.extend(level.warnings().iter().map(|warning| warning.phrase()));
    }

    /// Opens the window, and returns when it closes.
    ///
    /// With no display or no GPU, it says what to do and ends the process with status 1.
    pub fn run(self) -> AppExit {
        self.app().run()
    }

    /// The app, ready to run, for a program that adds systems of its own. Its schedules run on one
    /// thread.
    pub fn app(self) -> App {
        let log = LogPlugin {
            level: Level::ERROR,
            filter: "arboard=off,calloop=off,sctk_adwaita=off,wgpu_hal=off".into(),
            ..default()
        };
        let engine = (DefaultPlugins.set(log))
            .add_before::<PanicHandlerPlugin>(ExplainPanicsPlugin)
            .disable::<RenderPlugin>()
            .add_after::<RenderPlugin>(GraphicsPlugin)
            .disable::<TerminalCtrlCHandlerPlugin>()
            // It would put a frame between a key and the screen.
            .disable::<PipelinedRenderingPlugin>();
        let mut app = self.app_on(engine, Language::preferred(sys_locale::get_locales()));
        app.add_plugins((desktop::system_plugin, audio::output_plugin));
        run_on_one_thread(&mut app);
        app
    }

    pub(super) fn app_on(self, engine: PluginGroupBuilder, system_language: Language) -> App {
        let mut app = App::new();
        let notices = app.world_mut().get_resource_or_init::<Notices>().clone();
        let given = self.notices.into_iter().map(Phrase::verbatim);
        self.warnings.into_iter().chain(given).for_each(|notice| notices.tell(notice));
        match self.folders {
            Some(folders) => drop(app.add_plugins(ProfilePlugin::new(folders))),
            None => notices.tell(phrase!("no-home-folder")),
        }
        SettingsFile::change_unsaved(app.world_mut(), |settings| {
            settings.language = self.language.or(settings.language);
            settings.theme = self.theme.or(settings.theme);
            settings.muted |= self.mute;
        });
        language::begin(app.world_mut(), system_language);

        let primary_window = Some(desktop::window(app.world().resource::<Settings>()));
        let engine = engine.set(WindowPlugin { primary_window, ..default() });
        // Keys reach widgets as intents.
        let engine = engine.disable::<InputDispatchPlugin>();
        app.add_plugins((engine, PlayPlugin, super::plugin));
        let world = app.world_mut();
        match self.opening {
            Opening::Home => {}
            Opening::Game(plan) => plan.begin(world),
            Opening::Replay(replay) => world.trigger(CheckReplay::Opened(replay.into())),
            Opening::Editor(path) => world.trigger(OpenEditor(path)),
        }
        world.flush();
        app
    }
}

/// Our systems and the renderer's are each far too short to be worth handing to another thread.
fn run_on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            // The renderer applies its extraction's commands later, and a new executor forgets that.
            let is_deferred = schedule.label() == ExtractSchedule.intern();
            schedule
                .set_executor(SingleThreadedExecutor::new())
                .set_apply_final_deferred(!is_deferred);
        }
    }
}
