//! Bevy's widgets, styled once. Each is a function that gives a bundle.
//!
//! A screen says what things are, with phrases and tones. Systems here keep the text and the colours
//! true to the language, the theme and the focus, so no screen is ever spawned again for those.

mod accessibility;
mod binding;
mod button;
mod clicks;
mod control;
mod counter;
mod focus;
mod frames;
mod hint_input;
mod hints;
mod medal;
mod meter;
mod navigation;
mod nodes;
mod notice;
mod picture;
mod pop;
mod scroll;
mod slider;
mod stepper;
mod style;
mod switch;
mod text;
mod text_box;
mod transition;

use bevy::prelude::*;

pub(super) use accessibility::Announce;
pub(super) use binding::{bind, bindings};
pub(super) use button::{
    ButtonEvent, arrow_button, button, button_with, link, mouse_button, on_back, small_button,
    small_button_with, triggers, value_button,
};
pub(super) use control::{
    Aside, Caption, Control, Decorative, Detail, FilledWhenChosen, MenuSound, Selection, control,
    control_with_corners, quiet_control,
};
pub(super) use counter::Counter;
pub(super) use focus::{Bookmark, ControlNames, Filling, WantedFocus};
pub(super) use frames::{
    Page, Panel, PanelCard, back_button, spawn_confirmation, spawn_dialog, spawn_dialog_with_hints,
    spawn_root,
};
pub(super) use hint_input::Input;
pub(super) use hints::{Hint, Tip};
pub(super) use medal::{MedalIcon, medal_node};
pub(super) use meter::{Meter, meter, progress_bar};
pub(super) use navigation::{LeadsOn, octant};
pub(super) use nodes::{
    Responsive, WideOnly, card, column, grid, growing, row, shown_if, wrapping_row,
};
pub(super) use notice::{DismissNotice, Refuse, notice_bar};
#[cfg(test)]
pub(super) use picture::NoPainting;
pub(super) use picture::{Art, PlaysWhen, image_of, picture};
pub(super) use pop::{Popped, PopsIn};
pub(super) use scroll::spawn_scroll_area;
pub(super) use slider::{slider, slider_track};
pub(super) use stepper::{Adjust, cycle, stepper, stepper_with};
pub(super) use style::{Corners, Fill, Ink, Tone};
pub(super) use switch::{IsOn, switch, switch_with};
pub(super) use text::{TextStyle, Words, figure, section_heading, text};
pub(super) use text_box::text_box;
pub(super) use transition::SlidesIn;

use super::FrameSet;
use crate::{
    locale::Catalogue,
    play::{Challenges, Today},
    profile::{Collection, Scores, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        accessibility::plugin,
        clicks::plugin,
        control::plugin,
        focus::plugin,
        navigation::plugin,
        notice::plugin,
        picture::plugin,
        slider::plugin,
        text::plugin,
        text_box::plugin,
        bindings::<Settings>,
        bindings::<Scores>,
        bindings::<Collection>,
    ));
    app.add_plugins((bindings::<Today>, bindings::<Challenges>, bindings::<Catalogue>));
    app.add_message::<Popped>();
    let widgets = (
        (counter::count, meter::fill, slider::place_thumbs, switch::place_knobs).chain(),
        (focus::keep_focus, control::show_detail, control::highlight, transition::slide).chain(),
        (medal::choose_art, pop::pop).chain(),
        (hints::show, notice::show, scroll::show_bars, nodes::respond).chain(),
    );
    app.add_systems(Update, widgets.chain().in_set(FrameSet::Widgets));
    let style =
        (text::write, text::set_fonts, style::round_corners, style::colour.run_if(style::is_stale))
            .chain();
    let describe = accessibility::describe.run_if(accessibility::has_reader);
    app.add_systems(Update, (style, describe).chain().in_set(FrameSet::Style));
}
