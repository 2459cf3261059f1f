//! Every part of the game is drawn by chance.

use jiff::civil::Date;

use super::day_rng::DayRng;
use crate::{
    levels,
    rules::{BoardSize, BonusRule, Edges, Mode, Revision, Rules, Scoring, Setup, Speed},
};

pub(super) fn game(day: Date) -> Setup {
    let mut rng = DayRng::of(day);
    let (width, height) = rng.one_of(&[(12, 12), (17, 15), (20, 11), (21, 17), (14, 18)]);
    let rules = Rules {
        size: BoardSize::new(width, height),
        edges: rng.one_of(&[Edges::Solid, Edges::Solid, Edges::Wrap]),
        speed: Speed::nearest(rng.one_of(&[5, 6, 6, 7])),
        speed_up: rng.one_of(&[0, 0, 1]),
        scoring: rng.one_of(&[Scoring::Flat(10), Scoring::Decay, Scoring::Level]),
        bonus: rng.one_of(&[None, Some(BonusRule::POCKET), Some(BonusRule::ARCADE)]),
        ..Mode::Classic.rules()
    };
    let seed = rng.number();
    let mut setup = match rng.one_of(&[
        None,
        None,
        None,
        None,
        None,
        Some(0),
        Some(1),
        Some(2),
        Some(3),
        Some(4),
    ]) {
        Some(maze) => levels::mazes()[maze].setup(seed),
        None => Setup::new(rules, seed),
    };
    let twists = [
        "",
        "",
        "feast:3",
        "feast:5 poison",
        "bricks",
        "portal",
        "flip",
        "drift",
        "poison",
        "dark",
        "feast:3 bricks",
    ];
    setup.revision = Revision::FIRST;
    setup.rules.twists = rng.one_of(&twists).parse().expect("a test draws them all");
    setup
}
