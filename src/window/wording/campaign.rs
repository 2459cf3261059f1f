//! The campaign in a player's words.

use crate::{
    levels::{self, CampaignStop},
    locale::{Phrase, phrase},
    profile::Campaign,
    rules::Biome,
};

/// "The Dunes". Its attributes are the lines of its story.
pub(in crate::window) fn world(biome: Biome) -> Phrase {
    Phrase::keyed("world", biome)
}

/// "Level 12 of 60", and after the ending "141 stars".
pub(in crate::window) fn standing(campaign: &Campaign) -> Phrase {
    match campaign.has_reached_ending() {
        true => phrase!("stars", stars = campaign.total_stars()),
        false => {
            let level = campaign.next_stop().number();
            phrase!("campaign-standing", level = level, levels = levels::campaign().len())
        }
    }
}

/// "12 of 30".
pub(in crate::window) fn stars_in(campaign: &Campaign, biome: Biome) -> Phrase {
    phrase!(
        "part-of",
        part = campaign.stars_in(biome),
        whole = 3 * CampaignStop::all_in(biome).count()
    )
}

/// "The Dunes, 12 of 30 stars".
pub(in crate::window) fn world_and_stars(campaign: &Campaign, biome: Biome) -> Phrase {
    let (stars, most) = (campaign.stars_in(biome), 3 * CampaignStop::all_in(biome).count());
    Phrase::list([world(biome), phrase!("stars-earned", stars = stars, most = most)])
}

/// "Level 16: Locked out".
pub(in crate::window) fn level(stop: CampaignStop) -> Phrase {
    phrase!(
        "campaign-level",
        number = stop.number(),
        name = levels::shown_name(stop.level().name())
    )
}

/// A locked level keeps it back.
pub(in crate::window) fn hint(campaign: &Campaign, stop: CampaignStop) -> Phrase {
    match campaign.is_open(stop) {
        true => levels::shown_hint(stop.level().name(), &stop.level().hint),
        false => Phrase::EMPTY,
    }
}

/// What earns the stars and the player's best, or else what opens the level.
pub(in crate::window) fn steps(campaign: &Campaign, stop: CampaignStop) -> Phrase {
    if !campaign.is_open(stop) {
        return how_to_open(stop);
    }
    let best = campaign.fewest_steps(stop).map(|steps| phrase!("campaign-best", steps = steps));
    Phrase::sentences([marks(stop), best.unwrap_or_default()])
}

pub(in crate::window) fn marks(stop: CampaignStop) -> Phrase {
    let marks = stop.level().stars;
    marks
        .map(|[three, two]| phrase!("campaign-marks", three = three, two = two))
        .unwrap_or_default()
}

pub(in crate::window) fn how_to_open(stop: CampaignStop) -> Phrase {
    let numbers = Vec::from_iter(Campaign::openers(stop).map(|it| it.number().into()));
    phrase!("campaign-how-to-open", levels = Phrase::one_of(numbers.into_iter().rev()))
}
