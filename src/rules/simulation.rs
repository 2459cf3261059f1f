//! The rules in a `World` of their own, with no clock.

use std::mem;

use bevy::{ecs::message::message_update_system, prelude::*};

use super::{
    Border, Cell, Direction, GameView, NextHeading, Progress, Setup, SetupError, Step, add_rules,
    begin_game, food::Pantry, setup::Seats,
};

/// No `App` is there to drop old messages, so it is done this often.
const STEPS_BETWEEN_SWEEPS: u64 = 256;

/// A game that steps when it is told to, as fast as it can.
///
/// ```
/// use copperhead::rules::{Direction, Mode, Obstacle, Setup, Simulation};
///
/// let mut game = Simulation::new(Setup::new(Mode::Classic.rules(), 7))?;
/// game.steer(0, Direction::Up);
/// while !game.view().progress().is_over() {
///     game.step();
/// }
/// let crash = game.view().snake().crash().unwrap();
/// assert_eq!(crash.obstacle, Obstacle::Edge);
/// # Ok::<(), copperhead::rules::SetupError>(())
/// ```
pub struct Simulation {
    world: World,
    /// Held outside the world, which saves looking it up on every step.
    schedule: Schedule,
}

impl Simulation {
    /// Lays out a game, on a board with sides from 1 to [`Setup::LONGEST_SIDE`].
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Self::stocked_from(setup, Pantry::Seeded)
    }

    /// Lays out a game whose food appears on these cells in turn, whatever the seed. Play goes
    /// on when they run out, and a full board does not end it.
    pub fn with_food(
        setup: Setup,
        food: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, SetupError> {
        Self::stocked_from(setup, Pantry::Listed(food.into_iter().collect()))
    }

    fn stocked_from(setup: Setup, pantry: Pantry) -> Result<Self, SetupError> {
        setup.check(1, Setup::LONGEST_SIDE)?;
        let mut app = App::empty();
        add_rules(&mut app, Some(&setup));
        app.insert_resource(pantry);
        let mut world = mem::take(app.world_mut());
        let schedule = world.resource_mut::<Schedules>().remove(Step);
        let schedule = schedule.expect("the rules' plugin adds the schedule");
        begin_game(&mut world, setup, Border::Implied);
        Ok(Self { world, schedule })
    }

    /// Sets the heading of the snake in this seat, from the next step on. Turning back is not
    /// guarded against, and a seat with no snake is ignored.
    pub fn steer(&mut self, seat: usize, heading: Direction) {
        let snake = self.world.resource::<Seats>().0.get(seat).copied();
        if let Some(mut next) = snake.and_then(|snake| self.world.get_mut::<NextHeading>(snake)) {
            next.0 = heading;
        }
    }

    /// Takes one step, unless the game is over.
    pub fn step(&mut self) {
        let progress = self.world.resource::<Progress>();
        if progress.is_over() {
            return;
        }
        if (progress.steps + 1).is_multiple_of(STEPS_BETWEEN_SWEEPS) {
            (self.world.run_system_cached(message_update_system)).expect("it needs only the world");
            self.world.clear_trackers();
        }
        self.schedule.run(&mut self.world);
    }

    /// The game as it stands.
    pub fn view(&self) -> GameView<'_> {
        GameView::new(&self.world)
    }

    /// The entities themselves.
    pub fn world(&self) -> &World {
        &self.world
    }
}
