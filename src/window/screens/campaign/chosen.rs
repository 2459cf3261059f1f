//! The level that the map is on, and starting it.

use bevy::prelude::*;

use crate::{
    levels::CampaignStop,
    play::{CampaignLevel, EarlierBest, GamePlan},
    profile::Campaign,
    window::{
        screen::{Screen, ScreenSystems},
        screens::starting::Play,
        widgets::Refuse,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_observer(play);
    app.add_systems(OnExit(Screen::Home), |mut chosen: ResMut<Chosen>, campaign: Res<Campaign>| {
        chosen.0 = campaign.next_stop();
    });
    app.add_screen_update(Screen::Game, follow_game);
}

/// Its world's map is the one that shows.
#[derive(Resource, Default, PartialEq, Deref)]
pub(super) struct Chosen(pub CampaignStop);

/// With `None`, the chosen level.
#[derive(Event, Clone)]
pub(super) struct PlayStop(pub Option<CampaignStop>);

fn play(play: On<PlayStop>, mut commands: Commands, chosen: Res<Chosen>, campaign: Res<Campaign>) {
    let stop = play.0.unwrap_or(**chosen);
    match GamePlan::campaign(stop.place()).filter(|_| campaign.is_open(stop)) {
        Some(plan) => commands.trigger(Play(Ok(plan))),
        None => commands.trigger(Refuse(wording::campaign::how_to_open(stop))),
    }
}

/// A first win moves on. A player who came back for a star may want another try.
fn follow_game(
    game: Single<(&CampaignLevel, &EarlierBest)>,
    mut chosen: ResMut<Chosen>,
    campaign: Res<Campaign>,
) {
    let (stop, earlier) = (game.0.stop(), game.1);
    let is_first_win = earlier.0.is_none() && campaign.has_finished(stop);
    chosen.set_if_neq(Chosen(stop.later().next().filter(|_| is_first_win).unwrap_or(stop)));
}
