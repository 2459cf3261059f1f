//! Seeded random games against the naive model.

use bevy::{input::ButtonState, prelude::*};
use copperhead::{Cell, Direction, SnakeGame, play::Phase, rules::*};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    harness::{Harness, MILLISECOND, setup_of},
    helpers::seeded,
    invariants::assert_index_has_one_piece_a_cell,
    model::Model,
};

/// The model knows one food at a time, and a crash that ends the game. Rush has neither.
const MODELLED: &[Mode] = &[Mode::Classic, Mode::Arcade, Mode::Pocket];

fn setups(modes: &'static [Mode]) -> impl Strategy<Value = Setup> {
    let rules = (select(modes), 2..7_u16, 2..7_u16, any::<bool>());
    (rules, vec(any::<usize>(), 0..3), any::<u64>()).prop_map(
        |((mode, w, h, wraps), walls, seed)| {
            let mut setup = Setup::new(mode.rules(), seed);
            setup.rules.size = BoardSize::new(w, h);
            setup.rules.edges = if wraps { Edges::Wrap } else { Edges::Solid };
            let top_row = walls.iter().map(|wall| Cell::new(0, (wall % usize::from(w)) as i32));
            setup.level.walls =
                top_row.collect::<std::collections::BTreeSet<_>>().into_iter().collect();
            setup
        },
    )
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_systems_agree_with_the_model(setup in setups(MODELLED), turns in vec(0..4_usize, 300)) {
        let mut game = Simulation::new(setup).unwrap();
        let mut model = Model::of(game.view());
        for turn in turns {
            // Mostly safe moves, so that games are long and boards fill up.
            let food = game.view().foods().first().copied();
            let mut ways = (0..4).map(|more| Direction::ALL[(turn + more) % 4]);
            let way = ways.find(|&way| model.after(way, food).is_some()).unwrap_or(Direction::ALL[turn]);
            if game.view().progress().is_over() {
                break;
            }
            model.step(way, food);
            game.steer(0, way);
            game.step();

            let (view, snake) = (game.view(), game.view().snake());
            prop_assert_eq!(&snake.cells().collect::<Vec<_>>(), &model.body);
            prop_assert_eq!((view.progress().foods_eaten, snake.crash().is_some()), (model.eaten, model.is_dead));
            let touch = |pair: &[Cell]| Direction::ALL.iter().any(|&way| model.next(pair[1], way) == pair[0]);
            prop_assert!(model.body.windows(2).all(touch));
            prop_assert!(view.progress().is_over() || view.foods().len() == 1);
            assert_index_has_one_piece_a_cell(game.world());
        }
    }

    #[test]
    fn snake_game_agrees_with_the_model(
        (width, height) in (1..5, 1..5),
        food in vec((-1..5, -1..5), 0..12),
        moves in vec(select(&Direction::ALL[..]), 0..40),
    ) {
        let food: Vec<Cell> = food.into_iter().map(|(row, column)| Cell::new(row, column)).collect();
        let mut game = SnakeGame::new(width, height, food.iter().map(Cell::to_string)).unwrap();
        let mut setup = setup_of(">");
        setup.rules.size = BoardSize::new(width as u16, height as u16);
        let mut model = Model::of(Simulation::new(setup).unwrap().view());
        for way in moves {
            model.step(way, food.get(model.eaten as usize).copied());
            let expected = if model.is_dead { -1 } else { model.eaten as i32 };
            prop_assert_eq!(game.r#move(&way.letter().to_string()), Ok(expected));
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn mashing_keys_never_wedges_the_game(setup in setups(Mode::ALL), mashes in vec((0..9_usize, 0..3, 0..300_u32), 150)) {
        use KeyCode::*;
        let keys = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyP, KeyR, Enter, Space, Escape];
        let mut game = Harness::new(setup);
        for (key, action, milliseconds) in mashes {
            let state = if action == 0 { ButtonState::Released } else { ButtonState::Pressed };
            game.send(keys[key], state, action == 2);
            if milliseconds % 3 > 0 {
                game.frame(milliseconds * MILLISECOND);
                assert_index_has_one_piece_a_cell(game.app.world());
            }
        }

        // From wherever that led, Enter and an arrow bring a running game.
        game.press([KeyR]);
        let is_running = (0..20).any(|_| {
            game.press([Enter, ArrowRight]);
            let is_running = game.phase() == Phase::Running;
            game.frame(150 * MILLISECOND);
            is_running
        });
        prop_assert!(is_running, "stuck in {:?}", game.phase());
    }
}
