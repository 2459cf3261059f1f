//! The first screen. Enter and an arrow start a game.

use bevy::{prelude::*, window::WindowFocused};

use super::{AddScreen, Screen, open, play, play_mode, show};
use crate::{
    art, daily,
    play::GamePlan,
    profile::{Folders, Notices, ScoreBook, Scores, Settings, Table, UnfinishedGames},
    replay::GameKind,
    text::grouped,
    window::{
        FrameSet,
        widgets::{TextStyle, Ui, column, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Home, build);
    let has_folders = resource_exists::<Folders>;
    app.add_systems(Update, find_unfinished.run_if(has_folders).before(FrameSet::Review));
}

/// While the player was in another copy of the game, it may have left a game or taken one up.
fn find_unfinished(
    mut focus: MessageReader<WindowFocused>,
    mut games: ResMut<UnfinishedGames>,
    folders: Res<Folders>,
) {
    if focus.read().last().is_some_and(|window| window.focused) {
        let replays =
            |games: &UnfinishedGames| Vec::from_iter(games.iter().map(|it| it.replay.clone()));
        let before = replays(&games);
        // What is wrong with a file was said at the start.
        games.bypass_change_detection().refresh(&folders, &Notices::default());
        // To build the page anew would lose the click that brought the focus.
        if replays(&games) != before {
            games.set_changed();
        }
    }
}

fn build(
    mut ui: Ui,
    settings: Res<Settings>,
    scores: Res<Scores>,
    unfinished: Res<UnfinishedGames>,
) {
    ui.screen("Home", |ui| {
        ui.group(row(32.0), |ui| {
            ui.picture(Vec2::new(280.0, 356.0), art::banner);
            ui.group(Node { width: px(280), ..column(5.0) }, |ui| {
                let centred = Node { align_self: AlignSelf::Center, ..default() };
                ui.text_in(*ui.look.accent, TextStyle::Huge, "Copperhead").insert(centred);
                games(ui, &settings, &scores, &unfinished);
                ui.even_row(|ui| {
                    ui.button("Campaign", open(Screen::Campaign));
                    ui.button("Levels", open(Screen::Levels));
                });
                ui.even_row(|ui| {
                    ui.button("Versus", open(Screen::Lobby));
                    let rules = settings.rules(settings.mode);
                    ui.button("Watch", move |world| {
                        if let Ok(plan) = GamePlan::random(rules) {
                            play(world, plan.for_autopilot());
                        }
                    });
                });
                ui.even_row(|ui| {
                    ui.button("Scores", open(Screen::Scores));
                    ui.button("Settings", open(Screen::Settings));
                });
                ui.even_row(|ui| {
                    ui.button("How to play", open(Screen::Help));
                    ui.button("Quit", |world| _ = world.write_message(AppExit::Success));
                });
            });
        });
    });
}

fn games(ui: &mut Ui, settings: &Settings, scores: &ScoreBook, unfinished: &UnfinishedGames) {
    let mode = settings.mode;
    let game = format!(
        "{}, {}",
        wording::mode_name(mode),
        wording::board_and_speed(&settings.rules(mode))
    );
    ui.tall_button(TextStyle::Heading, "Play", game, move |world| play_mode(world, mode));

    if let Some(replay) = unfinished.last().map(|game| &game.replay) {
        let name = wording::game_name(replay.setup(), replay.header.kind);
        let score = grouped(replay.summary().snakes[0].score);
        ui.tall_button(TextStyle::Strong, "Continue", format!("{name}, score {score}"), |world| {
            if GamePlan::resume(world) {
                show(world, Screen::Game, None);
            }
        });
    }
    ui.button("Choose a game", open(Screen::Modes));

    let today = daily::today();
    let best = scores.best(&Table::of(&daily::game_of(today), GameKind::Daily(today)));
    let standing = match (best, scores.streak(today)) {
        (None, 0) => "The same game for everyone today".into(),
        (None, streak) => format!("Play today to keep your streak of {streak}"),
        (Some(best), streak) => format!("Best today {}, streak {streak}", grouped(best)),
    };
    ui.tall_button(TextStyle::Strong, "Daily game", standing, |world| {
        play(world, GamePlan::daily())
    });
}
