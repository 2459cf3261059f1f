//! Each snake picks the cell its head goes to.

use bevy::prelude::*;

use super::{
    Body, Cell, Direction, GameView, Guarded, Leapt, NextHeading, RuleSet, Rules, Seat, Setup,
    Steers, StepSet, Stride, dice::Purpose, move_rules::MoveRules, picker::FreeCells,
    rule_set::RuleModule, strides::Strides, warps::Warps,
};

pub(super) fn plugin(rules: &mut RuleSet) {
    rules.add(StepSet::Move, aim_strides);
}

pub(super) const PORTALS: RuleModule =
    RuleModule::new(|setup| !setup.level.portals.is_empty(), follow_pieces);

/// For a game in which a portal, [`Steers`] or [`Leapt`] can send a head elsewhere.
pub(super) fn follow_pieces(rules: &mut RuleSet) {
    rules.add(StepSet::Move, |mut strides: Strides| strides.change_each(redirect));
}

const CHANCE_EXIT: Purpose = Purpose(3);

fn aim_strides(mut snakes: Query<(&mut Stride, &Seat, &Body, &NextHeading)>, setup: Res<Setup>) {
    for (mut stride, seat, body, next) in &mut snakes {
        *stride = aim(&setup.rules, *seat, body, body.head_cell, next.0);
    }
}

pub(super) fn aim(
    rules: &Rules,
    seat: Seat,
    body: &Body,
    from: Cell,
    heading: Direction,
) -> Stride {
    let to = rules.size.neighbour(from, heading, rules.edges);
    Stride { seat: seat.0, heading, from, to, grows: body.coiled > 0, ..default() }
}

pub(super) fn redirect(game: GameView, stride: &mut Stride) {
    stride.heading = game.heading_from(stride.from, stride.heading);
    let Stride { from, heading, .. } = *stride;
    let by_chance = || {
        let (size, free) = (game.rules().size, FreeCells::of(game));
        let number = (game.progress().steps as u32) << 14 ^ (from.row << 7 ^ from.column) as u32;
        let has_room = |cell: Cell| {
            let ahead = [cell.toward(heading), cell.toward(heading).toward(heading)];
            ahead.iter().all(|&cell| size.contains(cell) && free.index.is_free(cell))
        };
        free.pick_open(CHANCE_EXIT, number, has_room).or_else(|| free.pick_any(CHANCE_EXIT, number))
    };
    stride.to = game.lead(from, heading).or_else(by_chance).unwrap_or(Cell::NOWHERE);
}

impl<'w> GameView<'w> {
    /// Where a move from this cell leads, unless that is off the board or left to chance.
    pub fn destination(self, from: Cell, heading: Direction) -> Option<Cell> {
        self.lead(from, heading).filter(|&to| self.rules().size.contains(to))
    }

    /// Whether a head that enters this cell with this heading meets a guard.
    pub(crate) fn is_guarded(self, cell: Cell, heading: Direction) -> bool {
        self.item::<Guarded>(cell).is_some_and(|sides| sides.contains(heading.opposite()))
    }

    pub(super) fn move_rules(self) -> &'w MoveRules {
        self.world().resource()
    }

    /// The way that a head on this cell goes, when it is told to go this way.
    pub(super) fn heading_from(self, cell: Cell, wanted: Direction) -> Direction {
        self.item::<Steers>(cell).map_or(wanted, |steers| steers.0)
    }

    /// Where a move ends, which may be off the board. `None` if it is left to chance.
    pub(super) fn lead(self, from: Cell, heading: Direction) -> Option<Cell> {
        let onward = |from| self.world().resource::<Warps>().lead(self.rules(), from, heading);
        let to = onward(from)?;
        if self.item::<Leapt>(to).is_some() { onward(to) } else { Some(to) }
    }
}
