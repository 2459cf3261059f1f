//! The rules in a Bevy app of your own, with none of the game's input, clock or window:
//! `cargo run --no-default-features --example rules_alone`

use std::time::Duration;

use bevy::{app::ScheduleRunnerPlugin, prelude::*};
use copperhead::rules::{
    Died, Heading, NewGame, NextHeading, Progress, RulesPlugin, Setup, Step, StepSet, take_step,
};

fn main() -> AppExit {
    App::new()
        .add_plugins(MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_millis(5))))
        .add_plugins(RulesPlugin)
        .insert_resource(Time::<Fixed>::from_hz(30.0))
        .add_systems(Startup, start_game)
        .add_systems(FixedUpdate, take_step)
        .add_systems(Step, turn_once.in_set(StepSet::Steer))
        .add_systems(Update, report_crash)
        .run()
}

fn start_game(mut commands: Commands) -> Result {
    commands.queue(NewGame::new(Setup::default())?);
    Ok(())
}

fn turn_once(mut snakes: Query<(&Heading, &mut NextHeading)>, progress: Res<Progress>) {
    for (heading, mut next) in snakes.iter_mut().filter(|_| progress.steps == 5) {
        next.0 = heading.clockwise();
    }
}

fn report_crash(mut deaths: MessageReader<Died>, mut exit: MessageWriter<AppExit>) {
    for Died { crash, .. } in deaths.read() {
        println!("The snake hit {} at {}.", crash.obstacle, crash.cell);
        exit.write(AppExit::Success);
    }
}
