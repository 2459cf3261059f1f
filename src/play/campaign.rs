//! A level of the campaign, which earns stars.

use bevy::prelude::*;

use super::{
    GamePlan, LevelNotes,
    game::{GameEnded, GameStarted},
};
use crate::{
    levels::{self, CampaignStop},
    profile::Campaign,
    replay::GameKind,
    rules::{Outcome, Setup},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaign>().add_observer(identify_level).add_observer(award_stars);
}

/// Its place in [`levels::campaign`].
#[derive(Component, Clone, Copy)]
pub(crate) struct CampaignLevel(pub usize);

/// The fewest steps in which the player had finished this level or puzzle, before this game.
#[derive(Component, Clone, Copy)]
pub(crate) struct EarlierBest(pub Option<u64>);

impl CampaignLevel {
    pub fn stop(self) -> CampaignStop {
        CampaignStop::at(self.0).expect("a test finds every level in a world")
    }
}

impl GamePlan {
    /// The level of [`levels::campaign`] at this place, if there is one.
    pub fn campaign(level: usize) -> Option<Self> {
        Some(Self::solo(levels::campaign().get(level)?.setup(level as u64), GameKind::Campaign))
    }
}

/// By its name, since a game that is continued or watched knows no more.
fn identify_level(
    started: On<GameStarted>,
    mut commands: Commands,
    kinds: Query<&GameKind>,
    setup: Res<Setup>,
    campaign: Res<Campaign>,
) {
    if kinds.get(started.entity) == Ok(&GameKind::Campaign)
        && let Some(place) = levels::campaign().iter().position(|it| it.name() == setup.level.name)
    {
        let notes = LevelNotes::of(&levels::campaign()[place]);
        let level = CampaignLevel(place);
        let best = EarlierBest(campaign.fewest_steps(level.stop()));
        commands.entity(started.entity).insert((level, best, notes));
    }
}

fn award_stars(
    ended: On<GameEnded>,
    levels: Query<(), With<CampaignLevel>>,
    mut campaign: ResMut<Campaign>,
) {
    let result = ended.replay.summary();
    if levels.contains(ended.entity) && result.outcome == Some(Outcome::Won) {
        campaign.finish(&ended.replay.setup().level.name, result.steps);
    }
}
