use super::*;
use crate::{
    autopilot::{Autopilot, Player},
    levels::{Format, LevelFile},
    replay::Recorder,
    rules::{Direction, Mode, Setup, Speed},
    theme::{Cosmetic, FoodLook, Outfit, SnakeLook},
};

/// What these moves show, on a level whose rows are separated by spaces.
fn tallied(header: &str, board: &str, moves: &str) -> impl Fn(Stat) -> u64 + use<> {
    let text = format!("version: 2\n{header}\n{}", board.replace(' ', "\n"));
    let level = LevelFile::parse(text.as_bytes(), Format::Own).unwrap();
    let mut game = Recorder::new(level.setup(1)).unwrap();
    Direction::of_letters(moves).into_iter().for_each(|heading| game.step(&[heading]));
    let mut stats = Stats::default();
    let replay = game.finish();
    tally_moves(replay.setup(), replay.moves(0), &mut stats);
    move |stat| stats.0.get(&stat).copied().unwrap_or(0)
}

/// Its apple is out of the way.
const OPEN: &str = ".>..... ....... ....... ....... *......";

#[test]
fn every_mode_twist_and_maze_has_rising_targets() {
    for game in MedalGame::all() {
        let [bronze, silver, gold] = game.targets().marks;
        assert!(0 < bronze && bronze < silver && silver < gold, "{game}");
    }
}

#[test]
fn a_medal_comes_at_its_very_mark_and_the_track_has_it_at_a_third() {
    let targets = Targets { unit: Unit::Apples, marks: [10, 30, 90] };
    let ranks = [9, 10, 29, 30, 90, 500].map(|it| targets.medal_for(it).map_or(0, Medal::rank));
    assert_eq!(ranks, [0, 1, 1, 2, 3, 3]);
    let sixths = [0, 5, 10, 20, 60, 500].map(|it| (6.0 * targets.part_of_track(it)).round());
    assert_eq!(sixths, [0.0, 1.0, 2.0, 3.0, 5.0, 6.0]);
}

#[test]
fn a_slow_game_earns_bronze_at_most_unless_it_is_rush() {
    let best = |mode, speed| MedalGame::Mode(mode).medal_for(u64::MAX, Speed::nearest(speed));
    assert_eq!([5, 6, 9].map(|it| best(Mode::Classic, it).unwrap().rank()), [1, 3, 3]);
    assert_eq!(best(Mode::Rush, 1), Some(Medal::Gold));
}

#[test]
fn a_u_turn_is_two_turns_one_way_and_stairs_are_turns_each_way() {
    let both = |moves| [Stat::U_TURNS, Stat::STAIRS].map(tallied("length: 2", OPEN, moves));
    assert_eq!(["RDL", "RDDL", "DRDRD", "DRDRRD"].map(both), [[1, 1], [0, 1], [0, 5], [0, 4]]);
}

#[test]
fn a_close_shave_is_a_turn_in_time_and_not_one_after_a_halt() {
    let shaves = |header, moves| tallied(header, OPEN, moves)(Stat::CLOSE_SHAVES);
    assert_eq!(["RRRRD", "RRRRRD", "RRRRRU"].map(|it| shaves("length: 2", it)), [0, 1, 0]);
    assert_eq!(shaves("length: 2\ntwists: zen", "RRRRRRD"), 0);
}

#[test]
fn travel_counts_corners_edges_and_the_chase_of_a_tail() {
    assert_eq!(tallied("length: 2", OPEN, "RRRRRDDDD")(Stat::CORNERS), 3);
    assert_eq!(tallied("length: 2\nedges: wrap", OPEN, "RUUUUUU")(Stat::WRAPS), 2);
    let chase = |header| tallied(header, OPEN, "RRRDLU")(Stat::TAIL_CHASE);
    assert_eq!(["length: 3", "length: 4"].map(chase), [0, 4]);
}

#[test]
fn apples_are_quick_within_two_seconds_and_a_left_turn_ends_the_run_to_the_right() {
    let board = ".>**.....*. ..........* ...........";
    let quick = |header| tallied(header, board, "RRRRRRRR")(Stat::QUICK_APPLES);
    assert_eq!(["speed: 1", "speed: 6"].map(quick), [2, 3]);
    let by_right = |moves| tallied("", board, moves)(Stat::APPLES_BY_RIGHT_TURNS);
    assert_eq!(["RRRRRRRRRD", "RRRRRRRRDR"].map(by_right), [4, 3]);
}

#[test]
fn every_look_but_the_first_is_locked_and_can_be_unlocked() {
    let snakes = SnakeLook::ALL.iter().copied().map(Cosmetic::Snake);
    let looks = Vec::from_iter(snakes.chain(FoodLook::ALL.iter().copied().map(Cosmetic::Food)));
    let mut earned = Earned::default();
    assert!(looks.iter().all(|&look| earned.has_look(look) == Outfit::default().has(look)));

    let mut stats = Stats::default();
    stats.note(Stat::STARS, 3 * crate::levels::campaign().len() as u64);
    let golds = MedalGame::all().map(|game| Award::Medal(MedalSlot::Game(game), Medal::Gold));
    let awards = golds.chain(FEATS.iter().map(Award::Feat)).map(Edit::award);
    awards.chain(Edit::raise(stats)).for_each(|edit| assert!(earned.apply(&edit), "{edit:?}"));
    while let Some(due) = earned.next_due() {
        earned.apply(&Edit::award(due));
    }
    assert!(looks.iter().all(|&look| earned.has_look(look)) && earned.next_reward().is_none());
    assert!(earned.0.keys().all(|name| Earned::is_own_name(name)));
}

#[test]
fn a_planned_rush_shows_its_multiplier_and_perks_and_an_idle_one_is_not_clean() {
    let rush = |is_steered: bool| {
        let mut game = Recorder::new(Setup::new(Mode::Rush.rules(), 1)).unwrap();
        let mut player = Autopilot::default();
        while !game.view().progress().is_over() {
            game.step(is_steered.then(|| player.choose(game.view(), 0)).as_slice());
        }
        let mut stats = Stats::default();
        let replay = game.finish();
        tally_moves(replay.setup(), replay.moves(0), &mut stats);
        stats.0
    };
    let (planned, idle) = (rush(true), rush(false));
    assert!(planned[&Stat::MULTIPLIER] > 2 && planned[&Stat::PERKS] > 2, "{planned:?}");
    assert!(!planned.contains_key(&Stat::QUICK_APPLES) && idle[&Stat::CLEAN_RUSH] == 0);
}
