//! The ready board, and the count before the clock runs.

use bevy::prelude::*;

use super::{AddScreen, Screen, go_home, overlay::card_clear_of};
use crate::{
    art,
    play::{Cast, Countdown, GamePlan, Phase, Playback},
    profile::Settings,
    rules::{Body, Cell, Food, Position, Seat},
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

fn build_count(
    mut ui: Ui,
    snakes: Query<(&Seat, &Body)>,
    plan: Res<GamePlan>,
    settings: Res<Settings>,
) {
    let mut lone_head = snakes.iter().next().map(|(_, body)| body.head_cell());
    if let Cast::Match(contest) = &plan.cast {
        lone_head = None;
        for (seat, body) in &snakes {
            name_tag(
                &mut ui,
                wording::contender(contest.contenders[seat.0], &settings),
                body.head_cell(),
            );
        }
    }
    card_clear_of(&mut ui, "Countdown", lone_head, |ui| {
        ui.cell(44.0, JustifyContent::Center, Type::Huge, "", Count);
    });
}

/// Says whose snake this is.
fn name_tag(ui: &mut Ui, name: String, head: Cell) {
    let middle = ui.layout.place(art::centre(head)) - Vec2::Y * 26.0;
    let centred = Node { justify_content: JustifyContent::Center, ..default() };
    ui.root("Name tag", Rect::from_center_size(middle, Vec2::new(130.0, 20.0)), centred, |ui| {
        ui.text(Type::Small, name).insert(TextLayout::no_wrap());
    });
}

fn count(mut text: Single<&mut Text, With<Count>>, countdown: Res<Countdown>) {
    let left = (countdown.fraction_remaining() * 3.0).ceil().max(1.0);
    text.set_if_neq(Text(left.to_string()));
}
