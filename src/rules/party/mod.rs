//! The rules of a party round: the dead turn into apples, the longer snake wins a head-on, and
//! each [`Contest`] has its own end.

mod closing;
mod contact;
mod drops;
mod judge;
mod knockouts;
mod options;
mod pickups;
mod respawn;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use closing::Closing;
pub(crate) use knockouts::{Knockout, STEPS_ON_BOARD};
pub(crate) use options::{Contest, Party, Team};
pub(crate) use pickups::Pickup;
pub(crate) use respawn::STEPS_AWAY;
pub(crate) use state::{Round, SeatState, Tally};

use super::{Dropped, RuleSet, Twist, rule_set::RuleModule, twists::feast};

pub(super) const MODULE: RuleModule = RuleModule {
    // Drifting food keeps off the starts that snakes come back to.
    is_revised: |setup| setup.party.is_some(),
    ..RuleModule::new(|setup| setup.party.is_some(), plugin)
};

fn plugin(rules: &mut RuleSet) {
    rules.init_resource::<Round>();
    rules.save::<Dropped>();
    if rules.setup.foods() > 1 && !rules.setup.rules.twists.has(Twist::Feast) {
        feast::plugin(rules);
    }
    for plugin in [
        contact::plugin,
        knockouts::plugin,
        pickups::plugin,
        judge::plugin,
        closing::plugin,
        respawn::plugin,
    ] {
        plugin(rules);
    }
}
