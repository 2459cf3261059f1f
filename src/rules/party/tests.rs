use bevy::prelude::*;

use super::*;
use crate::{
    levels::{Format, LevelFile},
    rules::{
        Cell,
        Direction::{self, *},
        Dropped, Food, FoodSlot, GameView, NewGame, NextHeading, Obstacle, Outcome, Passable,
        Position, Segment, Setup, SetupError, Simulation, SnakeView, Start, Wall,
        plugin::bare_world,
        take_step,
    },
};

/// A round in which no food or pickup comes by chance.
struct Table(World);

fn setup_of(picture: &str, contest: Contest) -> Setup {
    let file = LevelFile::parse(picture.replace(' ', "\n").as_bytes(), Format::Own).unwrap();
    let mut setup = file.setup(1);
    setup.level.starts = file.starts().to_vec();
    setup.rules.length = 3;
    setup.party = Some(Party { contest, pickups: true, teams: Vec::new() });
    setup
}

impl Table {
    fn new(picture: &str, contest: Contest) -> Self {
        Self::of(setup_of(picture, contest))
    }

    fn of(setup: Setup) -> Self {
        let mut table = Self(bare_world());
        NewGame::new(setup).unwrap().apply(&mut table.0);
        table.clear();
        table
    }

    fn clear(&mut self) {
        let mut items =
            self.0.query_filtered::<Entity, Or<(With<FoodSlot>, (With<Pickup>, With<Dropped>))>>();
        Vec::from_iter(items.iter(&self.0)).into_iter().for_each(|it| _ = self.0.despawn(it));
    }

    fn put(&mut self, piece: impl Bundle, row: i32, column: i32) {
        self.0.spawn((piece, Position(Cell::new(row, column))));
    }

    fn feed(&mut self, row: i32, column: i32) {
        self.put(Food { appeared: 0 }, row, column);
    }

    fn steer(&mut self, seat: usize, way: Direction) {
        let snake = self.snake(seat).entity();
        self.0.entity_mut(snake).insert(NextHeading(way));
    }

    fn steps(&mut self, count: u64) {
        for _ in 0..count {
            take_step(&mut self.0);
            self.clear();
        }
    }

    /// Each snake in these seats goes round a square of four cells.
    fn circle(&mut self, seats: &[usize], steps: u64) {
        for _ in 0..steps {
            seats.iter().for_each(|&seat| self.steer(seat, self.snake(seat).heading().clockwise()));
            self.steps(1);
        }
    }

    fn game(&self) -> GameView<'_> {
        GameView::new(&self.0)
    }

    fn snake(&self, seat: usize) -> SnakeView<'_> {
        self.game().snakes().nth(seat).unwrap()
    }

    fn round(&self) -> &Round {
        self.game().round().unwrap()
    }

    fn alive(&self) -> Vec<usize> {
        self.game().living().map(SnakeView::seat).collect()
    }

    fn result(&self) -> (Option<Outcome>, Vec<usize>) {
        (self.game().progress().outcome, self.game().winners())
    }
}

/// The second snake runs into the first's side on its second step. The third is far from both.
const AMBUSH: &str = "............ ....>....... ............ ....^....... ............ ............ ..>......... ............";

#[test]
fn whoever_a_snake_ran_into_gets_the_credit_and_its_body_turns_into_apples() {
    let mut table = Table::new(AMBUSH, Contest::Survival);
    table.steps(2);
    let Knockout { seat, by, obstacle, .. } = table.round().knockouts[0];
    assert_eq!((seat, by, obstacle), (1, Some(0), Obstacle::Rival));
    assert_eq!((table.round().seats[0].tally.knockouts, table.snake(0).score()), (1, 3));
    assert!(table.snake(1).cells().all(|cell| !table.game().is_blocked(cell)), "it is harmless");

    table.steps(STEPS_ON_BOARD);
    assert_eq!(table.snake(1).length(), 0);
    assert_eq!(table.game().foods(), [Cell::new(2, 4), Cell::new(4, 4)]);
    assert_eq!(table.result(), (None, vec![]));
}

#[test]
fn a_dead_body_takes_no_credit_from_the_snake_that_lies_over_it() {
    // The first dies at once. The second crosses it, and the third runs into the second there.
    let mut setup = setup_of("........ ...^.... ........ ........ ........", Contest::Feast);
    setup.level.walls.push(Cell::new(0, 3));
    let starts = [(2, 1, Right), (1, 1, Right)];
    setup.level.starts.extend(
        starts.map(|(row, column, heading)| Start { cell: Cell::new(row, column), heading }),
    );
    let mut table = Table::of(setup);
    table.steps(2);
    table.steer(2, Down);
    table.steps(1);
    let credit = Vec::from_iter(table.round().knockouts.iter().map(|it| (it.seat, it.by, it.cell)));
    assert_eq!(credit, [(0, None, Cell::new(0, 3)), (2, Some(1), Cell::new(2, 3))]);
}

#[test]
fn an_ally_gets_no_credit_and_a_team_wins_with_its_dead() {
    let mut setup = setup_of(AMBUSH, Contest::Survival);
    setup.party.as_mut().unwrap().teams = vec![Team::Sun, Team::Sun, Team::Moon];
    let mut table = Table::of(setup);
    table.steer(2, Down);
    table.steps(2);
    assert_eq!(table.round().seats[0].tally.knockouts, 0);
    assert_eq!(table.result(), (Some(Outcome::Crashed), vec![0, 1]));
}

#[test]
fn the_longer_snake_wins_a_head_on_at_either_distance_and_equals_draw() {
    for picture in ["..>.....<..", "..>....<..."] {
        let mut equals = Table::new(picture, Contest::Survival);
        equals.steps(3);
        assert_eq!((equals.alive(), equals.result()), (vec![], (Some(Outcome::Crashed), vec![])));

        let mut table = Table::new(picture, Contest::Survival);
        table.feed(0, 3);
        table.steps(3);
        assert_eq!((table.alive(), table.game().winners()), (vec![0], vec![0]), "{picture}");
        assert_eq!(table.round().knockouts[0].by, Some(0));
        assert!(table.snake(0).cells().all(|cell| table.game().is_blocked(cell)));
    }
}

#[test]
fn of_the_last_to_fall_the_longest_wins() {
    let mut table = Table::new("..>.. ..... ..>..", Contest::Survival);
    table.feed(2, 3);
    table.steps(3);
    assert_eq!((table.alive(), table.game().winners()), (vec![], vec![1]));

    let mut setup = setup_of("..>.. ..>.. ..>..", Contest::Survival);
    setup.party.as_mut().unwrap().teams = vec![Team::Sun, Team::Sun, Team::Moon];
    let mut table = Table::of(setup);
    table.feed(2, 3);
    table.steps(3);
    assert_eq!(table.game().winners(), [2], "lengths do not add up");
}

#[test]
fn a_shield_stops_one_crash_for_a_moment() {
    let shielded = || {
        let mut table = Table::new("..>.. ..... ..>.. ..... .....", Contest::Survival);
        table.put(Pickup::Shield, 0, 3);
        table.circle(&[1], 3 + Pickup::SHIELD_STEPS);
        assert_eq!((table.alive(), table.snake(0).head()), (vec![0, 1], Cell::new(0, 4)));
        table
    };
    let mut slow = shielded();
    slow.circle(&[1], 1);
    assert_eq!(slow.alive(), [1]);

    let mut quick = shielded();
    quick.steer(0, Down);
    quick.circle(&[1], 4);
    assert_eq!(quick.alive(), [0, 1]);
    quick.circle(&[1], 1);
    assert_eq!(quick.alive(), [1], "it is used up");
}

#[test]
fn a_ghost_passes_through_a_body_which_is_then_solid_again() {
    let mut setup = setup_of(AMBUSH, Contest::Survival);
    setup.rules.length = 4;
    setup.level.starts[2].cell = Cell::new(7, 2);
    let mut table = Table::of(setup);
    table.put(Pickup::Ghost, 2, 4);
    table.steps(2);
    assert_eq!((table.alive(), table.snake(1).head()), (vec![0, 1, 2], Cell::new(1, 4)));
    table.steps(1);
    table.steer(1, Right);
    table.steps(4);
    assert_eq!(table.alive(), [0, 1, 2]);
    assert_eq!(
        table.0.query_filtered::<(), (With<Segment>, With<Passable>)>().iter(&table.0).count(),
        0
    );
    assert!(table.game().living().flat_map(SnakeView::cells).all(|it| table.game().is_blocked(it)));
}

#[test]
fn a_ghost_cannot_turn_back_through_its_neck_or_pass_a_wall() {
    for (way, obstacle) in [(Left, Obstacle::Itself), (Right, Obstacle::Wall)] {
        let mut table = Table::new("..>.#. ...... ..>...", Contest::Survival);
        table.put(Pickup::Ghost, 0, 3);
        table.steps(1);
        table.steer(0, way);
        table.steps(1);
        assert_eq!(table.snake(0).crash().map(|it| it.obstacle), Some(obstacle));
    }
}

#[test]
fn scissors_halve_all_but_the_taker_and_its_team() {
    let mut setup = setup_of(".......>.. .......>.. .......>..", Contest::Feast);
    setup.rules.length = 8;
    setup.party.as_mut().unwrap().teams = vec![Team::Sun, Team::Sun, Team::Moon];
    let mut table = Table::of(setup);
    table.put(Pickup::Scissors, 0, 8);
    table.steps(1);
    assert_eq!([0, 1, 2].map(|seat| table.snake(seat).length()), [8, 8, 4]);
    assert_eq!(table.game().foods(), [Cell::new(2, 2), Cell::new(2, 4)]);
}

const RINGS: &str =
    "..>...... ......... ......... ......... ....>.... ......... ...1..... ......... ........1";

#[test]
fn the_walls_close_a_ring_at_a_time_round_a_body_that_is_leaving() {
    let mut table = Table::new(RINGS, Contest::Survival);
    let closes = Closing::in_game(table.game()).unwrap().next_after(0).unwrap();
    table.circle(&[0, 1], closes - 1);
    assert!(table.game().cells_with::<Wall>().is_empty());
    table.circle(&[0, 1], 1);
    let walls = table.game().cells_with::<Wall>();
    let on_ring = table.snake(0).cells().filter(|cell| cell.row == 0).count();
    assert!(on_ring > 0 && table.alive() == [0, 1]);
    assert_eq!(walls.len(), 32 - on_ring + 1);
    assert!(walls.contains(&Cell::new(6, 3)), "a portal closes with its far end");

    table.circle(&[0, 1], 3);
    assert_eq!(table.snake(0).crash().map(|it| it.obstacle), Some(Obstacle::Wall));
    assert_eq!(table.game().winners(), [1]);
}

#[test]
fn in_a_feast_the_dead_come_back_and_most_points_wins_at_the_minute() {
    let mut table = Table::new(AMBUSH, Contest::Feast);
    table.steps(2);
    table.steer(2, Up);
    table.steps(1);
    table.circle(&[0, 2], STEPS_AWAY - 2);
    assert_eq!(table.alive(), [0, 2]);
    table.circle(&[0, 2], 1);
    let back = table.snake(1);
    assert_eq!((back.head(), back.heading(), back.full_length()), (Cell::new(3, 4), Up, 3));

    table.circle(&[0, 1, 2], 500);
    assert_eq!(table.result(), (Some(Outcome::TimeUp), vec![0]));
    assert_eq!((table.game().progress().time.as_secs(), table.round().decided), (60, 2));
}

#[test]
fn co_op_is_won_by_all_at_its_goal_and_lost_when_lives_and_snakes_are_gone() {
    let picture = "..>.... ....... ..>....";
    let mut table = Table::new(picture, Contest::Coop { apples: 3, lives: 1 });
    [(0, 3), (2, 3), (2, 4)].into_iter().for_each(|(row, column)| table.feed(row, column));
    table.steps(2);
    assert_eq!(table.result(), (Some(Outcome::Won), vec![0, 1]));

    let mut table = Table::new(picture, Contest::Coop { apples: 30, lives: 1 });
    table.steps(5 + STEPS_AWAY + 8);
    assert_eq!((table.alive(), table.result()), (vec![0], (None, vec![])));
    table.steps(30);
    assert_eq!(table.result(), (Some(Outcome::Crashed), vec![]));
}

#[test]
fn there_is_a_food_for_each_snake_unless_foods_are_numbered() {
    for (twists, foods) in [("none", 3), ("feast:5", 7), ("order", 1)] {
        let mut setup = setup_of(AMBUSH, Contest::Survival);
        setup.rules.twists = twists.parse().unwrap();
        assert_eq!(Simulation::new(setup).unwrap().view().foods().len(), foods, "{twists}");
    }
}

#[test]
fn a_round_with_one_snake_one_team_or_a_goal_is_refused() {
    let changes: [fn(&mut Setup); 4] = [
        |setup| setup.level.starts.truncate(1),
        |setup| setup.party.as_mut().unwrap().teams = vec![Team::Sun; 3],
        |setup| setup.party.as_mut().unwrap().teams = Team::ALL.into(),
        |setup| setup.level.goal = Some(3),
    ];
    for change in changes {
        let mut setup = setup_of(AMBUSH, Contest::Feast);
        change(&mut setup);
        assert_eq!(NewGame::new(setup).err(), Some(SetupError::Party));
    }
}
