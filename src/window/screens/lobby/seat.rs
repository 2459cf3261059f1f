//! One seat: who has it, and a person's name, snake and way of steering.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use crate::{
    locale::{Catalogue, Phrase, phrase},
    profile::{Collection, Notices, Settings},
    rules::party::Team,
    text::MOST_PLAYER_NAME_LETTERS,
    theme::{Cosmetic, SnakeLook},
    versus::{Controller, Lobby, LobbySeat},
    window::{
        icons::skin,
        key_names::KeyNames,
        screen::{Screen, ScreenSystems},
        screens::{
            naming::{AskText, TextEntered, TextField},
            routes::{GoBack, Open},
        },
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Opened>().add_systems(OnEnter(Screen::LobbySeat), spawn_seat);
    app.add_screen_update(Screen::LobbySeat, (fill_rows, show_seat));
    app.add_observer(open).add_observer(ask_name).add_observer(rename).add_observer(remove);
}

/// By its place.
#[derive(Event, Clone, Copy)]
pub(super) struct OpenSeat(pub usize);

/// The place of the seat that is open.
#[derive(Resource, Default)]
struct Opened(usize);

/// The rows that only some kinds of seat have.
#[derive(Component, Default)]
struct Rows(Option<Kind>);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Computer,
    Person { chooses_keys: bool },
}

#[derive(Component)]
enum Shows {
    Controller,
    Name,
    Snake,
    TwoKeys,
}

#[derive(Event, Clone)]
struct Rename;

#[derive(Event, Clone)]
struct Vacate;

fn open(seat: On<OpenSeat>, mut commands: Commands, mut open: ResMut<Opened>) {
    open.0 = seat.0;
    commands.trigger(Open(Screen::LobbySeat));
}

fn spawn_seat(mut commands: Commands, open: Res<Opened>, lobby: Res<Lobby>) {
    let place = open.0;
    let title = phrase!("lobby-seat", number = place + 1);
    let dialog = spawn_dialog(&mut commands, Screen::LobbySeat, title, GoBack);
    let change =
        move |adjust: On<Adjust>, mut lobby: ResMut<Lobby>, pads: Query<Entity, With<Gamepad>>| {
            let Some(mut controller) = lobby.seats[place].as_ref().map(|seat| seat.control) else {
                return;
            };
            cycle(&mut controller, &lobby.choices(place), adjust.by);
            let is_free = |&pad: &Entity| {
                controller == Controller::Pad && lobby.place_of(controller, Some(pad)).is_none()
            };
            let pad = pads.iter().find(is_free);
            lobby.seat(place, controller, pad);
        };
    commands.entity(dialog).with_children(|dialog| {
        let snake = picture(skin(lobby.entrant(place, "").look()), px(220), 6.0);
        dialog.spawn((
            Node { justify_content: JustifyContent::Center, ..row(0.0) },
            children![(snake, Shows::Snake)],
        ));
        dialog.spawn(column(4.0)).with_children(|list| {
            let label = text(TextStyle::Body, phrase!("lobby-controller"));
            list.spawn((
                stepper_with(label, (Shows::Controller, Words::default())),
                observe(change),
                AutoFocus,
            ));
            list.spawn((column(4.0), Rows::default()));
            if lobby.rules.has_teams() {
                let name = move |lobby: &Lobby| {
                    lobby.seats[place].as_ref().map(|it| it.team.name()).unwrap_or_default()
                };
                list.spawn(stepper(phrase!("lobby-team"), name, move |lobby, by| {
                    lobby.seats[place]
                        .iter_mut()
                        .for_each(|seat| cycle(&mut seat.team, &Team::ALL, by));
                }));
            }
        });
        let buttons = children![
            button(phrase!("name-done"), GoBack),
            button(phrase!("lobby-remove"), Vacate)
        ];
        dialog.spawn((wrapping_row(6.0), buttons));
    });
}

fn fill_rows(
    mut commands: Commands,
    rows: Single<(Entity, &mut Rows)>,
    open: Res<Opened>,
    lobby: Res<Lobby>,
) {
    let ((entity, mut rows), place) = (rows.into_inner(), open.0);
    let kind = lobby.seats[place].as_ref().map(|seat| match seat.control {
        Controller::Computer(_) => Kind::Computer,
        other => Kind::Person { chooses_keys: !matches!(other, Controller::Pair(_)) },
    });
    if std::mem::replace(&mut rows.0, kind) == kind {
        return;
    }
    commands.entity(entity).despawn_children().with_children(|rows| {
        let Some(Kind::Person { chooses_keys }) = kind else {
            let about = move |lobby: &Lobby| {
                Words(match lobby.seats[place] {
                    Some(LobbySeat { control: Controller::Computer(skill), .. }) => {
                        Phrase::keyed("skill", skill).attribute("about")
                    }
                    _ => Phrase::EMPTY,
                })
            };
            rows.spawn((TextStyle::Note, bind(about)));
            return;
        };
        rows.spawn(value_button(phrase!("lobby-name"), (Shows::Name, Words::default()), Rename));
        rows.spawn(snake_stepper(place));
        if chooses_keys {
            let change = move |change: On<ValueChange<bool>>, mut lobby: ResMut<Lobby>| {
                lobby.seats[place].iter_mut().for_each(|seat| seat.two_keys = Some(change.value));
            };
            let label = text(TextStyle::Body, phrase!("settings-two-keys"));
            rows.spawn((switch_with(label), Shows::TwoKeys, observe(change)));
        } else {
            rows.spawn(text(TextStyle::Note, phrase!("settings-two-keys.detail")));
        }
    });
}

fn snake_stepper(place: usize) -> impl Bundle {
    let change = move |adjust: On<Adjust>,
                       mut commands: Commands,
                       mut lobby: ResMut<Lobby>,
                       earned: Res<Collection>| {
        let earned =
            SnakeLook::ALL.iter().copied().filter(|&it| earned.has_look(Cosmetic::Snake(it)));
        let choices = lobby.looks_for(place, earned);
        if choices.len() < 2 {
            commands.trigger(Refuse(phrase!("lobby-no-snakes")));
        }
        lobby.seats[place].iter_mut().for_each(|seat| cycle(&mut seat.snake, &choices, adjust.by));
    };
    let name = move |lobby: &Lobby| {
        let look = lobby.seats[place].as_ref().map(|seat| seat.snake).unwrap_or_default();
        Words(match look == default() {
            true => phrase!("lobby-own-snake"),
            false => wording::collection::look(Cosmetic::Snake(look)),
        })
    };
    (stepper_with(text(TextStyle::Body, phrase!("lobby-snake")), bind(name)), observe(change))
}

fn show_seat(
    mut commands: Commands,
    widgets: Query<(Entity, Ref<Shows>)>,
    (open, lobby, settings): (Res<Opened>, Res<Lobby>, Res<Settings>),
    keys: KeyNames,
) {
    let Some(seat) = &lobby.seats[open.0] else { return };
    for (widget, shows) in widgets.iter().filter(|(_, it)| it.is_added() || lobby.is_changed()) {
        let (mut widget, entrant) =
            (commands.entity(widget), lobby.entrant(open.0, &settings.name.0));
        match *shows {
            Shows::Controller => widget.insert(Words(keys.controller(seat.control))),
            Shows::Name => widget.insert(Words(entrant.name())),
            Shows::Snake => widget.insert(skin(entrant.look())),
            Shows::TwoKeys => {
                widget.insert(IsOn(seat.two_keys.unwrap_or(settings.relative_steering)))
            }
        };
    }
}

fn ask_name(
    _: On<Rename>,
    mut commands: Commands,
    open: Res<Opened>,
    lobby: Res<Lobby>,
    settings: Res<Settings>,
) {
    let name = lobby.entrant(open.0, &settings.name.0).name;
    commands.trigger(AskText::words(
        TextField::Seat,
        phrase!("name-yours"),
        &name,
        MOST_PLAYER_NAME_LETTERS,
    ));
}

fn rename(
    given: On<TextEntered>,
    mut lobby: ResMut<Lobby>,
    notices: Res<Notices>,
    (open, settings, catalogue): (Res<Opened>, Res<Settings>, Res<Catalogue>),
) {
    if given.field != TextField::Seat {
        return;
    }
    let is_same =
        |name: Phrase| catalogue.format(&name).to_lowercase() == given.text.to_lowercase();
    if lobby.names_beside(open.0, &settings.name.0).any(is_same) {
        let name = Phrase::verbatim(&given.text);
        return notices.tell(phrase!("lobby-name-taken", name = name));
    }
    lobby.seats[open.0].iter_mut().for_each(|seat| seat.name.clone_from(&given.text));
}

fn remove(_: On<Vacate>, mut commands: Commands, open: Res<Opened>, mut lobby: ResMut<Lobby>) {
    lobby.seats[open.0] = None;
    commands.trigger(GoBack);
}
