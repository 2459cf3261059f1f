//! What a custom game, the editor and the lobby all set their rules with.

use bevy::{
    ecs::component::Mutable,
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use crate::{
    locale::{Phrase, phrase},
    rules::{Edges, Rules, Scoring, Setup, Twist, Twists},
    window::{icons::twist_icon, widgets::*, wording},
};

const SCORINGS: [Scoring; 5] =
    [Scoring::Count, Scoring::Flat(10), Scoring::Flat(100), Scoring::Decay, Scoring::Level];
/// Sides grow by one up to here, and then by eight, so that 128 is not far.
const FINE_SIDES: u16 = 32;

/// For twists in a resource: a switch for each, or a stepper for one that has amounts.
pub(super) fn spawn_twists<R: Resource<Mutability = Mutable>>(
    body: &mut ChildSpawnerCommands,
    offered: impl Iterator<Item = Twist>,
    get: fn(&R) -> Twists,
    get_mut: fn(&mut R) -> &mut Twists,
) {
    let mut list = body.spawn(grid(270.0, 4.0));
    for twist in offered {
        let change = move |by, mut owner: ResMut<R>, mut commands: Commands| {
            let mut twists = get(&owner);
            twists.cycle(twist, by);
            match twists.check() {
                Ok(()) => *get_mut(&mut owner) = twists,
                Err(it) => commands.trigger(Refuse(phrase!("custom-clash", cause = it.phrase()))),
            }
        };
        let name = wording::twist(twist);
        let about = Detail(wording::about(name.clone()));
        let label = (row(8.0), children![twist_icon(twist, 24.0), text(TextStyle::Body, name)]);
        let mut alone = Twists::default();
        alone.set(twist, true);
        if alone.amount(twist).is_some() {
            let amount =
                move |it: &R| Words(get(it).amount(twist).map_or(phrase!("off"), Phrase::from));
            let adjust = move |it: On<Adjust>, owner: ResMut<R>, commands: Commands| {
                change(it.by, owner, commands)
            };
            list.with_child((stepper_with(label, bind(amount)), about, observe(adjust)));
        } else {
            let is_on = bind(move |owner: &R| IsOn(get(owner).has(twist)));
            let toggle = move |_: On<ValueChange<bool>>, owner: ResMut<R>, commands: Commands| {
                change(1, owner, commands)
            };
            list.with_child((switch_with(label), is_on, about, observe(toggle)));
        }
    }
}

pub(super) fn turn_edges(rules: &mut Rules, by: i32) {
    cycle(&mut rules.edges, &[Edges::Solid, Edges::Wrap], by);
}

pub(super) fn turn_scoring(rules: &mut Rules, by: i32) {
    cycle(&mut rules.scoring, &SCORINGS, by);
}

pub(super) fn resize(side: &mut u16, by: i32) {
    let next = match (by > 0, *side) {
        (true, ..FINE_SIDES) => *side + 1,
        (true, _) => (*side + 1).next_multiple_of(8),
        (false, ..=FINE_SIDES) => *side - 1,
        (false, _) => (*side - 1) / 8 * 8,
    };
    *side = next.clamp(Setup::SHORTEST_SHOWN.min(*side), Setup::LONGEST_SHOWN);
}
