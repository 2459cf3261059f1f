//! The panel while the clock runs, or is about to.

use bevy::prelude::*;

use super::{actions::Actions, name_tags, skip};
use crate::{
    input::{Action, Device, Intent, Intents},
    locale::phrase,
    play::Phase,
    rules::{Body, Heading, Seat},
    window::{
        hud::{Hud, Readout, spawn_restart_meter},
        screen::GamePanel,
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePanel::Playing), spawn_panel);
    app.add_observer(|_: On<Pause>, mut intents: ResMut<Intents>| {
        intents.push(Intent::new(Action::Pause, Device::Pointer))
    });
}

#[derive(Event, Clone)]
struct Pause;

fn spawn_panel(
    mut commands: Commands,
    hud: Hud,
    actions: Actions,
    snakes: Query<(&Seat, &Body, &Heading)>,
    phase: Res<State<Phase>>,
) {
    let steer = if hud.settings.relative_steering { phrase!("turn") } else { phrase!("steer") };
    let lineup = hud.standings().map(|(_, lineup)| lineup);
    // Several people each have keys of their own.
    let is_alone = lineup.is_none_or(|lineup| lineup.people().count() == 1);
    let hints = [
        is_alone.then(|| Hint::new(Input::Steer, steer)),
        Some(Hint::new(Input::Pause, phrase!("pause"))),
        lineup.is_none().then(|| Hint::new(Input::Restart, phrase!("restart"))),
        Some(Hint::new(Input::Mute, phrase!("mute"))),
    ];
    let hints = actions.hints(hints.into_iter().flatten().collect());
    let panel = Panel::spawn(&mut commands, GamePanel::Playing, hints);
    let is_counting = *phase == Phase::Countdown;
    commands.entity(panel.body).with_children(|panel| {
        match is_counting {
            true => panel.spawn(count()),
            false if hud.standings().is_some() => panel.spawn(skip::heading(hud.heading())),
            false => panel.spawn(hud.heading()),
        };
        hud.spawn_figures(panel);
        hud.spawn_twist_icons(panel);
        panel.spawn(column(4.0)).with_children(|last| {
            spawn_restart_meter(last);
            last.spawn(mouse_button(phrase!("pause"), Pause));
        });
    });

    if is_counting {
        name_tags::spawn(&mut commands, panel.root, &hud, &snakes);
    }
}

/// It has the heading's height, so that nothing moves when it goes.
fn count() -> impl Bundle {
    let node = Node { height: px(40), justify_content: JustifyContent::Center, ..row(0.0) };
    let number = (TextStyle::Title, Ink(Tone::AccentText), Readout::Countdown);
    (node, Fill(Tone::Accent), Corners(8.0), children![number])
}
