//! Where the next food will come, for a player who plans ahead.

use super::{
    Cell, Edible, FoodSlot, GameView, Moved, Objective, Placed, Segment,
    food::{FOOD, FoodSource},
    picker::FreeCells,
    twists::feast,
};

impl GameView<'_> {
    /// The cell that gets a food once one is eaten, if the snake goes straight to the nearest. It
    /// is another if the snake has come to lie there by then.
    pub(crate) fn next_food(self) -> Option<Cell> {
        let (snake, rules, eaten) =
            (self.living().next()?, self.rules(), self.progress().foods_eaten);
        let is_wanted = self.standing().is_none_or(|standing| match standing.objective {
            Objective::Foods(_) => standing.done + 1 < standing.needed,
            // An enemy may get to the food first.
            Objective::Outscore(_) | Objective::Boss(_) => false,
            _ => true,
        });
        let is_seeded = matches!(self.world().get_resource(), Some(FoodSource::Seeded));
        let slots = self.cells_with::<FoodSlot>().len();
        if !is_wanted
            || !is_seeded
            || self.progress().is_over()
            || slots != usize::from(rules.twists.foods())
        {
            return None;
        }
        let distance = |food| self.distance(snake.head(), food);
        let steps = self.foods().into_iter().map(distance).min()? as usize;
        let kept = (snake.full_length() + 1).saturating_sub(steps);
        let body = Vec::from_iter(snake.cells().take(kept));

        let spawnable = FreeCells::of(self).spawnable;
        let is_free = |cell| {
            spawnable.is_open(cell)
                && !spawnable.is_kept_clear(cell)
                && !self.will_be_taken(cell)
                && !body.contains(&cell)
        };
        let (purpose, number) =
            feast::stream_after(rules.twists, eaten + 1).unwrap_or((FOOD, eaten + 1));
        FreeCells::of(self).dice(purpose, number).pick_cell(rules.size, is_free)
    }

    /// Whether a piece will still be on this cell after the meal. Poison that was not placed goes
    /// with each meal, and what walks moves on.
    fn will_be_taken(self, cell: Cell) -> bool {
        let is_poison = self.item::<Edible>(cell).is_some_and(|edible| edible.growth < 0);
        let has_item = self.index().item(cell).is_some()
            && (!is_poison || self.item::<Placed>(cell).is_some());
        let solid = self.solid(cell);
        let is_walking =
            |moved: &Moved| moved.step == self.progress().steps && moved.from != Cell::NOWHERE;
        has_item
            || solid
                .is_some_and(|it| !it.contains::<Segment>() && !it.get().is_some_and(is_walking))
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        autopilot::{Generalist, Player},
        levels::campaign,
        rules::Simulation,
    };

    #[test]
    fn food_comes_where_it_was_shown_and_seldom_anywhere_but_where_it_was_first_shown() {
        let (mut meals, mut kept) = (0, 0);
        // Open boards, walls, a feast and poison.
        for place in [0, 1, 3, 4, 5, 7, 8] {
            let mut game = Simulation::new(campaign()[place].setup(place as u64)).unwrap();
            let (mut player, mut first) = (Generalist::default(), game.view().next_food());
            while !game.view().progress().is_over() {
                let (shown, before) = (game.view().next_food(), game.view().foods());
                game.steer(0, player.choose(game.view(), 0));
                game.step();
                let after = game.view().foods();
                let new = after.into_iter().find(|food| !before.contains(food));
                if new.is_some() && !game.view().progress().is_over() && shown.is_some() {
                    assert_eq!(new, shown, "level {place}");
                    (meals, kept) = (meals + 1, kept + u32::from(new == first));
                    first = game.view().next_food();
                }
            }
            assert_eq!(game.view().next_food(), None);
        }
        assert!(meals > 50 && kept * 4 > meals * 3, "{kept} of {meals}");
    }
}
