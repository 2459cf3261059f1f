//! Putting the app together.

use bevy::{
    audio::AudioPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{PowerPreference, WgpuSettings},
    },
};

use super::{audio, frame, screens, startup_failure};
use crate::{
    Theme,
    play::{GamePlan, PlayPlugin},
    profile::{Folders, Notices, ProfilePlugin, Settings, SettingsFile},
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
}

impl Launch {
    /// Opens the window, and returns when it closes.
    ///
    /// With no display or no GPU, it says what to do and ends the process with status 1.
    pub fn run(self) -> AppExit {
        self.app().run()
    }

    /// The app, ready to run, for a program that adds systems of its own.
    pub fn app(self) -> App {
        startup_failure::explain_panics();
        let wgpu = WgpuSettings {
            // A few thousand triangles are no reason to wake a laptop's second GPU.
            power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
            ..default()
        };
        let render = RenderPlugin {
            render_creation: wgpu.into(),
            // A still screen is drawn only a few times, so the first must be whole.
            synchronous_pipeline_compilation: true,
            ..default()
        };
        let engine = (DefaultPlugins.set(render))
            .set(LogPlugin {
                level: Level::ERROR,
                filter: "calloop=off,sctk_adwaita=off".into(),
                ..default()
            })
            // It would put a frame between a key and the screen.
            .disable::<PipelinedRenderingPlugin>();
        self.app_on(if audio::may_have_output() { engine } else { engine.disable::<AudioPlugin>() })
    }

    pub(super) fn app_on(self, engine: bevy::app::PluginGroupBuilder) -> App {
        let mut app = App::new();
        app.init_resource::<Notices>();
        match self.folders {
            Some(folders) => drop(app.add_plugins(ProfilePlugin::new(folders))),
            None => app.world().resource::<Notices>().tell(
                "There is no home folder, so nothing is saved. Set COPPERHEAD_HOME to a folder.",
            ),
        }
        SettingsFile::change_unsaved(app.world_mut(), |settings| {
            settings.theme = self.theme.or(settings.theme);
            settings.muted |= self.mute;
        });

        let primary_window = Some(frame::window(app.world().resource::<Settings>()));
        let engine = engine.set(WindowPlugin { primary_window, ..default() });
        app.add_plugins((engine, PlayPlugin, super::plugin));
        match self.opening {
            Opening::Home => {}
            Opening::Game(plan) => screens::play(app.world_mut(), plan),
            Opening::Replay(replay) => {
                screens::check(app.world_mut(), "the replay".into(), || Ok(replay))
            }
        }
        app
    }
}
