//! The custom game's twists.

use std::iter;

use bevy::prelude::*;

use super::{AddScreen, Screen, titled};
use crate::{
    art,
    profile::{Notices, Settings},
    rules::{Twist, Twists},
    text::capitalised,
    window::{
        widgets::{Type, Ui, column, cycle, on_or_off, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Twists, build);
}

fn build(mut ui: Ui, settings: Res<Settings>) {
    let twists = settings.custom.twists;
    titled(&mut ui, "Twists", 600.0, |ui| {
        ui.group(column(3.0), |ui| {
            for &twist in Twist::ALL {
                let value = match twists.has(twist) {
                    true if twist == Twist::Feast => twists.foods().to_string(),
                    is_on => on_or_off(is_on).into(),
                };
                let node = Node { height: px(37), padding: UiRect::left(px(4)), ..row(8.0) };
                ui.control(
                    format!("{}: {value}", capitalised(twist)),
                    node,
                    move |world| turn(world, twist, 1),
                    |ui| {
                        ui.picture(Vec2::splat(31.0), |palette, size| {
                            art::twist_icon(twist, palette, size)
                        });
                        ui.cell(62.0, JustifyContent::Start, Type::Strong, capitalised(twist), ());
                        ui.text(Type::Small, wording::twist(twist));
                        ui.spacer();
                        ui.arrows(value, 30.0);
                    },
                );
                ui.adjust(move |world, by| turn(world, twist, by));
                ui.hint("Each mix of twists has a score table of its own.");
            }
        });
    });
}

fn turn(world: &mut World, twist: Twist, by: i32) {
    let mut twists = world.resource::<Settings>().custom.twists;
    if twist == Twist::Feast {
        let (mut foods, choices) =
            (twists.foods(), iter::once(1).chain(Twists::FEASTS.iter().copied()));
        cycle(&mut foods, &Vec::from_iter(choices), by);
        twists.set_foods(foods);
    } else {
        twists.set(twist, !twists.has(twist));
    }
    match twists.check() {
        Ok(()) => world.resource_mut::<Settings>().custom.twists = twists,
        Err(clash) => world.resource::<Notices>().tell(capitalised(clash) + "."),
    }
}
