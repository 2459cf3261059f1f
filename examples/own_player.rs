//! A computer player of your own, which goes by previews and so keeps clear of any twist's dangers:
//! `cargo run --no-default-features --example own_player`

use copperhead::{
    Direction,
    autopilot::{Player, play_out},
    rules::{GameView, Setup},
};

/// Takes the safe move that ends nearest to a food.
struct Greedy;

impl Player for Greedy {
    fn choose(&mut self, game: GameView, seat: usize) -> Direction {
        let snake = game.snakes().nth(seat).expect("it is asked only for a snake that plays");
        let (foods, strides) = (game.foods(), Direction::ALL.map(|way| snake.preview(way)));
        let safe = strides.into_iter().flatten().filter(|it| it.crash.is_none() && !it.halts);
        let best = safe.min_by_key(|stride| {
            let gaps = foods
                .iter()
                .map(|it| it.row.abs_diff(stride.to.row) + it.column.abs_diff(stride.to.column));
            (!stride.eats_food(), gaps.min())
        });
        best.map_or(snake.heading(), |stride| stride.heading)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for twists in ["none", "portal", "feast:5 shield"] {
        let mut setup = Setup::default();
        setup.rules.twists = twists.parse()?;
        println!("{twists}: {}", play_out(setup, &mut [&mut Greedy], 2000)?.summary());
    }
    Ok(())
}
