//! What must hold of enemies in any game.

use bevy::platform::collections::{HashMap, HashSet};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    autopilot::{Generalist, Player},
    levels::{Format, LevelFile},
    rules::{Cell, Direction, GameView, Obstacle, Outcome, Position, Setup, Simulation, Twist},
};

const BOSS_LEVELS: [&str; 6] = [
    include_str!("../../../assets/campaign/55-bramble.level"),
    include_str!("../../../assets/campaign/56-sidewinder.level"),
    include_str!("../../../assets/campaign/57-spitter.level"),
    include_str!("../../../assets/campaign/58-charger.level"),
    include_str!("../../../assets/campaign/59-ironback.level"),
    include_str!("../../../assets/campaign/60-the-copper-king.level"),
];

const GAMES: u64 = 60;

fn setup(text: &str, seed: u64) -> Option<Setup> {
    LevelFile::parse(text.as_bytes(), Format::Own).ok().map(|level| level.setup(seed))
}

fn cells_of(game: GameView, obstacle: Obstacle) -> HashSet<Cell> {
    let pieces = game.pieces::<Obstacle>().into_iter();
    pieces.filter(|&(_, it)| it == obstacle).map(|(cell, _)| cell).collect()
}

fn fight(game: GameView<'_>) -> Option<&Fight> {
    if let Enemy::Boss(fight) = game.enemy() { Some(fight) } else { None }
}

/// Takes steps, and fails if an enemy appears unfairly.
#[derive(Default)]
struct Referee {
    /// The steps for which each cell has been marked without a break.
    warnings: HashMap<Cell, u64>,
}

impl Referee {
    fn step(&mut self, game: &mut Simulation, heading: Direction) {
        let before = game.view();
        let (taken, forecast) = (cells_of(before, Obstacle::Enemy), before.enemy_forecast(1, &[]));
        let all = &taken | &cells_of(before, Obstacle::Patrol);
        assert_eq!(HashSet::from_iter(forecast[0].iter().copied()), all);
        let bait = fight(before).and_then(Fight::bait);
        game.steer(0, heading);
        game.step();

        let (after, step) = (game.view(), game.view().progress().steps);
        let (now, near) = (cells_of(after, Obstacle::Enemy), after.near_heads());
        for &cell in now.difference(&taken) {
            if fight(after).is_some() && Some(cell) != bait {
                let warned = self.warnings.get(&cell).copied().unwrap_or(0) as u32;
                let time = after.progress().step_time * warned;
                assert!(time.as_millis() >= 1000, "{cell} had {time:?} of warning on step {step}");
            } else {
                assert!(!near.contains(&cell), "{cell} is near the head on step {step}");
            }
        }
        for cell in &now | &cells_of(after, Obstacle::Patrol) {
            assert!(after.snake().cells().all(|it| it != cell), "{cell} on step {step}");
        }
        assert_index_is_whole(after);

        let marks = fight(after).into_iter().flat_map(|fight| {
            let debris = fight.debris.iter().map(|lump| lump.cell);
            fight.route.iter().map(|mark| mark.link.cell).chain(debris)
        });
        self.warnings = marks.map(|it| (it, self.warnings.get(&it).unwrap_or(&0) + 1)).collect();
    }
}

/// Two solids or two items on one cell would leave one of them out of the index.
fn assert_index_is_whole(game: GameView) {
    let mut placed = game.world().try_query::<(bevy::prelude::Entity, &Position)>().unwrap();
    for (entity, &Position(cell)) in placed.iter(game.world()) {
        let index = game.index();
        let is_found = [index.solid(cell), index.item(cell)].contains(&Some(entity));
        assert!(is_found || index.passables(cell).contains(&entity), "{cell}");
    }
}

#[test]
fn each_boss_can_be_beaten_and_warns_for_a_second_of_all_that_it_does() {
    for text in BOSS_LEVELS {
        let is_won = |seed| {
            let mut game = Simulation::new(setup(text, seed).unwrap()).unwrap();
            let (mut pilot, mut referee) = (Generalist::default(), Referee::default());
            while !game.view().progress().is_over() && game.view().progress().steps < 2000 {
                let heading = pilot.choose(game.view(), 0);
                referee.step(&mut game, heading);
            }
            game.view().progress().outcome == Some(Outcome::Won)
        };
        assert!((0..6).any(is_won), "{text}");
    }
}

#[test]
fn a_computer_player_goes_for_the_tail_of_a_boss_that_a_gate_has_stunned() {
    let mut game = Simulation::new(setup(BOSS_LEVELS[4], 0).unwrap()).unwrap();
    let (mut pilot, mut stuns) = (Generalist::default(), HashSet::new());
    while fight(game.view()).unwrap().bites < 3 {
        assert!(game.view().progress().steps < 800 && !game.view().progress().is_over());
        game.steer(0, pilot.choose(game.view(), 0));
        game.step();
        if let BossPhase::Resting { until, is_stunned } = fight(game.view()).unwrap().phase {
            assert!(is_stunned && game.view().foods().is_empty());
            stuns.insert(until);
        }
    }
    assert_eq!(stuns.len(), 3);
}

/// A small board with anything on it, an enemy snake, and perhaps a twist.
fn random_level(chance: &mut Xoshiro256PlusPlus) -> String {
    let (width, height) = (chance.random_range(5..14), chance.random_range(3..11));
    let mut cells = vec!['.'; width * height];
    let clutter =
        ["#", "###", "~", "\"", "*", "$", "!", "n", "(", "j", "s_|", "o_", "11", "kx", "ab"];
    let mut letters = String::from_iter(clutter.sample(chance, 5).copied());
    letters.push_str("&>");
    for letter in letters.chars() {
        let place = chance.random_range(0..cells.len());
        cells[place] = letter;
    }
    let board = Vec::from_iter(cells.chunks(width).map(String::from_iter)).join("\n");
    let goal = match Boss::ALL.get(chance.random_range(0..8)) {
        Some(boss) => format!("boss {boss}"),
        None => "outscore 9".into(),
    };
    let twist = Twist::ALL.choose(chance).unwrap();
    let edges = ["solid", "wrap"].choose(chance).unwrap();
    format!("version: 3\ngoal: {goal}\nedges: {edges}\nspeed: 6\ntwists: zen {twist}\n\n{board}")
}

#[test]
fn enemies_are_fair_on_any_board_with_any_twist_and_survive_a_snapshot() {
    let (mut chance, mut played) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for seed in 0..GAMES {
        let text = random_level(&mut chance);
        let Some(mut game) = setup(&text, seed).and_then(|it| Simulation::new(it).ok()) else {
            continue;
        };
        println!("{text}");
        let (mut referee, mut moves, mut saved) = (Referee::default(), Vec::new(), game.save());
        while !game.view().progress().is_over() && game.view().progress().steps < 320 {
            if game.view().progress().steps % 50 == 49 {
                (saved, moves) = (game.save(), Vec::new());
            }
            let snake = game.view().snake();
            let safe = Vec::from_iter(Direction::ALL.into_iter().filter(|&it| snake.is_safe(it)));
            moves.push(safe.choose(&mut chance).copied().unwrap_or_default());
            referee.step(&mut game, moves[moves.len() - 1]);
        }
        let checksum = game.save().checksum();
        game.restore(&saved).unwrap();
        for heading in moves {
            game.steer(0, heading);
            game.step();
        }
        assert_eq!(game.save().checksum(), checksum);
        played += 1;
    }
    assert!(played > GAMES / 3, "{played}");
}

#[test]
fn a_crowns_gap_is_shown_for_as_long_as_the_crown_and_has_no_debris() {
    let mut game = Simulation::new(setup(BOSS_LEVELS[5], 0).unwrap()).unwrap();
    let (mut player, mut steps_shown) = (Generalist::default(), 0);
    while fight(game.view()).is_some_and(|it| it.bites == 0) && !game.view().progress().is_over() {
        let fight = fight(game.view()).unwrap();
        // Until he is bitten, he throws nothing else.
        assert_eq!(fight.crown_gap.is_some(), !fight.debris.is_empty());
        if let Some(gap) = fight.crown_gap {
            let crown = fight.debris.iter().filter(|lump| lump.goes == gap.goes);
            let nearest = crown.map(|lump| game.view().distance(lump.cell, gap.middle)).min();
            assert!(nearest > Some(1) && game.view().rules().size.contains(gap.middle));
            steps_shown += 1;
        }
        game.steer(0, player.choose(game.view(), 0));
        game.step();
    }
    assert!(steps_shown > 20, "{steps_shown}");
}
