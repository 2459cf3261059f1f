//! Look, sound and steering.

use std::iter;

use bevy::{
    input_focus::AutoFocus,
    prelude::*,
    ui_widgets::{SliderRange, SliderStep, SliderValue, ValueChange, observe},
};

use super::{
    player_name::AskPlayerName,
    routes::{GoBack, Open},
};
use crate::{
    locale::{Catalogue, Phrase, phrase},
    profile::{Bounded, KeyUse, Settings},
    theme::Theme,
    window::{key_names::KeyNames, screen::Screen, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Settings), spawn_page);
}

/// A switch for a flag of the settings, with its message's detail.
macro_rules! flag {
    ($name:expr, $field:ident) => {{
        let switch = switch($name, |it: &Settings| it.$field, |it, is_on| it.$field = is_on);
        (switch, detail($name))
    }};
}

/// A slider for one of the volumes.
macro_rules! volume_slider {
    ($name:expr, $field:ident) => {
        volume_slider($name, |it| it.$field, |it, volume| it.$field = volume)
    };
}

fn spawn_page(mut commands: Commands, keys: KeyNames) {
    let hints =
        vec![Hint::new(Input::Adjust, phrase!("hint-change")), Hint::choose(), Hint::back()];
    let title = phrase!("settings");
    let page = Page::with_hints(&mut commands, Screen::Settings, title, 560.0, GoBack, hints)
        .with_details(&mut commands);
    commands.entity(page.body).with_children(|body| {
        body.spawn(column(4.0)).with_children(|list| {
            list.spawn((language_button(), AutoFocus));
            list.spawn(theme_stepper());
            list.spawn((
                volume_slider!(phrase!("settings-volume"), volume),
                Detail(phrase!("settings-volume.detail", key = keys.of(KeyUse::Mute))),
            ));
            let (music, effects) = (phrase!("settings-music"), phrase!("settings-effects"));
            list.spawn((volume_slider!(music.clone(), music_volume), detail(music)));
            list.spawn((volume_slider!(effects.clone(), effects_volume), detail(effects)));
            list.spawn(scale_stepper());
            list.spawn(flag!(phrase!("settings-fullscreen"), fullscreen));
            list.spawn(flag!(phrase!("settings-reduced-motion"), reduced_motion));
        });
        body.spawn(column(4.0)).with_children(|list| {
            list.spawn(flag!(phrase!("settings-crash-grace"), crash_grace));
            list.spawn(flag!(phrase!("settings-two-keys"), relative_steering));
            list.spawn(flag!(phrase!("settings-reverse-swipe"), reverse_swipe));
            list.spawn(flag!(phrase!("settings-splits"), splits));
        });
        let signature = |settings: &Settings| match settings.name.0.as_str() {
            "" => Detail(phrase!("settings-unsigned")),
            name => Detail(phrase!("settings-signed", name = Phrase::verbatim(name))),
        };
        let keys = phrase!("settings-keys");
        let keys = (button(keys.clone(), Open(Screen::Keys)), detail(keys));
        let name = (button(phrase!("change-name"), AskPlayerName), bind(signature));
        body.spawn((wrapping_row(6.0), children![keys, name]));
    });
}

fn detail(name: Phrase) -> Detail {
    Detail(name.attribute("detail"))
}

fn language_button() -> impl Bundle {
    let name = phrase!("settings-language");
    let value = bind(|catalogue: &Catalogue| Words(catalogue.language().own_name()));
    (value_button(name.clone(), value, Open(Screen::Languages)), detail(name))
}

fn theme_stepper() -> impl Bundle {
    let change = |settings: &mut Settings, by| {
        let themes = Vec::from_iter(iter::once(None).chain(Theme::ALL.iter().copied().map(Some)));
        cycle(&mut settings.theme, &themes, by);
    };
    let name = phrase!("settings-theme");
    (stepper(name.clone(), |it: &Settings| wording::theme(it.theme), change), detail(name))
}

/// Not a slider, which would move away from the pointer that drags it.
fn scale_stepper() -> impl Bundle {
    let value = |it: &Settings| phrase!("percent", percent = it.interface_scale.get());
    let change = |it: &mut Settings, by: i32| {
        let tens = it.interface_scale.get() + if by > 0 { 10 } else { -1 };
        it.interface_scale = Bounded::nearest(tens / 10 * 10);
    };
    let name = phrase!("settings-scale");
    (stepper(name.clone(), value, change), detail(name))
}

fn volume_slider(
    name: Phrase,
    get: fn(&Settings) -> Bounded<0, 100>,
    set: fn(&mut Settings, Bounded<0, 100>),
) -> impl Bundle {
    let change = move |change: On<ValueChange<f32>>,
                       mut settings: ResMut<Settings>,
                       mut sounds: MessageWriter<MenuSound>| {
        let volume = Bounded::nearest((change.value / 5.0).round() as i32 * 5);
        // So that a drag is heard, as a key is.
        if volume != get(&settings) {
            sounds.write(MenuSound::Moved);
        }
        set(&mut settings, volume);
        settings.muted = false;
    };
    let track = (
        (slider_track(), SliderRange::new(0.0, 100.0), SliderStep(10.0), observe(change)),
        bind(move |settings: &Settings| SliderValue(get(settings).get() as f32)),
    );
    let value = move |settings: &Settings| match settings.muted {
        true => Words(phrase!("settings-muted")),
        false => Words(phrase!("percent", percent = get(settings).get())),
    };
    let right = (
        Node { min_width: px(50), ..default() },
        TextLayout::new(Justify::Right, LineBreak::NoWrap),
    );
    let label = (text(TextStyle::Body, name), growing(Node::default()));
    (slider(), children![label, track, (TextStyle::Strong, right, bind(value))])
}
