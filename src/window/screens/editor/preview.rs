//! Keeps the board on screen true to the draft, with the tool in hand under the cursor.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    chips::{Subject, sample},
    state::{Board, Editor, Finding, follow_edits},
};
use crate::{
    art::EditorPreview,
    levels::Tool,
    window::{
        FrameSet,
        layout::measure,
        screen::{Screen, ScreenSystems},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    let show_board = show_board.run_if(in_state(Screen::Editor));
    app.add_systems(
        Update,
        show_board.after(follow_edits).before(measure).in_set(FrameSet::Measure),
    );
    app.add_screen_update(Screen::Editor, place_brush_preview);
    app.add_systems(OnExit(Screen::Editor), |mut commands: Commands| {
        commands.remove_resource::<EditorPreview>();
    });
}

const PREVIEW_OPACITY: f32 = 0.45;

/// What a click would paint.
#[derive(Component)]
struct BrushPreview;

/// For a child of the [`Board`].
pub(super) fn brush_preview() -> impl Bundle {
    let faint = Color::WHITE.with_alpha(PREVIEW_OPACITY);
    let subject = |editor: &Editor| {
        Subject::BareTile(sample(editor.brush, editor.sheet()), editor.sheet().biome)
    };
    (
        (
            BrushPreview,
            Node { position_type: PositionType::Absolute, ..default() },
            Pickable::IGNORE,
        ),
        (ImageNode::default().with_mode(NodeImageMode::Stretch).with_color(faint), bind(subject)),
    )
}

fn place_brush_preview(
    preview: Single<(Ref<BrushPreview>, &mut Node, &mut Visibility, &ChildOf)>,
    editor: Res<Editor>,
    focus: Res<InputFocus>,
) {
    let (marker, mut node, mut visibility, board) = preview.into_inner();
    if !(marker.is_added() || editor.is_changed() || focus.is_changed()) {
        return;
    }
    let is_shown = focus.get() == Some(board.parent())
        && editor.drag.is_none()
        && editor.gesture.paints()
        && editor.brush.tool != Tool::Erase
        && !editor.sheet().tiles.contains_key(&editor.cursor);
    *visibility = if is_shown { Visibility::Inherited } else { Visibility::Hidden };
    let size = editor.sheet().rules.size;
    let cell = 100.0 / Vec2::new(size.width.into(), size.height.into());
    (node.width, node.left) = (percent(cell.x), percent(cell.x * editor.cursor.column as f32));
    (node.height, node.top) = (percent(cell.y), percent(cell.y * editor.cursor.row as f32));
}

fn show_board(
    mut commands: Commands,
    board: Single<Entity, With<Board>>,
    editor: Res<Editor>,
    focus: Res<InputFocus>,
    shown: Option<Res<EditorPreview>>,
) {
    if !(editor.is_changed() || focus.is_changed() || shown.is_none()) {
        return;
    }
    let (sheet, tool) = (editor.sheet(), editor.brush.tool);
    let is_mirrored = editor.gesture.paints() && (tool == Tool::Portal || !tool.is_single());
    let cursors = match (focus.get() == Some(*board), is_mirrored) {
        (true, true) => editor.symmetry.images(editor.cursor, sheet.rules.size),
        (true, false) => vec![editor.cursor],
        (false, _) => Vec::new(),
    };
    let route = match &editor.finding {
        Some(Finding::Solved(solved)) => solved.route.clone(),
        _ => Vec::new(),
    };
    let problem =
        editor.problem().and_then(|problem| problem.cell).filter(|_| editor.drag.is_none());
    let preview = EditorPreview {
        rules: sheet.rules,
        level: sheet.level(),
        first_seat: 0,
        cursors,
        problem,
        route,
    };
    if shown.is_none_or(|shown| *shown != preview) {
        commands.insert_resource(preview);
    }
}
