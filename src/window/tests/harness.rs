//! A window that is only data, and ways to see what it shows.

use std::{env, thread, time::Duration};

use accesskit::Action;
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested},
    app::TerminalCtrlCHandlerPlugin,
    gilrs::GilrsPlugin,
    input_focus::InputFocus,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    ui_widgets::ScrollIntoView,
    window::{PrimaryWindow, WindowResized},
    winit::WinitPlugin,
};
use tempfile::TempDir;

use crate::{
    locale::Language,
    play::{Phase, Seeds, StoppedClock, Today},
    profile::{Folders, Settings},
    replay::Replay,
    rules::{Direction, GameView, Mode},
    window::{Launch, Opening, screen::Screen, widgets::NoPainting},
};

/// The daily game of this day is in the dark, within solid edges.
const NOON: &str = "2026-12-09T12:00Z";

pub struct Desk {
    // Before the folder, so that saving ends before the folder goes.
    pub app: App,
    pub home: TempDir,
    pub window: Entity,
    pub(super) pad: Option<Entity>,
}

impl Desk {
    pub fn new() -> Self {
        Self::in_home(TempDir::new().unwrap())
    }

    pub fn in_home(home: TempDir) -> Self {
        Self::opening(home, Opening::Home, |_| {})
    }

    /// `prepare` has the world before the first frame.
    pub fn opening(home: TempDir, opening: Opening, prepare: impl FnOnce(&mut World)) -> Self {
        let mut app = app_in(&home, opening);
        // Widgets are found by what a screen reader is told.
        app.world().resource::<AccessibilityRequested>().set(true);
        app.insert_resource(StoppedClock).insert_resource(Today::at(NOON.parse().unwrap()));
        let seed = env::var("COPPERHEAD_TEST_SEED").map_or(0, |seed| seed.parse().unwrap());
        app.insert_resource(Seeds::new(seed));
        prepare(app.insert_resource(NoPainting).world_mut());
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut desk = Self { app, home, window, pad: None };
        desk.settle();
        desk
    }

    /// Closes the game and opens it again.
    pub fn reopen(self) -> Self {
        let Self { app, home, .. } = self;
        drop(app);
        Self::in_home(home)
    }

    /// On Home, as if this mode had been played last.
    pub fn prefer(&mut self, mode: Mode) {
        self.settings().mode = Some(mode);
        self.world().resource_mut::<NextState<Screen>>().set(Screen::Home);
        self.settle();
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn frame(&mut self, milliseconds: u64) {
        let time = TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds));
        self.app.insert_resource(time).update();
    }

    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(0));
    }

    /// Lets time pass until the test holds. Other threads get their turn meanwhile.
    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&mut Self) -> bool) {
        for _ in 0..3000 {
            if test(self) {
                return self.settle();
            }
            thread::sleep(Duration::from_millis(1));
            self.frame(100);
        }
        panic!("still on {:?}: {:?}", self.screen(), self.texts());
    }

    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let window = self.window;
        let resolution =
            &mut self.world().get_mut::<Window>(window).unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale_factor);
        resolution.set_physical_resolution(width, height);
        let (width, height) = (resolution.width(), resolution.height());
        self.window_event(WindowResized { window, width, height });
        self.settle();
    }

    /// Scrolls to the widget whose name starts with this, and clicks it.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        assert!(self.try_click(name), "no {name:?} among {:?}", self.texts());
    }

    /// Whether there was such a widget. It can go in the frame that scrolling takes.
    pub fn try_click(&mut self, name: &str) -> bool {
        let Some(entity) = self.find(name) else { return false };
        self.world().trigger(ScrollIntoView { entity });
        self.frame(0);
        if self.world().get_entity(entity).is_err() {
            return false;
        }
        let area = self.area(entity);
        // A stepper has its arrows in the middle.
        self.click_at(Vec2::new(area.min.x + area.width().min(44.0) / 2.0, area.center().y));
        true
    }

    #[track_caller]
    pub fn click_through<const N: usize>(&mut self, names: [&str; N]) {
        for name in names {
            self.click(name);
        }
    }

    /// By the name that a screen reader is given, less the pseudo-language's extra letters. A
    /// button comes before anything else.
    pub fn find(&mut self, name: &str) -> Option<Entity> {
        let world = self.world();
        let mut nodes = world.query_filtered::<(Entity, &AccessibilityNode), With<Node>>();
        let matching = nodes.iter(world).filter(|(_, node)| name_of(node).starts_with(name));
        let rank =
            |node: &AccessibilityNode| (!node.supports_action(Action::Click), name_of(node).len());
        matching.min_by_key(|(_, node)| rank(node)).map(|(entity, _)| entity)
    }

    /// In logical pixels.
    pub fn area(&self, node: Entity) -> Rect {
        let world = self.app.world();
        let scale = world.get::<Window>(self.window).unwrap().scale_factor();
        let middle = world.get::<UiGlobalTransform>(node).unwrap().translation;
        Rect::from_center_size(
            middle / scale,
            world.get::<ComputedNode>(node).unwrap().size() / scale,
        )
    }

    pub fn area_of(&mut self, name: &str) -> Option<Rect> {
        self.find(name).map(|node| self.area(node))
    }

    /// The name of what has the focus.
    pub fn focus(&self) -> String {
        let world = self.app.world();
        world
            .resource::<InputFocus>()
            .get()
            .and_then(|it| world.get(it))
            .map(name_of)
            .unwrap_or_default()
    }

    pub fn texts(&mut self) -> Vec<String> {
        let world = self.world();
        world.query::<&Text>().iter(world).map(|text| text.replace('é', "")).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// Lets a moment pass, as between two things that a person does.
    pub fn wait(&mut self) {
        (0..20).for_each(|_| self.frame(40));
    }

    pub fn screen(&self) -> Screen {
        **self.app.world().resource::<State<Screen>>()
    }

    pub fn phase(&self) -> Phase {
        **self.app.world().resource::<State<Phase>>()
    }

    pub fn settings(&mut self) -> Mut<'_, Settings> {
        self.world().resource_mut()
    }

    pub fn game(&self) -> GameView<'_> {
        GameView::new(self.app.world())
    }

    /// From a ready board, eats one food and then runs into the edge.
    pub fn score_and_crash(&mut self) {
        while self.game().snake().score() == 0 {
            let (snake, food) = (self.game().snake(), self.game().foods()[0]);
            let gap = |way: &_| {
                let next = snake.head().toward(*way);
                (
                    self.game().is_blocked(next),
                    next.row.abs_diff(food.row) + next.column.abs_diff(food.column),
                )
            };
            self.step(Direction::ALL.into_iter().min_by_key(gap).unwrap());
        }
        self.until_results();
    }

    /// Presses this arrow, and waits for the next step.
    #[track_caller]
    pub fn step(&mut self, way: Direction) {
        let steps = self.game().progress().steps;
        self.send_key(arrow(way), None);
        let has_stepped = (0..20).any(|_| {
            self.frame(55);
            self.game().progress().steps > steps
        });
        assert!(has_stepped, "{:?} after {steps} steps", self.phase());
    }

    /// And until keys count again.
    pub fn until_results(&mut self) {
        self.until(|desk| desk.phase() == Phase::Over);
        self.wait();
    }

    /// From its ready board, plays this game move for move.
    pub fn play_as(&mut self, replay: &Replay) {
        replay.moves(0).for_each(|way| self.step(way));
        self.until_results();
    }
}

pub fn app_in(home: &TempDir, opening: Opening) -> App {
    let render_creation = WgpuSettings { backends: None, ..default() }.into();
    let engine = (DefaultPlugins.set(RenderPlugin { render_creation, ..default() }))
        .disable::<WinitPlugin>()
        .disable::<PipelinedRenderingPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
        .disable::<LogPlugin>();

    let launch = Launch { folders: Some(Folders::at(home.path())), opening, ..default() };
    launch.app_on(engine, Language::ENGLISH)
}

fn arrow(way: Direction) -> KeyCode {
    [KeyCode::ArrowUp, KeyCode::ArrowRight, KeyCode::ArrowDown, KeyCode::ArrowLeft][way as usize]
}

pub fn name_of(node: &AccessibilityNode) -> String {
    node.label().unwrap_or_default().replace('é', "")
}
