//! Each demo is watched for one loop, as a player would.

use std::{collections::HashSet, time::Duration};

use bevy::prelude::*;

use super::*;
use crate::{
    rules::{
        BoardSize, Cell, Direction, Edges, GameView, Meal, Mode, Obstacle, Outcome, Pushable,
        Steers, Twist, Wall,
        twists::{keys::Lock, order::Husk},
    },
    theme::Theme,
};

const FRAME: Duration = Duration::from_millis(20);
const SMALL: UVec2 = UVec2::new(90, 54);

fn topics() -> impl Iterator<Item = Topic> {
    use Topic::*;
    [Eating, Turning, Crashing, Wrapping, Bonus, Portals, Campaign, Versus]
        .into_iter()
        .chain(crate::rules::Mode::ALL.iter().copied().map(Mode))
        .chain(crate::rules::Twist::ALL.iter().copied().map(Twist))
}

fn game(demo: &Demo) -> GameView<'_> {
    demo.scene(Theme::Copper.palette()).game
}

/// Plays until it begins again, and tells how long that took.
fn finish_loop(demo: &mut Demo, mut on_step: impl FnMut(&Demo)) -> Duration {
    for frames in 1..100_000 {
        let before = game(demo).progress().steps;
        let has_changed = demo.advance(FRAME);
        assert_eq!(has_changed, game(demo).progress().steps != before);
        if game(demo).progress().steps < before {
            return FRAME * frames;
        } else if has_changed {
            on_step(demo);
        }
    }
    panic!("it never begins again");
}

/// What can be seen after each step of one loop.
fn watch<T>(topic: Topic, look: impl Fn(GameView) -> T) -> Vec<T> {
    let mut demo = Demo::of(topic);
    finish_loop(&mut demo, |_| {});
    let mut seen = vec![look(game(&demo))];
    finish_loop(&mut demo, |demo| seen.push(look(game(demo))));
    seen
}

/// Whether some step goes from one sight to another in this way.
fn has_step<T>(topic: Topic, look: impl Fn(GameView) -> T, test: impl Fn(&T, &T) -> bool) -> bool {
    watch(topic, look).windows(2).any(|pair| test(&pair[0], &pair[1]))
}

fn meals(topic: Topic) -> Vec<Meal> {
    let (mut demo, mut meals) = (Demo::of(topic), Vec::new());
    finish_loop(&mut demo, |demo| {
        let shown = &demo.scene(Theme::Copper.palette()).animation.meals;
        meals = shown.iter().map(|meal| meal.ate.meal).collect();
    });
    meals
}

fn crashes(topic: Topic) -> Vec<Obstacle> {
    let crashes = |game: GameView| Vec::from_iter(game.snakes().filter_map(|it| it.crash()));
    watch(topic, crashes).concat().iter().map(|crash| crash.obstacle).collect()
}

fn head_jumps(topic: Topic) -> bool {
    let is_far = |one: &Cell, other: &Cell| {
        one.row.abs_diff(other.row) + one.column.abs_diff(other.column) > 1
    };
    has_step(topic, |game| game.snake().head(), is_far)
}

fn crosses_itself(topic: Topic) -> bool {
    let is_crossing =
        |it: GameView| it.snake().cells().skip(1).any(|cell| cell == it.snake().head());
    watch(topic, is_crossing).contains(&true)
}

fn has_obstacle(game: GameView, obstacle: Obstacle) -> bool {
    game.pieces::<Obstacle>().iter().any(|&(_, it)| it == obstacle)
}

#[test]
fn every_demo_loops_in_three_to_seven_seconds_and_the_same_way_each_time() {
    for topic in topics() {
        let mut demo = Demo::of(topic);
        finish_loop(&mut demo, |_| {});
        let [first, second] = [(); 2].map(|()| {
            let mut heads = Vec::new();
            let time = finish_loop(&mut demo, |demo| heads.push(game(demo).snake().head()));
            assert!((3.0..7.0).contains(&time.as_secs_f32()), "{topic:?} takes {time:?}");
            heads
        });
        assert_eq!(first, second, "{topic:?}");
    }
}

#[test]
fn only_demos_about_danger_crash() {
    for topic in topics() {
        let expected: &[_] = match topic {
            Topic::Crashing => &[Obstacle::Wall],
            Topic::Versus | Topic::Twist(Twist::Mirror) => &[Obstacle::Rival],
            _ => &[],
        };
        assert_eq!(crashes(topic), expected, "{topic:?}");
    }
}

#[test]
fn the_basics_are_shown() {
    assert!(has_step(Topic::Eating, |game| game.snake().length(), |one, next| next > one));
    let headings = watch(Topic::Turning, |game| game.snake().heading());
    assert!(headings.windows(3).any(|it| it[2] == it[0].opposite()));
    assert!(head_jumps(Topic::Wrapping) && head_jumps(Topic::Portals));
    assert!(matches!(meals(Topic::Bonus)[..], [.., Meal::Bonus(_)]));
    let outcomes = watch(Topic::Campaign, |game| game.progress().outcome);
    assert_eq!(outcomes.last(), Some(&Some(Outcome::Won)));
    assert_eq!(watch(Topic::Versus, |game| game.winner()).last(), Some(&Some(0)));
}

#[test]
fn each_mode_shows_what_sets_it_apart() {
    let [classic, arcade, pocket] = [Mode::Classic, Mode::Arcade, Mode::Pocket].map(Topic::Mode);
    assert_eq!(game(&Demo::of(classic)).rules().edges, Edges::Solid);
    assert!(meals(arcade).iter().any(|meal| matches!(meal, Meal::Bonus(_))));
    assert!(has_step(arcade, |game| game.progress().step_time, |one, next| next < one));
    assert!(head_jumps(pocket));
}

#[test]
fn each_twist_is_seen_at_work() {
    for &twist in Twist::ALL {
        let topic = Topic::Twist(twist);
        let eats = meals(topic).iter().any(|meal| matches!(meal, Meal::Food(_)));
        let is_shown = match twist {
            Twist::Feast => watch(topic, |game| game.foods().len()).iter().all(|&it| it == 5),
            Twist::Bricks => has_step(topic, |it| it.cells_with::<Wall>().len(), |a, b| b > a),
            Twist::Portal | Twist::Flip | Twist::Hurdles => head_jumps(topic),
            Twist::Drift | Twist::Magnet => {
                let look = |game: GameView| (game.progress().foods_eaten, game.foods());
                has_step(topic, look, |one, next| one.0 == next.0 && one.1 != next.1)
            }
            Twist::Mirror => crashes(topic) == [Obstacle::Rival],
            Twist::Poison => meals(topic).contains(&Meal::Poison),
            Twist::Dark => {
                let picture = Demo::of(topic).picture(Theme::Copper.palette(), SMALL).to_rgba();
                picture.chunks(4).filter(|it| it[..3] == [0; 3]).count() > picture.len() / 4 / 8
            }
            Twist::Zen => has_step(topic, |it| it.snake().is_halted(), |&one, &next| one && !next),
            Twist::Shield => {
                let is_guarded = |game: GameView| {
                    game.foods().iter().any(|&food| game.is_guarded(food, Direction::Right))
                };
                is_guarded(game(&Demo::of(topic)))
            }
            Twist::Crates => {
                let look = |it: GameView| (it.cells_with::<Pushable>().len(), it.foods().len());
                has_step(topic, look, |&one, &next| (one, next) == ((1, 0), (0, 1)))
            }
            Twist::Keys => {
                let look = |it: GameView| (it.cells_with::<Lock>().len(), it.foods().len());
                has_step(topic, look, |&one, &next| (one, next) == ((1, 0), (0, 1)))
            }
            Twist::Cheese | Twist::Phase => crosses_itself(topic),
            Twist::Statues => has_obstacle(game(&Demo::of(topic)), Obstacle::Statue),
            Twist::Mines => {
                let is_ablaze = |game: GameView| {
                    let is_deadly = |cell| game.is_blocked(cell) && game.index().is_free(cell);
                    game.rules().size.cells().any(is_deadly)
                };
                has_step(topic, is_ablaze, |&one, &next| one && !next)
            }
            Twist::Arrows => {
                let is_steered = |it: GameView| it.item::<Steers>(it.snake().head()).is_some();
                let look = |it: GameView| (is_steered(it), it.snake().heading());
                has_step(topic, look, |one, next| one.0 && one.1 != next.1)
            }
            Twist::Order => {
                let waiting = watch(topic, |game| game.cells_with::<Husk>().len());
                waiting.contains(&4) && waiting.contains(&2)
            }
            Twist::Hedges => has_obstacle(game(&Demo::of(topic)), Obstacle::Hedge),
        };
        assert!(is_shown && eats, "{twist:?}");
    }
}

#[test]
fn stills_are_opaque_and_all_differ_in_every_theme() {
    let demos = Vec::from_iter(topics().map(Demo::of));
    for theme in Theme::ALL {
        for size in [SMALL, UVec2::splat(44), UVec2::new(131, 40), UVec2::ONE] {
            let stills = demos.iter().map(|demo| demo.picture(theme.palette(), size).to_rgba());
            let stills = HashSet::<_>::from_iter(stills);
            assert!(size != SMALL || stills.len() == demos.len(), "{theme}");
            assert!(stills.iter().all(|it| it.chunks(4).all(|it| it[3] == 255)), "{theme} {size}");
        }
    }
}

#[test]
fn a_meal_waits_for_the_mouth_unless_the_theme_moves_a_cell_at_a_time() {
    let mut demo = Demo::of(Topic::Eating);
    assert!(demo.advance(FRAME));
    let waiting = |theme: Theme| demo.scene(theme.palette()).animation.unbitten().count();
    assert_eq!([Theme::Copper, Theme::Lcd].map(waiting), [1, 0]);
}

#[test]
fn the_autopilot_starts_some_way_in_and_starts_over_before_the_board_is_crowded() {
    let size = BoardSize::new(16, 12);
    let mut demo = Demo::autopilot(size, 1);
    let first = Vec::from_iter(game(&demo).snake().cells());
    assert!((20..26).contains(&first.len()), "{}", first.len());
    finish_loop(&mut demo, |demo| assert!(game(demo).snake().length() <= 16 * 12 / 4));
    assert_ne!(Vec::from_iter(game(&demo).snake().cells()), first);
}

#[test]
fn the_autopilot_starts_alive_on_a_board_of_any_size() {
    for (width, height) in [(0, 0), (3, 40), (500, 9), (6, 6), (9, 7), (48, 24)] {
        for seed in [0, u64::MAX] {
            let mut demo = Demo::autopilot(BoardSize::new(width, height), seed);
            assert!(!game(&demo).progress().is_over(), "{width}x{height}");
            assert_eq!(game(&demo).snake().coiled(), 0);
            assert!(demo.advance(Duration::MAX));
        }
    }
    let mut smallest = Demo::autopilot(BoardSize::new(6, 6), 1);
    finish_loop(&mut smallest, |demo| assert!(game(demo).snake().length() <= 9));
}

/// The window keeps demos in components.
const _: fn(&Demo) -> &(dyn Send + Sync) = |demo| demo;
