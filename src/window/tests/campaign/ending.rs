//! The journey home.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    locale::Phrase,
    play::Phase,
    window::{
        layout::Layout,
        tests::inspection::{crowded_desk, inspect},
    },
};

#[test]
fn the_last_boss_leads_home_through_every_world_and_then_to_the_map() {
    let (mut desk, king) = (Desk::new(), boss_of(Biome::Caverns));
    desk.finish_levels(king.earlier().skip(1));
    desk.click("Campaign");
    assert!(desk.find("The ending").is_none());
    desk.begin_level(king);
    desk.play_as(&recorded_win(king));
    assert!(desk.focus() == "Take the crown" && desk.shows("Try it on"));
    for (width, height) in [(640, 480), (1000, 720)] {
        desk.resize(width, height, 1.0);
        let panel = desk.world().resource::<Layout>().panel;
        let foot = desk.area_of("Back").unwrap().max.y / desk.world().resource::<Layout>().scale;
        assert!(foot < panel.max.y - 8.0, "{foot} in {panel:?}");
    }
    desk.press([Enter]);
    assert_eq!((desk.screen(), desk.phase()), (Screen::Ending, Phase::Idle));

    let mut stories = Vec::new();
    for biome in Biome::ALL.into_iter().rev() {
        desk.until(|desk| desk.shown_biome() == Some(biome));
        let before = desk.illustration().unwrap();
        desk.frame(50);
        assert_ne!(desk.illustration().unwrap(), before, "it moves");
        let story = desk.texts().into_iter().filter(|it| it.ends_with('.')).max_by_key(String::len);
        assert!(!stories.contains(&story));
        stories.push(story);
    }
    desk.until(|desk| desk.focus() == "To the map");
    let count = CampaignStop::all().count();
    assert!(
        desk.shows(&format!("{} of {count} levels", count - 1)) && desk.shows("One level is still")
    );
    desk.press([Enter]);
    desk.assert_map_is_on(king);
    desk.press([Escape]);
    assert_eq!(desk.screen(), Screen::Home);
}

#[test]
fn the_ending_can_be_seen_again_waits_with_reduced_motion_and_can_be_skipped() {
    let mut desk = crowded_desk();
    desk.finish_levels(CampaignStop::all());
    desk.click_through(["Campaign", "The ending"]);
    (0..10).for_each(|_| desk.wait());
    assert_eq!(desk.shown_biome(), Some(Biome::Caverns));
    inspect(&mut desk);
    desk.press([Enter]);
    assert!(desk.shown_biome() == Some(Biome::Foundry) && desk.shows("the hammers stop"));
    desk.press([Escape]);
    assert!(desk.shows(&format!("{} stars are left", 2 * CampaignStop::all().count())));
    desk.wait();
    inspect(&mut desk);
    desk.press([Escape]);
    assert_eq!(desk.screen(), Screen::Campaign);
}

#[test]
fn every_world_has_its_whole_story() {
    for biome in Biome::ALL {
        let lines = ["story", "finished", "homeward", "onward"];
        for line in &lines[..if biome == Biome::Garden { 3 } else { 4 }] {
            let words = Phrase::keyed("world", biome).attribute(line).to_string();
            assert!(words.contains(' '), "{words}");
        }
    }
}
