//! The panel while the clock runs, or is about to.

use bevy::prelude::*;

use super::actions::Actions;
use crate::{
    art,
    input::{Action, Device, Intent, Intents},
    locale::{Phrase, phrase},
    play::Phase,
    rules::{Body, Cell, Direction, Heading, Seat},
    window::{
        FrameSet,
        hud::{Hud, Readout, spawn_restart_meter},
        layout::{Layout, cover},
        screen::GamePanel,
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePanel::Playing), spawn_panel);
    let place = place_tags.after(FrameSet::Screen).before(FrameSet::Readouts);
    app.add_systems(Update, place);
    app.add_observer(|_: On<Pause>, mut intents: ResMut<Intents>| {
        intents.push(Intent::new(Action::Pause, Device::Pointer))
    });
}

#[derive(Event, Clone)]
struct Pause;

/// Says whose snake this is while the round is counted in, above its head or below.
#[derive(Component)]
#[require(Node, Pickable::IGNORE, Decorative)]
struct NameTag {
    head: Cell,
    is_below: bool,
}

fn spawn_panel(
    mut commands: Commands,
    hud: Hud,
    actions: Actions,
    snakes: Query<(&Seat, &Body, &Heading)>,
    phase: Res<State<Phase>>,
) {
    let steer = if hud.settings.relative_steering { phrase!("turn") } else { phrase!("steer") };
    let hints = actions.hints(vec![
        Hint::new(Input::Steer, steer),
        Hint::new(Input::Pause, phrase!("pause")),
        Hint::new(Input::Restart, phrase!("restart")),
        Hint::new(Input::Mute, phrase!("mute")),
    ]);
    let panel = Panel::spawn(&mut commands, GamePanel::Playing, hints);
    let is_counting = *phase == Phase::Countdown;
    commands.entity(panel.body).with_children(|panel| {
        match is_counting {
            true => panel.spawn(count()),
            false => panel.spawn(hud.heading()),
        };
        hud.spawn_figures(panel);
        hud.spawn_twist_icons(panel);
        panel.spawn(column(4.0)).with_children(|last| {
            spawn_restart_meter(last);
            last.spawn(mouse_button(phrase!("pause"), Pause));
        });
    });

    for (seat, body, heading) in snakes.iter().filter(|_| is_counting && hud.contest().is_some()) {
        let tag = NameTag { head: body.head_cell(), is_below: **heading == Direction::Down };
        commands.spawn((name_tag(hud.seat_name(seat.0)), tag, ChildOf(panel.root)));
    }
}

/// It has the heading's height, so that nothing moves when it goes.
fn count() -> impl Bundle {
    let node = Node { height: px(40), justify_content: JustifyContent::Center, ..row(0.0) };
    let number = (TextStyle::Title, Ink(Tone::AccentText), Readout::Countdown);
    (node, Fill(Tone::Accent), Corners(8.0), children![number])
}

fn name_tag(name: Phrase) -> impl Bundle {
    let centred = Node { justify_content: JustifyContent::Center, ..row(0.0) };
    (
        Name::new("Name tag"),
        centred,
        children![(text(TextStyle::Label, name), TextLayout::no_wrap(), Pickable::IGNORE)],
    )
}

fn place_tags(mut tags: Query<(Ref<NameTag>, &mut Node)>, layout: Res<Layout>) {
    for (tag, mut node) in tags.iter_mut().filter(|(tag, _)| tag.is_added() || layout.is_changed())
    {
        let away = (layout.cell() + 20.0) / if tag.is_below { 2.0 } else { -2.0 };
        let middle = layout.place(art::centre(tag.head)) + Vec2::Y * away;
        cover(&mut node, Rect::from_center_size(middle, Vec2::new(160.0, 20.0)));
    }
}
