//! Several snakes: steps are simultaneous, and no seat has an edge.

use copperhead::{
    Cell,
    Direction::{self, *},
    autopilot::{Player, Rival, Skill, play_out},
    replay::Replay,
    rules::{Obstacle, Outcome, Setup, Simulation, Speed},
    versus::{MatchRules, Series},
};
use proptest::{collection::vec, prelude::*};

use crate::{
    harness::{assert_board, setup_of},
    helpers::{seeded, to_the_end},
    invariants::assert_index_has_one_piece_a_cell,
};

fn after(picture: &str, food: &[Cell], headings: &[Direction]) -> Simulation {
    let mut game = Simulation::with_food(setup_of(picture), food.to_vec()).unwrap();
    headings.iter().enumerate().for_each(|(seat, &way)| game.steer(seat, way));
    game.step();
    game
}

fn hits(game: &Simulation) -> Vec<Option<Obstacle>> {
    game.view().snakes().map(|snake| snake.crash().map(|crash| crash.obstacle)).collect()
}

fn round(snakes: usize, seed: u64) -> Setup {
    Setup::for_round(snakes, Speed::new(6).unwrap(), seed as usize, seed)
}

#[test]
fn two_heads_on_one_cell_both_die_and_the_food_there_stays() {
    let game = after("o > . < o", &[Cell::new(0, 2)], &[Right, Left]);
    assert_board(game.view(), "o > * < o");
    assert_eq!((hits(&game), game.view().winner()), (vec![Some(Obstacle::Rival); 2], None));
}

#[test]
fn heads_that_swap_cells_both_die_even_with_no_body() {
    for picture in ["o > < o", "> <"] {
        assert_eq!(hits(&after(picture, &[], &[Right, Left])), [Some(Obstacle::Rival); 2]);
    }
}

#[test]
fn following_a_tail_is_safe_unless_that_snake_grows_or_dies() {
    assert_board(after("o > o > .", &[], &[Right, Right]).view(), ". o > o >");

    let grows = after("o > o > .", &[Cell::new(0, 4)], &[Right, Right]);
    assert_eq!((hits(&grows), grows.view().winner()), (vec![Some(Obstacle::Rival), None], Some(1)));

    let dies = after("o > o >", &[], &[Right, Right]);
    assert_eq!(
        (hits(&dies), dies.view().winner()),
        (vec![Some(Obstacle::Rival), Some(Obstacle::Edge)], None)
    );
}

#[test]
fn with_three_the_round_goes_on_around_the_dead() {
    let mut game = after("o > .\no > .\no > .", &[], &[Up, Right, Right]);
    assert!(!game.view().progress().is_over());
    game.steer(1, Up);
    game.step();
    assert_eq!(game.view().winner(), Some(1));
}

#[test]
fn a_round_cannot_last_for_ever_and_the_best_fed_then_wins() {
    for (food, winner) in [(vec![], None), (vec![Cell::new(1, 3)], Some(1))] {
        let mut setup = setup_of("o > . .\no > . .");
        setup.rules.edges = copperhead::rules::Edges::Wrap;
        let mut game = Simulation::with_food(setup, food).unwrap();
        (0..1000).for_each(|_| game.step());
        assert_eq!(
            (game.view().progress().outcome, game.view().winner()),
            (Some(Outcome::TimeUp), winner)
        );
    }
}

#[test]
fn easy_does_not_kill_itself_at_once_and_a_round_replays() {
    for seed in 0..5 {
        let mut rivals = [0, 1, 2, 3].map(|seat| Rival::new(Skill::Easy, seed * 4 + seat));
        let mut players = rivals.each_mut().map(|rival| rival as &mut dyn Player);
        let replay = play_out(round(4, seed), &mut players, 20).unwrap();
        // The others can shut it in at any time.
        assert!(
            replay
                .summary()
                .snakes
                .iter()
                .all(|it| it.hit.is_none_or(|hit| hit == Obstacle::Rival)),
            "{}",
            replay.summary()
        );
        Replay::from_bytes(&replay.to_bytes()).unwrap().check(to_the_end).unwrap();
    }
}

#[test]
fn eight_snakes_play_a_round_that_replays_and_nine_are_refused() {
    let mut rivals = [0, 1, 2, 3, 4, 5, 6, 7].map(|seat| Rival::new(Skill::Hard, seat));
    let mut players = rivals.each_mut().map(|rival| rival as &mut dyn Player);
    let replay = play_out(round(8, 3), &mut players, 30).unwrap();
    assert_eq!(replay.summary().snakes.iter().filter(|it| it.hit.is_none()).count(), 8);
    Replay::from_bytes(&replay.to_bytes()).unwrap().check(to_the_end).unwrap();

    let refusal = Simulation::new(setup_of("> > > > > > > > >")).err().unwrap();
    assert!(refusal.to_string().contains("8 snakes at most"));
}

#[test]
fn each_skill_outplays_the_one_below() {
    for pair in Skill::ALL.windows(2) {
        let series = Series::new(MatchRules::default(), pair.to_vec(), 1).unwrap();
        let wins = (0..3).filter(|&round| series.play(round).winners == [1]);
        assert!(wins.count() >= 2, "{pair:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_seats_can_be_shuffled_and_the_game_is_the_same(
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        turns in vec([0..6_usize, 0..6_usize, 0..6_usize, 0..6_usize], 30),
        seed: u64,
    ) {
        let mut setup = setup_of("o > . . o\n. . . . v\n^ . . . .\no . . < o");
        (setup.seed, setup.rules.edges) = (seed, copperhead::rules::Edges::Wrap);
        let mut shuffled = setup.clone();
        shuffled.level.starts = order.iter().map(|&seat| setup.level.starts[seat]).collect();
        let [mut one, mut other] = [setup, shuffled].map(|setup| Simulation::new(setup).unwrap());

        for turn in turns {
            for (place, &seat) in order.iter().enumerate() {
                let ahead = one.view().snakes().nth(seat).unwrap().heading();
                let way = [ahead.clockwise(), ahead.anticlockwise()].get(turn[seat]).copied().unwrap_or(ahead);
                one.steer(seat, way);
                other.steer(place, way);
            }
            one.step();
            other.step();
            for (snake, &seat) in other.view().snakes().zip(&order) {
                let same = one.view().snakes().nth(seat).unwrap();
                prop_assert!(snake.cells().eq(same.cells()) && (snake.crash(), snake.score()) == (same.crash(), same.score()));
            }
            prop_assert_eq!((one.view().foods(), one.view().winner()), (other.view().foods(), other.view().winner().map(|it| order[it])));
            assert_index_has_one_piece_a_cell(one.world());
        }
    }
}
