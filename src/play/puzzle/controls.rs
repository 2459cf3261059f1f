//! Keys, swipes and pads become a puzzle's commands.

use std::time::Duration;

use bevy::prelude::*;

use super::{PuzzleCommand, PuzzleMotion, PuzzleQueue};
use crate::{
    input::{Action, Device, InputSet, Intent, Intents, Shortcut, held_action},
    play::Phase,
    profile::Settings,
};

pub(super) fn plugin(app: &mut App) {
    // A menu would take the shoulder buttons for scrolling.
    let take = take_intents.after(InputSet::Screen).before(InputSet::Menus);
    let rest = drop_unused.after(InputSet::Playback).before(InputSet::Game);
    app.add_systems(PreUpdate, (take, rest).in_set(PuzzleControls));
    app.configure_sets(PreUpdate, PuzzleControls.run_if(in_state(Phase::Untimed)));
}

/// Whoever shows something else over a puzzle must keep these from running.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PuzzleControls;

/// A pad's button repeats after this long, much as a key does.
const REPEAT_DELAY: Duration = Duration::from_millis(350);

/// The last press of a pad.
struct PadPress {
    pad: Entity,
    intent: Intent,
    at: Duration,
}

fn take_intents(
    game: Single<(&mut PuzzleQueue, &PuzzleMotion)>,
    mut intents: ResMut<Intents>,
    mut pressed: Local<Option<PadPress>>,
    pads: Query<&Gamepad>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let (mut queue, motion) = game.into_inner();
    let mut repeat = None;
    while let Some(intent) = intents.peek() {
        match command_of(intent, &settings) {
            Some(command) if intent.is_repeat => repeat = Some(command),
            Some(command) => queue.push(command),
            None if !is_for_menu(intent) => {}
            // It would leave before the keys ahead of it had been carried out.
            None if intent.action == Action::Back && queue.len() > 0 => {
                intents.hold_over();
                break;
            }
            None => break,
        }
        if let Device::Pad(pad) = intent.device {
            *pressed = Some(PadPress { pad, intent: intent.clone(), at: time.elapsed() });
        }
        intents.drop_first();
    }

    pressed.take_if(|it| pads.get(it.pad).ok().and_then(held_action) != Some(it.intent.action));
    let held = pressed.as_ref().filter(|press| time.elapsed() >= press.at + REPEAT_DELAY);
    let repeat = repeat.or_else(|| command_of(&held?.intent, &settings));
    let repeats = |it: &_| !matches!(it, PuzzleCommand::Restart | PuzzleCommand::Hint);
    if let Some(command) = repeat.filter(|it| repeats(it) && motion.takes_repeats()) {
        queue.repeat(command);
    }
}

fn is_for_menu(intent: &Intent) -> bool {
    matches!(intent.action, Action::Back | Action::Scroll(_))
}

/// With no window there is no menu to take these, and they would hold up all that follow.
fn drop_unused(mut intents: ResMut<Intents>) {
    if intents.peek().is_some_and(is_for_menu) {
        intents.drop_first();
    }
    // The rest are the puzzle's, on the next frame.
    intents.hold_over();
}

fn command_of(intent: &Intent, settings: &Settings) -> Option<PuzzleCommand> {
    use {PuzzleCommand::*, Shortcut::*};

    let is_pad = matches!(intent.device, Device::Pad(_));
    Some(match (intent.action, intent.shortcut) {
        (Action::Steer(side) | Action::Navigate(side), _) if settings.relative_steering => {
            Turn(side)
        }
        (Action::Steer(way) | Action::Navigate(way), _) => Step(way),
        (Action::Restart, _) => Restart,
        (Action::Hint, _) | (Action::Other, Some(Plain('h') | Command('h'))) => Hint,
        (Action::Other, Some(Plain('z' | 'u') | Command('z'))) => Undo,
        (Action::Other, _) if intent.key == Some(KeyCode::Backspace) => Undo,
        (Action::Other, Some(Plain('y') | Command('y') | CommandShift('z'))) => Redo,
        (Action::Scroll(..0), _) if is_pad => Undo,
        (Action::Scroll(_), _) if is_pad => Redo,
        _ => return None,
    })
}
