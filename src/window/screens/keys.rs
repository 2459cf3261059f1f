//! Rebinding keys.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::routes::GoBack;
use crate::{
    input::{Action, Intents, KeyboardLayout},
    locale::{Phrase, phrase},
    profile::{Bindings, KeyUse, Notices, Settings},
    rules::Direction,
    window::{
        key_names::{KeyNames, direction_name, key_name, key_use_name},
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>().add_observer(wait_for_key).add_observer(reset);
    app.add_systems(OnEnter(Screen::Keys), spawn_page);
    app.add_systems(OnExit(Screen::Keys), stop_waiting);
    app.add_screen_input(Screen::Keys, capture);
    app.add_screen_update(Screen::Keys, show_keys);
}

#[derive(Resource, Default)]
struct Rebinding {
    waiting_for: Option<KeyUse>,
    /// What came of the last attempt.
    message: Option<Phrase>,
}

#[derive(Component)]
struct KeyButton(KeyUse);

#[derive(Event, Clone)]
struct Rebind(KeyUse);

#[derive(Event, Clone)]
struct Reset;

fn spawn_page(mut commands: Commands) {
    let page = Page::spawn(&mut commands, Screen::Keys, phrase!("keys"), 680.0, GoBack)
        .with_details(&mut commands);
    let reset = (button(phrase!("keys-reset"), Reset), Detail(phrase!("keys.detail")));
    commands.spawn((reset, ChildOf(page.header)));
    let line = |list: &mut ChildSpawnerCommands, name: Phrase, key_use: KeyUse| {
        let name = (text(TextStyle::Small, name), TextLayout::justify(Justify::Right));
        let name = (name, Decorative, growing(Node::default()));
        let key = (
            button_with((TextStyle::Label, Words::default()), Rebind(key_use)),
            KeyButton(key_use),
        );
        list.spawn((row(6.0), children![name])).with_children(|line| {
            let is_first = key_use == KeyUse::Steer { set: 0, direction: Direction::Up };
            let mut key = line.spawn(key);
            key.insert_if(AutoFocus, || is_first).entry::<Node>().and_modify(|mut node| {
                (node.flex_basis, node.flex_grow, node.padding) = (px(0), 1.3, UiRect::all(px(2)));
            });
        });
    };
    commands.spawn((grid(140.0, 10.0), ChildOf(page.body))).with_children(|sets| {
        for set in 0..Bindings::SETS {
            sets.spawn(column(4.0)).with_children(|list| {
                let name = text(TextStyle::Strong, phrase!("keys-set", number = set + 1));
                list.spawn((name, TextLayout::justify(Justify::Right)));
                for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right]
                {
                    line(list, direction_name(direction), KeyUse::Steer { set, direction });
                }
            });
        }
    });
    commands.spawn((text(TextStyle::Strong, phrase!("keys-others")), ChildOf(page.body)));
    commands.spawn((grid(190.0, 10.0), ChildOf(page.body))).with_children(|list| {
        KeyUse::COMMANDS.into_iter().for_each(|it| line(list, key_use_name(it), it));
    });
}

fn show_keys(
    mut commands: Commands,
    buttons: Query<(Entity, Ref<KeyButton>, &Children)>,
    rebinding: Res<Rebinding>,
    keys: KeyNames,
) {
    if let Some(message) = rebinding.message.clone().filter(|_| rebinding.is_changed()) {
        commands.trigger(Announce(message));
    }
    for (button, marker, label) in &buttons {
        if marker.is_added() || rebinding.is_changed() || keys.is_changed() {
            let is_waiting = rebinding.waiting_for == Some(marker.0);
            let key = if is_waiting { phrase!("keys-waiting") } else { keys.of(marker.0) };
            let detail = rebinding.message.clone().unwrap_or(phrase!("keys.detail"));
            let caption = Phrase::list([key_use_name(marker.0), key.clone()]);
            commands.entity(button).insert((Caption(caption), Detail(detail)));
            commands.entity(label[0]).insert(Words(key));
        }
    }
}

impl Rebinding {
    fn set(&mut self, intents: &mut Intents, waiting_for: Option<KeyUse>, message: Option<Phrase>) {
        *self = Self { waiting_for, message };
        intents.is_rebinding = waiting_for.is_some();
        intents.stop_repeats();
    }
}

fn wait_for_key(
    rebind: On<Rebind>,
    mut rebinding: ResMut<Rebinding>,
    mut intents: ResMut<Intents>,
) {
    let message = phrase!("keys-press", name = key_use_name(rebind.0));
    rebinding.set(&mut intents, Some(rebind.0), Some(message));
}

fn stop_waiting(mut rebinding: ResMut<Rebinding>, mut intents: ResMut<Intents>) {
    rebinding.set(&mut intents, None, None);
}

fn reset(
    _: On<Reset>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    notices: Res<Notices>,
) {
    settings.keys = Bindings::default();
    commands.run_system_cached(stop_waiting);
    notices.tell(phrase!("keys-were-reset"));
}

fn capture(
    mut rebinding: ResMut<Rebinding>,
    mut intents: ResMut<Intents>,
    mut settings: ResMut<Settings>,
    keyboard: Res<KeyboardLayout>,
) {
    let Some((key_use, intent)) = rebinding.waiting_for.and_then(|it| Some((it, intents.take()?)))
    else {
        return;
    };
    intents.hold_over();
    let message = intent.key.filter(|_| intent.action != Action::Back).and_then(|key| {
        let name = key_name(key, &keyboard);
        if !Bindings::can_bind(key) {
            return Some(phrase!("keys-reserved", key = name));
        }
        let other = keyboard.rebind(&mut settings.keys, key_use, key)?;
        let given = key_name(keyboard.bindings(&settings.keys).key(other), &keyboard);
        Some(phrase!("keys-swapped", key = name, other = key_use_name(other), given = given))
    });
    rebinding.set(&mut intents, None, message);
}
