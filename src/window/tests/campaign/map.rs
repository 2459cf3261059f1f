//! The worlds' maps, and their looks in a game.

use bevy::prelude::KeyCode::*;
use tempfile::TempDir;

use super::*;
use crate::{
    art::scenery::Way,
    play::Phase,
    rules::Direction,
    theme::Theme,
    window::{
        look::Look,
        tests::inspection::{crowded_desk, inspect},
    },
};

#[test]
fn the_map_opens_on_the_next_level_and_home_says_where_that_is() {
    let mut desk = Desk::new();
    assert!(desk.shows("Level 1 of 60"));
    desk.click("Campaign");
    desk.assert_map_is_on(stop(1));
    assert!(desk.shows("Three stars in 50 steps") && desk.shows(&stop(1).level().hint));

    let dunes = CampaignStop::all_in(Biome::Dunes).nth(1).unwrap();
    desk.finish_levels(dunes.earlier());
    desk.press([Escape]);
    assert!(desk.shows("Level 12 of 60"));
    assert_eq!((desk.shown_biome(), desk.illustration()), (None, None));
    desk.press([Enter]);
    desk.assert_map_is_on(dunes);
    assert!(desk.shows("The Dunes") && desk.illustration().is_some());
}

#[test]
fn every_world_fits_locked_or_finished() {
    let mut desk = crowded_desk();
    desk.finish_levels(
        CampaignStop::all().filter(|it| it.biome() == Biome::Caverns || it.index < 2),
    );
    desk.click("Campaign");
    for biome in Biome::ALL {
        desk.until(|desk| desk.find("Previous world").is_some());
        while desk.shown_biome() != Some(biome) {
            desk.press([PageDown]);
        }
        inspect(&mut desk);
    }
}

#[test]
fn the_four_directions_follow_each_worlds_way_to_its_boss_and_back() {
    let key = |way: Direction| [ArrowUp, ArrowRight, ArrowDown, ArrowLeft][way as usize];
    for (width, height) in [(640, 480), (600, 1000)] {
        let mut desk = Desk::new();
        desk.resize(width, height, 1.0);
        desk.click("Campaign");
        for biome in Biome::ALL {
            let way = Way::of(biome, height > width);
            for stop in CampaignStop::all_in(biome).skip(1) {
                desk.press([key(way.onward_from(stop.index - 1))]);
                desk.assert_map_is_on(stop);
            }
            for stop in CampaignStop::all_in(biome).rev().skip(1) {
                desk.press([key(way.back_from(stop.index + 1))]);
                desk.assert_map_is_on(stop);
            }
            desk.press([PageDown]);
        }
    }
}

#[test]
fn a_pad_and_a_mouse_each_change_worlds_and_start_a_level() {
    let mut desk = Desk::new();
    desk.click("Campaign");
    desk.tap(GamepadButton::LeftTrigger);
    assert_eq!(desk.shown_biome(), Some(Biome::Caverns));
    for button in [GamepadButton::RightTrigger, GamepadButton::DPadRight, GamepadButton::South] {
        desk.tap(button);
    }
    assert_eq!(desk.level_name(), stop(2).level().name());
    desk.tap(GamepadButton::East);
    desk.assert_map_is_on(stop(2));

    desk.click_through(["Next world", "Next world", "Previous world"]);
    assert_eq!((desk.shown_biome(), desk.focus()), (Some(Biome::Dunes), "Previous world".into()));
    desk.click("Previous world");
    let third = desk.area_of(&name_of(stop(3))).unwrap();
    desk.move_mouse(third.center());
    desk.settle();
    desk.click("Play");
    assert_eq!(desk.level_name(), stop(3).level().name());
}

#[test]
fn a_locked_level_says_what_opens_it_and_does_not_start() {
    let mut desk = Desk::new();
    desk.click_through(["Campaign", "Level 4:"]);
    assert!(desk.focus().ends_with("Locked") && desk.shows("Finish level 1, 2 or 3 to open"));
    assert_eq!((desk.screen(), desk.phase()), (Screen::Campaign, Phase::Idle));
}

#[test]
fn a_reader_hears_a_stops_stars_hint_and_steps() {
    let mut desk = Desk::new();
    desk.world().resource_mut::<Campaign>().finish("First bite", 44);
    desk.click("Campaign");
    let first = desk.find("Level 1: First bite, 3 stars").unwrap();
    let node = desk.world().get::<bevy::a11y::AccessibilityNode>(first).unwrap();
    let said = node.description().unwrap();
    assert!(
        said.starts_with(&stop(1).level().hint) && said.ends_with("Your best is 44."),
        "{said}"
    );
    let boss = boss_of(Biome::Garden);
    assert!(desk.find(&format!("{}, boss", name_of(boss))).is_some());
    assert!(desk.find("The Garden, 3 of").is_some());
}

#[test]
fn the_snake_moves_on_after_a_first_win_and_then_rests() {
    let mut desk = Desk::new();
    desk.click_through(["Campaign", "Level 1:"]);
    desk.play_as(&recorded_win(stop(1)));
    desk.press([Escape]);
    desk.assert_map_is_on(stop(2));
    let pictures = [(); 4].map(|_| {
        let picture = desk.illustration().unwrap();
        (0..2).for_each(|_| desk.wait());
        picture
    });
    assert!(pictures[0] != pictures[1] && pictures[2] == pictures[3]);
}

#[test]
fn a_board_has_its_worlds_look_unless_the_theme_is_high_contrast_or_lcd() {
    let mut desk = Desk::new();
    let dunes = CampaignStop::all_in(Biome::Dunes).next().unwrap();
    desk.begin_level(dunes);
    for (theme, biome) in [
        (Some(Theme::HighContrast), None),
        (Some(Theme::Lcd), None),
        (Some(Theme::Meadow), Some(Biome::Dunes)),
        (None, Some(Biome::Dunes)),
    ] {
        desk.settings().theme = theme;
        desk.settle();
        let look = desk.world().resource::<Look>();
        assert_eq!(look.on_board().scenery.map(|it| it.biome), biome);
        assert!(look.scenery.is_none(), "the panel keeps the theme");
        assert_eq!(desk.illustration().is_some(), biome.is_some());
    }
    desk.press([Escape]);
    assert!(desk.world().resource::<Look>().on_board().scenery.is_none());
    assert_eq!(desk.world().resource::<ClearColor>().0, *Theme::Copper.palette().background);
}

#[test]
fn what_the_first_release_had_open_is_still_open_after_a_save() {
    let home = TempDir::new().unwrap();
    let steps = r#"{"version": 1, "fewest_steps": {"First bite": 44, "Long tail": 999}}"#;
    fs::write(home.path().join("campaign.json"), steps).unwrap();
    let open = |desk: &mut Desk| {
        let campaign = desk.world().resource::<Campaign>();
        Vec::from_iter((0..24).filter(|&it| campaign.is_open(CampaignStop::at(it).unwrap())))
    };
    let mut desk = Desk::in_home(home);
    desk.finish_levels([stop(2)]);
    let mut desk = desk.reopen();
    assert!(open(&mut desk).starts_with(&Vec::from_iter(0..22)));
    assert_eq!(desk.world().resource::<Campaign>().total_stars(), 5);

    // A new player who finishes the same level opens only what follows it.
    let mut desk = Desk::new();
    desk.finish_levels(CampaignStop::at(19));
    assert!(open(&mut desk.reopen()).len() <= 7);
}
