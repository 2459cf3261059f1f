//! No two of the window's systems are left to run in either order.

use bevy::{ecs::schedule::ScheduleBuildSettings, prelude::*};
use tempfile::TempDir;

use super::harness::app_in;
use crate::window::Opening;

#[test]
#[cfg(feature = "system-names")]
fn no_schedule_of_the_window_has_an_ambiguous_order() {
    let home = TempDir::new().unwrap();
    let mut app = app_in(&home, Opening::Home);
    let world = app.world_mut();
    let mut schedules = world.remove_resource::<Schedules>().unwrap();
    let (mut ambiguous, mut systems) = (Vec::new(), 0);
    for (label, schedule) in schedules.iter_mut() {
        schedule.set_build_settings(ScheduleBuildSettings::default()).initialize(world).unwrap();
        let names: std::collections::HashMap<_, _> = schedule
            .systems()
            .unwrap()
            .map(|(key, system)| (key, system.name().to_string()))
            .collect();
        let is_ours = |key| names[key].trim_start_matches("Pipe(").starts_with("copperhead::");
        systems += names.keys().filter(|key| is_ours(key)).count();
        for (one, other, _) in schedule.graph().conflicting_systems().iter() {
            if is_ours(one) && is_ours(other) {
                ambiguous.push(format!("{label:?}: {} and {}", names[one], names[other]));
            }
        }
    }
    assert!(systems > 100 && ambiguous.is_empty(), "{systems} systems\n{}", ambiguous.join("\n"));
}
