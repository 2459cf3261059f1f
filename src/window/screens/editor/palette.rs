//! The tools, what the one in hand offers, and the ways to draw with it.

use bevy::prelude::*;

use super::{
    chips::{Subject, chip, chip_grid, explained, icon, tile},
    edits::Edit,
    keys::{DIGITS, letter_of},
    names,
    state::Editor,
};
use crate::{
    art::editor_preview::Icon,
    levels::{
        Symmetry, Tool,
        draft::{Brush, Gesture, Variant},
    },
    locale::{Phrase, phrase},
    window::{widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fill_variants);
}

const COLUMNS: u16 = 6;
/// A row of chips or two lines of text, so that nothing below moves when the tool changes.
const VARIANTS_HEIGHT: f32 = 34.0;

#[derive(Component)]
pub(super) struct ToolChip(pub Tool);

/// Its children are this tool's variants, or if it has none a sentence about it.
#[derive(Component, PartialEq)]
struct VariantsOf(Tool);

pub(super) fn spawn_tools(panel: &mut ChildSpawnerCommands) {
    panel.spawn((chip_grid(COLUMNS), Caption(phrase!("editor-tools")))).with_children(|chips| {
        for (tool, digit) in Tool::ALL.into_iter().zip(1..) {
            let subject = bind(move |editor: &Editor| {
                Subject::of(editor.brush.with_tool(tool), editor.sheet())
            });
            let is_taken = move |editor: &Editor| {
                Selection(editor.brush.tool == tool && editor.gesture.paints())
            };
            let shortcut = (digit <= DIGITS.len()).then_some(Input::Digit(digit));
            chips.spawn((
                (ToolChip(tool), chip(tile(subject), Edit::Take(tool))),
                (explained(names::tool(tool), shortcut), bind(is_taken), FilledWhenChosen),
            ));
        }
    });
    let name = bind(|editor: &Editor| Words(names::brush_and_gesture(editor)));
    let variants = (
        Node { min_height: px(VARIANTS_HEIGHT), ..column(0.0) },
        bind(|editor: &Editor| VariantsOf(editor.brush.tool)),
    );
    panel.spawn((column(2.0), children![(TextStyle::Label, Ink(Tone::Accent), name), variants]));
}

fn fill_variants(insert: On<Insert, VariantsOf>, mut commands: Commands, editor: Res<Editor>) {
    let (brush, mut place) = (editor.brush, commands.entity(insert.entity));
    let variants = brush.variants();
    place.despawn_children().with_children(|place| {
        if variants.is_empty() {
            place.spawn(text(TextStyle::Note, wording::about(names::tool(brush.tool))));
        } else {
            let mut chips = place.spawn(chip_grid(COLUMNS.max(variants.len() as u16)));
            chips.with_children(|chips| {
                variants.into_iter().for_each(|it| spawn_variant(chips, brush, it))
            });
        }
    });
}

fn spawn_variant(chips: &mut ChildSpawnerCommands, brush: Brush, variant: Variant) {
    let (choose, name) = (Edit::Choose(variant), names::variant(variant));
    let subject = move |editor: &Editor| Subject::of(brush.with_only(variant), editor.sheet());
    let mut chip = match variant {
        // Nine pictures would be too small to read.
        Variant::Number(_) => chips.spawn(chip(text(TextStyle::Label, name.clone()), choose)),
        _ => chips.spawn(chip(tile(bind(subject)), choose)),
    };
    let about = match variant {
        Variant::Boss(_) => wording::about(name.clone()),
        _ => wording::about(names::tool(brush.tool)),
    };
    let is_chosen = bind(move |editor: &Editor| Selection(editor.brush.has(variant)));
    chip.insert((
        Caption(name),
        Detail(about),
        Tip(Some(Input::Variant)),
        is_chosen,
        FilledWhenChosen,
    ));
}

pub(super) fn spawn_gestures(panel: &mut ChildSpawnerCommands) {
    panel.spawn(chip_grid(5)).with_children(|chips| {
        for gesture in Gesture::ALL {
            chips.spawn((
                chip(icon(Subject::Icon(icon_of(gesture))), Edit::Gesture(gesture)),
                explained(names::gesture(gesture), Some(Input::Letter(letter_of(gesture)))),
                (
                    bind(move |editor: &Editor| Selection(editor.gesture == gesture)),
                    FilledWhenChosen,
                ),
            ));
        }
        chips.spawn(mirror_chip());
        chips.spawn(history_chip(-1, Icon::Undo, phrase!("editor-undo"), Input::Undo));
        chips.spawn(history_chip(1, Icon::Redo, phrase!("editor-redo"), Input::Redo));
    });
}

fn icon_of(gesture: Gesture) -> Icon {
    match gesture {
        Gesture::Pencil => Icon::Pencil,
        Gesture::Line => Icon::Line,
        Gesture::Frame => Icon::Frame,
        Gesture::Block => Icon::Block,
        Gesture::Fill => Icon::Bucket,
        Gesture::Move => Icon::Move,
        Gesture::Pick => Icon::Dropper,
    }
}

fn mirror_chip() -> impl Bundle {
    let subject = bind(|&Editor { symmetry: Symmetry { across, down }, .. }: &Editor| {
        Subject::Icon(Icon::Mirror { across, down })
    });
    let (name, is_on) = (
        |editor: &Editor| Caption(names::symmetry(editor.symmetry)),
        |editor: &Editor| Selection(editor.symmetry != Symmetry::default()),
    );
    (
        (chip(icon(subject), Edit::NextSymmetry), bind(name).and(is_on), FilledWhenChosen),
        (Detail(phrase!("editor-mirroring.about")), Tip(Some(Input::Letter('x')))),
    )
}

/// It is faint while there is no step to take.
fn history_chip(by: isize, symbol: Icon, name: Phrase, shortcut: Input) -> impl Bundle {
    let ink = move |editor: &Editor| {
        let brings_back =
            by < 0 && matches!(editor.finding, Some(super::state::Finding::Deleted { .. }));
        Ink(if editor.draft.can_step_history(by) || brings_back {
            Tone::Text
        } else {
            Tone::Groove
        })
    };
    let face = icon((Subject::Icon(symbol), bind(ink)));
    (chip(face, Edit::StepHistory(by)), explained(name, Some(shortcut)))
}
