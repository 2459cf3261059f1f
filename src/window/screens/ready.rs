//! The ready board, and the count before the clock runs.

use bevy::prelude::*;

use super::{AddScreen, Screen, go_home, overlay::card_clear_of};
use crate::{
    play::{Countdown, Phase, Playback},
    profile::Settings,
    rules::{Body, Food, Position},
    window::{
        FrameSet,
        widgets::{Type, Ui},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Game, invite.run_if(in_state(Phase::Ready)));
    app.add_screen(
        Screen::Game,
        build_count.run_if(in_state(Phase::Countdown).and_then(not(resource_exists::<Playback>))),
    );
    app.add_systems(Update, count.in_set(FrameSet::Show));
}

#[derive(Component)]
struct Count;

fn invite(mut ui: Ui, settings: Res<Settings>, foods: Query<&Position, With<Food>>) {
    ui.on_back(go_home);
    card_clear_of(&mut ui, "Ready", foods.iter().next().map(|food| food.0), |ui| {
        ui.text(Type::Heading, "Press a direction to start");
        ui.text(Type::Note, format!("{}, a pad, or a swipe", wording::steering_keys(&settings)));
    });
}

fn build_count(mut ui: Ui, snakes: Query<&Body>) {
    card_clear_of(&mut ui, "Countdown", snakes.iter().next().map(Body::head_cell), |ui| {
        ui.cell(44.0, JustifyContent::Center, Type::Huge, "", Count);
    });
}

fn count(mut text: Single<&mut Text, With<Count>>, countdown: Res<Countdown>) {
    let left = (countdown.fraction_remaining() * 3.0).ceil().max(1.0);
    text.set_if_neq(Text(left.to_string()));
}
