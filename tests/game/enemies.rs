//! Patrols, the rival and the bosses, as a player sees them.

use copperhead::{
    Cell,
    autopilot::{Generalist, Player},
    rules::{Edible, Food, Obstacle, Outcome, Simulation},
};

use crate::helpers::{crash_of, level, play};

fn game_with_food(header: &str, board: &str, food: &[(i32, i32)]) -> Simulation {
    let setup = level(&format!("version: 3\n{header}\n\n{}", board.replace(' ', "\n")));
    Simulation::with_food(setup, food.iter().map(|&(row, column)| Cell::new(row, column))).unwrap()
}

fn cells_of(game: &Simulation, obstacle: Obstacle) -> Vec<(i32, i32)> {
    let pieces = game.view().pieces::<Obstacle>().into_iter();
    pieces.filter(|&(_, it)| it == obstacle).map(|(cell, _)| (cell.row, cell.column)).collect()
}

/// The player goes round a square of four cells.
fn circle(game: &mut Simulation) {
    play(game, ["R", "D", "L", "U"][game.view().progress().steps as usize % 4]);
}

/// Where the patrols are after each step, on these rows above a circling player.
fn patrol_walk<const STEPS: usize>(rows: &str) -> [Vec<(i32, i32)>; STEPS] {
    let mut game = game_with_food("length: 1", &format!("{rows} >.... ....."), &[]);
    [(); STEPS].map(|()| {
        circle(&mut game);
        cells_of(&game, Obstacle::Patrol)
    })
}

#[test]
fn a_patrol_walks_to_and_fro_and_takes_a_step_to_turn() {
    let columns = patrol_walk(".~.#.").map(|cells| cells[0].1);
    assert_eq!(columns, [2, 2, 1, 0, 0, 1, 2]);
}

#[test]
fn patrols_that_meet_turn_back_and_never_share_a_cell() {
    let columns = patrol_walk("~...~").map(|cells| [cells[0].1, cells[1].1]);
    assert_eq!(columns, [[1, 4], [2, 3], [2, 3], [1, 4]]);
}

#[test]
fn arrows_make_a_circuit() {
    let walk = patrol_walk(")~u.. n.(..").map(|cells| cells[0]);
    assert_eq!(walk, [(0, 2), (1, 2), (1, 1), (1, 0), (0, 0), (0, 1), (0, 2)]);
}

#[test]
fn a_patrol_turns_back_at_a_body_and_kills_only_a_head_that_runs_into_it() {
    let board = "...\"... ....... ....... ..>.... .......";
    let mut game = game_with_food("length: 3", board, &[]);
    play(&mut game, "RRRR");
    assert_eq!(
        (game.view().snake().crash(), cells_of(&game, Obstacle::Patrol)),
        (None, vec![(1, 3)])
    );

    let mut game = game_with_food("length: 3", board, &[]);
    play(&mut game, "URU");
    assert_eq!(crash_of(&game), Some(Obstacle::Patrol));
}

const RACE: &str = "............ ........&... ............ ............ ............ ............ \
                    ............ >........... ............";

#[test]
fn the_rival_grows_by_what_it_eats_and_wins_if_it_is_first() {
    let mut game = game_with_food("length: 1\ngoal: outscore 2", RACE, &[(1, 4), (4, 10)]);
    let length = cells_of(&game, Obstacle::Enemy).len();
    for _ in 0..40 {
        circle(&mut game);
    }
    assert_eq!(game.view().progress().outcome, Some(Outcome::Lost));
    assert_eq!(cells_of(&game, Obstacle::Enemy).len(), length + 1);
}

#[test]
fn the_rivals_meals_do_not_count_for_the_player() {
    let food = [(1, 3), (7, 1), (8, 0)];
    let mut game = game_with_food("length: 1\ngoal: outscore 2", RACE, &food);
    while game.view().snake().score() == 0 {
        assert!(game.view().progress().steps < 40);
        circle(&mut game);
    }
    assert_eq!(game.view().progress().outcome, None);
    (0..4).for_each(|_| circle(&mut game));
    assert_eq!(game.view().progress().outcome, Some(Outcome::Won));
}

#[test]
fn the_rival_leaves_food_that_is_near_the_players_head() {
    let mut game = game_with_food("length: 1\ngoal: outscore 1", RACE, &[(7, 2)]);
    (0..80).for_each(|_| circle(&mut game));
    assert_eq!((game.view().progress().outcome, game.view().foods().len()), (None, 1));
}

fn glowing_tail(game: &Simulation) -> Option<Cell> {
    let foods = game.view().cells_with::<Food>();
    game.view().cells_with::<Edible>().into_iter().find(|cell| !foods.contains(cell))
}

/// The player circles in a pen, where nothing can get at it.
fn penned(boss: &str, food: &[(i32, i32)]) -> Simulation {
    let arena = "..#............ ".repeat(4);
    let board = format!(">.#............ {arena}..#.....&...... {arena}");
    game_with_food(&format!("length: 1\ngoal: boss {boss}"), board.trim(), food)
}

fn steps_to_rest(game: &mut Simulation) -> u64 {
    while glowing_tail(game).is_none() {
        assert!(game.view().progress().steps < 1000 && !game.view().progress().is_over());
        circle(game);
    }
    game.view().progress().steps
}

#[test]
fn a_boss_tires_in_time_and_sooner_for_each_apple() {
    let [unfed, fed] =
        [&[][..], &[(0, 1), (1, 0)]].map(|it| steps_to_rest(&mut penned("bramble", it)));
    assert!(fed + 80 <= unfed, "{fed} and {unfed}");
}

#[test]
fn a_boss_that_is_not_bitten_wakes_and_rests_again() {
    let mut game = penned("bramble", &[]);
    let first = steps_to_rest(&mut game);
    while glowing_tail(&game).is_some() {
        assert!(game.view().progress().steps < first + 60);
        circle(&mut game);
    }
    assert!(steps_to_rest(&mut game) > first + 60);
}

#[test]
fn a_bite_takes_the_whole_body_out_of_the_way_and_three_beat_bramble() {
    let text = include_str!("../../assets/campaign/55-bramble.level");
    let (mut game, mut pilot) = (Simulation::new(level(text)).unwrap(), Generalist::default());
    let mut bites = 0;
    while !game.view().progress().is_over() {
        let tail = glowing_tail(&game);
        game.steer(0, pilot.choose(game.view(), 0));
        game.step();
        if tail == Some(game.view().snake().head()) {
            bites += 1;
            assert!(cells_of(&game, Obstacle::Enemy).len() <= 1);
        }
    }
    assert_eq!((bites, game.view().progress().outcome), (3, Some(Outcome::Won)));
}
