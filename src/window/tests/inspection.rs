//! What must hold of any screen, at any size and scale, in a language longer than English, and in
//! each of the real ones.

use std::{collections::HashSet, iter, sync::LazyLock};

use accesskit::{Action as Request, Role};
use bevy::{
    a11y::AccessibilityNode,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::TextLayoutInfo,
    ui_widgets::ScrollArea,
};

use super::harness::{Desk, name_of};
use crate::{
    input::{Action, Device, Intent, Intents},
    locale::{Catalogue, Language},
    profile::Bounded,
    rules::{Direction, Mode},
    window::{
        layout::Layout,
        screen::Screen,
        widgets::{Control, PanelCard, Words},
    },
};

struct Case {
    pixels: UVec2,
    scale_factor: f32,
    percent: i32,
    /// Going to every control takes long, so it is done only for the layouts that differ most.
    is_navigated: bool,
}

const CASES: [Case; 7] = [
    Case { pixels: UVec2::new(3840, 2160), scale_factor: 1.0, percent: 100, is_navigated: false },
    Case { pixels: UVec2::new(1000, 720), scale_factor: 1.0, percent: 150, is_navigated: false },
    Case { pixels: UVec2::new(600, 1000), scale_factor: 1.0, percent: 100, is_navigated: true },
    Case { pixels: UVec2::new(600, 1000), scale_factor: 1.0, percent: 200, is_navigated: false },
    Case { pixels: UVec2::new(1280, 960), scale_factor: 2.0, percent: 200, is_navigated: true },
    Case { pixels: UVec2::new(480, 480), scale_factor: 1.0, percent: 100, is_navigated: false },
    Case { pixels: UVec2::new(640, 480), scale_factor: 1.0, percent: 100, is_navigated: true },
];

/// In units, lost to rounding.
const SLACK: f32 = 2.0;
/// A space may hang at the end of a line.
const SPACE: f32 = 6.0;

pub fn crowded_desk() -> Desk {
    let mut desk = Desk::new();
    desk.world().insert_resource(Catalogue::pseudo());
    desk.prefer(Mode::Arcade);
    desk.settings().reduced_motion = true;
    desk.settle();
    desk
}

pub fn inspect(desk: &mut Desk) {
    // Nothing is half way through sliding in.
    desk.settings().reduced_motion = true;
    let mut faults = Vec::new();
    for Case { pixels, scale_factor, percent, is_navigated } in CASES {
        desk.settings().interface_scale = Bounded::nearest(percent);
        desk.resize(pixels.x, pixels.y, scale_factor);
        let place = format!("{:?} {:?} at {pixels}, {percent}%", desk.screen(), desk.phase());
        faults.extend(misfits(desk.world()).into_iter().map(|fault| format!("{place}: {fault}")));
        if is_navigated {
            assert_reachable(desk);
        }
    }
    faults.extend(misfits_in_each_language(desk));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_named(desk.world());
}

/// At 640x480, the last case. Japanese and Chinese are as wide in any font that has them.
fn misfits_in_each_language(desk: &mut Desk) -> Vec<String> {
    static CATALOGUES: LazyLock<Vec<Catalogue>> =
        LazyLock::new(|| Language::all().map(Catalogue::of).collect());

    let (own, mut faults) = (desk.world().resource::<Catalogue>().clone(), Vec::new());
    for catalogue in CATALOGUES.iter() {
        desk.world().insert_resource(catalogue.clone());
        desk.frame(0);
        let place = format!("{:?} {:?} in {}", desk.screen(), desk.phase(), catalogue.language());
        faults.extend(misfits(desk.world()).into_iter().map(|fault| format!("{place}: {fault}")));
    }
    desk.world().insert_resource(own);
    desk.settle();
    faults
}

/// In units.
fn area(world: &World, node: Entity) -> Rect {
    let computed = world.get::<ComputedNode>(node).unwrap();
    let middle = world.get::<UiGlobalTransform>(node).unwrap().translation;
    let unit = computed.inverse_scale_factor;
    Rect::from_center_size(middle * unit, computed.size() * unit)
}

fn outward(world: &World, node: Entity) -> impl Iterator<Item = Entity> {
    iter::successors(Some(node), |&it| Some(world.get::<ChildOf>(it)?.0))
}

/// What scrolling and clipping leave of it.
fn seen(world: &World, node: Entity) -> Rect {
    let clips = |it: &Entity| !world.get::<Node>(*it).unwrap().overflow.is_visible();
    let clipping = outward(world, node).filter(clips);
    clipping.fold(area(world, node), |seen, clip| seen.intersect(area(world, clip)))
}

fn misfits(world: &mut World) -> Vec<String> {
    let mut texts = world.query_filtered::<(Entity, &Text, &TextLayoutInfo), With<Words>>();
    let mut fills =
        world.query_filtered::<(Entity, &BackgroundColor, Has<PanelCard>), With<Node>>();
    let (world, mut faults) = (&*world, Vec::new());
    let layout = world.resource::<Layout>();
    let is_in = |node, name: &str| {
        outward(world, node).any(|it| world.get::<Name>(it).is_some_and(|it| **it == *name))
    };
    // Hints and notices that do not fit are left out, and a name tag has no box.
    let texts = Vec::from_iter(texts.iter(world).filter(|&(node, ..)| {
        !area(world, node).is_empty()
            && !["Hints", "Notices", "Name tag", "Perk label"].iter().any(|it| is_in(node, it))
    }));
    assert!(!texts.is_empty());

    for (number, &(node, text, glyphs)) in texts.iter().enumerate() {
        let spill = glyphs.size - area(world, node).size();
        if spill.x > SPACE || spill.y > SLACK {
            faults.push(format!("{:?} spills by {spill}", text.0));
        }
        let mut rect = area(world, node).inflate(-SLACK);
        for outer in outward(world, node) {
            let bounds = area(world, outer);
            if world.entity(outer).contains::<ScrollArea>() {
                (rect.min.y, rect.max.y) = (bounds.min.y + SLACK, bounds.max.y - SLACK);
            }
            if bounds.union(rect) != bounds {
                faults.push(format!("{:?} is out of its box: {rect:?} in {bounds:?}", text.0));
                break;
            }
        }
        let is_under = |other: Entity| {
            seen(world, node).intersect(seen(world, other)).size().min_element() > 2.0 * SLACK
        };
        let under = texts[..number].iter().find(|(other, ..)| is_under(*other));
        faults.extend(under.map(|(_, other, _)| format!("{:?} is over {:?}", text.0, other.0)));
    }

    let screen = **world.resource::<State<Screen>>();
    if screen.shows_game() || screen == Screen::Editor {
        let filled =
            fills.iter(world).filter(|&(_, colour, is_card)| is_card || colour.0.alpha() > 0.0);
        let mut nodes = filled.map(|(node, ..)| node).chain(texts.iter().map(|text| text.0));
        let covers = |node| !seen(world, node).intersect(layout.board).is_empty();
        if nodes.any(|node| {
            covers(node) && !["Podium", "Name tag", "Perk label"].iter().any(|it| is_in(node, it))
        }) {
            faults.push("something covers the board".into());
        }
    }
    faults
}

fn assert_named(world: &mut World) {
    for node in world.query_filtered::<&AccessibilityNode, With<Control>>().iter(world) {
        assert!(!name_of(node).is_empty() && node.role() != Role::GenericContainer, "{:?}", node.0);
    }
    let mut unknown = world.query_filtered::<(), (With<Node>, Without<AccessibilityNode>)>();
    assert_eq!(unknown.iter(world).count(), 0, "a reader would lose the order");
}

/// By the four directions alone, as a pad has it, and each comes into view.
fn assert_reachable(desk: &mut Desk) {
    let world = desk.world();
    let controls = Vec::from_iter(world.query_filtered::<Entity, With<Control>>().iter(world));
    let Some(start) = world.resource::<InputFocus>().get().filter(|it| controls.contains(it))
    else {
        return assert!(controls.is_empty(), "nothing has the focus");
    };
    let focus = |desk: &mut Desk| desk.world().resource::<InputFocus>().get().unwrap();
    let go_to = |desk: &mut Desk, control| {
        desk.world().resource_mut::<InputFocus>().set(control, FocusCause::Navigated);
    };
    // On the editor's board, directions move the cursor.
    let first = match desk.focus().starts_with("Board") {
        true => desk.find("Wall").unwrap(),
        false => start,
    };
    let (mut seen_so_far, mut open) = (HashSet::from([first]), vec![first]);
    while let Some(from) = open.pop().filter(|_| seen_so_far.len() < controls.len()) {
        let node = desk.world().get::<AccessibilityNode>(from).unwrap();
        if name_of(node).starts_with("Board") {
            continue;
        }
        let adjusts = node.supports_action(Request::Increment);
        let ways = [Direction::Down, Direction::Up, Direction::Right, Direction::Left];
        for way in ways.into_iter().take(if adjusts { 2 } else { 4 }) {
            go_to(desk, from);
            let intent = Intent::new(Action::Navigate(way), Device::Pad(Entity::PLACEHOLDER));
            desk.world().resource_mut::<Intents>().push(intent);
            desk.frame(0);
            let to = focus(desk);
            if seen_so_far.insert(to) {
                desk.frame(0);
                let hidden = area(desk.world(), to).height() - seen(desk.world(), to).height();
                let size = desk.world().resource::<Layout>().size;
                assert!(
                    hidden < SLACK,
                    "{:?} in {size}: {hidden} of {} is hidden",
                    desk.screen(),
                    desk.focus()
                );
                open.push(to);
            }
        }
    }
    let missed = controls.iter().filter(|it| !seen_so_far.contains(it));
    let missed = Vec::from_iter(missed.map(|&it| name_of(desk.app.world().get(it).unwrap())));
    assert_eq!(missed, [""; 0], "{:?}: cannot be reached", desk.screen());
    go_to(desk, start);
    desk.settle();
}
