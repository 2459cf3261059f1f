//! The way from one screen to another, and back.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};

use crate::{
    input::InputSet,
    locale::{Phrase, phrase},
    play::{self, Game, Playback, SuspendedGame},
    window::{
        screen::{Screen, choose_panel, pending},
        widgets::{Bookmark, ControlNames, WantedFocus},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BackStack>();
    app.add_observer(open).add_observer(switch).add_observer(go_back).add_observer(leave_game);
    let has_begun = any_match_filter::<Added<Game>>;
    let show_game = show_game.run_if(has_begun).before(choose_panel);
    app.add_systems(PreUpdate, show_game.in_set(InputSet::Route));
}

#[derive(Event, Clone)]
pub(super) struct Open(pub Screen);

/// Opens a screen, or goes back if that leads to it. Two that open each other then do not pile up.
#[derive(Event, Clone)]
pub(super) struct SwitchTo(pub Screen);

#[derive(Event, Clone)]
pub(super) struct GoBack;

/// Puts the game away, and goes back to where it was chosen.
#[derive(Event, Clone)]
pub(super) struct LeaveGame;

/// The screens that Back returns to.
#[derive(Resource, Default)]
pub(super) struct BackStack(Vec<Visit>);

struct Visit {
    screen: Screen,
    focus: Option<Bookmark>,
}

impl BackStack {
    /// The name of the button that leaves a game.
    pub fn way_out(&self) -> Phrase {
        if self.leads_home() { phrase!("home") } else { phrase!("back") }
    }

    pub fn leads_home(&self) -> bool {
        self.0.is_empty() || self.leads_to(Screen::Home)
    }

    pub fn leads_to(&self, screen: Screen) -> bool {
        self.0.last().is_some_and(|visit| visit.screen == screen)
    }

    /// Forgets the screens that were only on the way to a game.
    fn retain_game_pickers(&mut self) {
        self.0.retain(|visit| visit.screen.offers_games());
    }
}

#[derive(SystemParam)]
struct Router<'w, 's> {
    stack: ResMut<'w, BackStack>,
    next: ResMut<'w, NextState<Screen>>,
    wanted: ResMut<'w, WantedFocus>,
    screen: Res<'w, State<Screen>>,
    focus: Res<'w, InputFocus>,
    names: ControlNames<'w, 's>,
}

impl Router<'_, '_> {
    fn push(&mut self, screen: Screen) {
        let here = match pending(&self.next) {
            Some(screen) => Visit { screen, focus: self.wanted.0.take() },
            None => {
                let focus = self.focus.get().map(|control| self.names.bookmark(control));
                Visit { screen: **self.screen, focus }
            }
        };
        if here.screen != screen {
            self.stack.0.push(here);
        }
        self.wanted.0 = None;
        self.next.set(screen);
    }

    fn pop(&mut self) {
        let visit = self.stack.0.pop();
        self.next.set(visit.as_ref().map(|visit| visit.screen).unwrap_or_default());
        self.wanted.0 = visit.and_then(|visit| visit.focus);
    }
}

fn open(open: On<Open>, mut commands: Commands, mut router: Router) {
    commands.run_system_cached(play::pause);
    router.push(open.0);
}

fn switch(switch: On<SwitchTo>, mut commands: Commands, stack: Res<BackStack>) {
    match stack.leads_to(switch.0) {
        true => commands.trigger(GoBack),
        false => commands.trigger(Open(switch.0)),
    }
}

fn go_back(_: On<GoBack>, mut router: Router) {
    router.pop();
}

fn leave_game(
    _: On<LeaveGame>,
    mut commands: Commands,
    mut router: Router,
    results: Option<Res<SuspendedGame>>,
) {
    if results.is_some() {
        commands.queue(SuspendedGame::restore);
        return router.next.set(Screen::Game);
    }
    commands.queue(play::leave);
    router.stack.retain_game_pickers();
    router.pop();
}

/// Whoever began it.
fn show_game(mut router: Router, playback: Option<Res<Playback>>) {
    router.push(if playback.is_some() { Screen::Viewer } else { Screen::Game });
    router.stack.retain_game_pickers();
}
