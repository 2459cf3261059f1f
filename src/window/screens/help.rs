//! How to play, in small moving pictures.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::routes::GoBack;
use crate::{
    art,
    demo::Topic,
    locale::{Phrase, phrase},
    rules::{Mode, Piece, Twist, party::Pickup},
    window::{
        attention::LastDevice,
        hud::{pieces, rush},
        key_names::KeyNames,
        screen::Screen,
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Help), spawn_page);
}

/// In a lower window, a lesson's picture is made smaller.
const LOW_WINDOW: f32 = 360.0;
const PIECE_SIDE: f32 = 40.0;

fn spawn_page(mut commands: Commands, keys: KeyNames) {
    let title = phrase!("help-title");
    let page =
        Page::with_hints(&mut commands, Screen::Help, title, 720.0, GoBack, vec![Hint::back()]);
    let basics = [
        (Topic::Eating, phrase!("help-eating")),
        (Topic::Turning, phrase!("help-turning")),
        (Topic::Crashing, phrase!("help-crashing")),
        (Topic::Wrapping, phrase!("help-wrapping")),
        (Topic::Bonus, phrase!("help-bonus")),
        (Topic::Portals, phrase!("help-portals")),
    ];
    commands.entity(page.body).with_children(|body| {
        body.spawn(grid(180.0, 8.0)).with_children(|cards| {
            for (topic, name) in basics {
                cards.spawn(lesson(topic, name)).insert_if(AutoFocus, || topic == Topic::Eating);
            }
        });
        body.spawn(text(TextStyle::Heading, phrase!("help-controls")));
        body.spawn(grid(190.0, 8.0)).with_children(|cards| {
            spawn_controls(cards, phrase!("device-keyboard"), LastDevice::Keyboard, &keys);
            spawn_controls(cards, phrase!("device-pad"), LastDevice::Pad, &keys);
            spawn_controls(cards, phrase!("help-mouse"), LastDevice::Mouse, &keys);
        });
        body.spawn(text(TextStyle::Heading, wording::mode(Mode::Rush)));
        body.spawn(grid(190.0, 8.0)).with_children(|cards| {
            for lesson in rush::lessons() {
                cards.spawn(piece_card(Node::default(), lesson));
            }
        });
        body.spawn(text(TextStyle::Heading, phrase!("twists")));
        body.spawn(grid(138.0, 8.0)).with_children(|cards| {
            for &twist in Twist::ALL {
                cards.spawn(lesson(Topic::Twist(twist), wording::twist(twist)));
            }
        });
        body.spawn(text(TextStyle::Heading, phrase!("pieces")));
        body.spawn(grid(190.0, 8.0)).with_children(|cards| {
            cards.spawn(piece_card(pieces::next_food_icon(PIECE_SIDE), phrase!("piece-next-food")));
            for piece in [Piece::Exit, Piece::Enemy].into_iter().chain(pieces::KINDS) {
                cards.spawn(piece_card(pieces::icon(piece, PIECE_SIDE), pieces::name(piece)));
            }
        });
        body.spawn(text(TextStyle::Heading, phrase!("help-pickups")));
        body.spawn(grid(190.0, 8.0)).with_children(|cards| {
            for pickup in Pickup::ALL {
                let icon =
                    Art::new(move |palette, size| art::party::pickup_icon(pickup, palette, size));
                cards.spawn(piece_card(
                    picture(icon, px(PIECE_SIDE), 1.0),
                    wording::versus::pickup(pickup),
                ));
            }
        });
    });
}

/// It has the focus only so that keys and screen readers can go through the page.
fn lesson(topic: Topic, name: Phrase) -> impl Bundle {
    let words = children![
        text(TextStyle::Strong, name.clone()),
        text(TextStyle::Small, wording::about(name))
    ];
    // The picture and its words must be in view together.
    let fit = Responsive(|layout, node| {
        node.width = if layout.size.y < LOW_WINDOW { px(120) } else { percent(100) };
        node.align_self = AlignSelf::Center;
    });
    (
        control(Node { padding: UiRect::all(px(4)), ..column(2.0) }),
        children![
            (picture(Art::demo(topic), Val::Auto, 5.0 / 3.0), PlaysWhen::Always, fit),
            (Node { padding: UiRect::axes(px(5), px(2)), ..column(0.0) }, words),
        ],
    )
}

fn piece_card(icon: impl Bundle, name: Phrase) -> impl Bundle {
    let words = children![
        text(TextStyle::Strong, name.clone()),
        text(TextStyle::Small, wording::about(name))
    ];
    let node = Node { align_items: AlignItems::Start, padding: UiRect::all(px(6)), ..row(8.0) };
    (control(node), children![icon, (growing(column(0.0)), words)])
}

fn spawn_controls(
    cards: &mut ChildSpawnerCommands,
    name: Phrase,
    device: LastDevice,
    keys: &KeyNames,
) {
    let inputs = [
        (Input::Steer, phrase!("steer")),
        (Input::Pause, phrase!("pause")),
        (Input::Restart, phrase!("restart")),
        (Input::Undo, phrase!("help-undo")),
        (Input::Redo, phrase!("help-redo")),
        (Input::AskForHint, phrase!("help-hint")),
        (Input::Mute, phrase!("mute")),
        (Input::Choose, phrase!("hint-choose")),
        (Input::Back, phrase!("back")),
    ];
    let node = Node { padding: UiRect::axes(px(10), px(8)), ..column(2.0) };
    cards.spawn((control(node), children![text(TextStyle::Strong, name)])).with_children(|card| {
        for (input, effect) in inputs {
            if let Some(key) = input.on(device, keys) {
                let line = Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
                let key = (text(TextStyle::Label, key), TextLayout::justify(Justify::Right));
                card.spawn((line, children![text(TextStyle::Note, effect), key]));
            }
        }
    });
}
