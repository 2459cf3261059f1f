//! You see only around the head and the food. That changes only what is drawn.

use crate::rules::rule_set::TwistModule;

pub(super) const TWIST: TwistModule = TwistModule::new("dark", |_| {});
