//! The languages, each in its own name.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::routes::GoBack;
use crate::{
    locale::{Catalogue, Language, Phrase, phrase},
    profile::{Settings, SettingsFile},
    window::{language::SystemLanguage, screen::Screen, system_fonts::SystemFonts, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Languages), spawn_page);
    app.add_observer(speak);
}

/// `None` is the system's.
#[derive(Event, Clone)]
struct Speak(Option<Language>);

fn speak(speak: On<Speak>, mut settings: ResMut<Settings>, file: Option<ResMut<SettingsFile>>) {
    settings.language = speak.0;
    if let Some(mut file) = file {
        file.save_language(speak.0);
    }
}

fn spawn_page(
    mut commands: Commands,
    mut fonts: SystemFonts,
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    catalogue: Res<Catalogue>,
) {
    let page = Page::spawn(&mut commands, Screen::Languages, phrase!("languages"), 560.0, GoBack);
    let (shown, hidden): (Vec<_>, Vec<_>) = Language::all().partition(|&it| fonts.can_show(it));
    fonts.prefer(catalogue.language());
    let system = if shown.contains(&system) { **system } else { Language::ENGLISH };
    let chosen = settings.language.filter(|language| shown.contains(language));
    let spawn_choice = |list: &mut ChildSpawnerCommands, name, language| {
        let is_chosen = bind(move |settings: &Settings| Selection(settings.language == language));
        list.spawn((button(name, Speak(language)), is_chosen))
            .insert_if(AutoFocus, || language == chosen);
    };
    commands.entity(page.body).with_children(|body| {
        body.spawn(row(0.0)).with_children(|line| {
            spawn_choice(line, phrase!("languages-system", name = system.own_name()), None);
        });
        body.spawn(grid(160.0, 8.0)).with_children(|list| {
            for &language in &shown {
                spawn_choice(list, language.own_name(), Some(language));
            }
        });
        if !hidden.is_empty() {
            let names = Phrase::all_of(hidden.into_iter().map(Language::english_name));
            body.spawn(text(TextStyle::Note, phrase!("languages-no-font", languages = names)));
        }
        body.spawn(text(TextStyle::Note, phrase!("languages-unchecked")));
    });
}
