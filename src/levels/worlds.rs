//! The order in which the campaign is played.

use super::{CampaignStop, campaign};
use crate::rules::{Biome, Setup};

pub(crate) struct CampaignWorld {
    pub biome: Biome,
    /// Places in [`campaign`], which are one less than the numbers of the files. The last is a boss.
    pub levels: &'static [usize],
}

pub(crate) fn worlds() -> &'static [CampaignWorld] {
    &[
        CampaignWorld { biome: Biome::Garden, levels: &[0, 24, 2, 27, 1, 25, 6, 26, 28, 54] },
        CampaignWorld { biome: Biome::Dunes, levels: &[29, 4, 16, 31, 5, 30, 7, 32, 33, 55] },
        CampaignWorld { biome: Biome::Marsh, levels: &[34, 12, 13, 35, 3, 37, 36, 8, 38, 56] },
        CampaignWorld { biome: Biome::Glacier, levels: &[39, 18, 40, 14, 41, 15, 42, 11, 43, 57] },
        CampaignWorld { biome: Biome::Foundry, levels: &[44, 10, 45, 47, 9, 46, 20, 22, 48, 58] },
        CampaignWorld { biome: Biome::Caverns, levels: &[17, 49, 21, 51, 50, 52, 19, 53, 23, 59] },
    ]
}

/// The places in [`campaign`] of each world's levels, in the order of play.
#[doc(hidden)]
pub fn campaign_order() -> impl Iterator<Item = &'static [usize]> {
    worlds().iter().map(|world| world.levels)
}

/// The place in [`campaign`] of the level that this game is played on.
pub(crate) fn campaign_place(setup: &Setup) -> Option<usize> {
    // Most games have no level, and need not have the campaign read.
    if setup.level.name.is_empty() {
        return None;
    }
    campaign().iter().position(|file| file.level == setup.level)
}

/// The first release's levels name none, since their stored games must still match them.
pub(crate) fn biome_of(setup: &Setup) -> Option<Biome> {
    setup.level.biome.or_else(|| CampaignStop::at(campaign_place(setup)?).map(CampaignStop::biome))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Objective;

    #[test]
    fn each_level_is_in_one_world_and_each_world_ends_with_its_boss() {
        let mut places = Vec::from_iter(campaign_order().flatten().copied());
        places.sort_unstable();
        assert_eq!(places, Vec::from_iter(0..campaign().len()));
        for world in worlds() {
            assert_eq!(world.levels.len(), 10);
            for (number, &place) in (1..).zip(world.levels) {
                let setup = campaign()[place].setup(0);
                let is_boss = matches!(setup.level.objective(), Some(Objective::Boss(_)));
                assert_eq!((biome_of(&setup), is_boss), (Some(world.biome), number == 10));
            }
        }
    }
}
