//! A screen reader can read a puzzle's board row by row, and hears what is beside the head after
//! each move.

use bevy::{a11y::AccessibilityRequested, prelude::*};

use crate::{
    locale::{Phrase, phrase},
    play::{Puzzle, PuzzleEvent},
    rules::{
        BoardSize, Cell, Direction, Food, GameView, Guarded, Leapt, Mark, Poison, Portal, Pushable,
        Segment, Steers, Wall,
        placed::{Door, Exit, Gate, Plate, Switch},
        twists::{keys::Key, order::Husk},
    },
    window::{
        key_names::direction_name,
        screen::{Screen, ScreenSystems},
        widgets::{Announce, Caption},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(announce);
    app.add_screen_update(Screen::Game, describe_rows);
}

/// It is only for a screen reader, and takes no room.
#[derive(Component)]
#[require(Node, Pickable::IGNORE)]
struct BoardRow(i32);

pub(super) fn spoken_board(size: BoardSize) -> impl Bundle {
    let rows = (0..size.height).map(|row| BoardRow(row.into()));
    (Name::new("Spoken board"), Node::default(), Children::spawn(SpawnIter(rows)))
}

fn describe_rows(
    mut commands: Commands,
    puzzle: Single<Ref<Puzzle>>,
    rows: Query<(Entity, &BoardRow, Has<Caption>)>,
    reader: Res<AccessibilityRequested>,
) {
    let game = puzzle.view();
    for (entity, &BoardRow(row), is_described) in rows.iter().filter(|_| reader.get()) {
        if puzzle.is_changed() || !is_described {
            let columns = 0..game.rules().size.width.into();
            let cells = Phrase::list(columns.map(|column| contents(game, Cell::new(row, column))));
            let words = phrase!("puzzle-row", row = row + 1, cells = cells);
            commands.entity(entity).insert_if_neq(Caption(words));
        }
    }
}

fn announce(event: On<PuzzleEvent>, mut commands: Commands, puzzle: Single<&Puzzle>) {
    let game = puzzle.view();
    let head = game.snake().head();
    let beside = |way| {
        let thing = game.destination(head, way).map(|cell| contents(game, cell));
        let thing = thing.unwrap_or(phrase!("thing-wall"));
        phrase!("puzzle-beside", way = direction_name(way), thing = thing)
    };
    let words = match *event {
        PuzzleEvent::Refused(way) => phrase!("puzzle-refused", beside = beside(way)),
        _ if !event.is_change() || puzzle.is_solved() => return,
        _ => {
            let onward =
                Direction::ALL.into_iter().filter(|way| way.opposite() != game.snake().heading());
            let around = Phrase::list(onward.map(beside));
            phrase!("puzzle-place", row = head.row + 1, column = head.column + 1, around = around)
        }
    };
    commands.trigger(Announce(words));
}

fn contents(game: GameView, cell: Cell) -> Phrase {
    let pieces = [game.index().solid(cell), game.index().item(cell)].into_iter().flatten();
    let names = Vec::from_iter(pieces.map(|piece| name(game, cell, game.world().entity(piece))));
    match names.as_slice() {
        [] => phrase!("thing-floor"),
        [only] => only.clone(),
        [over, under, ..] => phrase!("thing-on", over = over.clone(), under = under.clone()),
    }
}

fn name(game: GameView, cell: Cell, piece: EntityRef) -> Phrase {
    let is_solid = game.index().solid(cell) == Some(piece.id());
    match piece {
        _ if piece.contains::<Wall>() => phrase!("thing-wall"),
        _ if piece.contains::<Segment>() => match game.snake() {
            snake if snake.head() == cell => phrase!("thing-head"),
            snake if snake.cells().next_back() == Some(cell) => phrase!("thing-tail"),
            _ => phrase!("thing-body"),
        },
        _ if let Some(Steers(way)) = piece.get() => {
            phrase!("thing-arrow", way = direction_name(*way))
        }
        _ if let Some(Husk { number, .. }) = piece.get() => phrase!("thing-husk", number = *number),
        _ if let Some(Portal { mark, .. }) = piece.get() => {
            phrase!("thing-portal", number = u32::from(*mark) + 1)
        }
        _ if let Some(Key(colour)) = piece.get() => phrase!("thing-key", number = colour + 1),
        _ if let Some(Door(colour)) = piece.get().filter(|_| is_solid) => {
            phrase!("thing-door", number = *colour as u8 + 1)
        }
        _ if piece.contains::<Door>() => phrase!("thing-floor"),
        _ if piece.contains::<Gate>() && is_solid => phrase!("thing-shut-gate"),
        _ if piece.contains::<Gate>() => phrase!("thing-open-gate"),
        _ if piece.contains::<Exit>() => phrase!("thing-exit"),
        _ if piece.contains::<Food>() && piece.contains::<Guarded>() => phrase!("thing-spiked"),
        _ if piece.contains::<Food>() => phrase!("thing-apple"),
        _ if piece.contains::<Poison>() => phrase!("thing-poison"),
        _ if piece.contains::<Pushable>() => phrase!("thing-crate"),
        _ if piece.contains::<Mark>() => phrase!("thing-mark"),
        _ if piece.contains::<Plate>() => phrase!("thing-plate"),
        _ if piece.contains::<Switch>() => phrase!("thing-switch"),
        _ if piece.contains::<Leapt>() => phrase!("thing-hurdle"),
        _ if is_solid => phrase!("thing-obstacle"),
        _ => phrase!("thing-item"),
    }
}
