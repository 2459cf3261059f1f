//! Level files, portals, and where food may go.

use std::fs;

use copperhead::{
    Cell, Direction,
    autopilot::{Autopilot, play_out},
    levels::{self, Format, LevelFile},
    play::GamePlan,
    replay::Replay,
    rules::{Edges, Outcome, Simulation},
};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::{
    harness::{Harness, arrow, assert_board},
    helpers::{fixture, level, level_file, play, seeded, to_the_end},
    invariants::assert_index_has_one_piece_a_cell,
};

const CLEAN: &str = "name: Été\nedges: wrap\ntwists: feast:5\n\n#1  #\n#>\n\n.  1#\n";

#[test]
fn a_level_reads_the_same_however_it_was_saved() {
    let utf16 = "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16()).flat_map(u16::to_be_bytes);
    let variants = [
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into_bytes(),
        utf16.collect(),
        CLEAN.chars().map(|letter| letter as u8).collect(),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "   \n").into(),
        format!(
            "\n; mine\n\n{}\n\n; the end",
            CLEAN.replace("edges: wrap", "\n ; why\nEDGES = Wrap ; so")
        )
        .into(),
    ];
    for variant in variants {
        assert_eq!(LevelFile::parse(&variant, Format::Own), Ok(level_file(CLEAN)), "{variant:?}");
    }
    assert_eq!(level_file(CLEAN).picture(), "#1..#\n#>...\n.....\n...1#\n");
}

#[test]
fn what_is_wrong_is_named_with_its_line_and_column() {
    let (wide, high, vast) =
        (format!(">{}", ".".repeat(128)), ">.\n".repeat(129), " ".repeat(1 << 21));
    let cases = [
        ("name: a\n\n.>.\n.\t.", "4:2: a tab"),
        ("\n...", "2:1: there is no start"),
        ("; x\n..\n>#", "3:1: the start faces a wall"),
        (".>", "1:2: the start faces the edge"),
        (">.1", "1:3: portal 1 has no other end"),
        (">.11\n1", "2:1: portal 1 has a third end"),
        (">.?", "1:3: '?' is not floor"),
        ("speed:  12\n>.", "1:9: \"12\" is not a speed"),
        ("sped: 1\n>.", "1:1: \"sped\" is not a header key"),
        ("goal: 1\nGoal: 2\n>.", "2:1: goal is given twice"),
        (">.\nname: late", "2:1: a header line must come before"),
        ("smell: 1\nversion: 4\n>.", "2:10: the level is from a newer"),
        ("twists: mirror, portal\n>.", "1:9: the portal and mirror twists cannot"),
        ("name: \u{1b}[1ma\n>.", "1:7: '\\u{1b}' is a control character"),
        ("name: a", "1:1: there is no picture"),
        (&wide, "1:129: the picture is over 128 columns"),
        (&high, "129:1: the picture is over 128 rows"),
        (&vast, "1:1: the file is over the limit of 1 MB"),
    ];
    for (text, message) in cases {
        let error = LevelFile::parse(text.as_bytes(), Format::Own).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn an_nsnake_level_opens_with_its_lines_trimmed_or_not() {
    let padded = "####    \n @ x    \n        \n";
    let text = format!("; old\nName=Stub\ndate=today\n\nstart\n{padded}end\n");
    let trimmed: String = text.lines().map(|line| line.trim_end().to_owned() + "\r\n").collect();
    let [whole, trimmed] =
        [text, trimmed].map(|text| LevelFile::parse(text.as_bytes(), Format::Nsnake).unwrap());
    assert_eq!(
        (whole.name(), whole.rules.size.to_string(), whole.walls().len()),
        ("Stub", "4x3".into(), 4)
    );
    assert_eq!((whole.starts()[0].cell, &whole), (Cell::new(1, 1), &trimmed));
}

#[test]
fn nibbles_warps_go_both_ways_one_way_or_anywhere() {
    let after = |picture: &str, moves| {
        let level = LevelFile::parse(picture.as_bytes(), Format::Nibbles).unwrap();
        assert_eq!(level.rules.edges, Edges::Wrap);
        let mut game = Simulation::with_food(level.setup(1), []).unwrap();
        play(&mut game, moves);
        assert!(!game.view().progress().is_over());
        game.view().snake().head()
    };
    assert_eq!(after("▶++┃...\n.+R┃++.\n━━━┛+R.", "R"), Cell::new(1, 6));
    assert_eq!(after("paabaaa\naaSbaaa\nccccsaa", "R"), Cell::new(2, 4));
    let anywhere = after("▶++....\n.+Q....\n.......", "R");
    assert!(anywhere.row == 2 || anywhere.column > 2, "{anywhere}");
}

#[test]
fn a_snake_unrolls_from_a_start_with_a_wall_behind_it() {
    let mut game = Simulation::with_food(level("length: 3\n#>.....\n..<...."), []).unwrap();
    assert_board(game.view(), "# > . . . . .\n. . . . . . .");
    play(&mut game, "RRR");
    assert_board(game.view(), "# . o o > . .\n. . . . . . .");
}

#[test]
fn a_portal_lets_the_head_out_beyond_its_other_end() {
    let mut game = Simulation::with_food(level("length: 2\n.>1#1.."), []).unwrap();
    play(&mut game, "R");
    assert_board(game.view(), ". o . # . > .");
}

#[test]
fn food_keeps_out_of_sealed_rooms_and_dead_ends_and_the_rest_can_be_won() {
    for seed in 0..30 {
        let mut setup = level("length: 1\n>..#.\n...#.\n.###.\n.#...");
        setup.seed = seed;
        let food = Simulation::new(setup).unwrap().view().foods()[0];
        assert!(food.row < 2 && food.column < 3, "{food}");
    }
    let mut game = Simulation::new(level("length: 1\n>.#.\n..#.")).unwrap();
    (0..9).for_each(|_| play(&mut game, "RDLU"));
    assert_eq!(
        (game.view().progress().outcome, game.view().snake().length()),
        (Some(Outcome::Won), 4)
    );
}

#[test]
fn each_campaign_level_has_a_recorded_game_that_earns_three_stars() {
    assert_eq!(levels::campaign().len(), 60);
    for (number, level) in levels::campaign().iter().enumerate() {
        let replay = Replay::load(fixture(&format!("campaign/{:02}.replay", number + 1))).unwrap();
        replay.check(to_the_end).unwrap();
        assert_eq!(*replay.setup(), level.setup(number as u64));
        let result = replay.summary();
        assert_eq!(
            (result.outcome, level.stars_for(result.steps)),
            (Some(Outcome::Won), 3),
            "{}",
            level.name()
        );
        // No person can turn back on themselves.
        let mut game = Simulation::new(replay.setup().clone()).unwrap();
        for way in replay.moves(0) {
            assert_ne!(way, game.view().snake().heading().opposite(), "{}", level.name());
            game.steer(0, way);
            game.step();
        }
    }
}

#[test]
fn each_maze_can_be_played() {
    for maze in levels::mazes() {
        let replay = play_out(maze.setup(1), &mut [&mut Autopilot::default()], 150).unwrap();
        assert!(
            replay.summary().outcome.is_none() && replay.summary().snakes[0].score >= 25,
            "{}",
            maze.name()
        );
    }
}

/// Finishes the first level with this progress. Gives the progress then, and whether a damaged
/// copy was kept.
fn progress_after_a_win(before: &str) -> (serde_json::Value, bool) {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("campaign.json");
    fs::write(&path, before).unwrap();
    let replay = Replay::load(fixture("campaign/01.replay")).unwrap();
    let mut game = Harness::idle(Some(home.path()));
    game.begin(GamePlan::campaign(0).unwrap());
    for (step, way) in replay.moves(0).enumerate() {
        game.press([arrow(way)]);
        game.steps(step.min(1) as u64);
    }
    drop(game);
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(saved["fewest_steps"]["First bite"], replay.summary().steps);
    (saved, home.path().join("campaign.json.damaged-1").exists())
}

#[test]
fn campaign_progress_is_saved_and_rescued() {
    let cut = "{\n  \"version\": 1,\n  \"fewest_steps\": {\n    \"Orchard\": 99,\n    \"Fea";
    let (saved, is_kept) = progress_after_a_win(cut);
    let levels = saved["fewest_steps"].as_object().unwrap();
    assert_eq!((levels.len(), &levels["Orchard"], is_kept), (2, &99.into(), true));
}

#[test]
fn a_newer_releases_progress_is_written_back() {
    let (saved, is_kept) = progress_after_a_win(r#"{"version": 1, "puzzles": {"Knot": 14}}"#);
    assert_eq!((&saved["puzzles"]["Knot"], is_kept), (&14.into(), false));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_parses_can_be_played(
        pieces in vec(select(&["\n", "\n", ".", ".", ".", ".", ".", ".", "#", ">", "1", "p", "▼", "Q", "R", "r", "@", "b", "é", "edges: wrap\n"][..]), 0..30),
        moves in vec(select(&Direction::ALL[..]), 20),
    ) {
        let picture = pieces.concat();
        let files = [(Format::Own, picture.replace(['p', '▼', 'r', '@', 'b', 'é'], ".")), (Format::Nibbles, picture.replace(['#', '>', '1', '@', 'é'], ".")), (Format::Nsnake, format!("start\n{picture}\nend"))];
        for level in files.iter().filter_map(|(format, text)| LevelFile::parse(text.as_bytes(), *format).ok()) {
            let mut game = Simulation::new(level.setup(0)).unwrap();
            for &way in &moves {
                game.steer(0, way);
                game.step();
                assert_index_has_one_piece_a_cell(game.world());
            }
        }
    }
}
