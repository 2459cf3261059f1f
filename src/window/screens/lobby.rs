//! Who plays in a match. Pressing a steering key or a pad's button takes a seat.

use bevy::prelude::*;

use super::{AddScreen, Screen, play, titled};
use crate::{
    art,
    autopilot::Skill,
    input::{Action, Device, InputSet, Intents},
    play::{Contender, GamePlan, Lineup},
    profile::{Notices, Settings},
    rules::{Rules, Speed},
    window::{
        widgets::{Page, TextStyle, Ui, column, cycle, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>().add_screen(Screen::Lobby, build);
    app.add_systems(
        PreUpdate,
        join.run_if(in_state(Screen::Lobby))
            .in_set(InputSet::Typing)
            .ambiguous_with(InputSet::Typing),
    );
}

#[derive(Resource)]
struct Lobby {
    seats: [Option<Contender>; 4],
    wins_needed: u32,
    speed: Speed,
}

impl Default for Lobby {
    fn default() -> Self {
        let seats = [None, Some(Contender::Computer(Skill::Normal)), None, None];
        Self { seats, wins_needed: 3, speed: Rules::default().speed }
    }
}

fn build(
    mut ui: Ui,
    lobby: Res<Lobby>,
    settings: Res<Settings>,
    pads: Query<Entity, With<Gamepad>>,
) {
    let sets =
        (0..4).map(|set| ui.keyboard.set_label(set, &settings.keys)).collect::<Vec<_>>().join(", ");
    let devices =
        (0..4).map(Device::Keys).chain(pads.iter().map(Device::Pad)).chain([Device::Pointer]);
    let devices: Vec<Device> = devices.collect();
    titled(&mut ui, "Versus", 520.0, |ui| {
        ui.text(
            TextStyle::Note,
            format!("To join, press one of your keys ({sets}) or a button on your pad."),
        );
        for (seat, contender) in lobby.seats.iter().enumerate() {
            // Snakes are coloured in the order of the seats that are taken.
            let skin = lobby.seats[..seat].iter().flatten().count();
            ui.group(row(10.0), |ui| {
                let size = Vec2::new(110.0, 30.0);
                ui.picture(size, |palette, size| art::skin(contender.map(|_| skin), palette, size));
                ui.group(Node { flex_grow: 1.0, ..column(0.0) }, |ui| {
                    let who = contender.map_or("Empty".into(), |it| {
                        wording::contender(it, &settings, &ui.keyboard)
                    });
                    let devices = devices.clone();
                    ui.dial(&format!("Seat {}", seat + 1), who, move |world, by| {
                        world.resource_mut::<Lobby>().change_seat(seat, &devices, by);
                    });
                    ui.hint("Left and right choose a person, a computer player or nobody.");
                });
            });
        }
        ui.dial("Rounds to win", lobby.wins_needed.to_string(), |world, by| {
            let wins = &mut world.resource_mut::<Lobby>().into_inner().wins_needed;
            *wins = wins.saturating_add_signed(by).clamp(1, 9);
        });
        ui.dial("Speed", lobby.speed.to_string(), |world, by| {
            world.resource_mut::<Lobby>().speed.change(by)
        });
        ui.focus_next();
        ui.button("Start the match", start);
        ui.hint("The last snake alive wins a round. If time runs out, the best fed does.");
    });
}

impl Lobby {
    fn change_seat(&mut self, seat: usize, devices: &[Device], by: i32) {
        let people = devices.iter().copied().map(Contender::Person);
        let free =
            people.filter(|&it| self.seats[seat] == Some(it) || !self.seats.contains(&Some(it)));
        let computers = Skill::ALL.iter().copied().map(Contender::Computer);
        let choices: Vec<_> = [None].into_iter().chain(computers.chain(free).map(Some)).collect();
        cycle(&mut self.seats[seat], &choices, by);
    }
}

/// A device's first press only joins. After that it works the menu.
fn join(mut intents: ResMut<Intents>, mut lobby: ResMut<Lobby>, mut page: ResMut<Page>) {
    while let Some(intent) =
        intents.peek().filter(|it| matches!(it.action, Action::Steer(_) | Action::Confirm))
    {
        let person = Some(Contender::Person(intent.device));
        let can_join = matches!(intent.device, Device::Keys(_) | Device::Pad(_))
            && !lobby.seats.contains(&person);
        // The arrows also choose who sits where, so they join only while Start has the focus.
        let is_choosing =
            intent.device == Device::Keys(0) && page.focus != Some(lobby.seats.len() + 2);
        let Some(seat) =
            lobby.seats.iter().position(Option::is_none).filter(|_| can_join && !is_choosing)
        else {
            return;
        };
        lobby.seats[seat] = person;
        page.mark_stale();
        intents.drop_first();
    }
}

fn start(world: &mut World) {
    let lobby = world.resource::<Lobby>();
    let contenders: Vec<Contender> = lobby.seats.into_iter().flatten().collect();
    if contenders.len() < 2 {
        return world
            .resource::<Notices>()
            .tell("A match needs two snakes. Press an arrow key to join.");
    }
    let plan = GamePlan::versus(Lineup(contenders), lobby.wins_needed, lobby.speed);
    play(world, plan);
}
