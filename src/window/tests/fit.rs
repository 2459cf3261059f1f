//! Nothing clips or overlaps, and every control can be reached, on any screen at any size.

use std::collections::HashSet;

use bevy::{
    prelude::{KeyCode::*, *},
    text::TextLayoutInfo,
};

use super::harness::Desk;
use crate::{
    profile::Bounded,
    rules::Mode,
    theme::Theme,
    window::{
        layout::Layout,
        widgets::{Control, Page},
    },
};

const WINDOWS: [(u32, u32, f32); 4] =
    [(3840, 2160, 1.0), (1280, 960, 2.0), (600, 1000, 1.0), (640, 480, 1.0)];

/// Pixels lost to rounding.
const SLACK: f32 = 2.5;

fn assert_fits(desk: &mut Desk, size: Vec2) {
    let place = format!("{:?} at {size}", desk.screen());
    let world = desk.world();
    let area = |world: &World, node: Entity| {
        let middle = world.get::<UiGlobalTransform>(node).unwrap().translation;
        Rect::from_center_size(middle, world.get::<ComputedNode>(node).unwrap().size())
    };
    let texts: Vec<(String, Rect)> = (world
        .query::<(Entity, &Text, &TextLayoutInfo, &ChildOf)>()
        .iter(world))
    .filter(|(_, text, ..)| !text.is_empty())
    .map(|(entity, text, glyphs, _)| {
        let rect = area(world, entity).inflate(-SLACK);
        let spill = glyphs.size * glyphs.scale_factor - area(world, entity).size();
        assert!(
            spill.max_element() <= SLACK + size.y / 200.0,
            "{place}: {:?} spills by {spill}",
            text.0
        );
        let parents = std::iter::successors(Some(entity), |&it| Some(world.get::<ChildOf>(it)?.0));
        for outer in parents.map(|it| area(world, it)).chain([Rect::from_corners(Vec2::ZERO, size)])
        {
            assert_eq!(outer.union(rect), outer, "{place}: {:?} is out of its box", text.0);
        }
        (text.0.clone(), rect)
    })
    .collect();
    assert!(!texts.is_empty());
    for (number, (one, rect)) in texts.iter().enumerate() {
        let overlap = texts[..number].iter().find(|(_, other)| !rect.intersect(*other).is_empty());
        assert_eq!(overlap, None, "{place}: {one:?}");
    }
    let layout = world.resource::<Layout>();
    assert!(
        layout.stage.union(layout.board) == layout.stage
            && layout.stage.intersect(layout.panel).is_empty()
    );
}

/// By the four directions alone, as a pad has it.
fn assert_reachable(desk: &mut Desk) {
    let world = desk.world();
    let controls = world.query::<&Control>().iter(world).count();
    let Some(start) = world.resource::<Page>().focus else {
        return;
    };
    let (mut seen, mut open) = (HashSet::from([start]), vec![start]);
    while let Some(from) = open.pop() {
        for way in crate::rules::Direction::ALL {
            let to = crate::window::widgets::neighbour_of(desk.world(), from, way);
            open.extend(to.filter(|&to| seen.insert(to)));
        }
    }
    assert_eq!(seen.len(), controls, "{:?}: only {seen:?} can be reached", desk.screen());
}

pub fn inspect(desk: &mut Desk) {
    for (width, height, scale_factor) in WINDOWS {
        desk.resize(width, height, scale_factor);
        assert_fits(desk, Vec2::new(width as f32, height as f32));
    }
    assert_reachable(desk);
}

/// Light themes have the widest text, and the largest scale leaves the least room.
pub fn crowded_desk() -> Desk {
    let mut desk = Desk::new();
    desk.settings().theme = Some(Theme::Meadow);
    desk.settings().interface_scale = Bounded::nearest(125);
    desk.settings().mode = Some(Mode::Arcade);
    desk.settle();
    desk
}

#[test]
fn the_menus_fit() {
    let mut desk = crowded_desk();
    let paths: [&[&str]; 4] = [
        &["Choose a game", "Custom game", "Add twists"],
        &["Settings", "Change keys"],
        &["How to play"],
        &["Settings", "Change name"],
    ];
    for path in paths {
        for label in path {
            desk.click(label);
            inspect(&mut desk);
        }
        path.iter().for_each(|_| desk.press([Escape]));
    }
}

#[test]
fn a_game_and_what_follows_it_fit() {
    let mut desk = crowded_desk();
    desk.press([Enter]);
    inspect(&mut desk);
    desk.press([ArrowRight, KeyP]);
    inspect(&mut desk);
    desk.click("Home");
    inspect(&mut desk);

    desk.press([Enter]);
    desk.score_and_crash();
    for label in ["Watch", "Back", "Scores", "Statistics", "Clear scores"] {
        inspect(&mut desk);
        desk.click(label);
    }
    inspect(&mut desk);
}

#[test]
fn the_result_never_covers_the_crash() {
    let mut desk = crowded_desk();
    desk.resize(640, 480, 1.0);
    desk.press([Enter]);
    for key in [ArrowUp, ArrowRight, ArrowDown] {
        desk.press([key]);
        desk.until(|desk| desk.shows("Play again"));
        let head = crate::art::centre(desk.game().snake().head());
        let world = desk.world();
        let head = world.resource::<Layout>().place(head);
        let mut cards = world.query::<(&ComputedNode, &UiGlobalTransform)>();
        let cards = cards.iter(world).filter(|(node, _)| node.border().min_inset.x > 0.0);
        let areas =
            cards.map(|(card, place)| Rect::from_center_size(place.translation, card.size()));
        let areas = Vec::from_iter(areas);
        let button = desk.area_of("Play again").unwrap().center();
        assert!(areas.iter().any(|area| area.contains(button) && area.height() > 100.0), "no card");
        assert!(areas.iter().all(|area| !area.inflate(16.0).contains(head)));
        desk.press([Enter]);
    }
}
