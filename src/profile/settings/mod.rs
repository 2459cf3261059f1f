//! The player's choices, and keeping them in `settings.toml`.

mod fields;
mod file;
mod repair;
#[cfg(test)]
mod tests;
mod value;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

pub(crate) use value::{Bounded, MonitorName, PlayerName};

use super::{Bindings, Disk, Folders, Notices, Subject};
use crate::{
    locale::Language,
    rules::{Mode, Rules, Speed},
    sync::lock,
    theme::{Outfit, Theme},
};

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Folders>().settings();
    let settings = file::load(&path, app.world().resource::<Notices>());
    let saved = Arc::new(Mutex::new(settings.clone()));
    app.insert_resource(SettingsFile { queued: settings.clone(), saved }).insert_resource(settings);
    app.add_systems(Last, save_changes.run_if(resource_changed::<Settings>));
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub(crate) struct Settings {
    /// With none chosen, it is the system's.
    pub language: Option<Language>,
    /// With none chosen, each mode has its own.
    pub theme: Option<Theme>,
    /// What has not been unlocked is not worn.
    pub outfit: Outfit,
    /// Of all sound. The next two are shares of it.
    pub volume: Bounded<0, 100>,
    pub music_volume: Bounded<0, 100>,
    pub effects_volume: Bounded<0, 100>,
    pub muted: bool,
    pub fullscreen: bool,
    /// In percent.
    pub interface_scale: Bounded<50, 200>,
    pub reduced_motion: bool,
    pub crash_grace: bool,
    /// Left and right turn the snake from its own point of view.
    pub relative_steering: bool,
    /// For a touchpad that scrolls against the fingers.
    pub reverse_swipe: bool,
    /// Times to 25, 50 and 100 foods are shown.
    pub splits: bool,
    pub name: PlayerName,
    pub window: WindowSettings,
    /// What Play starts. `None` is the custom game.
    pub mode: Option<Mode>,
    /// The speed chosen for each of [`Mode::ALL`].
    pub speeds: Vec<Speed>,
    pub custom: Rules,
    pub keys: Bindings,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct WindowSettings {
    /// In logical pixels, when it is neither maximised nor fullscreen.
    pub width: Bounded<480, 8192>,
    pub height: Bounded<480, 8192>,
    pub maximised: bool,
    pub monitor: MonitorName,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            outfit: Outfit::default(),
            volume: Bounded::nearest(70),
            music_volume: Bounded::nearest(80),
            effects_volume: Bounded::nearest(100),
            muted: false,
            fullscreen: false,
            interface_scale: Bounded::nearest(100),
            reduced_motion: false,
            crash_grace: true,
            relative_steering: false,
            reverse_swipe: false,
            splits: false,
            name: PlayerName::default(),
            window: WindowSettings {
                width: Bounded::nearest(1000),
                height: Bounded::nearest(720),
                maximised: false,
                monitor: MonitorName::default(),
            },
            mode: Some(Mode::default()),
            speeds: Mode::ALL.iter().map(|mode| mode.rules().speed).collect(),
            custom: Rules::default(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    /// What the samples of music or effects are multiplied by, given their own volume.
    pub fn gain(&self, own: Bounded<0, 100>) -> f32 {
        let share = (self.volume.get() * own.get()) as f32 / 10_000.0;
        // Squared, since the ear hears ratios.
        if self.muted { 0.0 } else { share * share }
    }

    /// The rules of a mode at the player's speed, or of their custom game.
    pub fn rules(&self, mode: Option<Mode>) -> Rules {
        mode.map_or(self.custom, |mode| Rules { speed: self.speeds[mode as usize], ..mode.rules() })
    }
}

/// Only what changes is written, so the file keeps its comments and whatever else is in it.
#[derive(Resource)]
pub(crate) struct SettingsFile {
    /// As last handed to the disk,
    queued: Settings,
    /// and as last written, which is further behind while the disk is full.
    saved: Arc<Mutex<Settings>>,
}

impl SettingsFile {
    /// Changes settings for this run only, as a flag does.
    pub fn change_unsaved(world: &mut World, change: impl Fn(&mut Settings)) {
        change(&mut world.get_resource_or_init::<Settings>());
        if let Some(mut file) = world.get_resource_mut::<Self>() {
            change(&mut file.queued);
            change(&mut lock(&file.saved));
        }
    }

    /// The language that is chosen now is saved, though a flag may have set that very one.
    pub fn save_language(&mut self, chosen: Option<Language>) {
        let other = chosen.xor(Some(Language::ENGLISH));
        (self.queued.language, lock(&self.saved).language) = (other, other);
    }
}

fn save_changes(
    settings: Res<Settings>,
    mut file: ResMut<SettingsFile>,
    folders: Res<Folders>,
    disk: Res<Disk>,
) {
    if file.queued != *settings {
        file.queued = settings.clone();
        let (path, saved, after) = (folders.settings(), file.saved.clone(), settings.clone());
        disk.save(Subject::Settings, move |notices: &Notices| {
            let mut saved = lock(&saved);
            file::save(&path, &saved, &after, notices)?;
            saved.clone_from(&after);
            Ok(())
        });
    }
}
