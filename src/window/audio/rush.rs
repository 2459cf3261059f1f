//! The sounds of Rush.

use bevy::prelude::*;

use crate::{
    music::Sound,
    rules::{
        Ate, Meal, Progress, Setup,
        rush::{Happening, Rush},
    },
    window::scene::RushNews,
};

pub(super) fn emit_sounds(
    mut meals: MessageReader<Ate>,
    mut news: MessageReader<RushNews>,
    mut last_second: Local<u32>,
    rush: Option<Res<Rush>>,
    setup: Res<Setup>,
    progress: Res<Progress>,
    mut sounds: MessageWriter<Sound>,
) {
    let has_eaten = meals.read().filter(|ate| matches!(ate.meal, Meal::Food(_))).count() > 0;
    let Some(rush) = rush else { return };
    if has_eaten {
        sounds.write(Sound::Line { place: rush.line.apples, multiplier: rush.chain.multiplier() });
    }
    sounds.write_batch(news.read().map(|news| match news.what {
        Happening::CleanLine { .. } => Sound::CleanLine,
        Happening::Graze { .. } => Sound::Graze,
        Happening::Raised { multiplier } => Sound::Raised { multiplier },
        Happening::Dropped => Sound::Dropped,
        Happening::Crash { .. } => Sound::Crash,
        Happening::Spared(_) => Sound::MenuChoose,
        Happening::Offered => Sound::BonusAppeared,
        Happening::Took(_) => Sound::CleanLine,
    }));
    let left = rush.time_left(&progress);
    let second = rush.seconds_left(&progress);
    let is_new = std::mem::replace(&mut *last_second, second) > second && !setup.is_changed();
    if is_new && left <= Rush::LAST_SECONDS {
        sounds.write(if second == 0 { Sound::TimeUp } else { Sound::Second(second) });
    }
}
