use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::{
    levels::{Format, LevelFile, Sheet},
    rules::{BoardSize, Cell, Direction, MOST_PIECES, Objective},
};

/// Rows have spaces between them.
fn sheet(rows: &str) -> Sheet {
    Sheet::parse(&format!("version: 3\n\n{}", rows.replace(' ', "\n"))).unwrap()
}

fn rows(sheet: &Sheet) -> String {
    sheet.picture().trim().replace('\n', " ")
}

fn stroke(tool: Tool, gesture: Gesture, symmetry: Symmetry, way: &[(i32, i32)]) -> Stroke {
    let mut cells = way.iter().map(|&(row, column)| Cell::new(row, column));
    let brush = Brush::default().with_tool(tool);
    let mut stroke = Stroke::new(brush, gesture, symmetry, cells.next().unwrap());
    cells.for_each(|cell| stroke.extend(cell));
    stroke
}

fn after(before: &str, tool: Tool, gesture: Gesture, way: &[(i32, i32)]) -> String {
    rows(&stroke(tool, gesture, Symmetry::default(), way).painted_on(&sheet(before)))
}

#[test]
fn a_shape_goes_by_its_ends_and_round_other_pieces() {
    let way = [(0, 0), (2, 0), (2, 3)];
    let draw = |gesture| after(".*.. .... ....", Tool::Wall, gesture, &way);
    assert_eq!(draw(Gesture::Pencil), "#*.. #... ####");
    assert_eq!(draw(Gesture::Line), "#*.. .##. ..##");
    assert_eq!(draw(Gesture::Frame), "#*## #..# ####");
    assert_eq!(draw(Gesture::Block), "#*## #### ####");
}

#[test]
fn a_fill_does_not_leak_through_corners_and_can_replace_walls() {
    assert_eq!(after("..#. .#.. #...", Tool::Food, Gesture::Fill, &[(0, 0)]), "**#. *#.. #...");
    assert_eq!(after(".##. .#.. #...", Tool::Door, Gesture::Fill, &[(1, 1)]), ".xx. .x.. #...");
}

#[test]
fn a_fill_stops_at_the_most_pieces() {
    let mut before = Draft::blank();
    before.rules.size = BoardSize::new(128, 128);
    let fill = stroke(Tool::Food, Gesture::Fill, Symmetry::ALL[3], &[(0, 0)]);
    assert_eq!(fill.painted_on(&before).piece_count(), MOST_PIECES);
}

#[test]
fn a_click_replaces_removes_or_turns_and_a_drag_from_a_wall_extends_it() {
    let click = |tool, column| after("#*)>", tool, Gesture::Pencil, &[(0, column)]);
    assert_eq!(click(Tool::Crate, 1), "#$)>");
    assert_eq!(click(Tool::Wall, 0), ".*)>");
    assert_eq!(click(Tool::Arrow, 2), "#*u>");
    assert_eq!(click(Tool::Start, 3), "#*)v");
    assert_eq!(after("#...", Tool::Wall, Gesture::Pencil, &[(0, 0), (0, 2)]), "###.");
}

#[test]
fn arrows_follow_the_pencil_and_turn_in_a_mirror() {
    let way = [(0, 0), (0, 1), (1, 1)];
    let drawn = stroke(Tool::Arrow, Gesture::Pencil, Symmetry::ALL[1], &way);
    assert_eq!(rows(&drawn.painted_on(&sheet("..... ....."))), ")u.u( .u.u.");
}

#[test]
fn a_start_moves_and_faces_the_drag_and_an_extra_one_is_added() {
    assert_eq!(after(">... ....", Tool::Start, Gesture::Block, &[(1, 3), (1, 0)]), ".... ...<");
    assert_eq!(after(">... ....", Tool::ExtraStart, Gesture::Pencil, &[(1, 0)]), ">... >...");
}

#[test]
fn a_drag_lays_a_pair_of_portals() {
    assert_eq!(after("1.1 ...", Tool::Portal, Gesture::Pencil, &[(1, 0), (1, 2)]), "1.1 2.2");
}

#[test]
fn an_enemy_brings_its_goal_and_takes_it_away() {
    let click = |tool, column| stroke(tool, Gesture::Pencil, Symmetry::default(), &[(0, column)]);
    let rival = click(Tool::Rival, 2).painted_on(&sheet(">..."));
    assert_eq!(rival.goal, Some(Objective::Outscore(10)));
    let boss = click(Tool::Boss, 3).painted_on(&rival);
    assert!(matches!(boss.goal, Some(Objective::Boss(_))) && rows(&boss) == ">..&");
    assert_eq!(click(Tool::Erase, 3).painted_on(&boss).goal, None);
}

#[test]
fn moving_loses_nothing() {
    assert_eq!(after("#*.$", Tool::Wall, Gesture::Move, &[(0, 1), (0, 3)]), "#$.*");
    assert_eq!(after("#*.$", Tool::Wall, Gesture::Move, &[(0, 2), (0, 3)]), "$#*.");
}

#[test]
fn spikes_are_on_one_to_three_sides() {
    let brush = Brush::default().with_tool(Tool::Spiked);
    let [up, right, down, left] = Direction::ALL.map(Variant::Spikes);
    let three = brush.with(right).and_then(|it| it.with(down)).unwrap();
    assert_eq!((brush.with(up), three.with(left)), (None, None));
    assert!(three.turned(1).has(left) && !three.turned(1).has(up));
}

#[test]
fn picking_any_tile_gives_the_brush_that_painted_it() {
    for tool in Tool::ALL.into_iter().filter(|it| ![Tool::Erase, Tool::ExtraStart].contains(it)) {
        let brush = Brush::default().with_tool(tool).turned(-1);
        let tile = brush.tile(&Sheet::default()).unwrap();
        assert_eq!(Brush::default().picking(tile, brush.goal(None)), brush);
    }
}

#[test]
fn a_par_goes_when_its_puzzle_changes_and_comes_back_with_undo() {
    let mut draft = Draft::new(Draft::blank_puzzle());
    draft.sheet.stars = Some([6, 6]);
    draft.commit();
    draft.sheet.name = "Hop".into();
    draft.commit();
    draft.sheet.rules.length = 4;
    draft.commit();
    assert_eq!(draft.sheet.stars, None);
    draft.step_history(-1);
    assert_eq!(draft.sheet.stars, Some([6, 6]));
}

#[test]
fn whatever_is_drawn_is_read_back_from_its_file() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(14);
    for _ in 0..40 {
        let mut sheet = sheet("..... ..... ..... .....");
        for _ in 0..25 {
            let tool = Tool::ALL[dice.random_range(0..Tool::ALL.len())];
            let gesture = Gesture::ALL[dice.random_range(0..Gesture::ALL.len())];
            let symmetry = Symmetry::ALL[dice.random_range(0..Symmetry::ALL.len())];
            let way = [(); 2].map(|_| (dice.random_range(0..4), dice.random_range(0..5)));
            sheet = stroke(tool, gesture, symmetry, &way).painted_on(&sheet);
            let read = Sheet::parse(&sheet.to_string());
            assert!(read.is_ok_and(|read| read.plays_as(&sheet)), "{sheet}");
        }
    }
}

#[test]
fn an_nsnake_level_keeps_its_remarks() {
    let text = "# Made in May\nname=Pond\ndate=2014\nstart\n#####\n#@  #\nend\n# The end";
    let sheet = Import::of_nsnake(text).unwrap().sheet;
    assert_eq!(sheet.comments, [" Made in May", " date=2014", " The end"]);
    assert_eq!((sheet.name.as_str(), rows(&sheet).as_str()), ("Pond", "##### #>..#"));
}

#[test]
fn two_way_warps_become_portals_and_the_others_are_reported() {
    let text = "p........\n.........\n.R..R..Q.\n.........\n.S..s....";
    let level = LevelFile::parse(text.as_bytes(), Format::Nibbles).unwrap();
    let Import { sheet, lost } = Import::of_level(&level).unwrap();
    assert_eq!(rows(&sheet), ">........ 12.12.... 34.34.... ......... .........");
    let lost = Vec::from_iter(lost.iter().map(ToString::to_string));
    assert!(
        lost.len() == 2 && lost[0].contains("random") && lost[1].contains("one way"),
        "{lost:?}"
    );
}

#[test]
fn apples_and_an_exit_together_bring_the_goal_of_eating_them_all() {
    let paint = |before: &Sheet, tool, column| {
        stroke(tool, Gesture::Pencil, Symmetry::default(), &[(0, column)]).painted_on(before)
    };
    let both = paint(&sheet(">*.."), Tool::Exit, 3);
    assert_eq!(both.goal, Some(Objective::AllFood));
    assert_eq!(paint(&sheet(">..@"), Tool::Food, 1), both);
    assert_eq!(paint(&both, Tool::Erase, 1).goal, None);
    assert_eq!(paint(&paint(&both, Tool::Erase, 3), Tool::Erase, 1).goal, None);
    let chosen = Sheet { goal: Some(Objective::Exit), ..sheet(">..@") };
    assert_eq!(paint(&chosen, Tool::Food, 1).goal, Some(Objective::Exit));
}
