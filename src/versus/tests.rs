use std::{collections::BTreeSet, ops::ControlFlow};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{honours::Honour, *};
use crate::{
    art::{self, Canvas, Scene},
    autopilot::Skill,
    levels::{self, Format, LevelFile},
    locale::Phrase,
    replay::{Entrant, Recorder, Replay, Summary},
    rules::{
        Cell, Direction, GameView, MOST_SNAKES, Setup, Simulation, SnakeView, Start, Twist,
        party::{Tally, Team},
    },
    theme::{SnakeLook, Theme},
};

fn round(rules: &MatchRules, snakes: usize, played: usize) -> Setup {
    let teams = Vec::from_iter((0..snakes).map(|seat| Team::ALL[seat % 2]));
    rules.round(&teams, RoundNumber { seed: 5, played, won: 0 }).unwrap()
}

fn on(arena: Arena) -> MatchRules {
    MatchRules { arena, ..default() }
}

#[test]
fn each_arena_is_alike_from_all_four_sides_with_room_ahead_of_each_start() {
    assert_eq!(levels::arenas().len(), 8);
    for (arena, snakes) in (0..8).flat_map(|arena| [2, 4, 8].map(|snakes| (arena, snakes))) {
        let setup = round(&on(Arena::Shipped(arena)), snakes, 0);
        let (level, last) = (&setup.level, i32::from(setup.rules.size.width) - 1);
        let turn = |cell: Cell| Cell::new(cell.column, last - cell.row);
        assert!(level.walls.iter().all(|&wall| level.walls.contains(&turn(wall))));
        let portals = Vec::from_iter(level.portals.iter().map(|it| (it.cell, it.to.unwrap())));
        assert!(portals.iter().all(|&(from, to)| portals.contains(&(turn(from), turn(to)))));
        let has_twin = |start: &Start| {
            let (cell, heading) = (turn(start.cell), start.heading.clockwise());
            let twin =
                if snakes == 2 { (turn(cell), heading.clockwise()) } else { (cell, heading) };
            level.starts.iter().any(|it| (it.cell, it.heading) == twin)
        };
        assert!(
            level.starts.len() == snakes && level.starts.iter().all(has_twin),
            "{}",
            level.name
        );

        let mut game = Simulation::new(setup.clone()).unwrap();
        assert!(game.view().snakes().all(|snake| snake.coiled() == 0), "{}", level.name);
        (0..9).for_each(|_| game.step());
        assert_eq!(game.view().living().count(), snakes, "{}", level.name);
    }
}

#[test]
fn a_shuffle_plays_every_arena_before_any_again_and_seats_take_turns_on_the_starts() {
    let names = Vec::from_iter((0..16).map(|it| round(&default(), 4, it).level.name));
    assert_eq!(BTreeSet::from_iter(&names[..8]).len(), 8);
    assert_eq!(names[..8], names[8..]);
    for snakes in 2..=MOST_SNAKES {
        let first = |played| round(&on(Arena::Shipped(0)), snakes, played).level.starts[0].cell;
        assert_eq!(BTreeSet::from_iter((0..snakes).map(first)).len(), snakes);
    }
}

fn level(text: &str) -> Arena {
    Arena::Level(LevelFile::parse(text.as_bytes(), Format::Own).unwrap().into(), default())
}

#[test]
fn a_level_loses_what_is_for_one_snake_and_needs_a_start_for_each() {
    let arena = level(
        "version: 3\nname: Yard\ngoal: exit\nworld: dunes\ntwists: dark\n..>....@\n........\n.....<..",
    );
    let setup = round(&on(arena.clone()), 2, 0);
    assert!(setup.level.pieces.is_empty() && setup.level.biome.is_none());
    assert!(setup.rules.twists.has(Twist::Dark));
    let refusal = on(arena).round(&[Team::Sun; 3], default()).unwrap_err();
    assert_eq!(refusal.to_string(), "Yard has 2 starts, and there are 3 snakes");
}

/// It keeps clear of what is just ahead, and no more, so rounds are full of crashes.
fn careless_moves(game: GameView, chance: &mut Xoshiro256PlusPlus) -> Vec<Direction> {
    let choose = |snake: SnakeView| {
        let is_safe = |&way: &Direction| {
            snake.crash().is_none() && snake.preview(way).is_none_or(|it| it.is_moving())
        };
        let ways = Vec::from_iter(Direction::ALL.into_iter().filter(is_safe));
        let meal =
            ways.iter().find(|&&way| snake.preview(way).is_some_and(|it| it.meal().is_some()));
        let straight =
            Some(snake.heading()).filter(|way| ways.contains(way) && chance.random_ratio(2, 3));
        meal.copied().or(straight).or(ways.choose(chance).copied()).unwrap_or(snake.heading())
    };
    game.snakes().map(choose).collect()
}

#[test]
fn with_any_twist_a_round_ends_is_drawn_replays_and_goes_on_alike_from_a_snapshot() {
    let arena = level(
        "..>......\n.........\n.1.....v.\n....#....\n.........\n.^.....1.\n.........\n......<..",
    );
    let twists = Twist::ALL.iter().copied().filter(|twist| twist.suits_several_snakes());
    for (number, twist) in twists.enumerate() {
        let (mode, teams) = (MatchMode::ALL[number % 3], number % 2 == 0);
        let mut rules =
            MatchRules { mode, teams, speed: "1".parse().unwrap(), ..on(arena.clone()) };
        rules.twists.set(twist, true);
        let (setup, mut chance) = (round(&rules, 4, number), Xoshiro256PlusPlus::seed_from_u64(1));
        let [mut plain, mut copy] = [(); 2].map(|()| Simulation::new(setup.clone()).unwrap());
        let mut game = Recorder::new(setup).unwrap();
        while !game.view().progress().is_over() {
            let (moves, steps) =
                (careless_moves(game.view(), &mut chance), game.view().progress().steps);
            assert!(steps < 400, "{twist} does not end");
            if steps % 8 == 0 {
                assert_eq!(copy.save().checksum(), plain.save().checksum(), "{twist}: {steps}");
                copy.restore(&copy.save()).unwrap();
                let (theme, still) = (Theme::ALL[steps as usize / 8 % 4], default());
                art::draw_game(
                    &mut Canvas::new(8.0),
                    &Scene::new(game.view(), theme.palette(), &still),
                );
            }
            for other in [&mut plain, &mut copy] {
                moves.iter().enumerate().for_each(|(seat, &way)| other.steer(seat, way));
                other.step();
            }
            game.step(&moves);
        }
        let replay = Replay::from_bytes(&game.finish().to_bytes()).unwrap();
        replay.check(|_| ControlFlow::Continue(())).unwrap();
        assert_eq!(Summary::of(copy.view()), *replay.summary(), "{twist}");
    }
}

#[test]
fn a_series_repeats_and_differs_by_seed() {
    let play =
        |seed| Series::new(default(), vec![Skill::Easy, Skill::Hard], seed).unwrap().play(0).replay;
    assert_eq!(play(1), play(1));
    assert_ne!(play(1).setup().seed, play(2).setup().seed);
}

fn controllers(lobby: &Lobby) -> Vec<String> {
    lobby.taken().map(|(place, seat)| format!("{place}:{}", seat.control)).collect()
}

#[test]
fn a_second_person_replaces_the_computer_and_no_seat_moves_for_another() {
    let mut lobby = Lobby::default();
    lobby.join(Controller::Keys(1), None);
    lobby.add_computer(3);
    lobby.join(Controller::Pair(0), None);
    assert_eq!(controllers(&lobby), ["0:arrows", "1:wasd", "2:zx", "3:normal"]);
    lobby.seats[1] = None;
    assert_eq!(Vec::from_iter(lobby.roster("").iter().map(|it| it.colour)), [0, 2, 3]);

    [1, 4, 5, 6, 7].into_iter().for_each(|place| lobby.add_computer(place));
    assert_eq!(lobby.join(Controller::Keys(2), None), Some(7));
}

#[test]
fn pads_come_back_to_their_own_seats_in_any_order() {
    let mut world = World::new();
    let [one, other, new] = [(); 3].map(|()| world.spawn_empty().id());
    let mut lobby = Lobby::default();
    [one, other].into_iter().for_each(|pad| _ = lobby.join(Controller::Pad, Some(pad)));
    [one, other].into_iter().for_each(|pad| lobby.lose_pad(pad));
    assert_eq!(controllers(&lobby.clone().with_stand_ins()), ["0:arrows", "1:normal", "2:normal"]);
    [other, new].into_iter().for_each(|pad| lobby.find_pad(pad));
    assert_eq!(
        [new, other].map(|it| lobby.place_of(Controller::Pad, Some(it))),
        [Some(1), Some(2)]
    );
}

#[test]
fn no_two_people_have_one_pattern() {
    let mut lobby = Lobby::default();
    lobby.join(Controller::Keys(1), None);
    lobby.seats[0].as_mut().unwrap().snake = SnakeLook::Tiger;
    let earned = [SnakeLook::Copperhead, SnakeLook::Tiger, SnakeLook::Bones];
    assert_eq!(lobby.looks_for(0, earned.into_iter()), earned);
    assert_eq!(lobby.looks_for(1, earned.into_iter()), [SnakeLook::Copperhead, SnakeLook::Bones]);

    lobby.add_computer(0);
    assert_eq!(lobby.join(Controller::Pair(0), None), Some(0));
    assert_eq!(lobby.seats[0].as_ref().unwrap().snake, SnakeLook::Copperhead);
}

#[test]
fn honours_are_spread_over_those_who_earned_them_and_a_tie_earns_none() {
    let star = Tally { apples: 9, knockouts: 2, pickups: 3, longest: 20, tangles: 1, crashes: 1 };
    let loser = Tally { crashes: 3, tangles: 1, ..default() };
    let expected =
        [(Honour::Hunter, 0), (Honour::Daredevil, 1), (Honour::Glutton, 0), (Honour::Collector, 0)];
    assert_eq!(honours(&[star, loser]), expected);
    assert_eq!(honours(&[star, star]), []);
}

#[test]
fn every_mode_skill_honour_and_rival_has_its_words() {
    let names =
        (0..MOST_SNAKES).map(|colour| Entrant { colour, is_computer: true, ..default() }.name());
    let modes =
        MatchMode::ALL.iter().flat_map(|mode| [mode.name(), mode.name().attribute("about")]);
    let skills = Skill::ALL.iter().map(|skill| Phrase::keyed("skill", skill).attribute("about"));
    let deed =
        |honour| Phrase::keyed("honour", honour).attribute("deed").with("name", 1).with("count", 2);
    let words = Vec::from_iter(
        names.chain(modes).chain(skills).chain(Honour::ALL.map(deed)).map(|it| it.to_string()),
    );
    assert!(
        words.iter().all(|it| !it.starts_with(char::is_lowercase) && !it.contains('{')),
        "{words:?}"
    );
    assert_eq!(BTreeSet::from_iter(&words).len(), words.len());
}

#[test]
fn a_round_of_any_kind_with_any_twist_plays_back_from_its_file() {
    for &mode in MatchMode::ALL {
        for &twist in Twist::ALL {
            let mut rules = MatchRules { mode, ..default() };
            rules.twists.set(twist, true);
            let setup = rules.round(&[Team::default(); 4], RoundNumber::default());
            assert_eq!(setup.is_err(), twist == Twist::Mirror, "{mode:?} with {twist}");
            let Ok(setup) = setup else { continue };
            let mut game = Recorder::new(setup.clone()).unwrap();
            game.step(&[]);
            let read = Replay::from_bytes(&game.finish().to_bytes()).unwrap();
            assert_eq!(*read.setup(), setup, "{mode:?} with {twist}");
        }
    }
}
