//! Things to pick up, each of which changes the next few seconds.

use bevy::prelude::*;

use super::{Closing, Round, drops::drop_apples};
use crate::rules::{
    CellPicker, Dropped, Edible, GameView, GivesWay, Position, Progress, RestockSet, RuleSet, Seat,
    Shrink, StepSet, Stride, dice::Purpose, picker::FreeCells, shrink::LEAST_LENGTH,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.moves.pardons.push(is_protected);
    if rules.setup.party.as_ref().is_some_and(|party| party.pickups) {
        rules.save::<Pickup>();
        rules.add(StepSet::Eat, note_pickups);
        rules.add(StepSet::Score, (use_shields, take_pickups, cut_tails).chain());
        rules.restock(RestockSet::Items, place_pickup);
    }
}

const FIRST_STEP: u64 = 24;
const STEPS_BETWEEN: u64 = 36;
/// None appears this near a head, where it would be a gift.
const LEAST_DISTANCE: u32 = 4;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Edible, GivesWay)]
pub(crate) enum Pickup {
    /// The next crash only stops the snake, which then has a moment to turn.
    Shield,
    /// The snake passes through bodies for a while.
    Ghost,
    /// Every other snake loses half its length, which falls as apples. Allies in a team do not.
    Scissors,
}

impl Pickup {
    pub const ALL: [Self; 3] = [Self::Shield, Self::Ghost, Self::Scissors];
    const GHOST_STEPS: u64 = 45;
    /// How long a shield goes on holding once it has been hit.
    pub const SHIELD_STEPS: u64 = 8;
}

fn is_protected(game: GameView, stride: &Stride) -> bool {
    game.world().resource::<Round>().seats[stride.seat].is_protected(game.progress().steps + 1)
}

/// A pickup is gone by the time it has its effect.
fn note_pickups(strides: Query<&Stride>, pickups: Query<&Pickup>, mut round: ResMut<Round>) {
    for stride in &strides {
        let pickup = stride.bite.and_then(|bite| pickups.get(bite.entity).ok());
        round.seats[stride.seat].reaching = pickup.copied();
    }
}

fn use_shields(strides: Query<&Stride>, mut round: ResMut<Round>, progress: Res<Progress>) {
    for stride in strides.iter().filter(|stride| stride.halts) {
        let seat = &mut round.seats[stride.seat];
        if progress.steps > seat.safe_until && std::mem::take(&mut seat.has_shield) {
            seat.safe_until = progress.steps + Pickup::SHIELD_STEPS;
        }
    }
}

fn take_pickups(
    snakes: Query<(&Seat, &Stride)>,
    mut round: ResMut<Round>,
    progress: Res<Progress>,
) {
    for (seat, stride) in &snakes {
        let seat = &mut round.seats[seat.0];
        let Some(pickup) = seat.reaching.take().filter(|_| stride.bite.is_some()) else {
            continue;
        };
        seat.took = Some((pickup, progress.steps));
        seat.tally.pickups += 1;
        match pickup {
            Pickup::Shield => seat.has_shield = true,
            Pickup::Ghost => seat.ghost_until = progress.steps + Pickup::GHOST_STEPS,
            Pickup::Scissors => {}
        }
    }
}

fn cut_tails(mut commands: Commands, game: GameView, round: Res<Round>) {
    let Some(party) = game.party() else { return };
    let cut = Some((Pickup::Scissors, game.progress().steps));
    for snake in game.living() {
        let seat = snake.seat();
        // In co-op a shorter tail is a favour.
        let is_spared = |by| by == seat || party.are_allies(by, seat) && !party.is_coop();
        if round.seats.iter().enumerate().any(|(by, it)| it.took == cut && !is_spared(by)) {
            let kept = snake.length().div_ceil(2).max(LEAST_LENGTH);
            let lost = Vec::from_iter(snake.cells().skip(kept));
            commands.trigger(Shrink { snake: snake.entity(), by: lost.len() });
            commands.run_system_cached_with(drop_apples, lost);
        }
    }
}

fn place_pickup(
    mut commands: Commands,
    game: GameView,
    pickups: Query<(), With<Pickup>>,
    picker: CellPicker,
) {
    let step = game.progress().steps;
    let is_due = step >= FIRST_STEP && (step - FIRST_STEP).is_multiple_of(STEPS_BETWEEN);
    if !is_due || game.progress().is_over() || pickups.count() > game.snakes().count() / 3 {
        return;
    }
    // Where a twist forgives crashes, a shield is nothing to have.
    let is_useful = |&kind: &Pickup| kind != Pickup::Shield || !game.move_rules().is_forgiving;
    let kinds = Vec::from_iter(Pickup::ALL.into_iter().filter(is_useful));
    let first =
        FreeCells::of(game).dice(Purpose::named("pickup kind"), 0).below(kinds.len() as u32);
    let number = (step / STEPS_BETWEEN) as u32;
    let kind = kinds[(first + number) as usize % kinds.len()];

    let closing = Closing::in_game(game);
    let is_fair = |cell| {
        game.living().all(|snake| game.distance(snake.head(), cell) >= LEAST_DISTANCE)
            && closing.is_none_or(|closing| closing.step_of(cell) > step + STEPS_BETWEEN)
    };
    if let Some(cell) = picker.pick("pickup", number, is_fair) {
        commands.spawn((kind, Dropped(step), Position(cell)));
    }
}
