//! Which control has the focus, and how that shows.

use std::sync::Arc;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    Page,
    page::{UiAction, is_stale},
    text::Ink,
};
use crate::window::{FrameSet, look::Look};

pub(super) fn plugin(app: &mut App) {
    let systems = (finish_page.run_if(is_stale), show_focus.run_if(resource_changed::<Page>));
    app.add_systems(Update, systems.chain().after(FrameSet::Build).before(FrameSet::Show));
}

/// A widget that can have the focus.
#[derive(Component)]
pub(in crate::window) struct Control {
    /// Its place in [`Page::controls`].
    pub(super) place: usize,
}

#[derive(Component)]
pub(super) struct Pressable(pub UiAction);

#[derive(Component)]
pub(super) struct Adjustable(pub Arc<dyn Fn(&mut World, i32) + Send + Sync>);

/// A sentence about a control, shown while it has the focus.
#[derive(Component)]
pub(super) struct Hint(pub String);

#[derive(Component)]
pub(super) struct HintLine;

impl Page {
    pub(super) fn focused(&self) -> Option<Entity> {
        self.controls.get(self.focus?).copied().filter(|_| !self.is_resting)
    }
}

fn finish_page(mut page: ResMut<Page>) {
    page.is_stale = false;
    let last = page.controls.len().checked_sub(1);
    page.focus = last.map(|last| page.focus.unwrap_or(page.first_focus).min(last));
}

fn show_focus(
    mut controls: Query<(Entity, &mut BackgroundColor, Option<&Hint>), With<Control>>,
    mut texts: Query<(&Ink, &mut TextColor)>,
    mut hint_lines: Query<&mut Text, With<HintLine>>,
    mut input_focus: ResMut<InputFocus>,
    children: Query<&Children>,
    page: Res<Page>,
    look: Res<Look>,
) {
    // Screen readers follow Bevy's focus.
    match page.focused() {
        Some(control) => input_focus.set(control, FocusCause::Navigated),
        None => input_focus.clear(),
    }
    for (control, mut background, hint) in &mut controls {
        let is_focused = page.focused() == Some(control);
        background.set_if_neq(BackgroundColor(*if is_focused {
            look.accent
        } else {
            look.surface
        }));
        let mut inside = texts.iter_many_mut(children.iter_descendants(control));
        while let Some((ink, mut colour)) = inside.fetch_next() {
            colour.0 = if is_focused { *look.accent_text } else { ink.0 };
        }
        for mut line in hint_lines.iter_mut().filter(|_| is_focused) {
            line.0 = hint.map(|hint| hint.0.clone()).unwrap_or_default();
        }
    }
}
