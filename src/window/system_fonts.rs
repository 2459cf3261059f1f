//! The system's fonts, for the languages whose letters our own font lacks.

use std::collections::BTreeSet;

use ab_glyph::{Font, FontRef, GlyphId};
use bevy::{ecs::system::SystemParam, prelude::*, text::FontCx};
use fontique::{Collection, Script};

use crate::locale::Language;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Found>();
}

/// `None` until a language needs them, since the search takes a while.
#[derive(Resource, Default)]
pub(super) struct Found(Option<Vec<SystemFont>>);

impl Found {
    /// As on a system with no fonts.
    #[cfg(test)]
    pub const NOTHING: Self = Self(Some(Vec::new()));
}

/// It has every letter that its language's messages use.
struct SystemFont {
    language: Language,
    family: String,
}

#[derive(SystemParam)]
pub(super) struct SystemFonts<'w> {
    found: ResMut<'w, Found>,
    engine: ResMut<'w, FontCx>,
}

impl SystemFonts<'_> {
    pub fn can_show(&mut self, language: Language) -> bool {
        language.system_scripts().is_empty()
            || self.found.0.get_or_insert_with(search).iter().any(|font| font.language == language)
    }

    /// Chinese and Japanese draw the same character differently, and Bevy tells its text engine no
    /// language. So this one's font is put first for its scripts.
    pub fn prefer(&mut self, language: Language) {
        let Some(fonts) = &mut self.found.0 else { return };
        fonts.sort_by_key(|font| font.language != language);
        let collection = &mut self.engine.collection;
        let families = Vec::from_iter(fonts.iter().flat_map(|it| collection.family_id(&it.family)));
        for script in fonts.iter().flat_map(|font| scripts(font.language)) {
            collection.set_fallbacks(script, families.iter().copied());
        }
    }
}

fn scripts(language: Language) -> Vec<Script> {
    language.system_scripts().iter().flat_map(|code| Script::parse(code)).collect()
}

fn search() -> Vec<SystemFont> {
    // The engine's own collection would answer with the font that it has already settled on.
    let mut system = Collection::new(default());
    Language::all().filter_map(|language| font_for(language, &mut system)).collect()
}

/// A system offers some font for any script, even if it has none with those letters.
fn font_for(language: Language, system: &mut Collection) -> Option<SystemFont> {
    let script = *scripts(language).first()?;
    let family = system.fallback_families((script, language.code())).next()?;
    let family = system.family(family)?;
    let font = family.default_font()?;
    let data = font.load(None)?;
    let letters = font.charmap_index().charmap(data.as_ref())?;
    let has = |letter: char| letters.map(letter).is_some_and(|glyph| glyph != 0);
    let is_whole = letters_we_lack(language).into_iter().all(has);
    is_whole.then(|| SystemFont { language, family: family.name().into() })
}

fn letters_we_lack(language: Language) -> BTreeSet<char> {
    let ours = FontRef::try_from_slice(notosans::REGULAR_TTF).expect("a test reads the font");
    let mut letters = BTreeSet::new();
    language.files().for_each(|file| letters.extend(file.chars().filter(|it| !it.is_ascii())));
    letters.retain(|&letter| ours.glyph_id(letter) == GlyphId(0));
    letters
}
