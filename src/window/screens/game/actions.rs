//! What several of the panels offer.

use bevy::{ecs::system::SystemParam, input_focus::AutoFocus, prelude::*};

use crate::{
    locale::{Phrase, phrase},
    play::{self, BroughtLevel, Game, GamePlan, Match, replay_so_far},
    replay::GameKind,
    rules::{GameView, Progress},
    window::{
        screen::{GamePanel, Screen},
        screens::{
            routes::{BackStack, GoBack, LeaveGame, Open},
            share::{KeepLevel, Share},
            starting::Play,
        },
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<PlayAgain>, mut commands: Commands| commands.queue(play::play_again));
    app.add_observer(|_: On<Watch>, mut commands: Commands| commands.queue(play::watch_again));
    app.add_observer(|_: On<ShareGame>, mut commands: Commands, game: GameView| {
        commands.trigger(Share::Game(replay_so_far(game.world())))
    });
    app.add_observer(|_: On<RaceGame>, mut commands: Commands, game: GameView| {
        commands.trigger(Play(Ok(GamePlan::race(replay_so_far(game.world())))))
    });
    app.add_observer(ask_to_leave).add_systems(OnEnter(Screen::LeaveMatch), spawn_question);
}

#[derive(Event, Clone)]
pub(super) struct PlayAgain;

#[derive(Event, Clone)]
struct Watch;

#[derive(Event, Clone)]
struct ShareGame;

/// Plays the game that has just ended again, beside its ghost.
#[derive(Event, Clone)]
pub(super) struct RaceGame;

/// Leaves the game, unless that would throw a match away.
#[derive(Event, Clone)]
pub(super) struct AskToLeave;

#[derive(SystemParam)]
pub(super) struct Actions<'w, 's> {
    game: Single<'w, 's, (&'static GameKind, Option<&'static BroughtLevel>), With<Game>>,
    matches: Query<'w, 's, (), With<Match>>,
    stack: Res<'w, BackStack>,
}

impl Actions<'_, '_> {
    pub fn way_out(&self) -> Phrase {
        self.stack.way_out()
    }

    /// Among buttons that go on with the game, "Back" would seem to lead back to it.
    pub fn way_out_of_pause(&self) -> Phrase {
        if self.stack.leads_home() { phrase!("home") } else { phrase!("pause-leave") }
    }

    pub fn keep_level(&self) -> Option<KeepLevel> {
        self.game.1.map(|level| KeepLevel((**level).clone()))
    }

    /// These, with the way back to the editor if this is its test.
    pub fn hints(&self, mut hints: Vec<Hint>) -> Vec<Hint> {
        if *self.game.0 == GameKind::EditorTest {
            hints.insert(1, Hint::new(Input::Letter('t'), phrase!("editor")));
        }
        hints
    }

    /// A panel for a game that has ended. A screen reader is told the outcome.
    pub fn spawn_results(&self, commands: &mut Commands, outcome: Phrase) -> Entity {
        let body = self.spawn_still_results(commands, outcome);
        commands.entity(body).insert(SlidesIn::default()).id()
    }

    /// It does not slide in, for a level that is tried again and again.
    pub fn spawn_still_results(&self, commands: &mut Commands, outcome: Phrase) -> Entity {
        let mut hints = self.hints(vec![Hint::choose()]);
        if self.matches.is_empty() {
            hints.push(Hint::new(Input::Retry, phrase!("play-again")));
        }
        hints.push(Hint::new(Input::Back, self.way_out()));
        let panel = Panel::spawn(commands, GamePanel::Results, hints);
        commands.entity(panel.root).insert((on_back(AskToLeave), Caption(phrase!("results"))));
        commands.trigger(Announce(outcome));
        panel.body
    }

    /// `onward` has the focus, and `extra` adds to the others.
    pub fn spawn_buttons(
        &self,
        panel: &mut ChildSpawnerCommands,
        onward: impl Bundle,
        extra: impl FnOnce(&mut ChildSpawnerCommands),
    ) {
        panel.spawn(column(5.0)).with_children(|buttons| {
            buttons.spawn((onward, AutoFocus)).entry::<Node>().and_modify(|mut node| {
                node.min_height = px(38);
            });
            buttons.spawn(wrapping_row(5.0)).with_children(|others| {
                others.spawn(small_button(phrase!("watch"), Watch));
                others.spawn(small_button(phrase!("share"), ShareGame));
                extra(others);
                if let Some(keep) = self.keep_level() {
                    others.spawn(small_button(phrase!("keep-level"), keep));
                }
                others.spawn(small_button(self.way_out(), AskToLeave));
            });
        });
    }
}

fn ask_to_leave(
    _: On<AskToLeave>,
    mut commands: Commands,
    matches: Query<&Match>,
    progress: Res<Progress>,
) {
    match matches.iter().any(|it| !it.is_over() && (progress.steps > 0 || it.has_begun())) {
        true => commands.trigger(Open(Screen::LeaveMatch)),
        false => commands.trigger(LeaveGame),
    }
}

fn spawn_question(mut commands: Commands) {
    let question = phrase!("match-leave-question");
    spawn_confirmation(&mut commands, Screen::LeaveMatch, question, GoBack, LeaveGame);
}
