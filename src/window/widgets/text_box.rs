//! Bevy's text input: caret, selection, clipboard and input methods.

use std::time::Duration;

use bevy::{
    clipboard::Clipboard,
    ecs::entity::Entities,
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusCause, InputFocus, dispatch_focused_input},
    prelude::*,
    text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit},
    window::PrimaryWindow,
};

use super::{Control, TextStyle};
use crate::{
    input::{Action, Device, InputSet, Intent, Intents, Shortcut},
    text::printable,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (focus_when_typed, dispatch_keys, take_intents, clean_pastes);
    app.add_systems(PreUpdate, systems.chain().in_set(InputSet::Typing));
}

/// It takes only letters that can be printed and pass the test.
pub(in crate::window) fn text_box(
    text: &str,
    most_letters: usize,
    takes: fn(char) -> bool,
) -> impl Bundle {
    let editable = EditableText {
        max_characters: Some(most_letters),
        // A caret that blinked would keep the window from sleeping.
        cursor_blink_period: Duration::MAX,
        cursor_width: 0.1,
        ..EditableText::new(text)
    };
    let is_printable = |letter: char| printable(&letter.to_string(), 1) == letter.to_string();
    (
        (Control, Node { width: percent(100), overflow: Overflow::clip(), ..default() }),
        (
            editable,
            EditableTextFilter::new(move |it| is_printable(it) && takes(it)),
            TextCursorStyle::default(),
        ),
        (TextStyle::Heading, TextLayout::no_wrap()),
    )
}

/// Someone who types means the box, wherever the focus was left.
fn focus_when_typed(
    mut intents: ResMut<Intents>,
    mut focus: ResMut<InputFocus>,
    boxes: Query<Entity, With<EditableText>>,
) {
    intents.is_typing = !boxes.is_empty();
    let types = |intent: &Intent| {
        intent.key == Some(KeyCode::Backspace)
            || shortcut_edit(intent).is_some()
            || !printable(&intent.text, 1).trim().is_empty()
    };
    if let Some(text_box) = boxes.iter().find(|&it| focus.get() != Some(it))
        && intents.iter().any(types)
    {
        focus.set(text_box, FocusCause::Pressed);
    }
}

/// Only a text box gets keys from Bevy, since other widgets get theirs as intents.
fn dispatch_keys(
    mut keys: MessageReader<KeyboardInput>,
    focus: ResMut<InputFocus>,
    windows: Query<Entity, With<PrimaryWindow>>,
    entities: &Entities,
    commands: Commands,
    boxes: Query<(), With<EditableText>>,
    intents: Res<Intents>,
) {
    let has_shortcut = intents.iter().any(|intent| shortcut_edit(intent).is_some());
    if focus.get().is_some_and(|it| boxes.contains(it)) && !has_shortcut {
        dispatch_focused_input(keys, focus, windows, entities, commands);
    } else {
        keys.clear();
    }
}

/// Bevy knows these only on a Latin layout, and only if Ctrl is still down at the frame's end.
fn shortcut_edit(intent: &Intent) -> Option<TextEdit> {
    match intent.shortcut? {
        Shortcut::Command('a') => Some(TextEdit::SelectAll),
        Shortcut::Command('c') => Some(TextEdit::Copy),
        Shortcut::Command('x') => Some(TextEdit::Cut),
        Shortcut::Command('v') => Some(TextEdit::Paste),
        _ => None,
    }
}

/// Leaves the menu only the keys that leave the box.
fn take_intents(
    mut intents: ResMut<Intents>,
    mut boxes: Query<&mut EditableText>,
    focus: Res<InputFocus>,
    keys: Res<ButtonInput<Key>>,
) {
    use KeyCode::*;

    let Some(mut text_box) = focus.get().and_then(|it| boxes.get_mut(it).ok()) else {
        return;
    };
    for intent in intents.iter() {
        // A Mac types with Option, which Bevy ignores.
        let is_ignored = intent.key.is_none() && keys.pressed(Key::Alt) && !intent.text.is_empty();
        let typed = is_ignored.then(|| TextEdit::Insert(intent.text.as_str().into()));
        text_box.pending_edits.extend(shortcut_edit(intent).or(typed));
    }
    let is_composing = text_box.is_composing();
    intents.take_all(|intent| {
        let leaves =
            matches!(intent.key, Some(Enter | NumpadEnter | Escape | Tab | ArrowUp | ArrowDown));
        let is_key = matches!(intent.device, Device::Keyboard | Device::Keys(_));
        is_key && intent.action != Action::Fullscreen && (is_composing || !leaves)
    });
    // What has been typed is not in the box until the end of the frame.
    if text_box.pending_edits.iter().any(changes_text) {
        intents.hold_over();
    }
}

fn changes_text(edit: &TextEdit) -> bool {
    !matches!(edit, TextEdit::Up(_) | TextEdit::Down(_) | TextEdit::CollapseSelection)
}

/// Bevy refuses a whole paste that is too long or ends in a line break. This takes what fits.
fn clean_pastes(mut boxes: Query<&mut EditableText>, mut clipboard: ResMut<Clipboard>) {
    for mut text_box in &mut boxes {
        let pastes = |edit: &TextEdit| matches!(edit, TextEdit::Paste);
        while let Some(place) = text_box.pending_edits.iter().position(pastes) {
            let pasted = clipboard.fetch_text().poll_result().and_then(Result::ok);
            let most = text_box.max_characters.unwrap_or(usize::MAX);
            let pasted = printable(
                &Vec::from_iter(pasted.unwrap_or_default().split_whitespace()).join(" "),
                most,
            );
            let letters = pasted.chars().map(|letter| TextEdit::Insert(letter.to_string().into()));
            text_box.pending_edits.splice(place..=place, letters);
        }
    }
}
