//! Pressing a steering key or a pad's button takes a seat.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    page::{Start, StartButton},
    tiles::PointOut,
};
use crate::{
    input::{Action, Device, InputSet, Intent, Intents, KEY_PAIRS},
    locale::{Phrase, phrase},
    profile::{Bindings, Settings},
    rules::Direction,
    versus::{Controller, Lobby},
    window::{
        key_names::KeyNames,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Host>();
    app.add_systems(PreUpdate, note_host.run_if(in_state(Screen::Home)).in_set(InputSet::Observe));
    app.add_systems(OnExit(Screen::Home), seat_host.run_if(in_state(Screen::Lobby)));
    app.add_screen_input(Screen::Lobby, (take_pad_shortcuts, join));
}

/// The keys or the pad that last worked Home's menu.
#[derive(Resource, Default)]
struct Host(Option<Device>);

pub(super) fn hint(keys: &KeyNames) -> Phrase {
    let sets = (0..Bindings::SETS).map(Controller::Keys).map(|it| keys.controller(it));
    let pairs = (0..KEY_PAIRS.len()).map(Controller::Pair).map(|it| keys.controller(it));
    phrase!("lobby-join", keys = Phrase::list(sets), pairs = Phrase::list(pairs))
}

/// What a person who pressed this would steer with.
fn device_of(intent: &Intent) -> Option<Device> {
    let steers = matches!(intent.device, Device::Keys(_) | Device::Pad(_))
        && matches!(intent.action, Action::Steer(_) | Action::Confirm);
    steers.then_some(intent.device)
}

fn note_host(mut host: ResMut<Host>, intents: Res<Intents>) {
    host.0 = intents.iter().filter_map(device_of).last().or(host.0);
}

/// One person who comes with other keys, or a pad, is not taken for a second. The arrows are
/// everyone's keys for menus, so they take the seat only from a pad.
fn seat_host(mut host: ResMut<Host>, mut lobby: ResMut<Lobby>, pads: Query<(), With<Gamepad>>) {
    let people = Vec::from_iter(
        lobby
            .taken()
            .filter(|(_, seat)| seat.control.is_person())
            .map(|(place, it)| (place, it.control)),
    );
    if let (&[(place, seated)], Some(device)) = (&people[..], host.0.take())
        && let Some(controller) = device.controller()
        && (controller != Controller::Keys(0) || seated == Controller::Pad)
        && device.pad().is_none_or(|pad| pads.contains(pad))
    {
        lobby.seat(place, controller, device.pad());
    }
}

/// Start starts the match, and a guest's Back gives up only the guest's seat.
fn take_pad_shortcuts(
    mut commands: Commands,
    mut intents: ResMut<Intents>,
    mut lobby: ResMut<Lobby>,
) {
    let Some((pad, action)) = intents.peek().and_then(|it| Some((it.device.pad()?, it.action)))
    else {
        return;
    };
    let host = lobby.places(|seat| seat.control.is_person()).next();
    match (action, lobby.place_of(Controller::Pad, Some(pad))) {
        (Action::Pause, Some(_)) => commands.trigger(Start),
        (Action::Back, Some(place)) if Some(place) != host => lobby.leave(place),
        _ => return,
    }
    intents.drop_first();
    intents.hold_over();
}

/// A device's first press only joins. After that it works the menu, unless it is a guest's keys: those
/// show their seat, so that trying them changes nothing.
fn join(
    mut commands: Commands,
    mut intents: ResMut<Intents>,
    mut lobby: ResMut<Lobby>,
    start: Single<Entity, With<StartButton>>,
    (focus, settings): (Res<InputFocus>, Res<Settings>),
    keys: KeyNames,
) {
    while let Some(device) =
        intents.peek().and_then(|it| device_of(it).or(it.paired_turn().map(|it| it.0)))
    {
        let own = device.controller().and_then(|it| lobby.place_of(it, device.pad()));
        let host = lobby.places(|seat| seat.control.is_person()).next();
        let has_own_keys = device != Device::Keys(0) && device.pad().is_none();
        if let Some(place) = own.filter(|_| has_own_keys && own != host) {
            if intents.take().is_some_and(|it| !it.is_repeat) {
                commands.trigger(PointOut(place));
            }
            continue;
        }
        // The arrows also work the menu, so they join only from where it opens.
        let goes_down =
            intents.peek().is_some_and(|it| it.action == Action::Steer(Direction::Down));
        let is_choosing = device == Device::Keys(0) && (goes_down || focus.get() != Some(*start));
        let Some(controller) = device.controller().filter(|_| own.is_none() && !is_choosing) else {
            return;
        };
        intents.drop_first();
        let Some(place) = lobby.join(controller, device.pad()) else {
            return commands.trigger(Refuse(phrase!("lobby-full")));
        };
        let (seat, name) = (
            phrase!("lobby-seat", number = place + 1),
            lobby.entrant(place, &settings.name.0).name(),
        );
        commands.trigger(DismissNotice);
        commands.trigger(Announce(Phrase::list([seat, name, keys.controller(controller)])));
    }
}
