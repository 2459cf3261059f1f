//! Asks for a name. It can be typed in any script, or picked letter by letter with a pad or mouse.

use std::sync::Arc;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{AddScreen, Screen, back, open};
use crate::{
    input::{Action, InputSet, Intents},
    profile::{Change, PlayerName, Scores, Settings},
    text::{MOST_NAME_LETTERS, printable},
    window::widgets::{Page, TextStyle, Ui, column, row},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Naming, build);
    app.add_systems(PreUpdate, type_text.run_if(in_state(Screen::Naming)).in_set(InputSet::Typing));
    app.add_systems(OnEnter(Screen::Naming), listen::<true>);
    app.add_systems(OnExit(Screen::Naming), listen::<false>);
}

const LETTERS: [&str; 3] = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789-.'"];

/// What is being asked, and what to do with the answer.
#[derive(Resource)]
pub(super) struct Question {
    pub title: &'static str,
    pub text: String,
    pub most_letters: usize,
    pub accept: Arc<dyn Fn(&mut World, String) + Send + Sync>,
}

impl Question {
    pub fn ask(self, world: &mut World) {
        world.insert_resource(self);
        open(Screen::Naming)(world);
    }

    fn add(&mut self, more: &str) {
        self.text = printable(&(self.text.clone() + more), self.most_letters);
    }
}

pub(super) fn ask_player(world: &mut World) {
    let accept = Arc::new(|world: &mut World, name: String| {
        world.resource_mut::<Scores>().change(Change::Name(name.clone()));
        world.resource_mut::<Settings>().name = PlayerName(name);
    });
    let text = world.resource::<Settings>().name.0.clone();
    Question { title: "Your name", text, most_letters: MOST_NAME_LETTERS, accept }.ask(world);
}

fn listen<const IS_ON: bool>(
    mut intents: ResMut<Intents>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    intents.is_typing = IS_ON;
    window.ime_enabled = IS_ON;
}

fn build(mut ui: Ui, question: Res<Question>) {
    ui.on_back(back);
    ui.screen("Naming", |ui| {
        ui.group(Node { width: px(516), ..column(6.0) }, |ui| {
            ui.text(TextStyle::Title, question.title);
            ui.card(Node { overflow: Overflow::clip(), ..row(1.0) }, |ui| {
                ui.text_in(*ui.look.text, TextStyle::Heading, &question.text)
                    .insert(TextLayout::no_wrap());
                ui.spawn((
                    Node { width: px(2), height: px(24), ..default() },
                    BackgroundColor(*ui.look.accent),
                ));
            });
            ui.text(TextStyle::Note, "Type it, or pick its letters.");
            for letters in LETTERS {
                ui.group(row(4.0), |ui| {
                    letters.chars().for_each(|letter| letter_button(ui, letter))
                });
            }
            ui.group(row(4.0), |ui| {
                ui.focus_next();
                ui.button("Done", finish);
                ui.button("Cancel", back);
                ui.spacer();
                ui.button("Space", |world| world.resource_mut::<Question>().add(" "));
                ui.button("Delete", |world| _ = world.resource_mut::<Question>().text.pop());
            });
        });
    });
}

fn letter_button(ui: &mut Ui, letter: char) {
    let node =
        Node { width: px(36), height: px(34), justify_content: JustifyContent::Center, ..row(0.0) };
    let pick = move |world: &mut World| {
        let mut question = world.resource_mut::<Question>();
        let is_in_word = question.text.ends_with(char::is_alphabetic);
        question.add(&if is_in_word { letter.to_ascii_lowercase() } else { letter }.to_string());
    };
    ui.control(letter, node, pick, |ui| {
        ui.text(TextStyle::Strong, letter);
    });
}

fn finish(world: &mut World) {
    let question = world.resource::<Question>();
    let (accept, text) = (question.accept.clone(), question.text.trim().to_owned());
    back(world);
    accept(world, text);
}

/// Takes the keys that type, and leaves those that work the menu.
fn type_text(
    mut intents: ResMut<Intents>,
    mut composed: MessageReader<Ime>,
    mut question: ResMut<Question>,
    mut page: ResMut<Page>,
) {
    let before = question.text.clone();
    for message in composed.read() {
        if let Ime::Commit { value, .. } = message {
            question.add(value);
        }
    }
    while let Some(intent) = intents.peek() {
        let typed = printable(&intent.text, question.most_letters);
        match intent.key {
            Some(KeyCode::Backspace) => _ = question.text.pop(),
            _ if !typed.is_empty() => question.add(&typed),
            _ if intent.action == Action::Other => {}
            _ => break,
        }
        intents.drop_first();
    }
    // Someone who types expects Enter to finish, wherever the mouse has left the focus.
    if question.text != before {
        page.turn(None);
    }
}
