//! The keys and buttons that hints name.

use crate::{
    locale::{Phrase, phrase},
    profile::KeyUse,
    window::{
        attention::LastDevice,
        key_names::{KeyNames, with_command},
    },
};

/// Something that each device has its own way to ask for, or none.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::window) enum Input {
    Choose,
    Back,
    Adjust,
    Scroll,
    Steer,
    Pause,
    Restart,
    /// Restart, with no need to hold it.
    Retry,
    Undo,
    Redo,
    AskForHint,
    Mute,
    Paste,
    Paint,
    Erase,
    /// Between the editor's board and its panel.
    ToPanel,
    Letter(char),
    /// With Ctrl, or Cmd.
    Command(char),
    Digit(usize),
    NextTool,
    /// The next variant of the editor's tool.
    Variant,
    NextShape,
    Pick,
    Test,
    Rename,
    /// For a pad that picks letters.
    DeleteLetter,
    /// A pad's shortcut to a screen's main button.
    Finish,
    /// On a cell of a puzzle.
    Point,
}

impl Input {
    /// What it takes on this device.
    pub fn on(self, device: LastDevice, keys: &KeyNames) -> Option<Phrase> {
        use LastDevice::*;

        Some(match (self, device) {
            (Self::Choose, Keyboard) => phrase!("key-enter"),
            (Self::Back, Keyboard) => phrase!("key-escape"),
            (Self::Adjust, Keyboard) => phrase!("key-left-right"),
            (Self::Scroll, Keyboard) => phrase!("key-page"),
            (Self::Steer, Keyboard) => keys.steering(),
            (Self::Pause, Keyboard) => {
                Phrase::list([keys.of(KeyUse::Pause), phrase!("key-escape")])
            }
            (Self::Restart, Keyboard) => phrase!("key-hold", key = keys.of(KeyUse::Restart)),
            (Self::Retry | Self::Variant, Keyboard) => keys.of(KeyUse::Restart),
            (Self::Undo, Keyboard) => keys.letter('z'),
            (Self::Redo, Keyboard) => keys.letter('y'),
            (Self::AskForHint, Keyboard) => keys.letter('h'),
            (Self::Mute, Keyboard) => keys.of(KeyUse::Mute),
            (Self::Paste, Keyboard | Mouse) => with_command('v'),
            (Self::Paint, Keyboard) => phrase!("key-space"),
            (Self::ToPanel, Keyboard) => Phrase::list([phrase!("key-tab"), phrase!("key-escape")]),
            (Self::Letter(letter), Keyboard) => keys.letter(letter),
            (Self::Command(letter), Keyboard | Mouse) => with_command(letter),
            (Self::Digit(digit), Keyboard) => digit.into(),
            (Self::Erase, Keyboard) => phrase!("key-delete"),
            (Self::NextTool, Keyboard) => {
                phrase!("key-pair", one = keys.letter('q'), other = keys.letter('e'))
            }
            (Self::Test, Keyboard) => keys.letter('t'),
            (Self::Rename, Keyboard) => Phrase::verbatim("F2"),
            (Self::Choose | Self::Paint, Pad) => phrase!("pad-south"),
            (Self::Back | Self::ToPanel, Pad) => phrase!("pad-east"),
            (Self::Adjust | Self::Steer, Pad) => phrase!("pad-directions"),
            (Self::Scroll, Pad) => phrase!("pad-shoulders"),
            (Self::Pause | Self::Test | Self::Finish, Pad) => phrase!("pad-start"),
            (Self::Restart, Pad) => phrase!("key-hold", key = phrase!("pad-north")),
            (Self::Retry | Self::Variant, Pad) => phrase!("pad-north"),
            (Self::Undo, Pad) => phrase!("pad-left-shoulder"),
            (Self::Redo, Pad) => phrase!("pad-right-shoulder"),
            (Self::AskForHint | Self::Erase | Self::DeleteLetter, Pad) => phrase!("pad-west"),
            (Self::NextTool, Pad) => phrase!("pad-triggers"),
            (Self::NextShape, Pad) => phrase!("pad-select"),
            (Self::Choose | Self::Point, Mouse) => phrase!("mouse-click"),
            (Self::Back | Self::Pause, Mouse) => phrase!("mouse-right-click"),
            (Self::Steer | Self::Paint, Mouse) => phrase!("mouse-drag"),
            (Self::Erase, Mouse) => phrase!("mouse-right-drag"),
            (Self::Scroll | Self::Variant, Mouse) => phrase!("mouse-wheel"),
            (Self::Pick, Mouse) => phrase!("mouse-middle-click"),
            _ => return None,
        })
    }
}
