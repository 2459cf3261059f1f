//! Crates and marks.

use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, Player, Rival, Skill, play_out},
    rules::{BoardSize, Mark, Obstacle, Outcome, Pushable, Setup, Simulation, Speed, Start},
};

use crate::helpers::{crash_of, level, play, twisted};

fn yard(picture: &str) -> Setup {
    level(&format!("version: 2\nlength: 2\n{picture}"))
}

fn after(picture: &str, moves: &str) -> Simulation {
    let mut game = Simulation::new(yard(picture)).unwrap();
    play(&mut game, moves);
    game
}

fn crates(game: &Simulation) -> Vec<Cell> {
    game.view().cells_with::<Pushable>()
}

#[test]
fn a_crate_and_a_mark_stand_in_place_of_each_food() {
    for (twists, count) in [("crates", 1), ("feast:5 crates", 5)] {
        let game = Simulation::new(twisted(Setup::default(), twists)).unwrap();
        let marks = game.view().cells_with::<Mark>();
        assert_eq!((crates(&game).len(), marks.len(), game.view().foods()), (count, count, vec![]));
    }
}

#[test]
fn the_head_pushes_a_crate_and_on_the_mark_it_becomes_food() {
    let mut game = after(".>$.+..", "R");
    assert_eq!((crates(&game), game.view().foods()), (vec![Cell::new(0, 3)], vec![]));
    play(&mut game, "R");
    assert_eq!((crates(&game), game.view().foods()), (vec![], vec![Cell::new(0, 4)]));
    assert_eq!(game.view().cells_with::<Mark>(), []);
    play(&mut game, "R");
    assert_eq!((game.view().snake().score(), game.view().snake().length()), (1, 3));
}

#[test]
fn food_from_a_levels_crate_leads_nowhere_unseen() {
    let game = after("twists: portal\n.>$+...\n.......", "R");
    assert_eq!(game.view().foods(), [Cell::new(0, 3)]);
}

#[test]
fn pushing_it_into_anything_solid_is_a_crash() {
    for row in [".^$#...", "...^$$.", ".....^$"] {
        let picture = format!(".......\n.......\n{row}\n.......\n..+.+.+\n.......");
        let picture =
            if row.ends_with('$') { picture.replace("..+.+.+", "......+") } else { picture };
        assert_eq!(crash_of(&after(&picture, "R")), Some(Obstacle::Crate), "{row}");
    }
    let mut setup = yard(".......\n.+$....\n....>..\n.......");
    setup.rules.length = 8;
    let mut game = Simulation::new(setup).unwrap();
    play(&mut game, "UULLD");
    assert_eq!(crash_of(&game), Some(Obstacle::Crate), "its own body");
}

#[test]
fn a_crate_goes_through_a_portal_and_over_a_wrapping_edge() {
    let game = after(".>$1...\n.1..+..", "R");
    assert_eq!(crates(&game), [Cell::new(1, 2)]);
    let game = after("edges: wrap\n..+..>$", "R");
    assert_eq!(crates(&game), [Cell::new(0, 0)]);
}

#[test]
fn a_crate_squashes_food_in_its_way() {
    let game = after(".>$*.+.", "R");
    assert_eq!((crates(&game), game.view().foods()), (vec![Cell::new(0, 3)], vec![]));
}

#[test]
fn a_crate_that_can_no_longer_reach_a_mark_moves_elsewhere() {
    let floor = ".........\n";
    let picture = format!("{floor}....$....\n....^....\n{floor}....+....\n{floor}{floor}{floor}");
    let game = after(&picture, "U");
    assert!(matches!(crates(&game)[..], [Cell { row: 1..7, column: 1..8 }]), "{:?}", crates(&game));

    // Along the same edge it can still be pushed home.
    let game = after(&format!(".+.......\n....$....\n....^....\n{floor}"), "U");
    assert_eq!(crates(&game), [Cell::new(0, 4)]);
}

#[test]
fn with_no_room_for_a_crate_there_is_plain_food() {
    let mut setup = twisted(Setup::default(), "crates");
    setup.rules.size = BoardSize::new(2, 2);
    assert_eq!(Simulation::new(setup).unwrap().view().foods().len(), 1);
}

#[test]
fn a_crate_and_a_head_that_go_for_one_cell_both_crash() {
    let mut setup = yard(".>$..+.\n.......\n.......");
    setup.level.starts.push(Start { cell: Cell::new(1, 3), heading: Direction::Up });
    let mut game = Simulation::new(setup).unwrap();
    game.step();
    assert!(game.view().snakes().all(|snake| snake.crash().is_some()));
    assert_eq!(crates(&game), [Cell::new(0, 2)]);
}

#[test]
fn a_game_with_crates_can_be_won() {
    let mut setup = twisted(Setup::default(), "crates");
    setup.rules.size = BoardSize::new(6, 6);
    assert!((0..8).any(|seed| {
        setup.seed = seed;
        let replay = play_out(setup.clone(), &mut [&mut Autopilot::default()], 3000).unwrap();
        replay.summary().outcome == Some(Outcome::Won)
    }));
}

#[test]
fn the_computer_players_deliver_crates() {
    let setup = twisted(Setup::default(), "crates");
    let replay = play_out(setup, &mut [&mut Autopilot::default()], 500).unwrap();
    assert!(replay.summary().snakes[0].score > 12, "{}", replay.summary());

    let round = twisted(Setup::for_round(2, Speed::new(6).unwrap(), 0, 1), "crates");
    let mut rivals = [1, 2].map(|seed| Rival::new(Skill::Hard, seed));
    let replay =
        play_out(round, &mut rivals.each_mut().map(|it| it as &mut dyn Player), 150).unwrap();
    assert!(replay.summary().snakes.iter().any(|snake| snake.score > 1), "{}", replay.summary());
}
