//! The fewest steps that could still solve a puzzle: the shortest tour of what is left to eat and
//! then the exit, if only walls and arrows were in the way. It never says too many, so the search stays exact.

use std::collections::VecDeque;

use crate::rules::{
    BoardSize, Cell, Direction, Food, GameView, Mark, Obstacle, Pushable, Stride, placed::Exit,
    twists::order::Husk,
};

/// The table of tours doubles with each. Those beyond it are left out, which only says fewer steps.
const MOST_MEALS: usize = 12;
const UNREACHABLE: u32 = u32::MAX;

/// A bit for each of an [`Estimate`]'s meals.
#[derive(Clone, Copy)]
pub(super) struct MealSet(usize);

/// The default knows of nothing, and always says 0.
#[derive(Default)]
pub(super) struct Estimate {
    meals: Vec<Distances>,
    exits: Option<Distances>,
    /// By the set of meals that are left, and then by the meal that the head is on.
    tours: Vec<Vec<u32>>,
}

/// The steps from each cell to the nearest of some goals.
struct Distances {
    goal: Cell,
    size: BoardSize,
    steps: Vec<u32>,
}

impl Estimate {
    pub fn of(game: GameView) -> Self {
        let mut cells = [game.cells_with::<Food>(), game.cells_with::<Husk>()].concat();
        // With a mark to spare, no one of them is sure to become a meal.
        let marks = game.cells_with::<Mark>();
        if marks.len() <= game.cells_with::<Pushable>().len() {
            cells.extend(marks);
        }
        cells.truncate(MOST_MEALS);

        let entrances = entrances(game);
        let distances = |goals: &[Cell]| Distances::to(goals, game.rules().size, &entrances);
        let meals = Vec::from_iter(cells.iter().map(|&cell| distances(&[cell])));
        let exits = Some(game.cells_with::<Exit>()).filter(|exits| !exits.is_empty());
        let mut estimate = Self { meals, exits: exits.map(|it| distances(&it)), tours: Vec::new() };
        for left in (0..1 << cells.len()).map(MealSet) {
            let tours = cells.iter().map(|&cell| estimate.tour(cell, left)).collect();
            estimate.tours.push(tours);
        }
        estimate
    }

    pub fn uneaten(&self, game: GameView) -> MealSet {
        let is_uneaten = |cell| {
            let mut pieces = game.index().item(cell).into_iter().chain(game.index().solid(cell));
            pieces.any(|piece| {
                let piece = game.world().entity(piece);
                piece.contains::<Food>() || piece.contains::<Husk>() || piece.contains::<Mark>()
            })
        };
        let meals = self.meals.iter().enumerate().filter(|(_, meal)| is_uneaten(meal.goal));
        MealSet(meals.map(|(number, _)| 1 << number).sum())
    }

    /// `None` if the puzzle cannot be solved after this stride. A meal that it eats costs no more
    /// steps, so it may stay in the set.
    pub fn steps_after(&self, stride: &Stride, uneaten: MealSet) -> Option<u32> {
        Some(self.tour(stride.to, uneaten)).filter(|&steps| steps != UNREACHABLE)
    }

    /// It needs the tours of all smaller sets.
    fn tour(&self, from: Cell, MealSet(left): MealSet) -> u32 {
        let firsts = self.meals.iter().enumerate().filter(|(number, _)| left >> number & 1 == 1);
        let by_way_of = |(number, meal): (usize, &Distances)| {
            meal.from(from).saturating_add(self.tours[left ^ 1 << number][number])
        };
        let to_exit = || self.exits.as_ref().map_or(0, |exits| exits.from(from));
        firsts.map(by_way_of).min().unwrap_or_else(to_exit)
    }
}

/// For each cell, those from which one move leads to it.
fn entrances(game: GameView) -> Vec<Vec<Cell>> {
    let size = game.rules().size;
    let mut is_wall = vec![false; size.area() as usize];
    game.walls().iter().for_each(|&wall| is_wall[size.number(wall)] = true);
    let mut entrances = vec![Vec::new(); is_wall.len()];
    let is_open = |stride: &&Stride| {
        size.contains(stride.to) && stride.crash.is_none_or(|it| it.obstacle != Obstacle::Arrow)
    };
    for from in size.cells().filter(|&cell| !is_wall[size.number(cell)]) {
        let strides = Direction::ALL.map(|way| game.snake().preview_from(from, way));
        for stride in strides.iter().flatten().filter(is_open) {
            entrances[size.number(stride.to)].push(from);
        }
    }
    entrances
}

impl Distances {
    fn to(goals: &[Cell], size: BoardSize, entrances: &[Vec<Cell>]) -> Self {
        let mut steps = vec![UNREACHABLE; entrances.len()];
        goals.iter().for_each(|&goal| steps[size.number(goal)] = 0);
        let mut waiting = VecDeque::from_iter(goals.iter().map(|&goal| size.number(goal)));
        while let Some(to) = waiting.pop_front() {
            for from in entrances[to].iter().map(|&from| size.number(from)) {
                if steps[from] == UNREACHABLE {
                    steps[from] = steps[to] + 1;
                    waiting.push_back(from);
                }
            }
        }
        Self { goal: goals[0], size, steps }
    }

    fn from(&self, cell: Cell) -> u32 {
        self.steps[self.size.number(cell)]
    }
}
