//! A line in the corner of every screen, for as long as something could not be saved.

use bevy::prelude::*;

use super::{TextStyle, Ui};
use crate::{profile::Disk, window::FrameSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_unsaved.run_if(resource_exists::<Disk>).in_set(FrameSet::Show));
}

#[derive(Component)]
struct UnsavedLine(String);

fn show_unsaved(mut ui: Ui, lines: Query<(Entity, &UnsavedLine)>, disk: Res<Disk>) {
    let (unsaved, shown) = (disk.unsaved(), lines.single().ok());
    if unsaved.as_ref() == shown.map(|(_, line)| &line.0) && !ui.look.is_changed() {
        return;
    }
    if let Some((entity, _)) = shown {
        ui.entity(entity).despawn();
    }
    let Some(unsaved) = unsaved else {
        return;
    };
    let corner = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        left: px(0),
        padding: UiRect::horizontal(px(8)),
        ..default()
    };
    let words = format!("Not saved yet: your {unsaved}");
    let parts = (UnsavedLine(unsaved), Name::new("Unsaved"), GlobalZIndex(1), Pickable::IGNORE);
    ui.group((corner, BackgroundColor(*ui.look.accent), parts), |ui| {
        ui.text_in(*ui.look.accent_text, TextStyle::Small, words).insert(Pickable::IGNORE);
    });
}
