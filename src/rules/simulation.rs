//! The rules in a `World` of their own, with no clock.

use bevy::{ecs::message::message_update_system, prelude::*};

use super::{
    Ate, BonusAppeared, Cell, Died, Direction, GameView, LevelEvent, NewGame, NextHeading,
    Progress, Setup, SetupError, Snapshot, SnapshotError, Step, Wall, pieces::FixedWall,
    plugin::bare_world, snake::SeatIndex,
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

impl From<NewGame> for Simulation {
    fn from(game: NewGame) -> Self {
        let mut world = bare_world();
        game.apply(&mut world);
        let schedule = world.resource_mut::<Schedules>().remove(Step);
        Self { world, schedule: schedule.expect("the rules' plugin adds the schedule") }
    }
}

impl Simulation {
    /// Lays out a game, on a board with sides from 1 to [`Setup::LONGEST_SIDE`].
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        Ok(NewGame::new(setup)?.into())
    }

    /// Lays out a game whose food appears on these cells in turn, whatever the seed. Play goes
    /// on when they run out, and a full board does not end it.
    pub fn with_food(
        setup: Setup,
        food: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, SetupError> {
        Ok(NewGame::new(setup)?.with_food(food).into())
    }

    /// Sets the heading of the snake in this seat, from the next step on. Turning back is not
    /// guarded against, and a seat with no snake is ignored.
    pub fn steer(&mut self, seat: usize, heading: Direction) {
        let snake = self.world.resource::<SeatIndex>().get(seat).copied();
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

    /// The game as it stands, to come back to.
    ///
    /// ```
    /// use copperhead::rules::{Setup, Simulation};
    ///
    /// let mut game = Simulation::new(Setup::default())?;
    /// let start = game.save();
    /// game.step();
    /// game.restore(&start)?;
    /// assert_eq!(game.view().progress().steps, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// Goes back or on to a snapshot of this game, or of another with the same setup.
    /// Only the setup is checked: it must also have the same [twists of your own](NewGame::with_rules).
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        // A search may never get to the step that sweeps them.
        self.world.resource_mut::<Messages<Ate>>().clear();
        self.world.resource_mut::<Messages<Died>>().clear();
        self.world.resource_mut::<Messages<LevelEvent>>().clear();
        self.world.resource_mut::<Messages<BonusAppeared>>().clear();
        self.world.clear_trackers();
        snapshot.restore(&mut self.world)
    }

    /// Leaves the walls out of its snapshots, which makes a search several times as quick. It is for
    /// a game in which no wall comes or goes, before any snapshot is taken.
    pub(crate) fn fix_walls(&mut self) {
        let mut walls = self.world.query_filtered::<Entity, With<Wall>>();
        let walls = Vec::from_iter(walls.iter(&self.world));
        self.world.insert_batch(walls.into_iter().map(|wall| (wall, FixedWall)));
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
