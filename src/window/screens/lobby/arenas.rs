//! Choosing where a match is played: our arenas, the player's own levels, or a file.

use std::{path::PathBuf, task::Poll};

use bevy::{prelude::*, ui_widgets::observe};

use crate::{
    art,
    locale::phrase,
    profile::{Folders, SavedLevel},
    rules::Setup,
    theme::SeatLook,
    versus::{Arena, Lobby, MatchRules, RoundNumber},
    window::{
        job::Job,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnLevels>().add_systems(OnEnter(Screen::Lobby), look_for_levels);
    app.add_screen_update(Screen::Lobby, show_arena);
    app.add_observer(use_level);
}

const PREVIEW_SIDE: f32 = 212.0;

/// A level file has been dropped on the lobby.
#[derive(Event)]
pub(in crate::window::screens) struct UseLevel(pub PathBuf);

/// Those with starts for two or more. They are read in the background, as there may be many.
#[derive(Resource, Default)]
struct OwnLevels {
    found: Vec<Arena>,
    search: Option<Job<Vec<Arena>>>,
}

impl OwnLevels {
    fn latest(&mut self) -> &[Arena] {
        if let Some(Poll::Ready(found)) = self.search.as_mut().map(Job::poll) {
            (self.found, self.search) = (found.unwrap_or_default(), None);
        }
        &self.found
    }
}

/// What it shows.
#[derive(Component, Default, PartialEq)]
struct Preview {
    boards: Vec<Setup>,
    seats: Vec<SeatLook>,
}

fn look_for_levels(mut levels: ResMut<OwnLevels>, folders: If<Res<Folders>>) {
    let folders = Folders::clone(&folders);
    levels.latest();
    levels.search = Some(Job::start(move |_| {
        let levels = SavedLevel::list(&folders).into_iter().flat_map(Arena::open);
        levels.filter(|arena| arena.start_count() > 1).collect()
    }));
}

pub(super) fn stepper() -> impl Bundle {
    let change = |adjust: On<Adjust>, mut lobby: ResMut<Lobby>, mut levels: ResMut<OwnLevels>| {
        let choices = Vec::from_iter(Arena::built_in().chain(levels.latest().iter().cloned()));
        cycle(&mut lobby.rules.arena, &choices, adjust.by);
    };
    let about = |lobby: &Lobby| {
        Detail(match &lobby.rules.arena {
            Arena::Shuffle => phrase!("arena-shuffle.detail"),
            Arena::Shipped(_) => phrase!("lobby-arena.detail"),
            level => phrase!("lobby-arena.level", starts = level.start_count()),
        })
    };
    let name = bind(|lobby: &Lobby| Words(lobby.rules.arena.name()));
    (
        stepper_with(text(TextStyle::Body, phrase!("lobby-arena")), name),
        bind(about),
        observe(change),
    )
}

pub(super) fn preview() -> impl Bundle {
    (Node { width: px(PREVIEW_SIDE), ..wrapping_row(0.0) }, Preview::default())
}

fn show_arena(mut commands: Commands, preview: Single<(Entity, &mut Preview)>, lobby: Res<Lobby>) {
    let (entity, mut preview) = preview.into_inner();
    if !preview.is_added() && !lobby.is_changed() {
        return;
    }
    // What cannot be played yet is shown with as many snakes as it takes.
    let snakes = lobby.taken().count().min(lobby.rules.arena.start_count()).max(2);
    let rules = MatchRules { teams: false, twists: default(), ..lobby.rules.clone() };
    let across = if rules.arena == Arena::Shuffle { 2 } else { 1 };
    let round =
        |played| rules.round(&vec![default(); snakes], RoundNumber { played, ..default() }).ok();
    let shown = Preview {
        boards: (0..across * across).filter_map(round).collect(),
        seats: lobby.roster("").looks(),
    };
    if preview.set_if_neq(shown) {
        commands.entity(entity).despawn_children().with_children(|pictures| {
            for board in &preview.boards {
                let (board, seats) = (board.clone(), preview.seats.clone());
                let art = Art::new(move |palette, size| {
                    art::thumbnail(board.clone(), &palette.clone().seated(seats.clone()), size)
                });
                pictures.spawn(picture(art, px(PREVIEW_SIDE / across as f32 - 1.0), 1.0));
            }
        });
    }
}

fn use_level(dropped: On<UseLevel>, mut commands: Commands, mut lobby: ResMut<Lobby>) {
    match Arena::open(dropped.0.clone()) {
        Ok(level) if level.start_count() < 2 => {
            commands.trigger(Refuse(phrase!("lobby-one-start")))
        }
        Ok(level) => lobby.rules.arena = level,
        Err(cause) => commands.trigger(Refuse(cause.phrase())),
    }
}
