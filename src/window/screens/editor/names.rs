//! What tools, tiles and goals are called. Each name of a tool or a goal has an attribute `about`.

use super::state::Editor;
use crate::{
    levels::{
        Sheet, Symmetry, Tile, Tool,
        draft::{Brush, Gesture, Variant},
    },
    locale::{Phrase, phrase},
    rules::{Cell, Objective},
    window::key_names::direction_name,
};

pub(super) fn tool(tool: Tool) -> Phrase {
    match tool {
        Tool::Wall => phrase!("editor-wall"),
        Tool::Erase => phrase!("editor-erase"),
        Tool::Start => phrase!("editor-start"),
        Tool::Portal => phrase!("editor-portal"),
        Tool::Food => phrase!("editor-food"),
        Tool::Exit => phrase!("editor-exit"),
        Tool::Crate => phrase!("editor-crate"),
        Tool::Mark => phrase!("editor-mark"),
        Tool::Spiked => phrase!("editor-spiked"),
        Tool::Numbered => phrase!("editor-numbered"),
        Tool::Poison => phrase!("editor-poison"),
        Tool::Arrow => phrase!("editor-arrow"),
        Tool::Key => phrase!("editor-key"),
        Tool::Door => phrase!("editor-door"),
        Tool::Switch => phrase!("editor-switch"),
        Tool::Plate => phrase!("editor-plate"),
        Tool::ShutGate => phrase!("editor-shut-gate"),
        Tool::OpenGate => phrase!("editor-open-gate"),
        Tool::Hurdle => phrase!("editor-hurdle"),
        Tool::PatrolAcross => phrase!("editor-patrol-across"),
        Tool::PatrolDown => phrase!("editor-patrol-down"),
        Tool::Rival => phrase!("editor-rival"),
        Tool::Boss => phrase!("editor-boss"),
        Tool::ExtraStart => phrase!("editor-extra-start"),
    }
}

pub(super) fn gesture(gesture: Gesture) -> Phrase {
    match gesture {
        Gesture::Pencil => phrase!("editor-pencil"),
        Gesture::Line => phrase!("editor-line"),
        Gesture::Frame => phrase!("editor-frame"),
        Gesture::Block => phrase!("editor-block"),
        Gesture::Fill => phrase!("editor-fill"),
        Gesture::Move => phrase!("editor-move"),
        Gesture::Pick => phrase!("editor-pick"),
    }
}

pub(super) fn variant(variant: Variant) -> Phrase {
    match variant {
        Variant::Facing(way) | Variant::Spikes(way) => direction_name(way),
        Variant::Colour(colour) => phrase!("editor-colour", number = colour as u8 + 1),
        Variant::Number(number) => number.into(),
        Variant::Boss(boss) => Phrase::keyed("boss", boss),
    }
}

/// "Key: Colour 2".
pub(super) fn brush(brush: Brush) -> Phrase {
    let chosen = brush.variants().into_iter().filter(|&it| brush.has(it));
    match Phrase::list(chosen.map(variant)) {
        variants if variants.is_empty() => tool(brush.tool),
        variants => phrase!("editor-brush", tool = tool(brush.tool), variants = variants),
    }
}

/// "Wall, Line". The pencil goes without saying.
pub(super) fn brush_and_gesture(editor: &Editor) -> Phrase {
    match editor.gesture {
        Gesture::Pencil => brush(editor.brush),
        other if other.paints() => Phrase::list([brush(editor.brush), gesture(other)]),
        other => gesture(other),
    }
}

/// All that decides what a stroke does.
pub(super) fn in_hand(editor: &Editor) -> Phrase {
    let mirror = (editor.symmetry != Symmetry::default()).then(|| symmetry(editor.symmetry));
    Phrase::list([brush(editor.brush), gesture(editor.gesture)].into_iter().chain(mirror))
}

pub(super) fn tile_at(sheet: &Sheet, cell: Cell) -> Phrase {
    match sheet.tiles.get(&cell) {
        None => phrase!("editor-floor"),
        Some(Tile::Portal(mark)) => {
            phrase!("editor-brush", tool = tool(Tool::Portal), variants = mark + 1)
        }
        Some(&tile) => brush(Brush::default().picking(tile, sheet.goal)),
    }
}

pub(super) fn symmetry(symmetry: Symmetry) -> Phrase {
    let way = match (symmetry.across, symmetry.down) {
        (false, false) => phrase!("off"),
        (true, false) => phrase!("editor-mirror-across"),
        (false, true) => phrase!("editor-mirror-down"),
        (true, true) => phrase!("editor-mirror-both"),
    };
    phrase!("editor-mirroring", way = way)
}

pub(super) fn goal(goal: Option<Objective>) -> Phrase {
    match goal {
        None => phrase!("editor-goal-none"),
        Some(Objective::Foods(_)) => phrase!("editor-goal-foods"),
        Some(Objective::AllFood) => phrase!("editor-goal-all"),
        Some(Objective::Exit) => phrase!("editor-goal-exit"),
        Some(Objective::Survive(_)) => phrase!("editor-goal-survive"),
        Some(Objective::Length(_)) => phrase!("editor-goal-length"),
        Some(Objective::Outscore(_)) => phrase!("editor-goal-outscore"),
        Some(Objective::Boss(_)) => phrase!("editor-goal-boss"),
        Some(Objective::Puzzle) => phrase!("editor-goal-puzzle"),
    }
}

pub(super) fn level(sheet: &Sheet) -> Phrase {
    if sheet.name.is_empty() { phrase!("editor-unnamed") } else { Phrase::verbatim(&sheet.name) }
}
