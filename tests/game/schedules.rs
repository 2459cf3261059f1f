//! No two of our systems are left to run in either order.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
    state::app::StatesPlugin,
    time::TimePlugin,
};
use copperhead::{
    play::{GamePlan, PlayPlugin},
    profile::{Folders, ProfilePlugin},
    rules::{Cell, Start, Twist},
};

use crate::helpers::level;

#[test]
fn no_schedule_has_an_ambiguous_order() {
    let home = tempfile::tempdir().unwrap();
    let mut app = App::new();
    // Without `InputPlugin`, whose own systems are not ours to order.
    app.add_plugins((
        TimePlugin,
        StatesPlugin,
        PlayPlugin,
        ProfilePlugin::new(Folders::at(home.path())),
    ));

    // With as many modules as one game can have.
    let mut setup = level("mode: arcade\ngoal: 5\n>.1\n1..");
    setup.level.starts.push(Start { cell: Cell::new(1, 1), heading: default() });
    Twist::ALL.iter().for_each(|&twist| {
        setup
            .rules
            .twists
            .set(twist, ![Twist::Mirror, Twist::Portal, Twist::Order].contains(&twist))
    });
    let world = app.world_mut();
    GamePlan::new(setup).unwrap().begin(world);
    let mut schedules = world.remove_resource::<Schedules>().unwrap();
    // This one is Bevy's own.
    schedules.remove(StateTransition);
    for (label, schedule) in schedules.iter_mut() {
        let strict = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
        if let Err(error) = schedule.set_build_settings(strict).initialize(world) {
            panic!("{label:?}: {}", error.to_string(schedule.graph(), world));
        }
    }
}
