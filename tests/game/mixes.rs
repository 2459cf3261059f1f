//! Any mix of twists, on any board, with one to eight snakes.

use std::collections::HashSet;

use bevy::prelude::{Entity, Has};
use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, Player},
    play::{GamePlan, Playback},
    replay::{Recorder, Replay, Summary},
    rules::*,
};
use proptest::{collection::vec, prelude::*, sample::subsequence};

use crate::{
    durability::wait_until, harness::Harness, levels::level, properties::seeded,
    replays::to_the_end,
};

/// A portal is added, from the room on the left to the one on the right.
const WITH_ONE_WAY_PORTAL: &str = ">...#...\n....#...\n....#...\n....#...\n....#...";
const PORTAL: Cell = Cell::new(2, 2);

const BOARDS: [&str; 5] = [
    WITH_ONE_WAY_PORTAL,
    ">.....\n......\n......\n......\n......",
    ">.......\n........\n........\n........\n........\n........\n........",
    ">......\n#...1..\n.......\n.1.#...\n...#...\n.......",
    "guards: up, left down\n>.......\n..$..%..\n....+...\n.%..$.*.\n.+......\n........",
];

fn setups() -> impl Strategy<Value = Setup> {
    let snakes = prop_oneof![2 => Just(1), 3 => 2..=8_usize];
    let board = (0..BOARDS.len(), any::<bool>(), 1..5_u32, any::<u64>());
    let starts = vec((any::<prop::sample::Index>(), 0..4_usize), 7);
    (board, snakes, starts, subsequence(Twist::ALL, 0..6)).prop_map(
        |((board, wraps, length, seed), snakes, starts, twists)| {
            let mut setup = level(&format!("version: 2\nmode: pocket\n{}", BOARDS[board]));
            (setup.seed, setup.rules.length) = (seed, length);
            setup.rules.edges = if wraps { Edges::Wrap } else { Edges::Solid };
            let picture =
                BOARDS[board].lines().filter(|line| !line.contains(':')).flat_map(str::chars);
            let cells = setup.rules.size.cells().zip(picture);
            let mut floor =
                Vec::from_iter(cells.filter(|&(_, it)| it == '.').map(|(cell, _)| cell));
            if BOARDS[board] == WITH_ONE_WAY_PORTAL {
                floor.retain(|&cell| cell != PORTAL);
                let to = Some(Cell::new(2, 6)).filter(|_| seed % 4 > 0);
                setup.level.portals.push(Portal::new(PORTAL, to, 0));
            }
            for (place, heading) in starts.into_iter().take(snakes - 1) {
                let cell = floor.swap_remove(place.index(floor.len()));
                setup.level.starts.push(Start { cell, heading: Direction::ALL[heading] });
            }
            // Each that is not refused beside those before it.
            for twist in twists {
                setup.rules.twists.set(twist, true);
                let is_allowed = NewGame::new(setup.clone()).is_ok();
                setup.rules.twists.set(twist, is_allowed);
            }
            setup
        },
    )
}

/// Takes a step, and holds what each snake does against what its preview said.
pub fn step_as_previewed(game: &mut Simulation, headings: &[Direction]) {
    let view = game.view();
    let before = Vec::from_iter(view.snakes().zip(headings).map(|(snake, &way)| {
        Some((snake.preview(way)?, snake.score())).filter(|_| snake.crash().is_none())
    }));
    let has_rivals = view.snakes().count() > 1;
    headings.iter().enumerate().for_each(|(seat, &way)| game.steer(seat, way));
    game.step();

    let mut strides = game.world().try_query::<(&Seat, &Stride)>().unwrap();
    for (seat, (snake, before)) in game.view().snakes().zip(before).enumerate() {
        let Some((preview, score)) = before else { continue };
        let taken = strides.iter(game.world()).find(|(it, _)| it.0 == seat).map(|(_, it)| *it);
        let is_stopped_by_rival = match taken {
            Some(stride) => stride.halts && !preview.halts,
            None => snake.crash().unwrap().obstacle == Obstacle::Rival && preview.crash.is_none(),
        };
        if has_rivals && is_stopped_by_rival {
            continue;
        }
        assert_eq!(snake.crash(), preview.crash);
        if let Some(stride) = taken {
            let outline = |it: Stride| (it.heading, it.to, it.halts, it.meal(), it.pushes_to());
            assert_eq!(outline(stride), outline(preview));
            // Either end, since a twist may have turned it round.
            assert!([snake.head(), snake.cells().last().unwrap()].contains(&preview.to));
            let has_scored = matches!(preview.meal(), Some(Meal::Food(_) | Meal::Bonus(_)));
            assert_eq!(snake.score() > score, has_scored);
        }
    }
}

/// The index says just what the entities do: a cell has one solid at most, and one item.
pub fn assert_index_matches_entities(game: &Simulation) {
    let world = game.world();
    let index = world.resource::<CellIndex>();
    let mut query = world.try_query::<(Entity, &Position, Has<Solid>)>().unwrap();
    let mut taken = HashSet::new();
    for (entity, &Position(cell), is_solid) in query.iter(world) {
        let indexed = if is_solid { index.solid(cell) } else { index.item(cell) };
        let is_passable = world.entity(entity).contains::<Passable>();
        assert_eq!(indexed == Some(entity), !is_passable, "{cell}");
        taken.insert(cell);
    }
    assert!(game.view().rules().size.cells().all(|it| index.is_free(it) != taken.contains(&it)));
    // Only an enemy walks over food.
    let covers = game.view().foods().into_iter().filter_map(|food| index.solid(food));
    let names = covers.map(|solid| world.get::<Obstacle>(solid));
    assert!(names.into_iter().all(|it| matches!(it, Some(Obstacle::Patrol | Obstacle::Enemy))));
}

/// What a snake eats to get on: food, or a key to some.
pub fn goals(view: GameView) -> Vec<Cell> {
    let edibles = view.pieces::<Edible>().into_iter().filter(|(_, edible)| edible.growth >= 0);
    edibles.map(|(cell, _)| cell).filter(|&cell| view.bonus() != Some(cell)).collect()
}

/// What is solid, and does not go with time or when a head comes.
fn lasting_obstacles(view: GameView) -> Vec<Cell> {
    let passing = view.pieces::<Obstacle>().into_iter();
    let passing =
        passing.filter(|(_, it)| matches!(it, Obstacle::Hedge | Obstacle::Mine | Obstacle::Crate));
    let mut passing = HashSet::<_>::from_iter(passing.map(|(cell, _)| cell));
    passing.extend(view.cells_with::<Segment>());
    view.cells_with::<Solid>().into_iter().filter(|cell| !passing.contains(cell)).collect()
}

pub fn assert_sound(game: &Simulation) {
    assert_index_matches_entities(game);
    let view = game.view();
    for snake in view.snakes() {
        assert_eq!(snake.cells().next(), Some(snake.head()));
        assert!(snake.cells().all(|cell| view.rules().size.contains(cell)));
    }
    let [crates, marks] = [view.cells_with::<Pushable>(), view.cells_with::<Mark>()];
    assert!(view.progress().is_over() || !goals(view).is_empty() || !crates.is_empty());
    assert!(crates.len() <= marks.len());
    assert!(view.pieces::<Guarded>().iter().all(|(_, it)| (1..=3).contains(&it.iter().count())));
}

/// Whether some food could be eaten, or some crate be brought to a mark, with time for the body to
/// move out of the way. It tries every move, and shares no code with the rules' own searches.
pub fn has_goal_in_reach(view: GameView) -> bool {
    has_goal_in_reach_facing(view, view.snake().heading())
}

pub fn has_goal_in_reach_facing(view: GameView, heading: Direction) -> bool {
    let (walls, marks, guards) =
        (lasting_obstacles(view), view.cells_with::<Mark>(), view.pieces::<Guarded>());
    let (foods, size) = (goals(view), view.rules().size);
    let image = |it: Cell| {
        Cell::new(i32::from(size.height) - 1 - it.row, i32::from(size.width) - 1 - it.column)
    };
    let has_mirror = view.rules().twists.has(Twist::Mirror);
    let onward = |from, way| view.destination(from, way).filter(|to| !walls.contains(to));

    let crates = view.cells_with::<Pushable>().into_iter().map(Some).chain([None]);
    let mut waiting = Vec::from_iter(crates.map(|it| (view.snake().head(), heading, it)));
    let mut seen = HashSet::new();
    while let Some((from, heading, pushed)) = waiting.pop() {
        for way in [heading, heading.clockwise(), heading.anticlockwise()] {
            let is_allowed = |&to: &Cell| {
                let is_guarded =
                    guards.iter().any(|(at, it)| *at == to && it.contains(way.opposite()));
                let meets_image = has_mirror && [from, to].contains(&image(to));
                !is_guarded && !meets_image
            };
            let Some(to) = onward(from, way).filter(is_allowed) else { continue };
            let moved = if pushed == Some(to) { onward(to, way) } else { pushed };
            if foods.contains(&to) || moved.is_some_and(|it| marks.contains(&it)) {
                return true;
            }
            if moved.is_some() == pushed.is_some() && seen.insert((to, way, moved)) {
                waiting.push((to, way, moved));
            }
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn any_mix_goes_as_previewed_survives_a_restore_and_ends(
        setup in setups(),
        whims in vec(0..50_usize, 97),
        saved_at in prop_oneof![1..5_u64, 5..60_u64],
    ) {
        let start = || Simulation::new(setup.clone()).unwrap();
        let (mut game, mut restored) = (start(), None::<Simulation>);
        let mut recorder = Recorder::new(setup.clone()).unwrap();
        let mut players = Vec::from_iter(setup.level.starts.iter().map(|_| Autopilot::default()));
        let mut whims = whims.into_iter().cycle();

        // A player gives up after eight steps for each cell without a meal.
        let most_steps = 9 * u64::from(setup.rules.size.area()).pow(2);
        // A snake that sheds length may eat for ever.
        let is_on = |it: &Progress| !it.is_over() && it.foods_eaten <= setup.rules.size.area();
        while is_on(game.view().progress()) {
            let steps = game.view().progress().steps;
            prop_assert!(steps < most_steps, "it does not end");
            let headings = Vec::from_iter(game.view().snakes().enumerate().map(|(seat, snake)| {
                let is_alive = snake.crash().is_none();
                let planned = if is_alive { players[seat].choose(game.view(), seat) } else { snake.heading() };
                Direction::ALL.get(whims.next().unwrap()).copied().filter(|_| setup.seed % 2 == 0).unwrap_or(planned)
            }));
            // A starving player gives up, by a crash if it can, but must not have been left to starve.
            if setup.snake_count() == 1 && players[0].has_given_up() {
                prop_assert!(has_goal_in_reach(game.view()), "there is nothing to go for");
                if game.view().snake().preview(headings[0]).is_none_or(|it| it.crash.is_none()) {
                    break;
                }
            }

            // At the start too, since a crowded round may not last.
            if steps == 0 || steps == saved_at {
                // Every move is tried, and taken back.
                let saved = game.save();
                for way in Direction::ALL {
                    step_as_previewed(&mut game, &vec![way; headings.len()]);
                    game.restore(&saved).unwrap();
                    prop_assert_eq!(game.save().checksum(), saved.checksum());
                }
                restored.insert(start()).restore(&saved).unwrap();
            }
            step_as_previewed(&mut game, &headings);
            if steps < 60 || steps % 16 == 0 {
                assert_sound(&game);
            }
            recorder.step(&headings);
            if let Some(restored) = &mut restored {
                headings.iter().enumerate().for_each(|(seat, &way)| restored.steer(seat, way));
                restored.step();
            }
        }

        // The recorder's game was never restored, so it shows whatever a snapshot leaves out.
        let board = |it: GameView| (Summary::of(it), it.foods(), it.poisons(), it.pieces::<Guarded>(), it.cells_with::<Pushable>(), it.cells_with::<Solid>(), it.cells_with::<Position>());
        prop_assert_eq!(board(game.view()), board(recorder.view()));
        prop_assert!(restored.is_some_and(|it| it.save().checksum() == game.save().checksum()));

        // From a file, and in the game's own app, it ends the same way too.
        let replay = Replay::from_bytes(&recorder.finish().to_bytes()).unwrap();
        replay.check(to_the_end).unwrap();
        let mut watcher = Harness::idle(None);
        watcher.begin(GamePlan::watch(replay.clone()));
        watcher.app.world_mut().resource_mut::<Playback>().seek(u64::MAX);
        wait_until(|| {
            watcher.wait(0);
            watcher.steps_taken() == replay.summary().steps
        });
        prop_assert_eq!(&Summary::of(watcher.view()), replay.summary());
    }
}
