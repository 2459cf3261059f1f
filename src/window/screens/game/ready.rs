//! The ready board's panel, which explains what is special about this game.

use bevy::prelude::*;

use super::actions::{Actions, AskToLeave};
use crate::{
    art, levels,
    locale::{Phrase, phrase},
    play::{Game, LevelNotes, Racing},
    rules::{Objective, Piece, Setup},
    window::{
        attention::LastDevice,
        hud::{Hud, goal, pieces, rush},
        icons::twist_icon,
        layout::Layout,
        screen::GamePanel,
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(bindings::<LastDevice>).add_systems(OnEnter(GamePanel::Ready), spawn_panel);
}

/// With more twists and pieces to explain than this, they take the room of the figures.
const MOST_EXPLANATIONS_WITH_FIGURES: usize = 1;

fn spawn_panel(
    mut commands: Commands,
    hud: Hud,
    actions: Actions,
    layout: Res<Layout>,
    game: Single<(Option<&LevelNotes>, Has<Racing>), With<Game>>,
) {
    let (notes, has_ghost) = *game;
    let LevelNotes { author, hint } = notes.cloned().unwrap_or_default();
    let hint = levels::shown_hint(&hud.setup.level.name, &hint);
    let twists = Vec::from_iter(hud.setup.twists_in_play());
    let (pieces, task) = (pieces::to_explain(&hud.setup), goal::task(&hud.setup));
    let has_figures = twists.len() + pieces.len() <= MOST_EXPLANATIONS_WITH_FIGURES
        && !layout.is_narrow()
        && !hud.setup.rules.is_rush();
    let hints = vec![
        Hint::new(Input::Steer, phrase!("ready-start")),
        Hint::new(Input::Back, actions.way_out()),
    ];
    let panel = Panel::spawn(&mut commands, GamePanel::Ready, actions.hints(hints));
    commands.entity(panel.root).insert(on_back(AskToLeave));

    let abouts = twists.iter().map(|&twist| wording::twist(twist));
    let abouts = abouts.chain(pieces.iter().map(|&piece| pieces::name(piece))).map(wording::about);
    let invitation = phrase!("ready-spoken", game = hud.name());
    commands.trigger(Announce(Phrase::sentences(
        [invitation, task.clone(), hint.clone()]
            .into_iter()
            .chain(abouts)
            .chain([hud.medal_line()]),
    )));

    // A level is tried again and again, so nothing holds it up.
    let is_retried = hud.level().is_some();
    commands.entity(panel.body).insert_if(SlidesIn::default(), || !is_retried).with_children(
        |panel| {
            panel.spawn(hud.heading());
            if has_figures {
                hud.spawn_figures(panel);
            }
            panel.spawn(column(4.0)).with_children(|words| {
                words.spawn((TextStyle::Strong, bind(invitation_for), Ink(Tone::Accent)));
                if !(has_figures && figures_tell_task(&hud.setup)) {
                    words.spawn(text(TextStyle::Label, task));
                }
                // In Rush only the ghost's score is shown.
                if has_ghost && !hud.setup.rules.is_rush() {
                    words.spawn(text(TextStyle::Small, phrase!("race-about")));
                }
                words.spawn(text(TextStyle::Small, hint));
                if !has_figures {
                    hud.spawn_medal_line(words);
                }
                if !author.is_empty() {
                    words.spawn(text(
                        TextStyle::Note,
                        phrase!("by-author", name = Phrase::verbatim(author)),
                    ));
                }
            });
            if hud.setup.rules.is_rush() {
                rush::spawn_lessons(panel);
            }
            for &twist in &twists {
                panel.spawn(explanation(twist_icon(twist, 28.0), wording::twist(twist)));
            }
            if levels::campaign_place(&hud.setup) == Some(0) {
                panel.spawn(explanation(pieces::next_food_icon(28.0), phrase!("piece-next-food")));
            }
            for &piece in &pieces {
                panel.spawn(explanation(pieces::icon(piece, 28.0), pieces::name(piece)));
            }
            if !hud.setup.level.portals.is_empty() {
                let icon = picture(Art::new(art::portal_icon), px(28), 1.0);
                panel.spawn(explanation(icon, phrase!("help-portals")));
            }
            panel.spawn(wrapping_row(5.0)).with_children(|buttons| {
                if let Some(keep) = actions.keep_level() {
                    buttons.spawn(mouse_button(phrase!("keep-level"), keep));
                }
                buttons.spawn(mouse_button(actions.way_out(), AskToLeave));
            });
        },
    );
}

fn invitation_for(device: &LastDevice) -> Words {
    Words(match device {
        LastDevice::Mouse => phrase!("ready-drag"),
        LastDevice::Keyboard | LastDevice::Pad => phrase!("ready-invitation"),
    })
}

/// They say as much as a plain goal's sentence.
fn figures_tell_task(setup: &Setup) -> bool {
    match setup.level.objective() {
        Some(Objective::Exit) => true,
        Some(Objective::Foods(_)) => !setup.level.has(Piece::Exit),
        _ => false,
    }
}

fn explanation(icon: impl Bundle, name: Phrase) -> impl Bundle {
    let about = text(
        TextStyle::Small,
        phrase!("ready-twist", name = name.clone(), about = wording::about(name)),
    );
    let words = (growing(column(0.0)), children![about]);
    (row(7.0), children![icon, words])
}
