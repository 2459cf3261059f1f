//! Asks for a name, a line or a number. It can be typed in any script, or picked letter by letter
//! with a pad or mouse.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    text::{EditableText, TextEdit},
    ui_widgets::{Activate, SelectAllOnFocus, observe},
};

use super::routes::{GoBack, Open};
use crate::{
    input::{Action, Intents},
    locale::{Catalogue, Phrase, phrase},
    window::{
        attention::LastDevice,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Naming), spawn_dialog_for_name);
    app.add_screen_input(Screen::Naming, take_pad_shortcuts);
    app.add_observer(ask).add_observer(pick).add_observer(finish);
}

/// After the language's alphabet.
const SIGNS: &str = "0123456789-.'";
/// For a sentence.
const PUNCTUATION: &str = ",!?:";
const DIGITS: &str = "1234567890";
const MOST_DIGITS: usize = 6;

/// What the answer is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextField {
    Player,
    /// The person in a seat of the lobby.
    Seat,
    Level,
    /// It is saved once it has one.
    LevelToSave,
    /// One in the list, which need not be in the editor.
    ListedLevel,
    Author,
    Hint,
    ThreeStars,
    TwoStars,
}

#[derive(Event, Clone)]
pub(super) struct AskText {
    field: TextField,
    title: Phrase,
    text: String,
    most_letters: usize,
    is_number: bool,
}

impl AskText {
    pub fn words(field: TextField, title: Phrase, text: &str, most_letters: usize) -> Self {
        Self { field, title, text: text.into(), most_letters, is_number: false }
    }

    /// The answer is digits, or nothing.
    pub fn number(field: TextField, title: Phrase, number: Option<u64>) -> Self {
        let text = number.map(|number| number.to_string()).unwrap_or_default();
        Self { field, title, text, most_letters: MOST_DIGITS, is_number: true }
    }
}

#[derive(Event)]
pub(super) struct TextEntered {
    pub field: TextField,
    pub text: String,
}

#[derive(Resource, Deref)]
struct Question(AskText);

#[derive(Event, Clone)]
enum Pick {
    Letter(char),
    Delete,
}

#[derive(Event, Clone)]
struct Finish;

fn ask(ask: On<AskText>, mut commands: Commands) {
    commands.insert_resource(Question(ask.clone()));
    commands.trigger(Open(Screen::Naming));
}

fn spawn_dialog_for_name(
    mut commands: Commands,
    question: Res<Question>,
    catalogue: Res<Catalogue>,
    device: Res<LastDevice>,
) {
    let hints = vec![
        Hint::choose(),
        Hint::new(Input::DeleteLetter, phrase!("name-delete")),
        Hint::new(Input::Finish, phrase!("name-done")),
        Hint::back(),
    ];
    let title = question.title.clone();
    let dialog = spawn_dialog_with_hints(&mut commands, Screen::Naming, title, GoBack, hints);
    // A pad has no use for the box.
    let picks = *device == LastDevice::Pad;
    let finish = observe(|_: On<Activate>, mut commands: Commands| commands.trigger(Finish));
    let (letters, how, takes): (_, _, fn(char) -> bool) = match question.is_number {
        true => (DIGITS.into(), phrase!("name-how-number"), |letter| letter.is_ascii_digit()),
        false => (catalogue.language().alphabet() + SIGNS, phrase!("name-how"), |_| true),
    };
    let punctuation = if question.field == TextField::Hint { PUNCTUATION } else { "" };
    let input = text_box(&question.text, question.most_letters, takes);
    let input = (input, Caption(question.title.clone()), SelectAllOnFocus, finish);
    let frame =
        Node { padding: UiRect::axes(px(10), px(6)), border: UiRect::all(px(2)), ..default() };
    commands.entity(dialog).with_children(|dialog| {
        let frame = (frame, Fill(Tone::Background), Ink(Tone::Accent), Corners(8.0));
        dialog.spawn(frame).with_children(|frame| {
            frame.spawn(input).insert_if(AutoFocus, || !picks);
        });
        dialog.spawn(text(TextStyle::Note, how));
        dialog.spawn(grid(27.5, 3.0)).with_children(|keys| {
            for (place, letter) in letters.chars().chain(punctuation.chars()).enumerate() {
                let node =
                    Node { height: px(30), justify_content: JustifyContent::Center, ..row(0.0) };
                let label = text(TextStyle::Strong, Phrase::verbatim(letter));
                keys.spawn((control(node), triggers(Pick::Letter(letter)), children![label]))
                    .insert_if(AutoFocus, || picks && place == 0);
            }
        });
        dialog.spawn(wrapping_row(4.0)).with_children(|buttons| {
            buttons.spawn(button(phrase!("name-done"), Finish));
            if takes(' ') {
                buttons.spawn(button(phrase!("key-space"), Pick::Letter(' ')));
            }
            buttons.spawn(button(phrase!("name-delete"), Pick::Delete));
            buttons.spawn(button(phrase!("cancel"), GoBack));
        });
    });
}

fn take_pad_shortcuts(mut commands: Commands, mut intents: ResMut<Intents>) {
    match intents.peek().filter(|it| it.device.pad().is_some()).map(|it| it.action) {
        Some(Action::Hint) => commands.trigger(Pick::Delete),
        Some(Action::Pause) => commands.trigger(Finish),
        _ => return,
    }
    intents.drop_first();
    intents.hold_over();
}

fn pick(pick: On<Pick>, mut input: Single<&mut EditableText>, catalogue: Res<Catalogue>) {
    let is_in_word = input.value().to_string().ends_with(char::is_alphabetic);
    input.queue_edit(match *pick {
        Pick::Letter(letter) if is_in_word => {
            TextEdit::Insert(catalogue.language().lowercase(letter).into())
        }
        Pick::Letter(letter) => TextEdit::Insert(letter.to_string().into()),
        Pick::Delete => TextEdit::Backspace,
    });
}

fn finish(
    _: On<Finish>,
    mut commands: Commands,
    input: Single<&EditableText>,
    question: Res<Question>,
) {
    commands.trigger(GoBack);
    let text = input.value().to_string().trim().to_owned();
    commands.trigger(TextEntered { field: question.field, text });
}
