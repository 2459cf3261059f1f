//! The language in force: the player's choice or else the system's, if a font can show it.

use bevy::prelude::*;

use super::{FrameSet, system_fonts::SystemFonts};
use crate::{
    locale::{Catalogue, Language, phrase},
    profile::{Notices, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.run_if(resource_changed::<Settings>).in_set(FrameSet::Measure));
}

/// The one that the game speaks unless the player chooses another.
#[derive(Resource, Deref)]
pub(super) struct SystemLanguage(pub Language);

/// For before there is a window. Until then, what is said goes to a terminal or a dialog, which have
/// fonts of their own.
pub(super) fn begin(world: &mut World, system: Language) {
    let language = world.resource::<Settings>().language.unwrap_or(system);
    world.insert_resource(Catalogue::of(language));
    world.insert_resource(SystemLanguage(system));
}

fn follow(
    mut catalogue: ResMut<Catalogue>,
    mut fonts: SystemFonts,
    mut followed: Local<Option<Language>>,
    (settings, system, notices): (Res<Settings>, Res<SystemLanguage>, Res<Notices>),
) {
    let wanted = settings.language.unwrap_or(**system);
    if followed.replace(wanted) == Some(wanted) {
        return;
    }
    let shown = [wanted, **system].into_iter().find(|&language| fonts.can_show(language));
    let shown = shown.unwrap_or(Language::ENGLISH);
    if settings.language.is_some_and(|chosen| chosen != shown) {
        notices.tell(phrase!("languages-no-font", languages = wanted.english_name()));
    }
    fonts.prefer(shown);
    if catalogue.language() != shown {
        *catalogue = Catalogue::of(shown);
    }
}
