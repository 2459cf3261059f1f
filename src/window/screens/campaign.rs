//! The campaign's map, and the card after one of its levels.

use bevy::prelude::*;

use super::{
    AddScreen, Screen, leave_game,
    overlay::card_clear_of,
    play_from,
    results::{has_finished_level, is_due, watch_last_game},
    titled,
};
use crate::{
    art, levels,
    play::{CampaignLevel, GamePlan, play_again},
    profile::{Campaign, Notices},
    rules::Progress,
    text::counted,
    theme::Palette,
    window::widgets::{TextStyle, Ui, column, row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Campaign, build);
    app.add_screen(Screen::Game, build_victory.run_if(is_due.and_then(has_finished_level)));
}

const COLUMNS: usize = 6;

fn build(mut ui: Ui, campaign: Res<Campaign>) {
    let count = levels::campaign().len();
    let next = (0..count).find(|&level| campaign.stars(level) == 0).unwrap_or(0);
    let earned: usize = (0..count).map(|level| campaign.stars(level)).sum();
    titled(&mut ui, "Campaign", 606.0, |ui| {
        ui.group(column(5.0), |ui| {
            for first in (0..count).step_by(COLUMNS) {
                ui.group(row(6.0), |ui| {
                    for level in first..count.min(first + COLUMNS) {
                        if level == next {
                            ui.focus_next();
                        }
                        tile(ui, level, &campaign);
                    }
                });
            }
        });
        ui.text(
            TextStyle::Note,
            format!("{earned} of {} stars. Fewer steps earn more.", 3 * count),
        );
    });
}

fn tile(ui: &mut Ui, number: usize, campaign: &Campaign) {
    let (level, is_open, stars) =
        (&levels::campaign()[number], campaign.is_open(number), campaign.stars(number));
    let press = move |world: &mut World| match GamePlan::campaign(number).filter(|_| is_open) {
        Some(plan) => play_from(world, plan),
        None => world.resource::<Notices>().tell("Finish an earlier level to open this one."),
    };
    let label = format!(
        "Level {}: {}, {}",
        number + 1,
        level.name(),
        if is_open { counted(stars, "star") } else { "locked".into() }
    );
    let node = Node { padding: UiRect::all(px(4)), ..column(1.0) };
    ui.control(label, node, press, |ui| {
        let size = Vec2::new(88.0, 54.0);
        if is_open {
            ui.thumbnail(size, level.setup(number as u64), ui.look.theme.palette());
        } else {
            let blank = Node {
                width: px(size.x),
                height: px(size.y),
                justify_content: JustifyContent::Center,
                ..row(0.0)
            };
            ui.group(blank, |ui| _ = ui.text(TextStyle::Note, "Locked"));
        }
        ui.group(row(0.0), |ui| {
            ui.text(TextStyle::Small, (number + 1).to_string());
            ui.spacer();
            if stars > 0 {
                star_row(ui, stars, 14.0);
            }
        });
    });
    let best = campaign.fewest_steps(number).map(|steps| format!(" Your best is {steps}."));
    let marks =
        level.stars.map(|[three, two]| format!("three stars in {three} steps, two in {two}."));
    ui.hint(format!("{}: {}{}", level.name(), marks.unwrap_or_default(), best.unwrap_or_default()));
}

fn star_row(ui: &mut Ui, stars: usize, height: f32) {
    let ground = (
        Node { border_radius: ui.look.corners(4.0), ..default() },
        BackgroundColor(*ui.look.background),
    );
    ui.group(ground, |ui| {
        let paint =
            |palette: &Palette, size| art::stars(stars, *palette.bonus, *palette.background, size);
        ui.picture(Vec2::new(3.0 * height, height), paint)
            .insert(AccessibleLabel::new(format!("{stars} of 3 stars")));
    });
}

fn build_victory(mut ui: Ui, level: Single<&CampaignLevel>, progress: Res<Progress>) {
    let number = level.0;
    let (level, next) = (&levels::campaign()[number], GamePlan::campaign(number + 1));
    let stars = level.stars_for(progress.steps);
    ui.on_back(leave_game);
    card_clear_of(&mut ui, "Level finished", None, |ui| {
        ui.text(
            TextStyle::Title,
            if next.is_some() { "Level finished!" } else { "Campaign finished!" },
        );
        star_row(ui, stars, 44.0);
        let mark = level
            .stars
            .filter(|_| stars < 3)
            .map(|marks| format!(" Another star at {}.", marks[2 - stars]));
        ui.text(
            TextStyle::Body,
            format!("{}.{}", counted(progress.steps, "step"), mark.unwrap_or_default()),
        );
        ui.group(Node { padding: UiRect::vertical(px(2)), ..row(6.0) }, |ui| {
            if let Some(next) = next {
                ui.button("Next level", move |world| next.clone().begin(world));
            }
            ui.button("Again", play_again);
            ui.button("Watch", watch_last_game);
            ui.button("Back", leave_game);
        });
    });
}
