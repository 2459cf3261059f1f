//! The stars for a level of the campaign.

use bevy::prelude::*;

use super::actions::{Actions, PlayAgain};
use crate::{
    levels,
    locale::{Phrase, phrase},
    play::{CampaignLevel, GamePlan, Solo},
    rules::{Outcome, Progress},
    window::{
        hud::{Hud, stars},
        screen::GamePanel,
        screens::starting::Play,
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePanel::Results), spawn_panel.run_if(has_finished_level));
}

pub(super) fn has_finished_level(
    levels: Query<&CampaignLevel, With<Solo>>,
    progress: Res<Progress>,
) -> bool {
    !levels.is_empty() && progress.outcome == Some(Outcome::Won)
}

fn spawn_panel(
    mut commands: Commands,
    number: Single<&CampaignLevel>,
    hud: Hud,
    actions: Actions,
    progress: Res<Progress>,
) {
    let (level, next) = (&levels::campaign()[number.0], GamePlan::campaign(number.0 + 1));
    let (steps, earned) = (progress.steps, level.stars_for(progress.steps));
    let title = if next.is_some() { phrase!("results-level") } else { phrase!("results-campaign") };
    let mark = level.stars.filter(|_| earned < 3).map(|marks| marks[2 - earned]);
    let advice = mark.map(|most| phrase!("results-next-star", steps = steps - most));
    let stars_earned = phrase!("stars-earned", stars = earned, most = 3);

    let spoken = [
        title.clone(),
        stars_earned.clone(),
        phrase!("results-steps", steps = steps),
        hud.spoken_awards(),
    ];
    let panel = actions.spawn_results(&mut commands, Phrase::list(spoken));
    commands.entity(panel).with_children(|panel| {
        panel.spawn((
            column(6.0),
            children![
                text(TextStyle::Heading, title),
                (Node::default(), Caption(stars_earned), children![stars(earned, 40.0)]),
            ],
        ));
        panel.spawn((
            column(0.0),
            children![
                text(TextStyle::Note, phrase!("panel-steps")),
                (TextStyle::Huge, Counter::tally(steps), TextLayout::no_wrap()),
                (text(TextStyle::Label, advice.unwrap_or_default()), Ink(Tone::Accent)),
            ],
        ));
        hud.spawn_awards(panel);
        match next {
            Some(next) => {
                let onward = button(phrase!("results-next-level"), Play(Ok(next)));
                actions.spawn_buttons(panel, onward, |others| {
                    others.spawn(button(phrase!("again"), PlayAgain));
                });
            }
            None => actions.spawn_buttons(panel, button(phrase!("play-again"), PlayAgain), |_| {}),
        }
    });
}
