//! One world's page: its header, its map and the chosen level's card.

use bevy::prelude::*;

use super::{
    card::spawn_card,
    chosen::Chosen,
    header::{TurnWorld, spawn_header},
    map::spawn_map,
};
use crate::{
    input::{Action, Device, Intents},
    locale::phrase,
    profile::Campaign,
    rules::{Biome, Direction},
    window::{
        ShownBiome,
        screen::{Screen, ScreenSystems},
        screens::routes::GoBack,
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PressedArrow>().add_observer(turn_world);
    app.add_systems(OnEnter(Screen::Campaign), spawn_page);
    for screen in [Screen::Campaign, Screen::Ending] {
        app.add_systems(OnExit(screen), |mut shown: ResMut<ShownBiome>| shown.0 = None);
    }
    app.add_screen_input(Screen::Campaign, turn_by_intent);
}

/// The header's arrow that led to this world. It keeps the focus, so it can be pressed again.
#[derive(Resource, Default)]
struct PressedArrow(Option<i32>);

fn spawn_page(
    mut commands: Commands,
    mut shown: ResMut<ShownBiome>,
    mut pressed: ResMut<PressedArrow>,
    mut wanted: ResMut<WantedFocus>,
    chosen: Res<Chosen>,
    campaign: Res<Campaign>,
) {
    let (biome, pressed) = (chosen.biome(), pressed.0.take());
    // The chosen level gets the focus, and not the one that had it before a game.
    (shown.0, wanted.0) = (Some(biome), None);
    let hints =
        vec![Hint::choose(), Hint::back(), Hint::new(Input::Scroll, phrase!("campaign-worlds"))];
    spawn_root(&mut commands, Screen::Campaign, hints, |commands, root| {
        commands.entity(root).insert((on_back(GoBack), Caption(phrase!("campaign"))));
        commands.entity(root).with_children(|page| {
            spawn_header(page, biome, &campaign, pressed);
            spawn_map(page, biome, &campaign, pressed.is_none().then_some(**chosen));
            spawn_card(page, &campaign);
        });
    });
    commands.trigger(Announce(wording::campaign::world_and_stars(&campaign, biome)));
}

fn turn_world(
    turn: On<TurnWorld>,
    mut chosen: ResMut<Chosen>,
    mut pressed: ResMut<PressedArrow>,
    mut next: ResMut<NextState<Screen>>,
    campaign: Res<Campaign>,
) {
    let mut biome = chosen.biome();
    cycle(&mut biome, &Biome::ALL, turn.by);
    chosen.0 = campaign.next_stop_in(biome);
    pressed.0 = turn.is_by_arrow.then_some(turn.by);
    next.set(Screen::Campaign);
}

/// By the page keys, a pad's shoulders, or the wheel.
fn turn_by_intent(mut commands: Commands, mut intents: ResMut<Intents>) {
    let by = match intents.peek().map(|intent| (intent.action, intent.device)) {
        Some((Action::Scroll(by), _)) => by,
        Some((Action::Steer(Direction::Up), Device::Pointer)) => -1,
        Some((Action::Steer(Direction::Down), Device::Pointer)) => 1,
        _ => return,
    };
    intents.drop_first();
    intents.hold_over();
    commands.trigger(TurnWorld { by, is_by_arrow: false });
}
