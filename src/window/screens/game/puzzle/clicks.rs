//! A click on the board sends the snake toward that cell, and one on its neck takes a step back.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};

use crate::{
    play::{Phase, PuzzleCommand},
    rules::GameView,
    window::{
        layout::Layout,
        pointer::SWIPE_LENGTH,
        screen::{Screen, ScreenSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen_input(Screen::Game, take_clicks);
}

fn take_clicks(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    mut pressed_at: Local<Option<Vec2>>,
    window: Single<&Window, With<PrimaryWindow>>,
    game: GameView,
    layout: Res<Layout>,
    phase: Res<State<Phase>>,
) {
    // The click that chose this puzzle was on another screen.
    if *phase != Phase::Untimed || phase.is_changed() {
        *pressed_at = None;
        return events.clear();
    }
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                pressed_at.take_if(|from| from.distance(moved.position) >= SWIPE_LENGTH);
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                if click.state.is_pressed() {
                    *pressed_at = window.cursor_position();
                } else if let Some(point) = pressed_at.take().map(|it| it / layout.scale)
                    && layout.board.contains(point)
                {
                    let cell = layout.cell_at(point);
                    let neck = game.snakes().next().and_then(|snake| snake.cells().nth(1));
                    commands.trigger(match Some(cell) == neck {
                        true => PuzzleCommand::Undo,
                        false => PuzzleCommand::GoToward(cell),
                    });
                }
            }
            _ => {}
        }
    }
}
