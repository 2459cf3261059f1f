//! Shortcuts, and painting by intents: the keys, and those of a pad's buttons that menus use too.

use bevy::{input_focus::FocusCause, prelude::*};

use super::{
    edits::{Edit, Editing},
    file_menu::FileAction,
    files::Save,
    palette::ToolChip,
    solving::Solve,
    state::{Editor, Grip},
    strokes::Press,
    testing::TestLevel,
};
use crate::{
    input::{Action, Device, Intent, Intents, KeyboardLayout, Shortcut},
    levels::{Tool, draft::Gesture},
    profile::Settings,
};

/// They take the first tools of the palette.
pub(super) const DIGITS: [KeyCode; 9] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};
const PAINT_KEYS: [KeyCode; 3] = [KeyCode::Space, KeyCode::Enter, KeyCode::NumpadEnter];
const ERASE_KEYS: [KeyCode; 2] = [KeyCode::Delete, KeyCode::Backspace];

/// None of these steers, unless the player has changed the keys.
pub(super) fn letter_of(gesture: Gesture) -> char {
    match gesture {
        Gesture::Pencil => 'b',
        Gesture::Line => 'n',
        Gesture::Frame => 'o',
        Gesture::Block => 'u',
        Gesture::Fill => 'f',
        Gesture::Move => 'g',
        Gesture::Pick => 'c',
    }
}

pub(super) fn follow(
    mut commands: Commands,
    mut editing: Editing,
    mut intents: ResMut<Intents>,
    chips: Query<(Entity, &ToolChip)>,
    keyboard: Res<KeyboardLayout>,
    settings: Res<Settings>,
) {
    while let Some(intent) = intents.peek() {
        let (is_on_board, is_pad) =
            (editing.is_on_board(), matches!(intent.device, Device::Pad(_)));
        // A pad's button for a puzzle's hint erases here.
        let is_erasing = intent.action == Action::Hint
            || intent.key.is_some_and(|key| ERASE_KEYS.contains(&key));
        let letter = letter_in(intent, |letter| keyboard.is_free(letter, &settings.keys));
        let grip = editing.editor.drag.as_ref().map(|drag| drag.grip);
        match intent.action {
            _ if let Some(edit) = edit_of(intent, letter) => editing.apply(edit),
            _ if !intent.is_repeat && run_command(intent, letter, &mut commands) => {
                intents.hold_over();
            }
            Action::Other | Action::Hint if is_erasing && is_on_board && !intent.is_repeat => {
                editing.editor.press(Press::Erase, Grip::Held);
                intents.hold_over();
            }
            Action::Other => {}
            _ if !is_on_board => return,
            Action::Back if grip.is_some_and(|it| it != Grip::Held) => {
                editing.editor.cancel_stroke()
            }
            Action::Back | Action::Tab(1) => {
                editing.editor.end_stroke();
                if let Some((chip, _)) =
                    chips.iter().find(|(_, it)| it.0 == editing.editor.brush.tool)
                {
                    editing.focus.set(chip, FocusCause::Navigated);
                }
            }
            Action::Scroll(by) if is_pad => editing.apply(Edit::StepHistory(by as isize)),
            Action::Tab(_) | Action::Scroll(_) => return,
            Action::Confirm => {
                editing.editor.press(Press::Paint, Grip::Held);
                // If the key is up already, the moves that follow are not to paint.
                intents.hold_over();
            }
            Action::Steer(way) | Action::Navigate(way) => editing.editor.step_cursor(way),
            _ => {}
        }
        intents.drop_first();
    }
}

/// A letter counts by itself, or with Ctrl if its key has another use.
fn letter_in(intent: &Intent, is_free: impl Fn(char) -> bool) -> Option<char> {
    match intent.shortcut? {
        Shortcut::Plain(letter) if intent.action == Action::Other => Some(letter),
        Shortcut::Command(letter) if !is_free(letter) => Some(letter),
        _ => None,
    }
}

fn edit_of(intent: &Intent, letter: Option<char>) -> Option<Edit> {
    use Shortcut::*;

    let tool = DIGITS.iter().position(|&key| intent.key == Some(key)).map(|it| Tool::ALL[it]);
    let gesture = Gesture::ALL.into_iter().find(|&it| Some(letter_of(it)) == letter);
    match (intent.shortcut, letter, intent.action) {
        // These do as everywhere else, even where the layout has them on a steering key.
        (Some(Plain('z') | Command('z')), ..) => Some(Edit::StepHistory(-1)),
        (Some(Plain('y') | Command('y') | CommandShift('z')), ..) => Some(Edit::StepHistory(1)),
        (_, Some('x'), _) => Some(Edit::NextSymmetry),
        (_, Some('q'), _) => Some(Edit::NextTool(-1)),
        (_, Some('e'), _) => Some(Edit::NextTool(1)),
        (.., Action::Restart) => Some(Edit::TurnBrush(1)),
        (.., Action::Other) => gesture.map(Edit::Gesture).or(tool.map(Edit::Take)),
        _ => None,
    }
}

/// Whether it asked for one.
fn run_command(intent: &Intent, letter: Option<char>, commands: &mut Commands) -> bool {
    use Shortcut::*;

    match (intent.shortcut, intent.key, intent.action) {
        (Some(Command('s')), ..) => commands.trigger(Save),
        (Some(Command('d')), ..) => commands.trigger(FileAction::Duplicate),
        (Some(Command('n')), ..) => commands.trigger(FileAction::NewLevel),
        (Some(Command('o')), ..) => commands.trigger(FileAction::OpenList),
        (_, Some(KeyCode::F2), Action::Other) => commands.trigger(FileAction::Rename),
        (Some(Plain('t') | Command('t')), ..) | (_, None, Action::Pause) => {
            commands.trigger(TestLevel)
        }
        _ if letter == Some('h') => commands.trigger(Solve),
        _ => return false,
    }
    true
}

pub(super) fn notice_release(
    mut editor: ResMut<Editor>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
) {
    let is_held = keys.any_pressed(PAINT_KEYS.into_iter().chain(ERASE_KEYS))
        || pads.iter().any(|pad| pad.any_pressed([GamepadButton::South, GamepadButton::West]));
    if !is_held && editor.drag.as_ref().is_some_and(|drag| drag.grip == Grip::Held) {
        editor.release();
    }
}

pub(super) fn save_by_keys(mut commands: Commands, mut intents: ResMut<Intents>) {
    if intents.take_all(|intent| intent.shortcut == Some(Shortcut::Command('s'))) > 0 {
        commands.trigger(Save);
    }
}
