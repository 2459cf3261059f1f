//! The daily game: today's, and a calendar of the days before.

mod calendar;
mod home_tile;
mod navigation;
mod page;
mod result;
mod today;

use bevy::prelude::*;

pub(super) use self::{
    home_tile::{DailyLine, day_of_month},
    result::copy_result_button,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, calendar::plugin, home_tile::plugin, result::plugin));
}
