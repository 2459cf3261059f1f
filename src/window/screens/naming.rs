//! Asks for a name. It can be typed in any script, or picked letter by letter with a pad or mouse.

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    text::{EditableText, TextEdit},
    ui_widgets::{Activate, SelectAllOnFocus, observe},
};

use super::routes::{GoBack, Open};
use crate::{
    locale::{Phrase, phrase},
    profile::{Change, PlayerName, Scores, Settings},
    text::MOST_NAME_LETTERS,
    window::{screen::Screen, widgets::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Naming), spawn_dialog_for_name);
    app.add_observer(ask).add_observer(pick).add_observer(finish);
    app.add_observer(ask_player).add_observer(sign_scores);
}

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.'";

/// Whose name it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Named {
    Player,
    Level,
    /// It is saved once it has one.
    LevelToSave,
}

#[derive(Event, Clone)]
pub(super) struct AskName {
    pub named: Named,
    pub title: Phrase,
    pub text: String,
    pub most_letters: usize,
}

#[derive(Event, Clone)]
pub(super) struct AskPlayerName;

#[derive(Event)]
pub(super) struct NameGiven {
    pub named: Named,
    pub name: String,
}

#[derive(Resource, Deref)]
struct Question(AskName);

#[derive(Event, Clone)]
enum Pick {
    Letter(char),
    Delete,
}

#[derive(Event, Clone)]
struct Finish;

fn ask(ask: On<AskName>, mut commands: Commands) {
    commands.insert_resource(Question(ask.clone()));
    commands.trigger(Open(Screen::Naming));
}

fn spawn_dialog_for_name(mut commands: Commands, question: Res<Question>) {
    let dialog = spawn_dialog(&mut commands, Screen::Naming, question.title.clone(), GoBack);
    let finish = observe(|_: On<Activate>, mut commands: Commands| commands.trigger(Finish));
    let input = text_box(&question.text, question.most_letters);
    let input = (input, Caption(question.title.clone()), AutoFocus, SelectAllOnFocus, finish);
    let frame =
        Node { padding: UiRect::axes(px(10), px(6)), border: UiRect::all(px(2)), ..default() };
    commands.entity(dialog).with_children(|dialog| {
        dialog.spawn((
            frame,
            Fill(Tone::Background),
            Ink(Tone::Accent),
            Corners(8.0),
            children![input],
        ));
        dialog.spawn(text(TextStyle::Note, phrase!("name-how")));
        dialog.spawn(grid(27.5, 3.0)).with_children(|keys| {
            for letter in LETTERS.chars() {
                let node =
                    Node { height: px(30), justify_content: JustifyContent::Center, ..row(0.0) };
                let label = text(TextStyle::Strong, Phrase::verbatim(letter));
                keys.spawn((control(node), triggers(Pick::Letter(letter)), children![label]));
            }
        });
        dialog.spawn((
            wrapping_row(4.0),
            children![
                button(phrase!("name-done"), Finish),
                button(phrase!("key-space"), Pick::Letter(' ')),
                button(phrase!("name-delete"), Pick::Delete),
                button(phrase!("cancel"), GoBack),
            ],
        ));
    });
}

fn pick(pick: On<Pick>, mut input: Single<&mut EditableText>) {
    let is_in_word = input.value().to_string().ends_with(char::is_alphabetic);
    input.queue_edit(match *pick {
        Pick::Letter(letter) if is_in_word => {
            TextEdit::Insert(letter.to_lowercase().to_string().into())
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
    let name = input.value().to_string().trim().to_owned();
    commands.trigger(NameGiven { named: question.named, name });
}

fn ask_player(_: On<AskPlayerName>, mut commands: Commands, settings: Res<Settings>) {
    commands.trigger(AskName {
        named: Named::Player,
        title: phrase!("name-yours"),
        text: settings.name.0.clone(),
        most_letters: MOST_NAME_LETTERS,
    });
}

fn sign_scores(given: On<NameGiven>, mut settings: ResMut<Settings>, mut scores: ResMut<Scores>) {
    if given.named == Named::Player {
        if !given.name.is_empty() {
            scores.change(Change::Name(given.name.clone()));
        }
        settings.name = PlayerName(given.name.clone());
    }
}
