//! A file or a folder for each screen, and the routes between them.

mod campaign;
mod checking;
mod collection;
mod custom;
mod daily;
mod editor;
mod feats;
mod game;
mod games;
mod help;
mod home;
mod home_goals;
mod keys;
mod languages;
mod levels;
mod lobby;
mod naming;
mod player_name;
mod puzzles;
mod routes;
mod rule_controls;
mod scores;
mod settings;
mod share;
mod starting;
mod statistics;
mod viewer;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::editor::Editor;
pub(super) use self::{checking::CheckReplay, editor::OpenEditor};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((routes::plugin, starting::plugin));
    // Choosing a game.
    app.add_plugins((
        home::plugin,
        home_goals::plugin,
        games::plugin,
        custom::plugin,
        campaign::plugin,
        puzzles::plugin,
        daily::plugin,
        levels::plugin,
        lobby::plugin,
        editor::plugin,
    ));
    // Playing, watching and sharing it.
    app.add_plugins((game::plugin, checking::plugin, viewer::plugin, share::plugin));
    app.add_plugins((
        collection::plugin,
        feats::plugin,
        scores::plugin,
        statistics::plugin,
        settings::plugin,
        languages::plugin,
        keys::plugin,
        naming::plugin,
        player_name::plugin,
        help::plugin,
    ));
}
