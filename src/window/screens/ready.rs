//! The ready board, and the count before the clock runs.

use bevy::prelude::*;

use super::{AddScreen, Screen, leave_game, overlay::card_clear_of};
use crate::{
    art,
    play::{Countdown, Game, LevelNotes, Lineup, Match, Phase, Playback},
    profile::Settings,
    rules::{Body, Cell, Direction, FoodSlot, Heading, Position, Seat, Setup},
    window::{
        FrameSet,
        widgets::{TextStyle, Ui},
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

fn invite(
    mut ui: Ui,
    settings: Res<Settings>,
    foods: Query<&Position, With<FoodSlot>>,
    notes: Single<Option<&LevelNotes>, With<Game>>,
    setup: Res<Setup>,
) {
    ui.on_back(leave_game);
    let LevelNotes { author, hint } = notes.cloned().unwrap_or_default();
    // A snake near the top or the foot matters more than the food, which is clear of one in the middle.
    let rows = i32::from(setup.rules.size.height);
    let head = setup
        .level
        .starts
        .first()
        .map(|start| start.cell)
        .filter(|head| (2 * head.row - rows).abs() > rows / 4 + 1);
    let snake_or_food = head.or(foods.iter().next().map(|food| food.0));
    card_clear_of(&mut ui, "Ready", snake_or_food, |ui| {
        ui.text(TextStyle::Heading, "Press a direction to start");
        let twists: Vec<&str> = setup.twists_in_play().map(wording::twist).collect();
        // A level's words are anyone's, and may have no space to break at.
        let breakable = (
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
            Node { max_width: px(ui.layout.stage.width() - 40.0), ..default() },
        );
        if !hint.is_empty() {
            ui.text(TextStyle::Small, &hint).insert(breakable.clone());
        } else if (1..=2).contains(&twists.len()) {
            ui.text(TextStyle::Small, twists.join("\n"));
        } else {
            let keys = wording::steering_keys(&settings, &ui.keyboard);
            ui.text(TextStyle::Note, format!("{keys}, a pad, or a swipe"));
        }
        if !author.is_empty() {
            ui.text(TextStyle::Note, format!("Level by {author}")).insert(breakable);
        }
    });
}

fn build_count(
    mut ui: Ui,
    snakes: Query<(&Seat, &Body, &Heading)>,
    lineups: Query<&Lineup, With<Match>>,
    settings: Res<Settings>,
) {
    let mut lone_head = snakes.iter().next().map(|(_, body, _)| body.head_cell());
    if let Ok(lineup) = lineups.single() {
        lone_head = None;
        for (seat, body, heading) in &snakes {
            let side = if **heading == Direction::Down { 1.0 } else { -1.0 };
            let name = wording::contender(lineup[seat.0], &settings, &ui.keyboard);
            name_tag(&mut ui, name, body.head_cell(), side);
        }
    }
    card_clear_of(&mut ui, "Countdown", lone_head, |ui| {
        ui.cell(44.0, JustifyContent::Center, TextStyle::Huge, "", Count);
    });
}

/// Says whose snake this is, above its head or below.
fn name_tag(ui: &mut Ui, name: String, head: Cell, side: f32) {
    let middle = ui.layout.place(art::centre(head)) + Vec2::Y * side * 26.0;
    let centred = Node { justify_content: JustifyContent::Center, ..default() };
    ui.root("Name tag", Rect::from_center_size(middle, Vec2::new(130.0, 20.0)), centred, |ui| {
        ui.text(TextStyle::Small, name).insert(TextLayout::no_wrap());
    });
}

fn count(mut text: Single<&mut Text, With<Count>>, countdown: Res<Countdown>) {
    let left = (countdown.fraction_remaining() * 3.0).ceil().max(1.0);
    text.set_if_neq(Text(left.to_string()));
}
