//! Right and Left cross between the two cards, though no day need be in line with a button.

use bevy::{
    input_focus::directional_navigation::DirectionalNavigationMap, math::CompassOctant, prelude::*,
};

use super::calendar::Day;
use crate::locale::Catalogue;

/// Its children are the buttons of today's card.
#[derive(Component)]
pub(super) struct TodayButtons;

pub(super) fn link_cards(
    mut map: ResMut<DirectionalNavigationMap>,
    buttons: Single<&Children, With<TodayButtons>>,
    days: Query<(Entity, &Day), Added<Day>>,
    catalogue: Res<Catalogue>,
) {
    let (Some(&button), Some((latest, _))) =
        (buttons.last(), days.iter().max_by_key(|(_, day)| day.0))
    else {
        return;
    };
    // The last month's edges go.
    map.clear();
    map.add_edge(button, latest, CompassOctant::East);
    let first_weekday = catalogue.language().first_weekday();
    for (entity, day) in &days {
        if day.0.weekday() == first_weekday || day.0.day() == 1 {
            map.add_edge(entity, button, CompassOctant::West);
        }
    }
}
