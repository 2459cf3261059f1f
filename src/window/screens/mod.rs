//! One file for each screen, and the way from one to another.

mod campaign;
mod checking;
mod custom;
mod dropped;
mod editor;
mod help;
mod home;
mod keys;
mod levels;
mod lobby;
mod modes;
mod naming;
mod overlay;
mod pause;
mod ready;
mod results;
mod round_over;
mod scores;
mod settings;
mod statistics;
mod twists;
mod watch;

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};

#[cfg(test)]
pub(super) use self::editor::Editor;
pub(super) use self::{
    checking::check,
    editor::{edit_file, open_editor},
};
use super::{
    FrameSet, hud,
    widgets::{Page, TextStyle, Ui, column, row},
};
use crate::{
    input::Intents,
    play::{GamePlan, Phase, Playback},
    profile::{Notices, Settings},
    rules::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<BackStack>();
    app.add_systems(Update, follow_states.in_set(FrameSet::Review));
    app.add_screen(Screen::Game, hud::build);
    app.add_plugins((
        home::plugin,
        modes::plugin,
        custom::plugin,
        settings::plugin,
        keys::plugin,
        help::plugin,
        ready::plugin,
        pause::plugin,
        results::plugin,
    ));
    app.add_plugins((
        checking::plugin,
        dropped::plugin,
        naming::plugin,
        scores::plugin,
        statistics::plugin,
        watch::plugin,
        lobby::plugin,
        round_over::plugin,
        campaign::plugin,
        levels::plugin,
        twists::plugin,
        editor::plugin,
    ));
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Home,
    Modes,
    Custom,
    Settings,
    Keys,
    Help,
    Scores,
    Statistics,
    ClearScores,
    Naming,
    Checking,
    Lobby,
    Campaign,
    Levels,
    Twists,
    Editor,
    EditorRules,
    /// The board and its panel, with a card over them for each [`Phase`].
    Game,
}

trait AddScreen {
    /// `build` runs whenever this screen's page is out of date.
    fn add_screen<M>(&mut self, screen: Screen, build: impl IntoScheduleConfigs<ScheduleSystem, M>);
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        // One screen shows at a time, and its panel and its card are separate trees.
        let build = build.run_if(in_state(screen)).ambiguous_with(FrameSet::Build);
        self.add_systems(Update, build.in_set(FrameSet::Build));
    }
}

/// The screens that Back returns to, each with the place of its focus.
#[derive(Resource, Default)]
struct BackStack(Vec<(Screen, Option<usize>)>);

fn follow_states(
    mut page: ResMut<Page>,
    mut intents: ResMut<Intents>,
    screen: Res<State<Screen>>,
    phase: Res<State<Phase>>,
    playback: Option<Res<Playback>>,
) {
    if screen.is_changed() {
        intents.stop_repeats();
        page.mark_stale();
    }
    if phase.is_changed() && *screen == Screen::Game {
        // The controls under a replay stay the same in every phase.
        let focus = page.focus.filter(|_| playback.is_some());
        page.turn(focus);
    }
}

fn show(world: &mut World, screen: Screen, focus: Option<usize>) {
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.resource_mut::<Page>().turn(focus);
}

/// What a button does to open another screen.
fn open(screen: Screen) -> impl Fn(&mut World) {
    move |world| {
        let here = (**world.resource::<State<Screen>>(), world.resource::<Page>().focus);
        world.resource_mut::<BackStack>().0.push(here);
        show(world, screen, None);
    }
}

fn back(world: &mut World) {
    let (screen, focus) = world.resource_mut::<BackStack>().0.pop().unwrap_or_default();
    show(world, screen, focus);
}

/// Puts any game away, and goes back to where it was chosen.
fn leave_game(world: &mut World) {
    crate::play::leave(world);
    back(world);
}

/// Whether leaving the game leads home.
#[derive(SystemParam)]
struct WayOut<'w>(Res<'w, BackStack>);

impl WayOut<'_> {
    fn label(&self) -> &'static str {
        match self.0.0.last() {
            None | Some((Screen::Home, _)) => "Home",
            Some(_) => "Back",
        }
    }
}

/// Plays a game that returns to this screen, if it is one that lists games.
fn play_from(world: &mut World, plan: GamePlan) {
    if !matches!(
        **world.resource::<State<Screen>>(),
        Screen::Campaign | Screen::Levels | Screen::Editor
    ) {
        return play(world, plan);
    }
    plan.begin(world);
    open(Screen::Game)(world);
}

pub(super) fn play(world: &mut World, plan: GamePlan) {
    plan.begin(world);
    world.resource_mut::<BackStack>().0.clear();
    show(world, Screen::Game, None);
}

/// Plays a mode, or with `None` the custom game, and remembers the choice.
fn play_mode(world: &mut World, mode: Option<Mode>) {
    let mut settings = world.resource_mut::<Settings>();
    settings.mode = mode;
    match GamePlan::random(settings.rules(mode)) {
        Ok(plan) => play(world, plan),
        Err(error) => world.resource::<Notices>().tell(format!("This game cannot start: {error}.")),
    }
}

/// The frame that most screens share: a title, the content, a hint, and Back.
fn titled(ui: &mut Ui, title: &'static str, width: f32, fill: impl FnOnce(&mut Ui)) {
    titled_with(ui, title, width, |_| {}, fill);
}

/// With more buttons beside Back.
fn titled_with(
    ui: &mut Ui,
    title: &'static str,
    width: f32,
    footer: impl FnOnce(&mut Ui),
    fill: impl FnOnce(&mut Ui),
) {
    ui.on_back(back);
    ui.screen(title, |ui| {
        ui.group(Node { width: px(width), ..column(8.0) }, |ui| {
            ui.text(TextStyle::Title, title);
            fill(ui);
            ui.group(Node { min_height: px(34), ..row(8.0) }, |ui| {
                ui.button("Back", back);
                footer(ui);
                ui.hint_line();
            });
        });
    });
}
