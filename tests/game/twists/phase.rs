//! Two layers.

use copperhead::{
    Cell,
    rules::{GameView, GivesWay, Passable, Segment, Solid},
};

use super::Piloted;

fn blocks(game: GameView) -> Vec<Cell> {
    let segments = game.cells_with::<Segment>();
    game.cells_with::<Solid>().into_iter().filter(|cell| !segments.contains(cell)).collect()
}

fn ghosts(game: GameView) -> Vec<Cell> {
    let blocks = blocks(game);
    game.cells_with::<GivesWay>().into_iter().filter(|cell| !blocks.contains(cell)).collect()
}

#[test]
fn eating_swaps_blocks_and_food_with_their_ghosts() {
    let mut game = Piloted::new("phase");
    let (solid, ghostly) = (blocks(game.view()), ghosts(game.view()));
    assert!(solid.len() >= 4 && ghostly.iter().all(|&cell| !game.view().is_blocked(cell)));
    game.eat(1);
    assert!(solid.iter().all(|cell| ghosts(game.view()).contains(cell)));
    let woken = [blocks(game.view()), game.view().foods()].concat();
    assert!(woken.len() >= 4 && woken.iter().all(|cell| ghostly.contains(cell)));
}

#[test]
fn the_body_is_left_on_the_other_layer_and_comes_back_with_the_next_meal() {
    let mut game = Piloted::new("phase");
    game.eat(1);
    let snake = game.view().snake();
    let mut behind_neck = Vec::from_iter(snake.cells().skip(2));
    behind_neck.sort_unstable();
    assert_eq!(game.view().cells_with::<Passable>(), behind_neck);

    let has_solid_tail = |_| {
        game.eat(1);
        let tail = game.view().snake().cells().last().unwrap();
        !game.view().cells_with::<Passable>().contains(&tail)
    };
    assert!((0..30).any(has_solid_tail));
}
