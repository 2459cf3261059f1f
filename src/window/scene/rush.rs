//! Rush's news, for whatever shows or sounds it, and the words under the perks on the board.

use bevy::prelude::*;

use super::fresh_steps::FreshSteps;
use crate::{
    art,
    locale::Phrase,
    rules::{
        Position,
        rush::{Happening, Perk, Recent, Rush},
    },
    window::{
        layout::{Layout, cover},
        screen::Screen,
        widgets::{Announce, Decorative, TextStyle, row, text},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RushNews>();
}

const LABEL: Vec2 = Vec2::new(150.0, 18.0);
/// About as much of it as the words take, which is what must stay on the board.
const WORDS_WIDTH: f32 = 110.0;

#[derive(Message, Deref)]
pub(in crate::window) struct RushNews(Recent);

pub(super) fn pass_on_news(
    mut commands: Commands,
    mut news: MessageWriter<RushNews>,
    mut fresh: FreshSteps,
    rush: Option<Res<Rush>>,
) {
    let Some((told, rush)) = fresh.take().zip(rush) else {
        return;
    };
    for &recent in rush.recent.iter().filter(|recent| recent.step > told) {
        news.write(RushNews(recent));
        if let (Happening::Offered, Some(offer)) = (recent.what, &rush.offer) {
            commands
                .trigger(Announce(Phrase::list(offer.perks.iter().map(|&it| wording::perk(it)))));
        }
    }
}

/// It stands by this piece.
#[derive(Component)]
#[require(Pickable::IGNORE, Decorative)]
pub(super) struct PerkLabel(Entity);

pub(super) fn label_perks(
    mut commands: Commands,
    labels: Query<(Entity, &PerkLabel)>,
    pieces: Query<(Entity, &Perk, &Position)>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
) {
    let is_kept =
        |it: &PerkLabel| screen.shows_game() && !layout.is_changed() && pieces.contains(it.0);
    for (label, _) in labels.iter().filter(|(_, label)| !is_kept(label)) {
        commands.entity(label).despawn();
    }
    let has_label = |piece| labels.iter().any(|(_, label)| label.0 == piece && is_kept(label));
    for (piece, &perk, at) in pieces.iter().filter(|it| screen.shows_game() && !has_label(it.0)) {
        let (token, board) = (layout.place(art::centre(at.0)), layout.board);
        let away = layout.cell() + LABEL.y / 2.0;
        let y = token.y + if token.y + away + LABEL.y / 2.0 < board.max.y { away } else { -away };
        let x = token.x.min(board.max.x - WORDS_WIDTH / 2.0).max(board.min.x + WORDS_WIDTH / 2.0);
        let mut node = Node { justify_content: JustifyContent::Center, ..row(0.0) };
        cover(&mut node, Rect::from_center_size(Vec2::new(x, y), LABEL));
        let words = text(TextStyle::Label, wording::perk(perk));
        commands.spawn((
            (Name::new("Perk label"), PerkLabel(piece), node),
            children![(words, TextLayout::no_wrap(), Pickable::IGNORE)],
        ));
    }
}
