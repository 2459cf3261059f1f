//! Rebinding keys.

use bevy::prelude::*;

use super::{AddScreen, Screen, titled};
use crate::{
    input::{Action, InputSet, Intents, KeyboardLayout},
    profile::{Bindings, KeyUse, Settings},
    rules::Direction,
    text::capitalised,
    window::{
        widgets::{Page, TextStyle, Ui, column, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>();
    app.add_screen(Screen::Keys, build);
    app.add_systems(PreUpdate, capture.run_if(in_state(Screen::Keys)).in_set(InputSet::Typing));
    app.add_systems(OnExit(Screen::Keys), |world: &mut World| stop_waiting(world, String::new()));
}

#[derive(Resource, Default)]
struct Rebinding {
    waiting_for: Option<KeyUse>,
    /// What came of the last attempt.
    message: String,
}

fn build(mut ui: Ui, settings: Res<Settings>, rebinding: Res<Rebinding>) {
    let cell = Node { width: px(120), justify_content: JustifyContent::Center, ..row(0.0) };
    let line = |ui: &mut Ui, name: String, uses: &[KeyUse]| {
        ui.group(row(6.0), |ui| {
            ui.cell(70.0, JustifyContent::Start, TextStyle::Body, name, ());
            for &key_use in uses {
                let is_waiting = rebinding.waiting_for == Some(key_use);
                let key = ui.keyboard.label_of(key_use, &settings.keys);
                let label = format!("{}: {key}", wording::key_use(key_use));
                let node = Node { height: px(30), ..cell.clone() };
                ui.control(
                    label,
                    node,
                    move |world| wait_for(world, key_use),
                    |ui| {
                        let style =
                            if key.len() > 12 { TextStyle::Small } else { TextStyle::Strong };
                        ui.text(style, if is_waiting { "Press a key" } else { &key });
                    },
                );
            }
        });
    };

    titled(&mut ui, "Keys", 574.0, |ui| {
        ui.group(column(4.0), |ui| {
            ui.group(Node { padding: UiRect::left(px(76)), ..row(6.0) }, |ui| {
                for set in 1..=Bindings::SETS {
                    ui.group(cell.clone(), |ui| {
                        ui.text(TextStyle::Note, format!("Set {set}"));
                    });
                }
            });
            for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
                let uses = [0, 1, 2, 3].map(|set| KeyUse::Steer { set, direction });
                line(ui, capitalised(direction), &uses);
            }
            for key_use in [KeyUse::Pause, KeyUse::Restart, KeyUse::Mute] {
                line(ui, capitalised(key_use), &[key_use]);
            }
        });
        let message = match rebinding.message.as_str() {
            "" => {
                "Steering keys go by their place on the keyboard, and P, R and M by their letters."
            }
            message => message,
        };
        ui.text(TextStyle::Small, message).insert(Node { min_height: px(33), ..default() });
        ui.group(row(0.0), |ui| {
            ui.button("Reset all keys", |world| {
                world.resource_mut::<Settings>().keys = Bindings::default();
                stop_waiting(world, "All keys are back as they came.".into());
            });
        });
    });
}

fn wait_for(world: &mut World, key_use: KeyUse) {
    let message = format!("Press the key for {}, or Esc to leave it.", wording::key_use(key_use));
    world.insert_resource(Rebinding { waiting_for: Some(key_use), message });
    let mut intents = world.resource_mut::<Intents>();
    intents.is_rebinding = true;
    intents.stop_repeats();
}

fn stop_waiting(world: &mut World, message: String) {
    world.insert_resource(Rebinding { waiting_for: None, message });
    world.resource_mut::<Page>().mark_stale();
    let mut intents = world.resource_mut::<Intents>();
    intents.is_rebinding = false;
    intents.stop_repeats();
}

fn capture(world: &mut World) {
    let Some(key_use) = world.resource::<Rebinding>().waiting_for else {
        return;
    };
    let mut intents = world.resource_mut::<Intents>();
    let Some(intent) = intents.take() else {
        return;
    };
    intents.hold_over();

    let keyboard = world.resource::<KeyboardLayout>().clone();
    let message = match intent.key.filter(|_| intent.action != Action::Back) {
        None => String::new(),
        Some(key) if !Bindings::can_bind(key) => {
            format!("{} works the menus, so it cannot be used.", keyboard.label(key))
        }
        Some(key) => {
            let keys = &mut world.resource_mut::<Settings>().into_inner().keys;
            keyboard.rebind(keys, key_use, key).map_or(String::new(), |other| {
                let (name, given) = (wording::key_use(other), keyboard.label_of(other, keys));
                format!(
                    "{} was {name}, so the two have swapped: {name} is now {given}.",
                    keyboard.label(key)
                )
            })
        }
    };
    stop_waiting(world, message);
}
