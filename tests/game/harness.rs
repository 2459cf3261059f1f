//! A headless `App`, a keyboard, a clock, and boards drawn as text.

use std::{fs, path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use copperhead::{
    Cell, Direction,
    play::{GamePlan, Phase, PlayPlugin},
    profile::{Folders, ProfilePlugin},
    rules::{BoardSize, Food, GameView, Mode, Position, Setup, Start},
};
use tempfile::TempDir;

pub const MILLISECOND: Duration = Duration::from_millis(1);
const HEADS: [&str; 4] = ["^", ">", "v", "<"];

pub struct Harness {
    // Before the folder, so that saving ends before the folder goes.
    pub app: App,
    home: Option<TempDir>,
}

impl Harness {
    /// An app with no game, which keeps its files in `home` if there is one.
    pub fn idle(home: Option<&Path>) -> Self {
        let mut app = App::new();
        if let Some(home) = home {
            app.add_plugins(ProfilePlugin::new(Folders::at(home)));
        }
        app.add_plugins((TimePlugin, InputPlugin, StatesPlugin, PlayPlugin));
        let mut game = Self { app, home: None };
        game.frame(Duration::ZERO);
        game
    }

    pub fn new(setup: Setup) -> Self {
        let mut game = Self::idle(None);
        game.begin(GamePlan::new(setup).unwrap());
        game
    }

    pub fn classic() -> Self {
        Self::new(Setup::new(Mode::Classic.rules(), 1))
    }

    /// A game on a picture: `.` floor, `#` wall, `*` food, and a straight snake such as `o o >`.
    pub fn on(picture: &str) -> Self {
        Self::idle(None).showing(picture, |_| {})
    }

    /// An app with no game, whose player has this `settings.toml`.
    pub fn with_settings(settings: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("settings.toml"), settings).unwrap();
        let mut game = Self::idle(Some(home.path()));
        game.home = Some(home);
        game
    }

    pub fn showing(mut self, picture: &str, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = setup_of(picture);
        change(&mut setup);
        // With no food in the picture, it goes where nothing reaches it.
        let food = marks(picture).find(|&(_, mark)| mark == "*");
        self.begin(GamePlan::new(setup).unwrap());
        self.put_food(food.map_or(Cell::new(-9, -9), |(cell, _)| cell));
        self
    }

    pub fn begin(&mut self, plan: GamePlan) {
        plan.begin(self.app.world_mut());
        self.frame(Duration::ZERO);
    }

    pub fn put_food(&mut self, cell: Cell) {
        let world = self.app.world_mut();
        let food = world.query_filtered::<Entity, With<Food>>().single(world).unwrap();
        world.entity_mut(food).insert(Position(cell));
    }

    pub fn send(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        // What the key would type has no bearing on what it does.
        let logical_key = Key::Character("ц".into());
        let window = Entity::PLACEHOLDER;
        let input = KeyboardInput { key_code, logical_key, state, text: None, repeat, window };
        self.app.world_mut().write_message(input);
    }

    /// Taps these keys within one frame that takes no time.
    pub fn press(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        for key in keys {
            self.send(key, ButtonState::Pressed, false);
            self.send(key, ButtonState::Released, false);
        }
        self.frame(Duration::ZERO);
    }

    pub fn frame(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
    }

    /// Lets time pass in frames of 5 ms or less.
    pub fn wait(&mut self, milliseconds: u32) {
        (0..milliseconds / 5).for_each(|_| self.frame(5 * MILLISECOND));
        self.frame(milliseconds % 5 * MILLISECOND);
    }

    /// Waits until this many more steps have been taken, or the game is over.
    pub fn steps(&mut self, count: u64) {
        let goal = self.steps_taken() + count;
        for _ in 0..100 * (count + 1) {
            if self.steps_taken() == goal || self.view().progress().is_over() {
                return;
            }
            self.frame(45 * MILLISECOND);
        }
        panic!("the clock is not running in {:?}", self.phase());
    }

    pub fn view(&self) -> GameView<'_> {
        GameView::new(self.app.world())
    }

    pub fn phase(&self) -> Phase {
        **self.app.world().resource::<State<Phase>>()
    }

    pub fn steps_taken(&self) -> u64 {
        self.view().progress().steps
    }

    pub fn heading(&self) -> Direction {
        self.view().snake().heading()
    }

    #[track_caller]
    pub fn assert_board(&self, picture: &str) {
        assert_board(self.view(), picture);
    }
}

pub fn arrow(direction: Direction) -> KeyCode {
    [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft]
        [direction as usize]
}

fn marks(picture: &str) -> impl Iterator<Item = (Cell, &str)> {
    picture.lines().zip(0..).flat_map(|(line, row)| {
        line.split_whitespace().zip(0..).map(move |(mark, column)| (Cell::new(row, column), mark))
    })
}

/// Classic rules on this picture. All snakes in it are of one length.
pub fn setup_of(picture: &str) -> Setup {
    let mut setup = Setup::new(Mode::Classic.rules(), 1);
    let mut bodies = 0;
    for (cell, mark) in marks(picture) {
        setup.rules.size = BoardSize::new(cell.column as u16 + 1, cell.row as u16 + 1);
        match (mark, HEADS.iter().position(|&head| head == mark)) {
            (_, Some(way)) => setup.level.starts.push(Start { cell, heading: Direction::ALL[way] }),
            ("#", _) => setup.level.walls.push(cell),
            ("o", _) => bodies += 1,
            _ => {}
        }
    }
    setup.rules.length = bodies / setup.level.starts.len() as u32 + 1;
    setup
}

/// Food is checked only if the picture shows some.
#[track_caller]
pub fn assert_board(game: GameView, picture: &str) {
    let mark = |cell: Cell| match game.snakes().find(|snake| snake.cells().any(|it| it == cell)) {
        Some(snake) if snake.head() == cell => HEADS[snake.heading() as usize],
        Some(_) => "o",
        None if game.is_blocked(cell) => "#",
        None if picture.contains('*') && game.foods().contains(&cell) => "*",
        None => ".",
    };
    let cells: Vec<&str> = game.rules().size.cells().map(mark).collect();
    let rows = cells.chunks(game.rules().size.width.into()).map(|row| row.join(" "));
    let expected: Vec<&str> = picture.lines().map(str::trim).collect();
    assert_eq!(rows.collect::<Vec<_>>(), expected);
}
