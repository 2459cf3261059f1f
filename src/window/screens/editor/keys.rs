//! Shortcuts, and painting by intents: the keys, and those of a pad's buttons that menus use too.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    edits::Edit,
    file_menu::FileAction,
    files::Save,
    palette::ToolChip,
    solving::Solve,
    state::{Board, Editor, Grip},
    strokes::Press,
    testing::TestLevel,
};
use crate::{
    input::{Action, Device, Intent, Intents, Shortcut},
    levels::{Tool, draft::Gesture},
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
    mut editor: ResMut<Editor>,
    mut intents: ResMut<Intents>,
    mut focus: ResMut<InputFocus>,
    board: Single<Entity, With<Board>>,
    chips: Query<(Entity, &ToolChip)>,
) {
    while let Some(intent) = intents.peek() {
        let (is_on_board, is_pad) =
            (focus.get() == Some(*board), matches!(intent.device, Device::Pad(_)));
        let is_erasing = intent.key.is_some_and(|key| ERASE_KEYS.contains(&key));
        let is_held = editor.drag.as_ref().is_some_and(|drag| drag.grip == Grip::Held);
        match intent.action {
            _ if run_shortcut(intent, &mut commands) => intents.hold_over(),
            Action::Other if is_erasing && is_on_board && !is_held => {
                editor.press(Press::Erase, Grip::Held);
                intents.hold_over();
            }
            Action::Other => {}
            _ if !is_on_board => return,
            Action::Back if editor.drag.is_some() && !is_held => editor.cancel_stroke(),
            Action::Back | Action::Tab(1) => {
                editor.end_stroke();
                let chip = chips.iter().find(|(_, chip)| chip.0 == editor.brush.tool);
                focus.set(chip.map_or(*board, |(chip, _)| chip), FocusCause::Navigated);
            }
            Action::Scroll(by) if is_pad => commands.trigger(Edit::Travel(by as isize)),
            Action::Tab(_) | Action::Scroll(_) => return,
            Action::Confirm => {
                editor.press(Press::Paint, Grip::Held);
                // If the key is up already, the moves that follow are not to paint.
                intents.hold_over();
            }
            Action::Steer(way) | Action::Navigate(way) => editor.step_cursor(way),
            _ => {}
        }
        intents.drop_first();
    }
}

fn run_shortcut(intent: &Intent, commands: &mut Commands) -> bool {
    use Shortcut::*;

    match (intent.shortcut, intent.key, intent.action) {
        (Some(Command('s')), ..) => commands.trigger(Save),
        (Some(Command('d')), ..) => commands.trigger(FileAction::Duplicate),
        (_, Some(KeyCode::F2), Action::Other) => commands.trigger(FileAction::Rename),
        (_, _, Action::Pause) if intent.key.is_none() => commands.trigger(TestLevel),
        (Some(Plain('t') | Command('t')), ..) => commands.trigger(TestLevel),
        (Some(Plain('h') | Command('h')), _, Action::Other) => commands.trigger(Solve),
        _ => return edit_of(intent).map(|edit| commands.trigger(edit)).is_some(),
    }
    true
}

fn edit_of(intent: &Intent) -> Option<Edit> {
    use Shortcut::*;

    let tool = DIGITS.iter().position(|&key| intent.key == Some(key)).map(|it| Tool::ALL[it]);
    match (intent.shortcut, intent.action) {
        // These do as everywhere else, even where the layout has them on a steering key.
        (Some(Plain('z') | Command('z')), _) => Some(Edit::Travel(-1)),
        (Some(Plain('y') | Command('y') | CommandShift('z')), _) => Some(Edit::Travel(1)),
        (_, Action::Restart) => Some(Edit::TurnBrush(1)),
        (Some(Plain(letter) | Command(letter)), Action::Other) => match letter {
            'x' => Some(Edit::NextSymmetry),
            'q' => Some(Edit::NextTool(-1)),
            'e' => Some(Edit::NextTool(1)),
            _ => Gesture::ALL.into_iter().find(|&it| letter_of(it) == letter).map(Edit::Gesture),
        },
        (_, Action::Other) => tool.map(Edit::Take),
        _ => None,
    }
}

pub(super) fn end_stroke(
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
