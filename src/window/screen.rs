//! What the window shows. Each state's entities are spawned on entry and despawned on exit.

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
    state::state::FreelyMutableState,
};

use super::FrameSet;
use crate::{input::InputSet, play::Phase};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<GamePanel>();
    app.add_systems(PreUpdate, choose_panel.in_set(InputSet::Route));
}

#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Home,
    Games,
    Custom,
    Campaign,
    /// What follows the last boss.
    Ending,
    Puzzles,
    Daily,
    Levels,
    Lobby,
    /// One seat of the lobby.
    LobbySeat,
    LobbyTwists,
    Editor,
    EditorRules,
    /// What can be done with the level in the editor,
    EditorFile,
    /// and with one in the list.
    LevelFile,
    Collection,
    Feats,
    Scores,
    Statistics,
    ClearScores,
    Settings,
    Languages,
    Keys,
    Help,
    Naming,
    Checking,
    Share,
    /// What a pasted code holds.
    Received,
    /// A game that is played, with a [`GamePanel`] beside it.
    Game,
    LeaveMatch,
    /// A replay, or the autopilot.
    Viewer,
}

impl Screen {
    /// Whether a game that is begun from here, or by way of here, comes back to it.
    pub fn offers_games(self) -> bool {
        use Screen::*;

        match self {
            Home | Games | Custom | Campaign | Puzzles | Daily | Levels | Lobby | Editor
            | Scores => true,
            Ending | EditorRules | EditorFile | LevelFile | Collection | Feats | Statistics
            | ClearScores | Settings | Languages | Keys | Help | Naming | Checking | Share
            | Received | Game | LeaveMatch | Viewer | LobbySeat | LobbyTwists => false,
        }
    }

    pub fn shows_game(self) -> bool {
        matches!(self, Self::Game | Self::Viewer)
    }
}

/// What stands beside a game that is played. It is not a computed state, since one of those is not
/// entered again when a game takes the place of another.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum GamePanel {
    #[default]
    None,
    Ready,
    Playing,
    Paused,
    Puzzle,
    Results,
}

pub(super) fn choose_panel(
    mut panel: ResMut<NextState<GamePanel>>,
    (screen, next_screen): (Res<State<Screen>>, Res<NextState<Screen>>),
    (phase, next_phase): (Res<State<Phase>>, Res<NextState<Phase>>),
) {
    let (next_screen, next_phase) = (pending(&next_screen), pending(&next_phase));
    if next_screen.is_some() || next_phase.is_some() {
        panel.set(match (next_screen.unwrap_or(**screen), next_phase.unwrap_or(**phase)) {
            (Screen::Game, Phase::Ready) => GamePanel::Ready,
            (Screen::Game, Phase::Countdown | Phase::Running) => GamePanel::Playing,
            (Screen::Game, Phase::Paused) => GamePanel::Paused,
            (Screen::Game, Phase::Untimed) => GamePanel::Puzzle,
            (Screen::Game, Phase::Over) => GamePanel::Results,
            _ => GamePanel::None,
        });
    }
}

/// The state that has been asked for in this frame.
pub(super) fn pending<S: FreelyMutableState + Copy>(next: &NextState<S>) -> Option<S> {
    match *next {
        NextState::Pending(state) | NextState::PendingIfNeq(state) => Some(state),
        NextState::Unchanged => None,
    }
}

/// One screen shows at a time, so the systems of two need no order between them.
pub(super) trait ScreenSystems {
    /// For systems that bring this screen's widgets up to date.
    fn add_screen_update<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    );

    /// For systems that take intents before the menu does.
    fn add_screen_input<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    );
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct OfOneScreen;

impl ScreenSystems for App {
    fn add_screen_update<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        self.add_systems(Update, only_on(screen, systems).in_set(FrameSet::Screen));
    }

    fn add_screen_input<M>(
        &mut self,
        screen: Screen,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        self.add_systems(PreUpdate, only_on(screen, systems).in_set(InputSet::Screen));
    }
}

fn only_on<M>(
    screen: Screen,
    systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
) -> ScheduleConfigs<ScheduleSystem> {
    systems.chain().run_if(in_state(screen)).in_set(OfOneScreen).ambiguous_with(OfOneScreen)
}
