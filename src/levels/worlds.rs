//! The order in which the campaign is played.

use super::campaign;
use crate::rules::{Biome, Setup};

pub(crate) struct CampaignWorld {
    pub biome: Biome,
    /// Places in [`campaign`], which are one less than the numbers of the files. The last is a boss.
    pub levels: &'static [usize],
}

pub(crate) fn worlds() -> &'static [CampaignWorld] {
    &[
        CampaignWorld { biome: Biome::Garden, levels: &[0, 1, 2, 5] },
        CampaignWorld { biome: Biome::Dunes, levels: &[3, 4, 6, 7] },
        CampaignWorld { biome: Biome::Marsh, levels: &[8, 12, 9, 13] },
        CampaignWorld { biome: Biome::Glacier, levels: &[15, 14, 11, 16] },
        CampaignWorld { biome: Biome::Foundry, levels: &[10, 19, 22, 20] },
        CampaignWorld { biome: Biome::Caverns, levels: &[17, 18, 21, 23] },
    ]
}

/// The places in [`campaign`] of each world's levels, in the order of play.
#[doc(hidden)]
pub fn campaign_order() -> impl Iterator<Item = &'static [usize]> {
    worlds().iter().map(|world| world.levels)
}

/// The place in [`campaign`] of the level that this game is played on.
pub(crate) fn campaign_place(setup: &Setup) -> Option<usize> {
    campaign().iter().position(|file| file.level == setup.level)
}

/// The first release's levels name none, since their stored games must still match them.
pub(crate) fn biome_of(setup: &Setup) -> Option<Biome> {
    setup.level.biome.or_else(|| {
        let place = campaign_place(setup)?;
        worlds().iter().find(|world| world.levels.contains(&place)).map(|world| world.biome)
    })
}
