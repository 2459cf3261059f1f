//! What a player must be able to tell at a glance, checked on triangles in every theme.

use bevy::{color::color_difference::EuclideanDistance, prelude::*};

use super::{
    testing::{after, drawn_by, on_level},
    *,
};
use crate::{
    autopilot::{Autopilot, Player},
    rules::{
        Cell, GameView, Leapt, Obstacle, Passable, Simulation, Steers,
        twists::{
            keys::{Key, Lock},
            phase::{Block, IntangibleFood},
        },
    },
    theme::Theme,
};

fn played(header: &str, board: &str, moves: &str) -> Simulation {
    let text = format!("version: 2\n{header}\n{}", board.replace(' ', "\n"));
    after(on_level(&text), moves)
}

fn drawn(name: &str, game: &Simulation, theme: Theme) -> Canvas {
    drawn_by(name, game, theme.palette(), 30.0)
}

fn is_near(canvas: &Canvas, point: Vec2, reach: f32) -> bool {
    canvas.vertices.iter().any(|vertex| vertex.at.distance(point) < reach)
}

fn inks(canvas: &Canvas) -> Vec<Oklaba> {
    canvas.vertices.iter().map(|vertex| vertex.colour.with_alpha(1.0).into()).collect()
}

const OPEN: &str = "......... ......... ...>..... ......... ......... ......... .........";

fn roomy() -> String {
    format!(".....>...... {}", "............ ".repeat(9))
}

#[test]
fn drifting_food_points_to_the_cell_that_it_goes_to_even_when_it_bounces() {
    let mut game = played("twists: drift zen\nlength: 1", OPEN, "UUUUU");
    for _ in 0..12 {
        let from = centre(game.view().foods()[0]);
        let signs = Vec::from_iter(Theme::ALL.iter().map(|&it| drawn("Drift", &game, it)));
        (0..3).for_each(|_| game.step());
        let way = centre(game.view().foods()[0]) - from;
        for sign in signs {
            assert!(is_near(&sign, from + way * 0.75, 0.25), "{from} goes {way}");
            assert!(!is_near(&sign, from - way * 0.75, 0.25));
        }
    }
}

#[test]
fn a_body_in_a_portal_is_linked_to_where_it_goes_on_until_the_tail_is_through() {
    let board = "..>1..... ......... ......... ......... ...1.....";
    for &theme in Theme::ALL {
        let is_linked = |moves| {
            let links = drawn("Portal links", &played("length: 3", board, moves), theme);
            is_near(&links, centre(Cell::new(2, 3)), 0.4)
        };
        assert_eq!(["", "R", "RR", "RRR"].map(is_linked), [false, true, true, false], "{theme}");
    }
}

#[test]
fn a_body_cut_by_paired_food_has_a_hoop_at_each_end_and_one_over_an_edge_has_none() {
    let (mut game, mut pilot) = (played("twists: portal", OPEN, ""), Autopilot::default());
    while game.view().progress().foods_eaten == 0 {
        game.steer(0, pilot.choose(game.view(), 0));
        game.step();
    }
    let (snake, wrapped) =
        (game.view().snake(), played("twists: portal\nedges: wrap", "..... ....> .....", "R"));
    let (way, neck) = (vector(snake.heading()), snake.cells().nth(1).unwrap());
    for &theme in Theme::ALL {
        let hoops = drawn("Portal hoops", &game, theme);
        for end in [centre(neck) + way * 0.6, centre(snake.head()) - way * 0.6] {
            assert!(is_near(&hoops, end, 0.25), "{theme}");
        }
        assert!(!drawn("Portal links", &game, theme).triangles.is_empty());
        assert!(drawn("Portal hoops", &wrapped, theme).triangles.is_empty());
    }
}

#[test]
fn a_snake_that_zen_has_stopped_shows_it_and_its_ways_out() {
    let board = "...#. ..>.# ..... .....";
    for &theme in Theme::ALL {
        let sign = |moves| drawn("Halt", &played("twists: zen\nlength: 3", board, moves), theme);
        let is_shown = |moves| !sign(moves).triangles.is_empty();
        assert_eq!(["R", "RR", "RRD"].map(is_shown), [false, true, false], "{theme}");
        let has_arrow = |row| is_near(&sign("RR"), centre(Cell::new(row, 3)), 0.3);
        assert_eq!([0, 2].map(has_arrow), [false, true], "{theme}");
    }
}

#[test]
fn snakes_that_will_unroll_to_different_lengths_look_different() {
    for theme in Theme::ALL {
        let picture = |length| {
            let game = played(&format!("length: {length}"), OPEN, "");
            let (view, size) = (Rect::new(0.0, 2.0, 4.0, 3.0), UVec2::new(80, 20));
            let draw = |it: &mut Canvas| {
                draw_game(it, &Scene::new(game.view(), theme.palette(), &default()));
            };
            Picture::of(view, size, draw).to_rgba()
        };
        let pictures = std::collections::HashSet::<_>::from_iter((4..30).map(picture));
        assert_eq!(pictures.len(), 26, "{theme}");
    }
}

#[test]
fn no_portal_has_the_colour_of_food_or_poison() {
    let game = played("twists: poison", OPEN, "");
    for (theme, palette) in Theme::all_palettes() {
        let mut taken = inks(&drawn_by("Poison", &game, palette, 30.0));
        // A toadstool's stalk and spots are not what it is known by.
        let others = [palette.faint_text, palette.board].map(|it| Oklaba::from(it.to_linear()));
        taken.retain(|ink| !others.contains(ink));
        assert!(!taken.is_empty());
        taken.push((*palette.food).into());
        for mark in 0..=u8::MAX {
            let portal = Oklaba::from(portals::colour_of(mark, palette));
            assert!(taken.iter().all(|ink| ink.distance(&portal) > 0.15), "{theme}, mark {mark}");
        }
    }
}

#[test]
fn a_toadstool_never_has_the_colour_of_a_wall() {
    let game = played("twists: poison", OPEN, "");
    for (theme, palette) in Theme::all_palettes() {
        let wall = Oklaba::from(*palette.wall);
        let inks = inks(&drawn_by("Poison", &game, palette, 30.0));
        assert!(inks.iter().any(|ink| ink.distance(&wall) > 0.1), "{theme}");
    }
}

#[test]
fn an_edge_that_wraps_has_gaps_only_where_a_snake_can_pass() {
    // The top row is closed at both ends, and the second by the wall across the board.
    let game = played("edges: wrap", "#....# .....# ..>... ...... ......", "");
    let (view, cell) = (bounds(game.view().rules().size).inflate(1.0), 30.0);
    for &theme in Theme::ALL {
        let draw = |canvas: &mut Canvas| *canvas = drawn("Edge", &game, theme);
        let picture = Picture::of(view, (view.size() * cell).as_uvec2(), draw);
        let rgba = picture.to_rgba();
        for x in [-0.1, 6.1] {
            let is_clear = |y: f32| {
                let pixel = ((Vec2::new(x, y) - view.min) * cell).as_uvec2();
                rgba[4 * (pixel.y * picture.size.x + pixel.x) as usize + 3] == 0
            };
            let has_gap = |row: u8| (1..10).any(|it| is_clear(f32::from(row) + it as f32 / 10.0));
            assert_eq!([0, 1, 2, 3, 4].map(has_gap), [false, false, true, true, true], "{theme}");
        }
    }
}

#[test]
fn each_twists_pieces_are_drawn_where_they_are_in_every_theme() {
    type Cells = fn(GameView) -> Vec<Cell>;
    let pieces: [(&str, &str, Cells); 10] = [
        ("keys", "Keys", |it| [it.cells_with::<Key>(), it.cells_with::<Lock>()].concat()),
        ("cheese", "Holes", |it| it.cells_with::<Passable>()),
        ("statues", "Statues", |it| it.cells_with::<Obstacle>()),
        ("mines", "Mines", |it| it.cells_with::<Obstacle>()),
        ("arrows", "Arrows", |it| it.cells_with::<Steers>()),
        ("phase", "Layers", |it| {
            [it.cells_with::<Block>(), it.cells_with::<IntangibleFood>()].concat()
        }),
        ("phase", "Ghost segments", |it| it.cells_with::<Passable>()),
        ("order", "Numbers", |it| it.cells_with::<Obstacle>()),
        ("hurdles", "Hurdles", |it| it.cells_with::<Leapt>()),
        ("hedges", "Hedges", |it| it.cells_with::<Obstacle>()),
    ];
    for (twist, drawer, cells) in pieces {
        let (mut game, mut pilot) =
            (played(&format!("twists: {twist}"), &roomy(), ""), Autopilot::default());
        while game.view().progress().foods_eaten < 3 || cells(game.view()).is_empty() {
            assert!(!game.view().progress().is_over(), "{twist}");
            game.steer(0, pilot.choose(game.view(), 0));
            game.step();
        }
        // In dots, what lies under a snake is left out.
        let mut shown = cells(game.view());
        shown.retain(|&it| {
            game.view().index().item(it).is_none() || !game.view().index().is_covered(it)
        });
        for &theme in Theme::ALL {
            let canvas = drawn(drawer, &game, theme);
            assert!(shown.iter().all(|&it| is_near(&canvas, centre(it), 0.72)), "{drawer} {theme}");
        }
    }
}

#[test]
fn a_body_goes_on_unbroken_over_a_hurdle_with_no_hoops() {
    let (mut game, mut pilot) = (played("twists: hurdles", &roomy(), ""), Autopilot::default());
    let leap = loop {
        assert!(!game.view().progress().is_over());
        let from = centre(game.view().snake().head());
        game.steer(0, pilot.choose(game.view(), 0));
        game.step();
        let to = centre(game.view().snake().head());
        if from.distance(to) == 2.0 {
            break [from, to];
        }
    };
    for glide in [0.0, 0.25, 0.5, 1.0] {
        let spine = spine::Spine::of(game.view().snake(), glide);
        assert!(spine.pose_at(spine.head).at.distance(leap[0].lerp(leap[1], glide)) < 0.01);
        assert!((1..spine.links.len()).all(|link| spine.is_joined(link)));
    }
    assert!(drawn("Portal hoops", &game, Theme::Copper).triangles.is_empty());
}

#[test]
fn a_drawer_that_is_not_asked_again_would_have_drawn_the_same() {
    let header = "twists: drift zen portal\nlength: 5";
    for steps in 0..9 {
        let game =
            played(header, "..>1..... ......... ......... ...1...#. .........", &"R".repeat(steps));
        assert_still_drawers_are_still(&game);
    }
    for twists in ["keys statues magnet arrows", "mines phase order hurdles", "cheese hedges"] {
        let (mut game, mut pilot) =
            (played(&format!("twists: {twists}"), &roomy(), ""), Autopilot::default());
        for _ in 0..45 {
            game.steer(0, pilot.choose(game.view(), 0));
            game.step();
            assert_still_drawers_are_still(&game);
        }
    }
}

fn assert_still_drawers_are_still(game: &Simulation) {
    let steps = game.view().progress().steps;
    for (theme, drawer) in
        Theme::ALL.iter().flat_map(|it| drawers().into_iter().map(move |d| (it, d)))
    {
        let frame = |glide, seconds| {
            let glide = if *theme == Theme::Lcd { 1.0 } else { glide };
            let animation = AnimationState { glide, seconds, calm: false, ..default() };
            let (scene, mut canvas) =
                (Scene::new(game.view(), theme.palette(), &animation), Canvas::new(30.0));
            (drawer.draw)(&mut canvas, &scene);
            let is_asked = matches!(drawer.redraw, Redraw::While(test) if test(&scene));
            (is_asked, Vec::from_iter(canvas.vertices.iter().map(|it| (it.at, it.colour))))
        };
        let ((is_asked, early), (_, late)) = (frame(0.2, 0.0), frame(1.0, 1.0));
        assert!(is_asked || early == late, "{} in {theme}, after {steps} steps", drawer.name);
    }
}
