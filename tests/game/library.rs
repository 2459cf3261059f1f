//! What a program that builds on the library can count on.

use std::time::Duration;

use bevy::{
    app::FixedMain,
    prelude::{KeyCode::*, *},
};
use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, Player},
    play::GamePlan,
    rules::*,
};

use crate::{
    harness::{Harness, assert_board, setup_of},
    helpers::{level, play, twisted},
};

#[derive(Resource, Default)]
struct Runs(u64);

fn count(mut runs: ResMut<Runs>) {
    runs.0 += 1;
}

#[test]
fn the_rules_alone_play_one_game_after_another_each_with_only_its_own_twists() {
    let mut app = App::new();
    app.add_plugins(RulesPlugin).init_resource::<Runs>();
    app.add_systems(Step, count.in_set(StepSet::Record)).add_systems(Update, take_step);
    let mut sizes = Vec::new();
    for (twists, foods) in [("none", 1), ("feast:5 poison", 5), ("none", 1)] {
        NewGame::new(twisted(Setup::default(), twists)).unwrap().apply(app.world_mut());
        app.update();
        let game = GameView::new(app.world());
        assert_eq!((game.progress().steps, game.foods().len()), (1, foods));
        sizes.push(app.get_schedule(Step).unwrap().systems_len());
    }
    assert!(sizes[0] == sizes[2] && sizes[0] < sizes[1], "{sizes:?}");
    assert_eq!(app.world().resource::<Runs>().0, 3);
}

#[test]
fn a_twist_that_is_switched_on_in_mid_game_takes_effect() {
    let mut game = Harness::classic();
    game.press([ArrowRight]);
    game.app.world_mut().resource_mut::<Setup>().rules.twists.set(Twist::Feast, true);
    game.steps(1);
    assert_eq!(game.view().foods().len(), 3);
}

#[test]
fn an_apps_own_systems_run_once_a_step_even_with_crash_grace() {
    let mut game = Harness::on("o > . .");
    game.app.init_resource::<Runs>().add_systems(Step, count.in_set(StepSet::Collide));
    game.press([ArrowRight]);
    game.steps(9);
    assert_eq!((game.steps_taken(), game.app.world().resource::<Runs>().0), (3, 3));
}

#[test]
fn an_apps_own_fixed_rate_is_as_it_was_after_a_game() {
    let mut game = Harness::on("o > . .");
    game.app.insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(10)));
    game.app.init_resource::<Runs>().add_systems(FixedUpdate, count);
    game.press([ArrowRight]);
    game.steps(9);
    game.app
        .insert_resource(Runs(0))
        .world_mut()
        .resource_mut::<Time<Fixed>>()
        .discard_overstep(Duration::MAX);
    game.wait(200);
    assert_eq!(game.app.world().resource::<Runs>().0, 20);
}

#[test]
fn a_game_begun_by_the_rules_alone_puts_a_played_one_away_whole() {
    let mut game = Harness::classic();
    game.press([ArrowRight]);
    game.steps(2);
    NewGame::new(setup_of("o > . .")).unwrap().apply(game.app.world_mut());
    game.steps(9);
    // And a piece that comes back has its position when it is first seen.
    game.app.init_resource::<Runs>().add_observer(
        |added: On<Add, Food>, placed: Query<&Position>, mut runs: ResMut<Runs>| {
            runs.0 += u64::from(!placed.contains(added.entity));
        },
    );
    assert!(GamePlan::resume(game.app.world_mut()));
    assert_eq!((game.steps_taken(), game.view().rules().size.width), (3, 17));
    assert_eq!(game.app.world().resource::<Runs>().0, 0);
}

#[derive(Component, Clone, Hash)]
#[require(Edible = Edible::new(3, 50))]
struct Melon;

fn melon(rules: &mut RuleSet) {
    rules.save::<Melon>();
    rules.restock(RestockSet::Items, |mut commands: Commands, progress: Res<Progress>| {
        if progress.steps == 0 {
            commands.spawn((Melon, Position(Cell::new(1, 1))));
        }
    });
}

#[test]
fn a_twist_of_ones_own_is_played_by_the_autopilot_and_restored() {
    let setup = level("version: 2\nlength: 1\n>.......\n........\n.......*");
    let mut game = Simulation::from(NewGame::new(setup).unwrap().with_rules(melon));
    let (start, mut pilot) = (game.save(), Autopilot::default());
    for _ in 0..5 {
        game.steer(0, pilot.choose(game.view(), 0));
        game.step();
    }
    assert_eq!((game.view().snake().score(), game.view().snake().length()), (50, 4));
    assert_ne!(game.save().checksum(), start.checksum());
    game.restore(&start).unwrap();
    assert_eq!(game.view().cells_with::<Melon>(), [Cell::new(1, 1)]);
}

#[test]
fn a_solid_piece_of_ones_own_names_its_crash_and_gives_way_to_the_last_food() {
    fn bush(rules: &mut RuleSet) {
        rules.restock(RestockSet::Walls, |mut commands: Commands, progress: Res<Progress>| {
            if progress.steps == 0 {
                commands.spawn((Solid, Obstacle::Guard, GivesWay, Position(Cell::new(0, 2))));
            }
        });
    }
    let after = |picture: &str, moves| {
        let setup = level(&format!("version: 2\nlength: 1\n{picture}"));
        let mut game = Simulation::from(NewGame::new(setup).unwrap().with_rules(bush));
        game.restore(&game.save()).unwrap();
        play(&mut game, moves);
        game
    };
    assert_eq!(after(">..*", "RR").view().snake().crash().unwrap().obstacle, Obstacle::Guard);
    assert_eq!(after(">*.", "R").view().foods(), [Cell::new(0, 2)]);
}

#[test]
fn a_twist_takes_length_from_the_tail_that_ate_even_with_flip() {
    fn slim(rules: &mut RuleSet) {
        rules.add(StepSet::Score, |mut commands: Commands, snakes: Query<(Entity, &Stride)>| {
            for (snake, _) in snakes.iter().filter(|(_, stride)| stride.eats_food()) {
                commands.trigger(Shrink { snake, by: 1 });
            }
        });
    }
    let setup = level("version: 2\nlength: 3\ntwists: flip\n..>*..");
    let mut game = Simulation::from(NewGame::new(setup).unwrap().with_rules(slim));
    game.step();
    assert_board(game.view(), ". < o o . .");
}

#[test]
fn a_snapshot_of_another_game_is_refused_and_changes_nothing() {
    let [one, mut other] =
        ["o > . .", "o > . . ."].map(|it| Simulation::new(setup_of(it)).unwrap());
    let before = other.save().checksum();
    assert!(other.restore(&one.save()).is_err());
    assert_eq!(other.save().checksum(), before);
}

#[test]
fn a_preview_does_not_tell_where_chance_will_lead() {
    let mut setup = setup_of("o > . . . .");
    setup.level.portals.push(Portal::new(Cell::new(0, 2), None, 0));
    let game = Simulation::new(setup).unwrap();
    assert!(game.view().snake().preview(Direction::Right).is_none());
    assert!(game.view().snake().preview(Direction::Up).is_some_and(|it| it.crash.is_some()));
}

#[test]
fn on_the_largest_board_food_keeps_to_the_snakes_side_of_a_wall() {
    let mut setup = twisted(Setup::default(), "feast:10");
    setup.rules.size = BoardSize::new(10_000, 10_000);
    setup.level.walls.extend((0..10_000).map(|row| Cell::new(row, 6000)));
    let foods = Simulation::new(setup).unwrap().view().foods();
    assert!(foods.len() == 10 && foods.iter().all(|food| food.column < 6000), "{foods:?}");
    assert!(foods.iter().any(|food| food.column > 3000), "{foods:?}");
}

#[test]
fn a_game_can_be_begun_within_a_step_and_the_last_ones_resources_then_go() {
    #[derive(Resource, Default, Clone, Hash)]
    struct Own;

    fn own_twist(rules: &mut RuleSet) {
        rules.init_resource::<Own>();
        rules.add(StepSet::Record, |_: Res<Own>| {});
    }
    let begin_another =
        |mut commands: Commands| commands.queue(NewGame::new(Setup::default()).unwrap());

    let mut app = App::new();
    app.add_plugins(RulesPlugin).add_systems(FixedUpdate, take_step);
    app.add_systems(Step, begin_another.run_if(run_once).in_set(StepSet::Score));
    let first = NewGame::new(Setup::new(Mode::Arcade.rules(), 1)).unwrap().with_rules(own_twist);
    first.apply(app.world_mut());
    (0..2).for_each(|_| app.world_mut().run_schedule(FixedMain));
    assert!(!app.world().contains_resource::<Own>());
}
