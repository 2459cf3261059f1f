//! The pause menu.

use bevy::{input_focus::AutoFocus, prelude::*};

use super::actions::{Actions, AskToLeave, PlayAgain};
use crate::{
    locale::phrase,
    play::Phase,
    window::{
        hud::{Hud, spawn_restart_meter},
        screen::{GamePanel, Screen},
        screens::routes::Open,
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePanel::Paused), spawn_menu);
    app.add_observer(|_: On<Resume>, mut next: ResMut<NextState<Phase>>| {
        next.set(Phase::Countdown)
    });
}

#[derive(Event, Clone)]
struct Resume;

fn spawn_menu(mut commands: Commands, hud: Hud, actions: Actions) {
    let hints =
        actions.hints(vec![Hint::choose(), Hint::new(Input::Pause, phrase!("pause-resume"))]);
    let panel = Panel::spawn(&mut commands, GamePanel::Paused, hints);
    commands.entity(panel.root).insert(Caption(phrase!("pause-title")));
    commands.entity(panel.body).insert(SlidesIn::default()).with_children(|panel| {
        panel.spawn(column(5.0)).with_children(|menu| {
            menu.spawn(text(TextStyle::Title, phrase!("pause-title")));
            menu.spawn((button(phrase!("pause-resume"), Resume), AutoFocus));
            menu.spawn(button(phrase!("restart"), PlayAgain));
            menu.spawn(button(phrase!("settings"), Open(Screen::Settings)));
            if let Some(keep) = actions.keep_level() {
                menu.spawn(button(phrase!("keep-level"), keep));
            }
            menu.spawn(button(actions.way_out_of_pause(), AskToLeave));
            spawn_restart_meter(menu);
        });
        hud.spawn_figures(panel);
    });
}
