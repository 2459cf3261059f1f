use super::*;
use crate::{
    autopilot::play_out,
    levels::{Format, LevelFile},
    rules::{
        Cell, Obstacle, Simulation, Twist,
        party::{Contest, Party},
    },
    versus::{MatchRules, Series},
};

fn round_on(picture: &str, length: u32) -> Setup {
    let file = LevelFile::parse(picture.replace(' ', "\n").as_bytes(), Format::Own).unwrap();
    let mut setup = file.setup(1);
    (setup.level.starts, setup.rules.length) = (file.starts().to_vec(), length);
    setup.party = Some(Party { contest: Contest::Survival, pickups: false, teams: Vec::new() });
    setup
}

#[test]
fn hard_and_expert_shut_a_snake_in_against_the_edge() {
    let picture =
        format!("........>........... ..........>......... {}", ".................... ".repeat(7));
    for skill in [Skill::Hard, Skill::Expert] {
        let (mut victim, mut hunter) = (Rival::new(Skill::Normal, 1), Rival::new(skill, 1));
        let replay = play_out(round_on(&picture, 9), &mut [&mut victim, &mut hunter], 12).unwrap();
        assert_eq!(replay.summary().winners(), [1], "{skill}");
    }
}

#[test]
fn in_the_dark_only_the_lit_part_of_another_snake_is_known() {
    let mut setup =
        round_on(&format!("...........>.. {} ..>...........", ".............. ".repeat(30)), 12);
    setup.rules.twists.set(Twist::Dark, true);
    let game = Simulation::new(setup).unwrap();
    let (own, mut map) = (game.view().snakes().nth(1).unwrap(), Map::default());
    map.update_pieces(own, Harm::Avoided);
    map.update_bodies(own);
    map.forget_unseen(own);
    assert_eq!([9, 2].map(|column| map.opens[map.node(Cell::new(0, column))] > 0), [true, false]);
}

#[test]
fn in_the_dark_unlit_pieces_pass_for_floor_and_the_levels_walls_are_remembered() {
    let rows = "...................... ".repeat(30);
    let mut setup =
        round_on(&format!("version:3 ..>.!.......~..!.#.... {rows} ..>..................."), 3);
    setup.rules.twists.set(Twist::Dark, true);
    let game = Simulation::new(setup).unwrap();
    let (own, mut map) = (game.view().snake(), Map::default());
    map.update_pieces(own, Harm::Avoided);
    map.update_bodies(own);
    map.forget_unseen(own);
    let seems_open = |column| {
        map.moves(map.node(Cell::new(1, column))).any(|it| it.to == map.node(Cell::new(0, column)))
    };
    assert_eq!([4, 12, 15, 17].map(seems_open), [false, true, true, false]);
}

#[test]
fn normal_and_hard_keep_ahead_of_the_first_walls_and_take_pickups() {
    for skill in [Skill::Normal, Skill::Hard] {
        let rules = MatchRules { arena: "paddock".parse().unwrap(), ..Default::default() };
        let setup = Series::new(rules, vec![skill; 2], 1).unwrap().setup(0);
        let mut rivals = [0, 1].map(|seed| Rival::new(skill, seed));
        let mut game = Simulation::new(setup).unwrap();
        for _ in 0..140 {
            let ways = [0, 1].map(|seat| rivals[seat].choose(game.view(), seat));
            ways.into_iter().enumerate().for_each(|(seat, way)| game.steer(seat, way));
            game.step();
        }
        let round = game.view().round().unwrap();
        assert!(game.view().progress().steps > 112, "{skill}");
        assert!(round.knockouts.iter().all(|it| it.obstacle != Obstacle::Wall), "{skill}");
        assert!(round.seats.iter().any(|seat| seat.tally.pickups > 0), "{skill}");
    }
}

#[test]
fn a_rival_that_takes_over_plays_the_same_under_any_twist() {
    for &twist in Twist::ALL.iter() {
        let mut rules = MatchRules::default();
        rules.twists.set(twist, true);
        let Ok(series) = Series::new(rules, vec![Skill::Normal; 2], 1) else { continue };
        let mut game = Simulation::new(series.setup(0)).unwrap();
        let mut rivals = [0, 1].map(|seed| Rival::new(Skill::Normal, seed));
        for _ in 0..60 {
            for (seat, rival) in rivals.iter_mut().enumerate() {
                let way = rival.choose(game.view(), seat);
                let newcomer = Rival::new(Skill::Normal, seat as u64).choose(game.view(), seat);
                assert_eq!(way, newcomer, "{twist}");
                game.steer(seat, way);
            }
            game.step();
        }
    }
}
