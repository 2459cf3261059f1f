//! Random input never panics, and never leads somewhere with no way out.

use bevy::prelude::{KeyCode::*, *};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::harness::Desk;
use crate::{play::Phase, window::screen::Screen};

const KEYS: [KeyCode; 14] = [
    Enter, Enter, Enter, Escape, ArrowUp, ArrowDown, ArrowDown, ArrowLeft, ArrowRight, Tab, KeyP,
    KeyR, KeyW, Space,
];

#[test]
fn mashing_keys_and_clicking_at_random_never_wedges_a_screen() {
    for seed in 0..3 {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut desk = Desk::new();
        desk.resize(640, 480, 1.0);
        for _ in 0..400 {
            match chance.random_range(0..10) {
                0 => desk.click_at(
                    Vec2::new(640.0, 480.0) * Vec2::new(chance.random(), chance.random()),
                ),
                1..5 => desk.frame(chance.random_range(0..300)),
                _ => desk.send_key(KEYS[chance.random_range(0..KEYS.len())], None),
            }
            // A game on screen is one that exists, and none runs unseen.
            let is_in_game = desk.screen().shows_game();
            assert!(!is_in_game || desk.phase() != Phase::Idle, "seed {seed}");
            assert!(
                is_in_game || desk.phase() != Phase::Running,
                "seed {seed}: {:?}",
                desk.screen()
            );
        }

        desk.until(|desk| {
            if desk.screen() == Screen::Home {
                return true;
            }
            if !["Home", "Leave", "Back"].into_iter().any(|name| desk.try_click(name)) {
                desk.press([Escape]);
            }
            false
        });
    }
}
