//! Every screen is inspected.

use bevy::{
    camera::primitives::MeshAabb,
    prelude::{KeyCode::*, *},
};
use tempfile::TempDir;

use super::{
    harness::Desk,
    inspection::{crowded_desk, inspect},
    results::game_scoring,
};
use crate::{
    play::GamePlan,
    profile::PlayerName,
    theme::Theme,
    window::{Opening, desktop::Pasted, layout::Layout, screen::Screen},
};

fn inspect_each(desk: &mut Desk, path: &[&str]) {
    for name in path {
        desk.click(name);
        inspect(desk);
    }
}

#[test]
fn home_and_the_ways_to_a_game_fit() {
    let mut desk = crowded_desk();
    inspect(&mut desk);
    for path in [&["Games", "Custom game"][..], &["Campaign"], &["Versus"], &["Your levels"]] {
        inspect_each(&mut desk, path);
        path.iter().for_each(|_| desk.press([Escape]));
    }
}

#[test]
fn the_other_menus_fit() {
    let mut desk = crowded_desk();
    for path in [
        &["Settings", "Change keys"][..],
        &["Settings", "Language"],
        &["Help"],
        &["Scores", "Statistics"],
    ] {
        inspect_each(&mut desk, path);
        path.iter().for_each(|_| desk.press([Escape]));
    }
    desk.click("Settings");
    inspect_each(&mut desk, &["Change name"]);
    desk.press([Escape, Escape]);
    inspect_each(&mut desk, &["Editor", "Rules"]);
}

#[test]
fn a_game_and_what_follows_it_fit() {
    let mut desk = crowded_desk();
    desk.settings().splits = true;
    desk.settings().name = PlayerName("W".repeat(16));
    desk.press([Enter]);
    inspect(&mut desk);
    for keys in [[ArrowRight], [KeyP], [KeyP], [KeyP]] {
        desk.press(keys);
        inspect(&mut desk);
    }
    inspect_each(&mut desk, &["Home"]);

    desk.click("Play");
    desk.score_and_crash();
    inspect(&mut desk);
    inspect_each(&mut desk, &["Watch", "Share"]);
    desk.click_through(["Back", "Back", "Home"]);
    inspect_each(&mut desk, &["Scores", "Statistics", "Clear scores"]);
}

#[test]
fn a_match_and_what_is_pasted_fit() {
    let mut desk = crowded_desk();
    for kind in ["named", "pieces"] {
        let code = format!("{}/tests/fixtures/codes-1/{kind}.txt", env!("CARGO_MANIFEST_DIR"));
        desk.world().trigger(Pasted(std::fs::read_to_string(code).unwrap()));
        desk.until(|desk| desk.screen() == Screen::Received);
        inspect(&mut desk);
        desk.press([Escape]);
    }
    desk.world().resource_mut::<NextState<Screen>>().set(Screen::Checking);
    inspect(&mut desk);
    desk.press([Escape]);
    desk.click_through(["Versus", "Teams", "Seat 3", "Seat 4", "Seat 5", "Seat 6", "Seat 7"]);
    inspect_each(&mut desk, &["Seat 8"]);
    for name in ["Seat 1", "Seat 2", "Twists"] {
        inspect_each(&mut desk, &[name]);
        desk.press([Escape]);
    }
    inspect_each(&mut desk, &["Start"]);
    desk.press([KeyP]);
    inspect(&mut desk);
}

/// Its panel is a fraction of a pixel wider than "Tied with the ghost", in the smallest window.
#[test]
fn a_race_fits_in_the_narrower_panel_of_the_pixel_style() {
    let race = Opening::Game(GamePlan::race(game_scoring(2)));
    let mut desk = Desk::opening(TempDir::new().unwrap(), race, |_| {});
    desk.settings().theme = Some(Theme::Lcd);
    inspect(&mut desk);
}

#[test]
fn the_panels_card_is_shown_behind_it_and_only_then() {
    let card = |desk: &mut Desk| {
        let world = desk.world();
        let mut parts = world.query::<(&Name, &Mesh2d, &Visibility)>();
        let shown =
            parts.iter(world).filter(|it| &**it.0 == "Panel's card" && it.2 != Visibility::Hidden);
        let boxes =
            shown.filter_map(|it| world.resource::<Assets<Mesh>>().get(it.1)?.compute_aabb());
        let rects = boxes.map(|it| Rect::from_corners(it.min().xy(), it.max().xy()));
        rects.reduce(|all, one| all.union(one))
    };
    let mut desk = Desk::new();
    assert_eq!(card(&mut desk), None);
    desk.press([Enter]);
    for (width, height) in [(1000, 720), (480, 900)] {
        desk.resize(width, height, 1.0);
        let Layout { panel, density, .. } = *desk.world().resource();
        let card = card(&mut desk).unwrap();
        assert!(card.min.abs_diff_eq(panel.min * density, 1.1), "{card:?}");
        assert!(card.max.abs_diff_eq(panel.max * density, 1.1), "{card:?}");
    }
    desk.press([Escape]);
    assert_eq!(card(&mut desk), None);
}
