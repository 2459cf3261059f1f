//! Playing the draft, and what a won test says about its star marks.

use bevy::prelude::*;

use super::{
    files::playable,
    state::{Editor, Finding},
};
use crate::{
    input::{Action, Intent, Intents, Shortcut},
    levels::{LevelFile, Tile},
    play::{GamePlan, Seeds},
    replay::GameKind,
    rules::{Outcome, Progress, Setup},
    window::{
        screen::{Screen, ScreenSystems},
        screens::{routes::LeaveGame, starting::Play},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(test_level);
    app.add_screen_input(Screen::Game, end_test.run_if(is_test));
    let is_won =
        |progress: Res<Progress>| progress.is_changed() && progress.outcome == Some(Outcome::Won);
    app.add_screen_update(Screen::Game, note_win.run_if(is_won.and_then(is_test)));
}

#[derive(Event, Clone)]
pub(super) struct TestLevel;

fn is_test(kinds: Query<&GameKind>) -> bool {
    kinds.iter().any(|&kind| kind == GameKind::EditorTest)
}

fn test_level(
    _: On<TestLevel>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut seeds: ResMut<Seeds>,
) {
    editor.end_stroke();
    if let Some(level) = playable(&editor, &mut commands) {
        let level = from_start_under_cursor(&editor).unwrap_or(level);
        commands.trigger(Play(GamePlan::editor_test(&level, seeds.draw())));
    }
}

/// So that each of several starts can be tried.
fn from_start_under_cursor(editor: &Editor) -> Option<LevelFile> {
    let mut sheet = editor.sheet().clone();
    sheet.start_cells().skip(1).find(|&cell| cell == editor.cursor)?;
    sheet.tiles.retain(|&cell, tile| cell == editor.cursor || !matches!(tile, Tile::Start(_)));
    sheet.to_level().ok()
}

/// The key that began a test ends it. Where that key steers, it takes Ctrl.
fn end_test(mut commands: Commands, mut intents: ResMut<Intents>) {
    let is_test_key = |intent: &Intent| {
        matches!(intent.shortcut, Some(Shortcut::Plain('t') | Shortcut::Command('t')))
            && intent.action == Action::Other
            && !intent.is_repeat
    };
    if intents.take_all(is_test_key) > 0 {
        commands.trigger(LeaveGame);
        intents.hold_over();
    }
}

/// A puzzle's par comes from the search instead, and no marks come from another start.
fn note_win(mut editor: If<ResMut<Editor>>, setup: Res<Setup>, progress: Res<Progress>) {
    let is_as_drawn = editor.playable.as_ref().is_ok_and(|it| it.setup(0).level == setup.level);
    let is_best = !matches!(editor.finding, Some(Finding::Won(best)) if best <= progress.steps);
    let has_marks = setup.level.objective().is_some() && !editor.sheet().is_puzzle();
    if is_as_drawn && is_best && has_marks {
        editor.finding = Some(Finding::Won(progress.steps));
    }
}
