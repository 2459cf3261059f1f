//! Cards over the board.

use bevy::prelude::*;

use crate::{
    art,
    rules::Cell,
    window::widgets::{Ui, column},
};

/// A card at the top or the foot of the board, whichever is further from a cell that must be
/// seen. With no such cell it goes in the middle.
pub(super) fn card_clear_of(
    ui: &mut Ui,
    name: &'static str,
    cell: Option<Cell>,
    fill: impl FnOnce(&mut Ui),
) {
    let stage = ui.layout.stage;
    let justify_content = match cell.map(|cell| ui.layout.place(art::centre(cell)).y) {
        None => JustifyContent::Center,
        Some(y) if y < stage.center().y => JustifyContent::End,
        Some(_) => JustifyContent::Start,
    };
    let room = (stage.height() / 2.0 - 210.0).clamp(8.0, 60.0);
    let padding = UiRect::vertical(px(room));
    let centred = Node { align_items: AlignItems::Center, ..column(6.0) };
    ui.root(name, stage, Node { justify_content, padding, ..centred.clone() }, |ui| {
        ui.card(Node { max_width: px(stage.width()), ..centred }, fill);
    });
}
