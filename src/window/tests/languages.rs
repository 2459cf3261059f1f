//! Choosing a language.

use bevy::prelude::{KeyCode::*, *};
use tempfile::TempDir;

use super::harness::Desk;
use crate::{
    locale::{Catalogue, Language, phrase},
    profile::{Settings, SettingsFile},
    window::{Opening, language::SystemLanguage, system_fonts::Found},
};

/// On a system in this language, with no fonts of its own.
fn desk_in(system: &str, chosen: Option<&str>) -> Desk {
    Desk::opening(TempDir::new().unwrap(), Opening::Home, |world| {
        world.insert_resource(SystemLanguage(system.parse().unwrap()));
        world.insert_resource(Found::NOTHING);
        world.resource_mut::<Settings>().language = chosen.map(|code| code.parse().unwrap());
    })
}

fn spoken(desk: &mut Desk) -> &'static str {
    desk.world().resource::<Catalogue>().language().code()
}

#[test]
fn a_choice_changes_every_word_at_once_and_is_kept() {
    let mut desk = Desk::new();
    desk.click_through(["Settings", "Language"]);
    assert_eq!(desk.focus(), "As the system: English");
    assert!(["Français", "Polski", "Türkçe", "Українська"].iter().all(|it| desk.shows(it)));
    desk.click("Deutsch");
    assert!(desk.shows("Sprache") && !desk.shows("Choose"));
    desk.press([Escape]);
    assert_eq!(desk.focus(), "Sprache (Language), Deutsch");
    assert!(desk.reopen().shows("Optionen"));
}

#[test]
fn the_language_of_a_flag_is_kept_only_once_it_is_chosen() {
    let with_flag = |home| {
        let flag = |it: &mut Settings| it.language = "pl".parse().ok();
        Desk::opening(home, Opening::Home, |world| SettingsFile::change_unsaved(world, flag))
    };
    let mut desk = with_flag(TempDir::new().unwrap()).reopen();
    assert_eq!(spoken(&mut desk), "en");
    let mut desk = with_flag(TempDir::new().unwrap());
    desk.click_through(["Ustawienia", "Język", "Polski"]);
    assert_eq!(spoken(&mut desk.reopen()), "pl");
}

#[test]
fn the_systems_language_is_spoken_until_another_is_chosen() {
    assert_eq!(spoken(&mut desk_in("uk", None)), "uk");
    let mut desk = desk_in("de", Some("en"));
    desk.click_through(["Settings", "Language", "As the system: Deutsch"]);
    assert_eq!((spoken(&mut desk), desk.settings().language), ("de", None));
}

#[test]
fn a_language_with_no_font_is_neither_offered_nor_spoken() {
    let mut desk = desk_in("ja", None);
    assert!(spoken(&mut desk) == "en" && !desk.shows("no font"));
    desk.click_through(["Settings", "Language"]);
    assert!(desk.shows("no font for Japanese and Simplified Chinese"));
    assert!(desk.shows("As the system: English") && !desk.shows("日本語") && !desk.shows("中文"));

    let mut desk = desk_in("de", Some("zh-CN"));
    assert!(spoken(&mut desk) == "de" && desk.shows("Simplified Chinese"));
    assert_eq!(desk.settings().language.map(Language::code), Some("zh-CN"));
}

#[test]
#[ignore = "needs Noto Sans CJK, so scripts/test runs it"]
fn japanese_and_chinese_each_get_a_font_with_their_own_forms() {
    let mut desk = Desk::new();
    desk.click_through(["Settings", "Language"]);
    for (name, code, family) in [("日本語", "ja", " JP"), ("简体中文", "zh-CN", " SC")] {
        desk.click(name);
        assert_eq!(spoken(&mut desk), code);
        let fonts = &mut desk.world().resource_mut::<bevy::text::FontCx>().into_inner().collection;
        let first = fonts.fallback_families(fontique::Script::from_bytes(*b"Hani")).next().unwrap();
        assert!(fonts.family_name(first).unwrap().ends_with(family));
    }
}

#[test]
fn a_name_is_picked_from_the_languages_own_letters() {
    for (code, letters, name) in [("tr", ["İ", "I", "İ"], "İıi"), ("uk", ["Ї", "Ж", "А"], "Їжа")]
    {
        let mut desk = Desk::new();
        desk.click_through(["Settings", "Change name"]);
        desk.settings().language = code.parse().ok();
        desk.press([Escape, Enter]);
        desk.click_through(letters);
        desk.tap(GamepadButton::Start);
        assert_eq!(desk.settings().name.0, name);
    }
}

#[test]
fn the_calendars_week_begins_as_the_languages_does() {
    // The month of these tests begins on a Tuesday.
    for (code, first_of_second_row) in [("de", "7"), ("pt-BR", "6")] {
        let mut desk = Desk::new();
        desk.click("Daily");
        desk.settings().language = code.parse().ok();
        desk.press([Escape, Enter]);
        let [first, day] = ["1", first_of_second_row].map(|day| desk.area_of(day).unwrap());
        assert!(day.min.y > first.max.y && day.max.x < first.min.x, "{code}");
    }
}

#[test]
#[ignore = "needs Noto Sans CJK, so scripts/test runs it"]
fn home_needs_no_scrolling_in_any_language() {
    let mut desk = Desk::new();
    desk.resize(640, 480, 1.0);
    for language in Language::all() {
        desk.settings().language = Some(language);
        desk.settle();
        assert_eq!(spoken(&mut desk), language.code());
        let scroll = desk.world().resource::<Catalogue>().format(&phrase!("hint-scroll"));
        assert!(!desk.texts().contains(&scroll), "{language}");
    }
}
