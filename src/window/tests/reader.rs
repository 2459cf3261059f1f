//! What a screen reader is told, and what it can do.

use accesskit::{Action, ActionData, Live, NodeId, Role, Toggled, TreeId};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    prelude::{KeyCode::*, *},
};

use super::harness::Desk;
use crate::{locale::Phrase, profile::Notices, window::screen::Screen};

/// Names and texts, in the order that they are read.
pub fn reading(desk: &mut Desk) -> Vec<String> {
    fn read(world: &World, entity: Entity, said: &mut Vec<String>) {
        let Some(node) = world.get::<AccessibilityNode>(entity).filter(|it| !it.is_hidden()) else {
            return;
        };
        if node.role() != Role::GenericContainer {
            said.extend(node.label().or(node.value()).map(String::from));
        }
        world.get::<Children>(entity).into_iter().flatten().for_each(|&it| read(world, it, said));
    }
    let (world, mut said) = (desk.world(), Vec::new());
    let root = world.query_filtered::<Entity, (With<Node>, Without<ChildOf>)>().single(world);
    read(world, root.unwrap(), &mut said);
    said
}

fn node(desk: &mut Desk, name: &str) -> accesskit::Node {
    let entity = desk.find(name).unwrap();
    desk.world().get::<AccessibilityNode>(entity).unwrap().0.clone()
}

pub fn ask(desk: &mut Desk, name: &str, action: Action, data: Option<ActionData>) {
    let target_node = NodeId(desk.find(name).unwrap().to_bits());
    let request = accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
    desk.world().write_message(ActionRequest(request));
    desk.settle();
}

pub fn is_announced(desk: &mut Desk, words: &str) -> bool {
    let world = desk.world();
    let mut nodes = world.query::<&AccessibilityNode>();
    let mut live = nodes.iter(world).filter(|node| node.live() == Some(Live::Polite));
    live.any(|node| node.label().unwrap().contains(words))
}

#[test]
fn home_is_read_from_the_top_with_each_name_first() {
    let said = reading(&mut Desk::new());
    assert_eq!(said[..2], ["Home", "Copperhead"]);
    assert!(said[2].starts_with("Play, Classic · Bronze at"), "{}", said[2]);
    let names = Vec::from_iter(said[3..].iter().map(|it| it.split(',').next().unwrap()));
    let order = "Games Campaign Daily Versus Puzzles Editor Your levels Collection Autopilot Scores Settings Help Paste code Quit";
    assert_eq!(names.join(" "), order);
}

#[test]
fn a_reader_presses_toggles_slides_steps_and_types() {
    let mut desk = Desk::new();
    ask(&mut desk, "Settings", Action::Click, None);
    assert_eq!(desk.screen(), Screen::Settings);

    ask(&mut desk, "Splits", Action::Click, None);
    let splits = node(&mut desk, "Splits");
    assert_eq!((splits.role(), splits.toggled()), (Role::CheckBox, Some(Toggled::True)));
    assert!(desk.settings().splits && splits.description().unwrap().contains("25, 50 and 100"));

    ask(&mut desk, "Volume", Action::SetValue, Some(ActionData::NumericValue(30.0)));
    ask(&mut desk, "Volume", Action::Increment, None);
    let volume = node(&mut desk, "Volume");
    assert_eq!((volume.role(), volume.numeric_value()), (Role::Slider, Some(40.0)));
    assert_eq!(desk.settings().volume.get(), 40);

    ask(&mut desk, "Theme", Action::Decrement, None);
    assert_eq!(desk.focus(), "Theme, High contrast");

    ask(&mut desk, "Change name", Action::Click, None);
    let (world, value) = (desk.world(), Some(ActionData::Value("Ada".into())));
    let input = world.resource::<bevy::input_focus::InputFocus>().get().unwrap();
    let (action, target_node) = (Action::SetValue, NodeId(input.to_bits()));
    let request =
        accesskit::ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: value };
    world.write_message(ActionRequest(request));
    desk.settle();
    assert_eq!(desk.world().get::<AccessibilityNode>(input).unwrap().value(), Some("Ada"));
    ask(&mut desk, "Done", Action::Click, None);
    assert_eq!(desk.settings().name.0, "Ada");
}

#[test]
fn results_and_notices_are_announced() {
    let mut desk = Desk::new();
    desk.press([Enter]);
    assert!(is_announced(&mut desk, "Classic. Press a direction"));
    desk.score_and_crash();
    let score = desk.game().snake().score();
    assert!(is_announced(&mut desk, &format!("score {score}, number 1 on the table")));
    desk.world().resource::<Notices>().tell(Phrase::verbatim("The disk is full."));
    desk.settle();
    assert!(is_announced(&mut desk, "The disk is full."));
}
