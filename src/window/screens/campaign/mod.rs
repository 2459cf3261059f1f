//! A map for each world of the campaign, and the ending.

mod card;
mod chosen;
mod ending;
mod header;
mod map;
mod page;
mod totals;
mod travel;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((chosen::plugin, page::plugin, map::plugin, ending::plugin));
}
