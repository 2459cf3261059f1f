//! Notices show one at a time along the top of the window, and take no keys.

use std::time::Duration;

use bevy::prelude::*;

use super::{TextStyle, Ui, column};
use crate::{profile::Notices, window::FrameSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_notices.in_set(FrameSet::Show));
}

/// Time to notice it, and then to read each letter.
const GLANCE: Duration = Duration::from_secs(2);
const PER_LETTER: Duration = Duration::from_millis(55);

#[derive(Component)]
struct Toast {
    ends: Duration,
}

fn show_notices(
    mut ui: Ui,
    toasts: Query<(Entity, &Toast)>,
    notices: Res<Notices>,
    time: Res<Time<Real>>,
) {
    if let Ok((entity, toast)) = toasts.single() {
        if time.elapsed() >= toast.ends {
            ui.entity(entity).despawn();
        }
        return;
    }
    let Some(notice) = notices.take() else {
        return;
    };
    let ends = time.elapsed() + GLANCE + PER_LETTER * notice.chars().count() as u32;
    let strip = Node {
        position_type: PositionType::Absolute,
        top: px(6),
        width: percent(100),
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let parts = (Toast { ends }, Name::new("Notice"), GlobalZIndex(1), Pickable::IGNORE);
    ui.group((strip, parts), |ui| {
        let accent = BorderColor::all(*ui.look.accent);
        let mut card = ui.card(Node { width: px(600), ..column(0.0) }, |ui| {
            // A path may be longer than a line.
            ui.text(TextStyle::Small, notice)
                .insert(TextLayout::linebreak(LineBreak::WordOrCharacter));
        });
        card.insert(accent).observe(|_: On<Pointer<Click>>, mut toast: Single<&mut Toast>| {
            toast.ends = Duration::ZERO;
        });
    });
}
