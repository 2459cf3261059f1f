//! A crash only stops the snake until it turns. With no way left to turn, the game does end.

use crate::rules::{
    Body, Direction, GameView, Revision, Setup, SnakeView, Stride, Twist, rule_set::TwistModule,
};

pub(super) const TWIST: TwistModule = TwistModule {
    is_revised,
    ..TwistModule::new("zen", |rules| {
        rules.moves.pardons.push(has_way_out);
        rules.moves.is_forgiving = true;
    })
};

/// Whether the game can hold something that [`looks_clear`] does not know of.
fn is_revised(setup: &Setup) -> bool {
    !setup.level.starts.is_empty()
        || !setup.level.pieces.is_empty()
        || setup.rules.twists.iter().any(|twist| twist as usize > Twist::Zen as usize)
}

fn has_way_out(game: GameView, stride: &Stride) -> bool {
    let is_safe = |snake: SnakeView, way| match game.setup().revision {
        Revision::FIRST => looks_clear(snake, way),
        _ => snake.is_safe(way),
    };
    let mut others = Direction::ALL.into_iter().filter(|&way| way != stride.heading);
    game.snakes().nth(stride.seat).is_some_and(|snake| others.any(|way| is_safe(snake, way)))
}

/// It knows nothing of portals, the mirror or a tail that waits. Old replays depend on that.
fn looks_clear(snake: SnakeView, way: Direction) -> bool {
    let (rules, index) = (snake.game().rules(), snake.game().index());
    let cell = rules.size.neighbour(snake.head(), way, rules.edges);
    rules.size.contains(cell)
        && index.solid(cell).is_none_or(|solid| snake.part::<Body>().tail() == Some(solid))
}
