//! You see only around the heads and what they are after. That changes only what is drawn.

use crate::rules::rule_set::TwistModule;

pub(super) const TWIST: TwistModule = TwistModule::new("dark", |_| {});
