use std::time::Duration;

use bevy::{platform::collections::HashSet, prelude::default};

use super::*;
use crate::{
    autopilot::{Autopilot, Experience, Fallible, Player, play_out},
    locale::{Catalogue, Phrase},
    replay::Replay,
    rules::{
        BoardSize, Cell, Direction, Direction::*, Edges, GameView, Mode, Outcome, Rules, Setup,
        Simulation, Speed, Start,
    },
};

fn setup(seed: u64) -> Setup {
    Setup::new(Mode::Rush.rules(), seed)
}

fn state(game: &Simulation) -> &Rush {
    game.view().rush().unwrap()
}

fn go(game: &mut Simulation, ways: impl IntoIterator<Item = Direction>) {
    for way in ways {
        game.steer(0, way);
        game.step();
    }
}

/// With no errors, until the test holds.
fn play_until(game: &mut Simulation, is_done: impl Fn(GameView, &Rush) -> bool) {
    let mut pilot = Autopilot::default();
    while !is_done(game.view(), state(game)) {
        assert!(!game.view().progress().is_over());
        let way = pilot.choose(game.view(), 0);
        go(game, [way]);
    }
}

fn until_halted(game: &mut Simulation) {
    while !game.view().snake().is_halted() {
        game.step();
    }
}

/// A long snake in the top row, where no trail is near, heading right.
fn along_the_top(perks: &[Perk]) -> Simulation {
    let mut setup = Setup::new(Rules { length: 12, ..Mode::Rush.rules() }, 1);
    setup.level.starts.push(Start { cell: Cell::new(0, 15), heading: Right });
    Simulation::rush_with(setup, perks.iter().copied())
}

#[test]
fn a_trail_eaten_in_one_line_pays_by_place_and_a_bonus_and_the_next_is_laid() {
    let mut game = Simulation::new(setup(3)).unwrap();
    let first = state(&game).trails[0].cells.clone();
    let mut foods = first.clone();
    foods.sort();
    assert_eq!((game.view().foods(), first.len()), (foods, 8));
    play_until(&mut game, |_, rush| rush.tally.clean_lines == 1);
    let tally = &state(&game).tally;
    assert_eq!((tally.apple_points, tally.line_points), ((1..=8).sum(), 120));
    assert!(game.view().foods().len() >= 8 && state(&game).trails[0].cells != first);
}

#[test]
fn the_multiplier_climbs_to_eight_with_the_pace_and_falls_with_the_meter() {
    let mut game = Simulation::rush_with(setup(1), []);
    let slowest = game.view().progress().step_time;
    play_until(&mut game, |_, rush| rush.chain.multiplier() == 8);
    assert_eq!(game.view().progress().step_time, slowest * 72 / 100);

    let (mut chain, mut seen) = (state(&game).chain, vec![8]);
    (0..50).for_each(|place| chain.add_apple(place, &[]));
    for _ in 0..200 {
        chain.drain(&[]);
        seen.push(chain.multiplier());
    }
    seen.dedup();
    assert_eq!((seen, chain.meter(), chain.apples), (vec![8, 7, 6, 5, 4, 3, 2, 1], 0, 0));
}

#[test]
fn a_crash_costs_the_chain_length_and_time_once_and_play_goes_on() {
    let mut game = Simulation::rush_with(setup(1), []);
    play_until(&mut game, |_, rush| rush.chain.multiplier() == 4);
    let ahead = |game: &Simulation| game.view().snake().preview(game.view().snake().heading());
    while !ahead(&game).unwrap().halts {
        game.step();
    }
    let length = game.view().snake().length();
    (0..5).for_each(|_| game.step());
    let (rush, progress) = (state(&game), game.view().progress());
    assert_eq!((rush.chain.multiplier(), rush.tally.crashes), (1, 1));
    assert_eq!(game.view().snake().length(), length - length / 2);
    assert_eq!(rush.time_left(progress) + progress.time, Duration::from_secs(176));
    play_until(&mut game, |_, rush| rush.chain.multiplier() == 2);
}

#[test]
fn a_snake_that_has_shut_itself_in_shrinks_until_it_can_leave() {
    let mut game = along_the_top(&[Perk::Helmet]);
    let into_the_corner = [Right, Right, Right, Right, Down, Down, Right, Up, Up];
    go(&mut game, into_the_corner);
    assert_eq!(game.view().snake().head(), Cell::new(0, 20));
    go(&mut game, [Up, Up]);
    assert!(Direction::ALL.into_iter().any(|way| game.view().snake().is_safe(way)));
}

#[test]
fn grazes_score_but_circling_earns_nothing() {
    let mut game = along_the_top(&[]);
    go(&mut game, [Right; 4]);
    assert_eq!(game.view().snake().score(), 0, "it has eaten nothing");

    let mut game = Simulation::rush_with(setup(1), []);
    play_until(&mut game, |_, rush| rush.tally.grazes > 0 && rush.grazes_left > 0);
    assert!(state(&game).tally.graze_points > 0);
    let (grazes, eaten) = (state(&game).tally.grazes, game.view().progress().foods_eaten);
    let lap = [Up, Right, Down, Left].into_iter().flat_map(|way| [way; 21]);
    go(&mut game, lap.cycle().take(500));
    let more = game.view().progress().foods_eaten - eaten;
    assert!((1..=8 + more).contains(&(state(&game).tally.grazes - grazes)));
}

#[test]
fn three_perks_come_each_half_minute_and_the_one_eaten_is_kept() {
    let (mut game, mut offered) = (Simulation::new(setup(2)).unwrap(), HashSet::new());
    for number in 1..=5 {
        play_until(&mut game, |_, rush| rush.offer.is_some());
        let left = state(&game).time_left(game.view().progress());
        assert_eq!(left.as_secs() + 1, 180 - 30 * number);
        let pieces = game.view().pieces::<Perk>();
        offered.extend(pieces.iter().map(|&(_, perk)| perk));
        play_until(&mut game, |_, rush| rush.offer.is_none());
        let taken = (game.view().snake().head(), state(&game).perks[number as usize - 1]);
        assert!(pieces.contains(&taken) && game.view().pieces::<Perk>().is_empty());
    }
    assert_eq!(offered.len(), 15);
}

#[test]
fn an_offer_that_is_left_alone_goes_and_the_game_ends_on_time() {
    let mut game = along_the_top(&[]);
    let mut idle = Simulation::new(game.world().resource::<Setup>().clone()).unwrap();
    let mut stood = 0;
    for game in [&mut game, &mut idle] {
        while !game.view().progress().is_over() {
            game.step();
            stood += u64::from(state(game).offer.is_some());
        }
        let progress = game.view().progress();
        assert_eq!((progress.outcome, progress.time.as_secs()), (Some(Outcome::TimeUp), 176));
    }
    assert_eq!((stood, state(&idle).perks.len()), (5 * Offer::STEPS, 0));
}

#[test]
fn three_perks_spare_crashes() {
    let mut game = along_the_top(&[Perk::Bumpers]);
    until_halted(&mut game);
    game.step();
    assert_eq!((game.view().snake().head(), state(&game).tally.crashes), (Cell::new(1, 20), 0));

    let mut game = along_the_top(&[Perk::Scissors]);
    go(&mut game, [Down, Left, Up, Up]);
    assert_eq!((game.view().snake().head(), game.view().snake().length()), (Cell::new(0, 14), 3));
    assert_eq!(state(&game).tally.crashes, 0);

    let mut game = along_the_top(&[Perk::Helmet]);
    let crashes = [(); 3].map(|()| {
        go(&mut game, [Right, Up]);
        state(&game).tally.crashes
    });
    assert_eq!(crashes, [0, 0, 1]);
}

#[test]
fn every_perk_changes_a_game_and_has_its_words() {
    let played = |perk: Option<Perk>| {
        let mut game = Simulation::rush_with(setup(4), perk);
        let mut player = Fallible::new(Experience::Newcomer, 4);
        while !game.view().progress().is_over() {
            let way = player.choose(game.view(), 0);
            go(&mut game, [way]);
        }
        (game.view().snake().score(), game.view().progress().steps)
    };
    let (plain, english) = (played(None), Catalogue::default());
    for &perk in Perk::ALL {
        assert_ne!(played(Some(perk)), plain, "{perk:?}");
        let name = Phrase::keyed("perk", perk.name());
        for words in [name.clone(), name.attribute("about")] {
            assert!(!english.format(&words).contains("perk-"), "{words:?}");
        }
    }
}

#[test]
fn on_any_board_there_is_always_food_and_room_and_the_tally_adds_up() {
    let sizes = [(1, 1), (2, 9), (5, 5), (9, 7), (21, 19), (40, 6)];
    let open = sizes.into_iter().zip(0..).map(|((width, height), seed)| {
        let edges = if seed % 2 == 0 { Edges::Solid } else { Edges::Wrap };
        Setup::new(Rules { size: BoardSize::new(width, height), edges, ..Mode::Rush.rules() }, seed)
    });
    let walled = crate::levels::mazes().iter().take(2).map(|maze| maze.setup(1));
    let walled = walled.map(|maze| Setup::asked_for(Some(maze), Some(Mode::Rush), &[]));
    let twisted = check::TWISTS.iter().map(|&twist| {
        let mut setup = Setup::new(Rules { size: BoardSize::new(11, 9), ..Mode::Rush.rules() }, 9);
        setup.rules.twists.set(twist, true);
        setup
    });
    for mut setup in open.chain(walled).chain(twisted) {
        setup.rules.speed = Speed::nearest(1);
        let mut game = Simulation::new(setup.clone()).unwrap();
        let mut player = Fallible::new(Experience::Regular, 1);
        let most = (setup.rules.size.area() as usize / 10).max(5) + 8;
        while !game.view().progress().is_over() {
            assert!(!game.view().foods().is_empty(), "{setup:?}");
            assert!(game.view().snake().length() <= most, "{setup:?}");
            let way = player.choose(game.view(), 0);
            go(&mut game, [way]);
        }
        let tally = &state(&game).tally;
        let sum = tally.apple_points + tally.line_points + tally.graze_points;
        assert_eq!(game.view().snake().score(), sum);
        assert!(setup.rules.size.area() == 1 || sum > 0, "{setup:?}");
    }
}

#[test]
fn a_game_with_perks_survives_a_file_a_code_and_a_snapshot() {
    let mut player = Fallible::new(Experience::Regular, 5);
    let played = play_out(setup(5), &mut [&mut player], u64::MAX).unwrap();
    let replay = Replay::from_code(&Replay::from_bytes(&played.to_bytes()).unwrap().to_code());
    let (replay, start) = (replay.unwrap(), || Simulation::new(setup(5)).unwrap());
    let (mut game, mut restored) = (start(), start());
    while state(&game).perks.is_empty() || state(&game).offer.is_none() {
        assert!(replay.advance(&mut game));
    }
    restored.restore(&game.save()).unwrap();
    while replay.advance(&mut restored) {}
    assert_eq!(state(&restored).perks.len(), 5);
    assert_eq!(restored.view().snake().score(), played.summary().snakes[0].score);
}

#[test]
fn what_does_not_go_with_rush_is_refused_with_the_reason() {
    let refusal = |setup: Setup| Simulation::new(setup).err().unwrap().to_string();
    let twisted = Setup::asked_for(None, Some(Mode::Rush), &["feast".parse().unwrap()]);
    assert!(refusal(twisted).starts_with("Rush cannot be combined with Feast: it has its own"));
    let huge = Rules { size: BoardSize::new(129, 20), ..Mode::Rush.rules() };
    assert!(refusal(Setup::new(huge, 0)).contains("128"));
    let round = Setup::for_round(2, Speed::nearest(6), 0, default());
    assert!(refusal(Setup::asked_for(Some(round), Some(Mode::Rush), &[])).contains("one snake"));
}
