//! Asking for the name that scores are signed with.

use bevy::prelude::*;

use super::naming::{AskText, TextEntered, TextField};
use crate::{
    locale::phrase,
    profile::{Change, PlayerName, Scores, Settings},
    text::MOST_PLAYER_NAME_LETTERS,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_player).add_observer(sign_scores);
}

#[derive(Event, Clone)]
pub(super) struct AskPlayerName;

fn ask_player(_: On<AskPlayerName>, mut commands: Commands, settings: Res<Settings>) {
    let (title, name) = (phrase!("name-yours"), &settings.name.0);
    commands.trigger(AskText::words(TextField::Player, title, name, MOST_PLAYER_NAME_LETTERS));
}

fn sign_scores(given: On<TextEntered>, mut settings: ResMut<Settings>, mut scores: ResMut<Scores>) {
    if given.field == TextField::Player {
        if !given.text.is_empty() {
            scores.change(Change::Name(given.text.clone()));
        }
        settings.name = PlayerName(given.text.clone());
    }
}
