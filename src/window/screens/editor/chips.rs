//! Small buttons with a picture and no words.

use bevy::prelude::*;

use crate::{
    art::editor_preview::{Icon, Sample},
    levels::{Sheet, Tool, draft::Brush},
    locale::Phrase,
    rules::Biome,
    window::{widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paint_anew);
}

const HEIGHT: f32 = 28.0;
const PADDING: f32 = 2.0;

/// What a picture shows. It is painted anew when this changes.
#[derive(Component, Clone, PartialEq)]
pub(super) enum Subject {
    Icon(Icon),
    /// On this world's floor.
    Tile(Sample, Option<Biome>),
    /// With nothing under it.
    BareTile(Sample, Option<Biome>),
}

impl Subject {
    /// What the brush would paint on this sheet.
    pub fn of(brush: Brush, sheet: &Sheet) -> Self {
        match brush.tool {
            Tool::Erase => Self::Icon(Icon::Eraser),
            _ => Self::Tile(sample(brush, sheet), sheet.biome),
        }
    }
}

pub(super) fn sample(brush: Brush, sheet: &Sheet) -> Sample {
    let mut alone = Sheet::default();
    alone.goal = brush.goal(None);
    alone.tiles.extend(brush.tile(sheet).map(|tile| (Sample::CELL, tile)));
    Sample { level: alone.level(), seat: usize::from(brush.tool == Tool::ExtraStart) }
}

fn paint_anew(insert: On<Insert, Subject>, mut commands: Commands, subjects: Query<&Subject>) {
    let Ok(subject) = subjects.get(insert.entity).cloned() else {
        return;
    };
    let mut picture = commands.entity(insert.entity);
    match subject {
        Subject::Icon(icon) => picture
            .insert(Art::new(move |_, size| icon.picture(size)))
            .insert_if_new(Ink(Tone::Text)),
        Subject::Tile(sample, biome) => picture
            .insert(Art::new(move |palette, size| sample.framed(palette, size)).in_biome(biome)),
        Subject::BareTile(sample, biome) => picture
            .insert(Art::new(move |palette, size| sample.bare(palette, size)).in_biome(biome)),
    };
}

/// `face` is a [`tile`], an [`icon`] or a short text.
pub(super) fn chip(face: impl Bundle, event: impl ButtonEvent) -> impl Bundle {
    let node = Node {
        min_height: px(HEIGHT),
        padding: UiRect::all(px(PADDING)),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    (control_with_corners(node, 6.0), triggers(event), children![face])
}

/// A name that has an attribute `about`. The hint bar shows both, with the shortcut.
pub(super) fn explained(name: Phrase, shortcut: Option<Input>) -> impl Bundle {
    (Detail(wording::about(name.clone())), Caption(name), Tip(shortcut))
}

/// As large as its chip allows. `subject` gives it a [`Subject`].
pub(super) fn tile(subject: impl Bundle) -> impl Bundle {
    let node =
        Node { width: percent(100), max_width: px(30), aspect_ratio: Some(1.0), ..default() };
    (node, Corners(4.0), Decorative, subject)
}

pub(super) fn icon(subject: impl Bundle) -> impl Bundle {
    (Node { width: px(18), height: px(18), flex_shrink: 0.0, ..default() }, Decorative, subject)
}

/// So many in each row, which they fill.
pub(super) fn chip_grid(columns: u16) -> Node {
    let least = MinTrackSizingFunction::Px(0.0);
    let tracks = RepeatedGridTrack::minmax(columns, least, MaxTrackSizingFunction::Fraction(1.0));
    Node { grid_template_columns: vec![tracks], ..grid(0.0, 3.0) }
}
