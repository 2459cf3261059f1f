//! What the player asked for, in order, whatever the device.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::{rules::Direction, versus::Controller};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Action {
    /// Steers a snake, or moves the focus.
    Steer(Direction),
    /// Moves the focus only, as a held key does.
    Navigate(Direction),
    /// Moves the focus on or back by one.
    Tab(i32),
    /// Moves a list on or back by a page.
    Scroll(i32),
    Confirm,
    Back,
    Pause,
    Restart,
    /// In a puzzle.
    Hint,
    Mute,
    Fullscreen,
    /// A key that matters only to typing and rebinding.
    Other,
}

impl Action {
    /// Whether it does the same whatever is on screen.
    pub fn is_global(self) -> bool {
        matches!(self, Self::Mute | Self::Fullscreen)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Device {
    /// One set of steering keys.
    Keys(usize),
    /// One of the [`KEY_PAIRS`]. Only a match takes a key for one.
    Pair(usize),
    /// Any other key.
    Keyboard,
    Pad(Entity),
    Pointer,
}

impl Device {
    /// What it is to a match. `None` for a key that does not steer.
    pub fn controller(self) -> Option<Controller> {
        match self {
            Self::Keys(set) => Some(Controller::Keys(set)),
            Self::Pair(pair) => Some(Controller::Pair(pair)),
            Self::Pad(_) => Some(Controller::Pad),
            Self::Pointer => Some(Controller::Mouse),
            Self::Keyboard => None,
        }
    }

    pub fn pad(self) -> Option<Entity> {
        if let Self::Pad(pad) = self { Some(pad) } else { None }
    }
}

/// Left and right, for people in a match who steer with two keys. They are far apart, so that four
/// more hands fit on the keyboard.
pub(crate) const KEY_PAIRS: [[KeyCode; 2]; 4] = [
    [KeyCode::KeyZ, KeyCode::KeyX],
    [KeyCode::KeyV, KeyCode::KeyB],
    [KeyCode::Digit1, KeyCode::Digit2],
    [KeyCode::Digit9, KeyCode::Digit0],
];

/// A key by its letter, from a to z, wherever the layout has it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shortcut {
    Plain(char),
    /// With Ctrl, or Cmd.
    Command(char),
    CommandShift(char),
}

#[derive(Debug, Clone)]
pub(crate) struct Intent {
    pub action: Action,
    pub device: Device,
    /// The key's place. A key with Ctrl, Alt or Cmd has none.
    pub key: Option<KeyCode>,
    pub shortcut: Option<Shortcut>,
    /// What the key types, if anything.
    pub text: String,
    /// The key is being held.
    pub is_repeat: bool,
}

impl Intent {
    pub fn new(action: Action, device: Device) -> Self {
        Self { action, device, key: None, shortcut: None, text: String::new(), is_repeat: false }
    }

    /// The pair and the turn, if it is a key of one that has no other use.
    pub fn paired_turn(&self) -> Option<(Device, Direction)> {
        let key = self.key.filter(|_| self.action == Action::Other && !self.is_repeat)?;
        let pair = KEY_PAIRS.iter().position(|pair| pair.contains(&key))?;
        let turn = if key == KEY_PAIRS[pair][0] { Direction::Left } else { Direction::Right };
        Some((Device::Pair(pair), turn))
    }
}

/// Each intent is taken once, by whatever was on screen when its turn came. So none leaks from
/// one screen to the next, and none is lost to a slow frame.
#[derive(Resource, Default)]
pub(crate) struct Intents {
    waiting: VecDeque<Intent>,
    held_over: bool,
    /// The next key has none of its usual meanings.
    pub is_rebinding: bool,
    /// Letters are text.
    pub is_typing: bool,
    /// The one key whose repeats count.
    pub(super) repeating: Option<KeyCode>,
}

impl Intents {
    pub fn push(&mut self, intent: Intent) {
        self.waiting.push_back(intent);
    }

    pub fn peek(&self) -> Option<&Intent> {
        self.waiting.front().filter(|_| !self.held_over)
    }

    /// All that wait, whether or not their turn has come.
    pub fn iter(&self) -> impl Iterator<Item = &Intent> {
        self.waiting.iter()
    }

    pub fn take(&mut self) -> Option<Intent> {
        self.waiting.pop_front_if(|_| !self.held_over)
    }

    /// Done with the one that [`peek`](Self::peek) gave.
    pub fn drop_first(&mut self) {
        self.waiting.pop_front();
    }

    /// Takes those that pass the test, out of turn, and counts them.
    pub fn take_all(&mut self, test: impl Fn(&Intent) -> bool) -> usize {
        let before = self.waiting.len();
        self.waiting.retain(|intent| !test(intent));
        before - self.waiting.len()
    }

    /// Keeps the rest for the next frame, when what was just asked for is on screen.
    pub fn hold_over(&mut self) {
        self.held_over = true;
    }

    /// Begins a frame, in which intents can be taken unless they are to wait once more.
    pub fn open_frame(&mut self, must_wait: bool) {
        self.held_over = must_wait;
    }

    /// A key that is down does nothing more until it is pressed again.
    pub fn stop_repeats(&mut self) {
        self.repeating = None;
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}
