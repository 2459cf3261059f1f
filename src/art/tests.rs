//! What the eye would notice, checked on pixels.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{
    animation::RecentMeal,
    spine::Spine,
    testing::{after, on_level},
    *,
};
use crate::{
    autopilot::{Autopilot, Player},
    rules::{
        Ate, BoardSize, Cell, Direction, Edges, Food, Guarded, Meal, Rules, Setup, Simulation,
        Start, Twist,
        party::{Contest, Party},
    },
    theme::Theme,
};

const CELL: f32 = 20.0;
const GLIDES: [f32; 6] = [0.0, 0.2, 0.45, 0.55, 0.8, 1.0];

/// The pieces alone, with a margin of one cell.
struct Shot {
    rgba: Vec<u8>,
    width: usize,
}

impl Shot {
    fn of(game: &Simulation, animation: &AnimationState) -> Self {
        let view = bounds(game.view().rules().size).inflate(1.0);
        let scene = Scene::new(game.view(), Theme::Copper.palette(), animation);
        let pieces = drawers().into_iter().filter(|drawer| drawer.layer > Layer::Walls);
        let draw = |canvas: &mut Canvas| pieces.for_each(|drawer| (drawer.draw)(canvas, &scene));
        let picture = Picture::of(view, (view.size() * CELL).as_uvec2(), draw);
        Self { rgba: picture.to_rgba(), width: picture.size.x as usize }
    }

    fn at(&self, point: Vec2) -> &[u8] {
        let pixel = ((point + 1.0) * CELL).as_uvec2();
        &self.rgba[4 * (pixel.y as usize * self.width + pixel.x as usize)..][..4]
    }

    /// A shadow is see-through.
    fn is_solid(&self, point: Vec2) -> bool {
        self.at(point)[3] > 250
    }
}

fn game(size: BoardSize, edges: Edges, head: Cell, food: &[Cell], moves: &str) -> Simulation {
    let mut setup = Setup::new(Rules { size, edges, length: 6, ..default() }, 1);
    setup.level.starts.push(Start { cell: head, heading: Direction::Right });
    after(Simulation::with_food(setup, food.to_vec()).unwrap(), moves)
}

#[test]
fn the_body_has_no_seam_round_a_corner_or_across_a_wrapping_edge() {
    let game = game(BoardSize::new(7, 4), Edges::Wrap, Cell::new(1, 5), &[], "RRDR");
    for glide in GLIDES {
        let shot = Shot::of(&game, &AnimationState { glide, ..default() });
        let spine = Spine::of(game.view().snake(), glide);
        for place in (0..90).map(|step| spine.head + step as f32 * 0.05 + 0.01) {
            assert!(
                shot.is_solid(spine.pose_at(place).at),
                "a gap at {place}, {glide} into the step"
            );
        }
        assert!(
            [-0.1, 7.1].iter().all(|&x| shot.at(Vec2::new(x, 1.5))[3] == 0),
            "it spills over the edge"
        );
    }
}

#[test]
fn a_head_that_turns_away_at_the_last_moment_never_enters_the_cell_ahead() {
    for moves in ["R", "RD"] {
        let game = game(BoardSize::new(9, 4), Edges::Solid, Cell::new(1, 5), &[], moves);
        for glide in GLIDES {
            let shot = Shot::of(&game, &AnimationState { glide, ..default() });
            assert!(
                (0..40).all(|y| !shot.is_solid(Vec2::new(7.02, 1.0 + y as f32 / CELL))),
                "{moves} {glide}"
            );
        }
    }
}

#[test]
fn coils_stay_apart_on_a_full_board() {
    let mut game =
        Simulation::new(Setup::new(Rules { size: BoardSize::new(6, 6), ..default() }, 1)).unwrap();
    let mut pilot = Autopilot::default();
    while !game.view().progress().is_over() {
        game.steer(0, pilot.choose(game.view(), 0));
        game.step();
    }
    let (shot, body) =
        (Shot::of(&game, &AnimationState::default()), Vec::from_iter(game.view().snake().cells()));
    for (place, &cell) in body.iter().enumerate() {
        for &other in
            body.iter().skip(place + 2).filter(|&&it| centre(it).distance(centre(cell)) == 1.0)
        {
            assert!(
                !shot.is_solid(centre(cell).midpoint(centre(other))),
                "{cell} runs into {other}"
            );
        }
    }
}

#[test]
fn eaten_food_stays_until_the_mouth_reaches_it() {
    let cell = Cell::new(1, 6);
    let game = game(BoardSize::new(9, 4), Edges::Solid, Cell::new(1, 5), &[cell], "R");
    let ate = Ate {
        snake: game.view().snake().entity(),
        cell,
        meal: Meal::Food(Food { appeared: 0 }),
        points: 1,
        step: 1,
        guards: default(),
    };
    let shows_apple = |bitten| {
        let animation =
            AnimationState { glide: 0.3, meals: vec![RecentMeal { ate, bitten }], ..default() };
        Shot::of(&game, &animation).is_solid(centre(cell) + Vec2::X * 0.2)
    };
    assert_eq!([None, Some(0.0)].map(shows_apple), [true, false]);
}

#[test]
fn darkness_hides_all_but_the_head_and_the_food_until_the_game_ends() {
    let mut game = on_level("version: 2\ntwists: dark\n...............\n.>...........*.");
    let is_dark = |game: &Simulation, column| {
        Shot::of(game, &default()).at(centre(Cell::new(0, column))) == [0, 0, 0, 255]
    };
    assert_eq!([1, 7, 13].map(|column| is_dark(&game, column)), [false, true, false]);
    game.steer(0, Direction::Down);
    game.step();
    assert!(game.view().progress().is_over() && !is_dark(&game, 7));
}

#[test]
fn spikes_are_drawn_on_just_the_guarded_sides() {
    let game = on_level("version: 2\nguards: up right\n.....\n>..%.\n.....");
    let shot = Shot::of(&game, &default());
    let has_spike = |side| shot.is_solid(centre(Cell::new(1, 3)) + vector(side) * 0.55);
    assert_eq!(Direction::ALL.map(has_spike), [true, true, false, false]);
}

#[test]
fn food_that_awaits_the_mouth_keeps_its_own_spikes_beyond_a_portal() {
    let open_board = ".........\n".repeat(8);
    let mut game = on_level(&format!("version: 2\ntwists: portal shield\n>........\n{open_board}"));
    let (mut pilot, mut meals) = (Autopilot::default(), MessageCursor::<Ate>::default());
    while game.view().progress().foods_eaten < 5 {
        let before = game.view().pieces::<Guarded>();
        game.steer(0, pilot.choose(game.view(), 0));
        game.step();
        assert!(!game.view().progress().is_over());
        for ate in meals.read(game.world().resource()) {
            assert!(before.contains(&(ate.cell, Guarded(ate.guards))), "step {}", ate.step);
        }
    }
}

#[test]
fn eight_snakes_all_look_different_in_every_theme() {
    let game = Simulation::new(Setup::for_round(8, Rules::default().speed, 0, 1)).unwrap();
    for theme in Theme::ALL {
        let skins = (0..8).map(|seat| {
            skin(crate::theme::SeatLook::plain(seat), theme.palette(), UVec2::new(90, 30)).to_rgba()
        });
        assert_eq!(std::collections::HashSet::<_>::from_iter(skins).len(), 8, "{theme}");
        let mut canvas = Canvas::new(CELL);
        draw_game(&mut canvas, &Scene::new(game.view(), theme.palette(), &default()));
        let is_drawn = |head| canvas.vertices.iter().any(|it| it.at.distance(centre(head)) < 0.2);
        assert!(game.view().snakes().all(|snake| is_drawn(snake.head())), "{theme}");
    }
}

#[test]
fn in_dots_a_line_of_floor_parts_pieces_that_touch() {
    let game = on_level("version: 3\nlength: 2\n\n.....\n.>xxk\n..*..");
    let (palette, animation) = (Theme::Lcd.palette(), AnimationState::default());
    let (scene, view) =
        (Scene::new(game.view(), palette, &animation), bounds(game.view().rules().size));
    let size = (view.size() * 40.0).as_uvec2();
    let rgba = Picture::of(view, size, |canvas| draw_game(canvas, &scene)).to_rgba();
    let is_dark = |x: u32, y: u32| rgba[4 * (y * size.x + x) as usize + 1] < 100;
    // Between the head and a door, two doors, and a door and a key; then a door and an apple.
    for x in [80, 120, 160] {
        assert!((40..80).all(|y| !is_dark(x - 1, y) && !is_dark(x + 1, y)), "{x}");
    }
    assert!((80..120).all(|x| !is_dark(x, 79) && !is_dark(x, 81)));
    assert!((40..80).any(|y| is_dark(100, y)));
}

#[test]
fn a_dead_head_fades_though_a_twist_draws_it_again() {
    let mut setup = Setup::new(Rules { size: BoardSize::new(20, 9), length: 6, ..default() }, 1);
    let heads = [Cell::new(1, 18), Cell::new(4, 6), Cell::new(7, 6)];
    setup.level.starts.extend(heads.map(|cell| Start { cell, heading: Direction::Right }));
    setup.party = Some(Party { contest: Contest::Survival, pickups: false, teams: Vec::new() });
    setup.rules.twists.set(Twist::Cheese, true);
    let mut game = Simulation::new(setup).unwrap();
    (0..5).for_each(|_| game.step());
    let shot = Shot::of(&game, &default());
    let is_solid = game.view().on_board().map(|(_, snake)| shot.is_solid(centre(snake.head())));
    assert_eq!(Vec::from_iter(is_solid), [false, true, true]);
}
