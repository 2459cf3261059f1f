//! Who plays in a match. Pressing a steering key or a pad's button takes a seat.

use bevy::{
    input_focus::{AutoFocus, InputFocus},
    prelude::*,
    ui_widgets::observe,
};

use super::{routes::GoBack, starting::Play};
use crate::{
    autopilot::Skill,
    input::{Action, Device, Intents},
    locale::{Phrase, phrase},
    play::{Contender, GamePlan, Lineup},
    profile::Bindings,
    rules::{Rules, Speed},
    window::{
        hud::skin,
        key_names::KeyNames,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>().add_plugins(bindings::<Lobby>).add_observer(start);
    app.add_systems(OnEnter(Screen::Lobby), spawn_page).add_observer(unseat_pad);
    app.add_screen_input(Screen::Lobby, join);
    app.add_screen_update(Screen::Lobby, show_seats);
}

const SEATS: usize = 4;

#[derive(Resource)]
struct Lobby {
    seats: [Option<Contender>; SEATS],
    wins_needed: u32,
    speed: Speed,
}

impl Default for Lobby {
    fn default() -> Self {
        let seats = [None, Some(Contender::Computer(Skill::Normal)), None, None];
        Self { seats, wins_needed: 3, speed: Rules::default().speed }
    }
}

/// A text or a picture that shows who has this seat.
#[derive(Component)]
struct Occupant(usize);

#[derive(Component)]
struct StartButton;

#[derive(Event, Clone)]
struct Start;

fn spawn_page(mut commands: Commands, keys: KeyNames) {
    let page = Page::spawn(&mut commands, Screen::Lobby, phrase!("versus"), 600.0, GoBack)
        .with_details(&mut commands);
    let sets = Phrase::list((0..Bindings::SETS).map(|set| keys.set(set)));
    commands.entity(page.body).with_children(|body| {
        body.spawn(text(TextStyle::Note, phrase!("lobby-join", keys = sets)));
        body.spawn(column(5.0)).with_children(|list| {
            for seat in 0..SEATS {
                let snake = (picture(skin(None), px(84), 3.2), WideOnly, Occupant(seat));
                list.spawn((
                    row(8.0),
                    children![snake, (growing(column(0.0)), children![seat_stepper(seat)])],
                ));
            }
        });
        let rounds = stepper(
            phrase!("lobby-rounds"),
            |lobby: &Lobby| lobby.wins_needed.into(),
            |lobby, by| lobby.wins_needed = lobby.wins_needed.saturating_add_signed(by).clamp(1, 9),
        );
        let speed = stepper(
            phrase!("speed"),
            |lobby: &Lobby| lobby.speed.number().into(),
            |lobby, by| lobby.speed.change(by),
        );
        let rules = || Detail(phrase!("lobby-rules"));
        let start = (button(phrase!("lobby-start"), Start), StartButton, AutoFocus, rules());
        body.spawn((column(5.0), children![(rounds, rules()), (speed, rules()), start]));
    });
}

fn seat_stepper(seat: usize) -> impl Bundle {
    let change =
        move |adjust: On<Adjust>, mut lobby: ResMut<Lobby>, pads: Query<Entity, With<Gamepad>>| {
            let keys = (0..Bindings::SETS).map(Device::Keys);
            let devices = keys.chain(pads.iter().map(Device::Pad)).chain([Device::Pointer]);
            lobby.change_seat(seat, devices, adjust.by);
        };
    let label = text(TextStyle::Body, phrase!("lobby-seat", number = seat + 1));
    let stepper = stepper_with(label, (Occupant(seat), Words::default()));
    (stepper, Detail(phrase!("lobby-seat.detail")), observe(change))
}

impl Lobby {
    fn change_seat(&mut self, seat: usize, devices: impl Iterator<Item = Device>, by: i32) {
        let people = devices.map(Contender::Person);
        let free =
            people.filter(|&it| self.seats[seat] == Some(it) || !self.seats.contains(&Some(it)));
        let computers = Skill::ALL.iter().copied().map(Contender::Computer);
        let choices: Vec<_> = [None].into_iter().chain(computers.chain(free).map(Some)).collect();
        cycle(&mut self.seats[seat], &choices, by);
    }
}

fn show_seats(
    mut widgets: Query<(Ref<Occupant>, AnyOf<(&mut Words, &mut Art)>)>,
    lobby: Res<Lobby>,
    keys: KeyNames,
) {
    for (occupant, (words, art)) in &mut widgets {
        if !occupant.is_added() && !lobby.is_changed() && !keys.is_changed() {
            continue;
        }
        let contender = lobby.seats[occupant.0];
        if let Some(mut words) = words {
            words.0 = contender.map_or(phrase!("lobby-empty"), |it| keys.contender(it));
        }
        if let Some(mut art) = art {
            // Snakes are coloured in the order of the seats that are taken.
            *art = skin(contender.map(|_| lobby.seats[..occupant.0].iter().flatten().count()));
        }
    }
}

/// A device's first press only joins. After that it works the menu.
fn join(
    mut commands: Commands,
    mut intents: ResMut<Intents>,
    mut lobby: ResMut<Lobby>,
    start: Single<Entity, With<StartButton>>,
    focus: Res<InputFocus>,
    keys: KeyNames,
) {
    while let Some(intent) =
        intents.peek().filter(|it| matches!(it.action, Action::Steer(_) | Action::Confirm))
    {
        let person = Contender::Person(intent.device);
        let can_join = matches!(intent.device, Device::Keys(_) | Device::Pad(_))
            && !lobby.seats.contains(&Some(person));
        // The arrows also choose who sits where, so they join only while Start has the focus.
        let is_choosing = intent.device == Device::Keys(0) && focus.get() != Some(*start);
        let Some(seat) =
            lobby.seats.iter().position(Option::is_none).filter(|_| can_join && !is_choosing)
        else {
            return;
        };
        lobby.seats[seat] = Some(person);
        let name = phrase!("lobby-seat", number = seat + 1);
        commands.trigger(DismissNotice);
        commands.trigger(Announce(Phrase::list([name, keys.contender(person)])));
        intents.drop_first();
    }
}

fn unseat_pad(unplugged: On<Remove, Gamepad>, mut lobby: ResMut<Lobby>) {
    let person = Contender::Person(Device::Pad(unplugged.entity));
    lobby.seats.iter_mut().for_each(|seat| _ = seat.take_if(|it| *it == person));
}

fn start(_: On<Start>, mut commands: Commands, lobby: Res<Lobby>) {
    let contenders: Vec<Contender> = lobby.seats.into_iter().flatten().collect();
    if contenders.len() < 2 {
        return commands.trigger(Refuse(phrase!("lobby-too-few")));
    }
    commands.trigger(Play(Ok(GamePlan::versus(
        Lineup(contenders),
        lobby.wins_needed,
        lobby.speed,
    ))));
}
