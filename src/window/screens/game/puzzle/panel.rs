//! The panel while a puzzle is played.

use bevy::prelude::*;

use super::{hints::status_line, speech::spoken_board};
use crate::{
    levels,
    locale::{Phrase, phrase},
    play::{LevelNotes, Puzzle, PuzzleCommand, PuzzleControls, PuzzleEvent},
    window::{
        hud::{Hud, goal, puzzle},
        screen::{GamePanel, Screen},
        screens::game::actions::{Actions, AskToLeave},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePanel::Puzzle), spawn_panel).add_observer(make_sound);
    app.configure_sets(PreUpdate, PuzzleControls.run_if(in_state(Screen::Game)));
}

fn spawn_panel(
    mut commands: Commands,
    hud: Hud,
    actions: Actions,
    notes: Single<Option<&LevelNotes>, With<Puzzle>>,
) {
    let hints = vec![
        Hint::new(Input::Point, phrase!("puzzle-go-there")),
        Hint::new(Input::Steer, phrase!("puzzle-step")),
        Hint::new(Input::Undo, phrase!("puzzle-undo")),
        Hint::new(Input::Redo, phrase!("puzzle-redo")),
        Hint::new(Input::Retry, phrase!("restart")),
        Hint::new(Input::AskForHint, phrase!("puzzle-hint")),
        Hint::new(Input::Back, actions.way_out()),
    ];
    let panel = Panel::spawn(&mut commands, GamePanel::Puzzle, actions.hints(hints));
    commands.entity(panel.root).insert((on_back(AskToLeave), Caption(hud.name())));

    commands.spawn((spoken_board(hud.setup.rules.size), ChildOf(panel.root)));

    let LevelNotes { author, hint } = notes.cloned().unwrap_or_default();
    let hint = levels::shown_hint(&hud.setup.level.name, &hint);
    let task = goal::task(&hud.setup);
    let invitation = phrase!("puzzle-spoken", name = hud.name());
    commands.trigger(Announce(Phrase::sentences([invitation, task.clone(), hint.clone()])));

    commands.entity(panel.body).insert(SlidesIn::default()).with_children(|panel| {
        panel.spawn(column(4.0)).with_children(|words| {
            words.spawn(puzzle::heading(&hud.setup, &author));
            words.spawn(status_line(if hint.is_empty() { task } else { hint }));
        });
        puzzle::spawn_figures(panel, &hud.setup);
        let halves =
            Node { grid_template_columns: RepeatedGridTrack::fr(2, 1.0), ..grid(0.0, 5.0) };
        panel.spawn(halves).with_children(|buttons| {
            buttons.spawn(mouse_button(phrase!("puzzle-undo"), PuzzleCommand::Undo));
            buttons.spawn(mouse_button(phrase!("puzzle-redo"), PuzzleCommand::Redo));
            buttons.spawn(mouse_button(phrase!("restart"), PuzzleCommand::Restart));
            buttons.spawn(mouse_button(phrase!("puzzle-hint"), PuzzleCommand::Hint));
            let whole_row = || Node { grid_column: GridPlacement::span(2), ..column(0.0) };
            if let Some(keep) = actions.keep_level() {
                buttons.spawn((whole_row(), children![mouse_button(phrase!("keep-level"), keep)]));
            }
            buttons.spawn((whole_row(), children![mouse_button(actions.way_out(), AskToLeave)]));
        });
    });
}

fn make_sound(event: On<PuzzleEvent>, mut sounds: MessageWriter<MenuSound>) {
    if matches!(*event, PuzzleEvent::Refused(_) | PuzzleEvent::Undone | PuzzleEvent::Restarted) {
        sounds.write(MenuSound::Moved);
    }
}
