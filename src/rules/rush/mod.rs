//! Rush: three minutes of trails, chains and perks. `docs/rush.md` has its figures.

mod apples;
mod chain;
mod check;
mod clock;
mod crash;
mod fixed_perks;
mod graze;
mod offer;
mod perk;
mod shapes;
mod state;
#[cfg(test)]
mod tests;
mod trail;

pub use check::RushError;

pub(crate) use self::{
    chain::Chain,
    offer::Offer,
    perk::Perk,
    state::{Happening, Recent, Rush},
    trail::Trail,
};
pub(super) use check::check;

use super::{RuleSet, rule_set::RuleModule};

pub(super) const MODULE: RuleModule = RuleModule::new(|setup| setup.rules.is_rush(), plugin);

fn plugin(rules: &mut RuleSet) {
    rules.init_resource::<Rush>();
    rules.moves.is_twisted = true;
    // Within a phase they run in this order.
    apples::plugin(rules);
    graze::plugin(rules);
    crash::plugin(rules);
    trail::plugin(rules);
    offer::plugin(rules);
    clock::plugin(rules);
}
