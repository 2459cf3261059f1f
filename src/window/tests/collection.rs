//! Medals, feats and looks, as a player comes by them.

use std::fs;

use bevy::prelude::KeyCode::*;
use tempfile::TempDir;

use super::{
    harness::Desk,
    inspection::{crowded_desk, inspect},
};
use crate::{
    autopilot::{Autopilot, Player},
    collection::{Award, FEATS, MedalGame},
    levels::CampaignStop,
    play::{GamePlan, Phase},
    profile::{Campaign, Change, Collection, Scores},
    rules::{Biome, Direction, Mode, Speed, Twist},
    theme::{Cosmetic, FoodLook, Outfit, SnakeLook},
    window::{look::Look, screen::Screen},
};

const CLASSIC: MedalGame = MedalGame::Mode(Mode::Classic);

impl Desk {
    pub fn earned(&self) -> &Collection {
        self.app.world().resource()
    }

    fn outfit(&self) -> Outfit {
        self.app.world().resource::<Look>().outfit
    }

    /// Once the file has been read.
    pub fn ready_to_earn(mut self) -> Self {
        self.until(|desk| !desk.earned().is_loading());
        self
    }

    /// From a ready board, by the keys.
    pub fn eat_apples(&mut self, apples: u64) {
        let mut player = Autopilot::default();
        while u64::from(self.game().progress().foods_eaten) < apples {
            self.step(player.choose(self.game(), 0));
        }
    }
}

fn desk_with(progress: &str) -> Desk {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("progress.json"), progress).unwrap();
    Desk::in_home(home).ready_to_earn()
}

#[test]
fn a_first_medal_is_held_out_won_and_worn_and_outlasts_the_scores() {
    let [bronze, silver, _] = CLASSIC.targets().marks;
    let mut desk = Desk::new().ready_to_earn();
    desk.resize(640, 480, 1.0);
    assert!(desk.shows(&format!("Classic · Bronze at {bronze} apples")));
    assert!(desk.shows("Next: Garter, 0 of 1 medal"));
    desk.press([Enter]);
    desk.eat_apples(bronze - 1);
    assert!(desk.shows("One more apple for bronze"));
    desk.eat_apples(bronze);
    desk.until_results();
    let gap = silver - desk.game().snake().score();
    for words in ["Bronze medal!", &format!("{gap} apples short of silver"), "New snake: Garter"] {
        assert!(desk.shows(words), "{words}: {:?}", desk.texts());
    }
    desk.wait();
    assert!(!desk.shows("Scroll") && desk.focus() == "Play again");
    desk.click("New snake");
    assert!(desk.outfit().snake == SnakeLook::Garter && desk.shows("In use"));

    desk.click("Home");
    assert!(desk.shows(&format!("{gap} more apples for silver")));
    desk.world().resource_mut::<Scores>().change(Change::Clear);
    desk.settle();
    let mut desk = desk.reopen().ready_to_earn();
    assert_eq!(desk.outfit().snake, SnakeLook::Garter);
    desk.click("Games");
    assert_eq!(desk.focus(), format!("Classic, Bronze medal, Silver at {silver}"));
    assert!(desk.shows(&format!("Silver at {silver} apples")));
}

#[test]
fn results_with_all_that_can_be_earned_fit() {
    let mut desk = crowded_desk().ready_to_earn();
    desk.prefer(Mode::Classic);
    desk.press([Enter]);
    desk.eat_apples(CLASSIC.targets().marks[0]);
    desk.until_results();
    assert!(desk.shows("New snake"));
    inspect(&mut desk);
}

#[test]
fn the_collection_and_the_feats_fit() {
    let mut desk = crowded_desk().ready_to_earn();
    let mut collection = desk.world().resource_mut::<Collection>();
    FEATS.iter().step_by(3).for_each(|feat| collection.award(Award::Feat(feat)));
    desk.settle();
    desk.until(|desk| !desk.shows("You have earned"));
    for screen in ["Collection", "Feats"] {
        desk.click(screen);
        inspect(&mut desk);
    }
    assert_eq!(desk.screen(), Screen::Feats);
}

#[test]
fn a_locked_look_cannot_be_chosen_or_written_into_the_settings() {
    let mut desk = desk_with(r#"{"food.melon": 1}"#);
    desk.settings().outfit.snake = SnakeLook::Midas;
    desk.click_through(["Collection", "Dragon", "Melon"]);
    assert!(desk.shows("Dragon is still locked: 0 of"));
    assert_eq!(desk.outfit(), Outfit { snake: SnakeLook::Copperhead, food: FoodLook::Melon });
}

#[test]
fn a_refusal_stays_on_its_own_screen() {
    let mut desk = Desk::new().ready_to_earn();
    desk.click_through(["Collection", "Dragon", "Midas", "Back"]);
    assert!(!desk.shows("still locked"));
    desk.click_through(["Versus", "Seat 2", "Empty the seat", "Start"]);
    assert!(desk.shows("a match needs"));
    desk.click("Back");
    assert!(!desk.shows("a match needs"));
    desk.click_through(["Games", "Custom game", "Order", "Feast"]);
    assert!(desk.shows("Not both"));
    desk.click("Play");
    assert!(!desk.shows("Not both"));
}

#[test]
fn among_rivals_a_snake_has_its_seats_colours() {
    let mut desk = desk_with(r#"{"snake.tiger": 1}"#);
    desk.click_through(["Collection", "Tiger", "Back"]);
    assert_eq!(desk.outfit().snake, SnakeLook::Tiger);
    desk.click("Versus");
    desk.press([KeyW]);
    desk.click("Start");
    assert_eq!((desk.phase(), desk.outfit().snake), (Phase::Countdown, SnakeLook::Copperhead));
}

#[test]
fn a_slow_game_says_that_it_stops_at_bronze() {
    let mut desk = desk_with(r#"{"medal.mode.classic": 1, "snake.garter": 1}"#);
    desk.settings().speeds[Mode::Classic as usize] = Speed::nearest(5);
    desk.prefer(Mode::Classic);
    for next in ["Games", "Classic", "Back"] {
        assert!(desk.shows("Silver and gold need speed 6"), "{:?}", desk.texts());
        desk.click(next);
    }
    desk.settings().speeds[Mode::Pocket as usize] = Speed::nearest(1);
    desk.click("Pocket");
    assert!(desk.shows("Bronze at") && desk.shows("Silver and gold need speed 5"));
}

#[test]
fn only_a_game_as_its_tile_plays_it_has_medals() {
    let mut desk = Desk::new();
    let mut has_medals = |plan: GamePlan| {
        plan.begin(desk.world());
        desk.settle();
        desk.shows("Bronze at")
    };
    for game in MedalGame::all() {
        assert!(has_medals(GamePlan::ranked(game.setup()).unwrap()), "{game}");
    }
    assert!(!has_medals(GamePlan::new(CLASSIC.setup()).unwrap()), "a chosen seed");
    let mut others =
        [MedalGame::Twist(Twist::Feast), MedalGame::Mode(Mode::Pocket), MedalGame::Maze(0)]
            .map(MedalGame::setup);
    others[0].rules.twists = "feast:10".parse().unwrap();
    others[1].rules.twists.set(Twist::Dark, true);
    others[2].level.walls.pop();
    for setup in others {
        assert!(!has_medals(GamePlan::ranked(setup).unwrap()));
    }
}

#[test]
fn what_a_restarted_game_earns_comes_as_a_notice() {
    let mut desk = Desk::new().ready_to_earn();
    desk.press([Enter]);
    [Direction::Up, Direction::Left].into_iter().for_each(|way| desk.step(way));
    desk.press([KeyP]);
    desk.click("Restart");
    assert!(desk.phase() == Phase::Ready && desk.shows("Feat: Second thoughts"));
}

#[test]
fn a_surprise_always_starts_and_has_a_twist() {
    let mut desk = Desk::new();
    desk.click("Games");
    for _ in 0..24 {
        desk.click("Surprise me");
        assert_eq!(desk.phase(), Phase::Ready);
        assert!((1..=2).contains(&desk.game().rules().twists.iter().count()));
        desk.press([Escape]);
    }
}

#[test]
fn the_campaigns_feats_come_with_its_bosses_and_stars_and_a_look_outlasts_a_higher_price() {
    // With 24 levels, 72 stars earned the dragon.
    let mut desk = desk_with(r#"{"snake.dragon": 1, "best.stars": 72}"#);
    assert!(desk.earned().has_look(Cosmetic::Snake(SnakeLook::Dragon)));
    let mut feats_after = |stops: Vec<CampaignStop>, steps| {
        let mut campaign = desk.world().resource_mut::<Campaign>();
        stops.iter().for_each(|stop| campaign.finish(stop.level().name(), steps));
        desk.wait();
        let ids = ["boss", "perfect-world", "ending", "all-levels", "all-stars"];
        let earned = FEATS.iter().filter(|feat| desk.earned().has_feat(feat));
        Vec::from_iter(earned.map(|feat| feat.id).filter(|id| ids.contains(id))).join(" ")
    };
    assert_eq!(feats_after(CampaignStop::all_in(Biome::Garden).take(9).collect(), 1), "");
    assert_eq!(feats_after(CampaignStop::all_in(Biome::Garden).collect(), 1), "boss perfect-world");
    assert_eq!(
        feats_after(CampaignStop::all().collect(), 9999),
        "boss perfect-world ending all-levels"
    );
    assert!(feats_after(CampaignStop::all().collect(), 1).ends_with("all-stars"));
}
