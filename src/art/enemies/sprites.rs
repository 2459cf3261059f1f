//! Enemies in dots. A boss fills its cells, where a player is three dots wide, and the rival is hollow.

use super::faces::Mood;
use crate::{
    art::{
        Canvas, Scene,
        dots::{self, Sprite},
    },
    rules::{Boss, enemies::EnemyBody},
};

pub(super) const ROUTE: Sprite = [".....", "..#..", "...#.", "..#..", "....."];
pub(super) const LANE: Sprite = [".#...", "..#..", "...#.", "..#..", ".#..."];
pub(super) const WAY_OUT: Sprite = ["..#..", "...#.", "#####", "...#.", "..#.."];
pub(super) const TARGET: Sprite = [".....", ".#.#.", "..#..", ".#.#.", "....."];
pub(super) const DEBRIS: Sprite = ["#.#.#", ".###.", "#####", ".###.", "#.#.#"];
pub(super) const BAIT: Sprite = ["..#..", ".###.", "#####", ".###.", "..#.."];

const HOLE: Sprite = [".###.", "#...#", "#...#", "#...#", ".###."];
const RIVAL_HEAD: Sprite = ["####.", "#.#.#", "#...#", "#.#.#", "####."];
const RIVAL_BODY: Sprite = [".....", ".###.", "##.##", ".###.", "....."];
const HEAD: Sprite = ["#####", "##.#.", "#####", "##.#.", "#####"];
const FIERCE_HEAD: Sprite = ["#####", "#.#.#", "###..", "#.#.#", "#####"];
const RESTING_HEAD: Sprite = ["####.", "#..##", "#####", "#..##", "####."];
const BEATEN_HEAD: Sprite = ["#...#", ".#.#.", "..#..", ".#.#.", "#...#"];

fn segment(boss: Boss) -> Sprite {
    match boss {
        Boss::Bramble => [".#..#", "#####", "##.##", "#####", "#..#."],
        Boss::Sidewinder => ["####.", ".####", "#.###", ".####", "####."],
        Boss::Spitter => [".###.", "##.##", "#.#.#", "##.##", ".###."],
        Boss::Charger => ["##...", "#####", "#####", "#####", "##..."],
        Boss::Ironback => ["####.", "#.###", "#####", "#.###", "####."],
        Boss::King => ["#.#.#", "#####", "#.#.#", "#####", "#.#.#"],
    }
}

pub(super) fn draw_body(
    canvas: &mut Canvas,
    scene: &Scene,
    body: &EnemyBody,
    boss: Option<Boss>,
    mood: Mood,
) {
    let head = match mood {
        _ if boss.is_none() => RIVAL_HEAD,
        Mood::Watching => HEAD,
        Mood::Fierce | Mood::Hurt => FIERCE_HEAD,
        Mood::Diving => HOLE,
        Mood::Asleep | Mood::Dazed | Mood::Retired => RESTING_HEAD,
        Mood::Beaten => BEATEN_HEAD,
    };
    for (number, link) in body.links.iter().enumerate() {
        let sprite = if number == 0 { head } else { boss.map_or(RIVAL_BODY, segment) };
        // It may lie on another piece, whose dots would mix with its own.
        dots::clear(canvas, link.cell, scene.palette);
        dots::stamp(canvas, sprite, link.cell, link.entered, *scene.palette.text);
    }
}
