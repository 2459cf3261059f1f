//! The custom game's twists.

use bevy::prelude::*;

use super::{AddScreen, Screen, titled};
use crate::{
    art,
    profile::{Notices, Settings},
    rules::Twist,
    text::capitalised,
    window::{
        widgets::{TextStyle, Ui, column, on_or_off, row},
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Twists, build);
}

fn build(mut ui: Ui, settings: Res<Settings>) {
    let twists = settings.custom.twists;
    titled(&mut ui, "Twists", 600.0, |ui| {
        ui.group(column(2.0), |ui| {
            for &twist in Twist::ALL {
                let amount = twists.amount(twist).map(|amount| amount.to_string());
                let value = amount.unwrap_or_else(|| on_or_off(twists.has(twist)).into());
                let node = Node { height: px(31), padding: UiRect::left(px(4)), ..row(8.0) };
                ui.control(
                    format!("{}: {value}", capitalised(twist)),
                    node,
                    move |world| turn(world, twist, 1),
                    |ui| {
                        ui.picture(Vec2::splat(27.0), |palette, size| {
                            art::twist_icon(twist, palette, size)
                        });
                        ui.cell(
                            62.0,
                            JustifyContent::Start,
                            TextStyle::Strong,
                            capitalised(twist),
                            (),
                        );
                        ui.text(TextStyle::Small, wording::twist(twist));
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
    twists.cycle(twist, by);
    match twists.check() {
        Ok(()) => world.resource_mut::<Settings>().custom.twists = twists,
        Err(clash) => world.resource::<Notices>().tell(capitalised(clash) + "."),
    }
}
