//! How a try at a level of the campaign ended: its stars, or what went wrong.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::actions::{Actions, PlayAgain};
use crate::{
    levels::CampaignStop,
    locale::{Phrase, phrase},
    play::{CampaignLevel, EarlierBest, GamePlan, Solo},
    profile::Campaign,
    rules::{GameView, Objective, Outcome},
    window::{
        hud::Hud,
        icons::stars,
        screen::{GamePanel, Screen},
        screens::{
            routes::{LeaveGame, Open},
            starting::Play,
        },
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    let has_won = |game: GameView| game.progress().outcome == Some(Outcome::Won);
    let panels = (spawn_win.run_if(has_won), spawn_loss.run_if(not(has_won)));
    app.add_systems(OnEnter(GamePanel::Results), panels.run_if(is_campaign_level));
    app.add_observer(leave_for_map);
}

/// In a narrower one, words take more lines, and a picture would push buttons out of view.
const IN_A_WIDE_PANEL: Responsive = Responsive(|layout, node| {
    node.display = shown_if(layout.panel.width() >= 220.0);
});

pub(super) fn is_campaign_level(levels: Query<&CampaignLevel, With<Solo>>) -> bool {
    !levels.is_empty()
}

/// Leaves the game for the map, wherever it was begun, or for the ending by way of the map.
#[derive(Event, Clone)]
struct LeaveForMap {
    shows_ending: bool,
}

fn leave_for_map(leave: On<LeaveForMap>, mut commands: Commands) {
    commands.trigger(LeaveGame);
    commands.trigger(Open(Screen::Campaign));
    if leave.shows_ending {
        commands.trigger(Open(Screen::Ending));
    }
}

fn spawn_win(
    mut commands: Commands,
    level: Single<(&CampaignLevel, &EarlierBest)>,
    game: GameView,
    hud: Hud,
    actions: Actions,
) {
    let (stop, &EarlierBest(earlier)) = (level.0.stop(), level.1);
    let (steps, next) = (game.progress().steps, stop.later().next());
    let ends_world = stop.is_boss() && earlier.is_none();
    let (title, story) = match next {
        _ if !ends_world => (phrase!("results-level"), Phrase::EMPTY),
        Some(_) => (
            phrase!("campaign-world-finished"),
            wording::campaign::world(stop.biome()).attribute("finished"),
        ),
        None => (
            phrase!("campaign-finished"),
            wording::campaign::world(stop.biome()).attribute("finished"),
        ),
    };
    let earned = stop.level().stars_for(steps);
    let stars_earned = phrase!("stars-earned", stars = earned, most = 3);
    let verdict = Phrase::sentences([against_best(steps, earlier), next_star(stop, steps)]);

    let taken = phrase!("results-steps", steps = steps);
    let spoken =
        Phrase::list([title.clone(), stars_earned.clone(), taken.clone(), hud.spoken_awards()]);
    let spoken = Phrase::sentences([spoken, verdict.clone(), story.clone()]);
    let panel = actions.spawn_results(&mut commands, spoken);
    commands.entity(panel).with_children(|panel| {
        panel.spawn(column(5.0)).with_children(|top| {
            top.spawn(text(TextStyle::Heading, title));
            let height = if ends_world { 28.0 } else { 40.0 };
            let stars = children![(stars(earned, height), PopsIn::after(0.1))];
            let stars = children![(Node::default(), Caption(stars_earned), stars)];
            let line = Node { align_items: AlignItems::Center, ..wrapping_row(6.0) };
            let mut line = top.spawn((line, stars));
            if ends_world {
                line.with_child(text(TextStyle::Label, taken));
            }
        });
        panel.spawn(column(2.0)).with_children(|middle| {
            if ends_world {
                let scene = Node { height: px(48), margin: UiRect::vertical(px(3)), ..default() };
                let biome = next.unwrap_or(stop).biome();
                middle
                    .spawn((Art::vignette(biome), scene, Corners(6.0), PopsIn::after(0.35)))
                    .insert_if(IN_A_WIDE_PANEL, || hud.award_cards() > 1);
                middle.spawn(text(TextStyle::Small, story));
            } else {
                middle.spawn(text(TextStyle::Note, phrase!("panel-steps")));
                middle.spawn((TextStyle::Huge, Counter::tally(steps), TextLayout::no_wrap()));
                middle.spawn((text(TextStyle::Label, verdict), Ink(Tone::Accent)));
                middle.spawn(text(TextStyle::Note, wording::campaign::marks(stop)));
            }
        });
        hud.spawn_awards(panel);
        let again = |others: &mut ChildSpawnerCommands| {
            others.spawn(small_button(phrase!("play-again"), PlayAgain));
        };
        match next.and_then(|next| Some((next, GamePlan::campaign(next.place())?))) {
            Some((next, _)) if ends_world => {
                let onward = wording::campaign::world(next.biome()).attribute("onward");
                actions.spawn_buttons(
                    panel,
                    button(onward, LeaveForMap { shows_ending: false }),
                    again,
                );
            }
            Some((_, plan)) => {
                actions.spawn_buttons(
                    panel,
                    button(phrase!("results-next-level"), Play(Ok(plan))),
                    again,
                );
            }
            None => {
                let onward =
                    button(phrase!("campaign-take-crown"), LeaveForMap { shows_ending: true });
                actions.spawn_buttons(panel, onward, again);
            }
        }
    });
}

fn against_best(steps: u64, earlier: Option<u64>) -> Phrase {
    match earlier.map(|best| (steps.cmp(&best), best)) {
        Some((Ordering::Less, best)) => phrase!("campaign-new-best", steps = best - steps),
        Some((_, best)) => phrase!("campaign-best", steps = best),
        None => Phrase::EMPTY,
    }
}

fn next_star(stop: CampaignStop, steps: u64) -> Phrase {
    let missed = stop.level().stars.into_iter().flatten().filter(|&most| steps > most).max();
    missed.map(|most| phrase!("results-next-star", steps = steps - most)).unwrap_or_default()
}

fn spawn_loss(
    mut commands: Commands,
    level: Single<&CampaignLevel>,
    game: GameView,
    hud: Hud,
    actions: Actions,
    campaign: Res<Campaign>,
) {
    let stop = level.stop();
    let title = match game.snake().crash() {
        Some(crash) => wording::crash(crash.obstacle),
        None => phrase!("results-lost"),
    };
    let (shortfall, taken) =
        (shortfall(game), phrase!("results-steps", steps = game.progress().steps));
    let is_new = |&stop: &CampaignStop| campaign.is_open(stop) && !campaign.has_finished(stop);
    let skipped_to = stop.later().next().filter(|next| is_new(&stop) && is_new(next));

    let spoken = Phrase::list([title.clone(), shortfall.clone(), hud.spoken_awards()]);
    let panel = actions.spawn_still_results(&mut commands, spoken);
    commands.entity(panel).with_children(|panel| {
        panel.spawn((
            column(2.0),
            children![
                text(TextStyle::Note, wording::campaign::level(stop)),
                text(TextStyle::Heading, title),
                (text(TextStyle::Label, shortfall), Ink(Tone::Accent)),
            ],
        ));
        let steps = wording::campaign::steps(&campaign, stop);
        panel.spawn((
            column(2.0),
            children![text(TextStyle::Strong, taken), text(TextStyle::Note, steps)],
        ));
        hud.spawn_awards(panel);
        actions.spawn_buttons(panel, button(phrase!("play-again"), PlayAgain), |others| {
            if let Some(plan) = skipped_to.and_then(|next| GamePlan::campaign(next.place())) {
                others.spawn(small_button(phrase!("campaign-skip"), Play(Ok(plan))));
            }
        });
    });
}

/// How much of the goal was left.
fn shortfall(game: GameView) -> Phrase {
    let Some(standing) = game.standing() else { return Phrase::EMPTY };
    let (done, needed) = (standing.done, standing.needed);
    match standing.objective {
        _ if standing.is_met() => phrase!("campaign-short-of-exit"),
        Objective::Survive(_) => phrase!("campaign-short-of-steps", steps = needed - done),
        Objective::Length(_) => phrase!("campaign-wrong-length", length = done, needed = needed),
        Objective::Boss(_) => phrase!("campaign-short-of-boss", done = done, needed = needed),
        _ => phrase!("results-short-of-goal", apples = needed - done),
    }
}
