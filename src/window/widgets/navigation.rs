//! Keys, pads and the mouse move the focus and press controls.

use bevy::{
    input_focus::{
        directional_navigation::{AutoNavigationConfig, FocusableArea},
        navigator::find_best_candidate,
    },
    math::CompassOctant,
    prelude::*,
};

use super::{
    Page,
    focus::{Adjustable, Control, Pressable},
};
use crate::{
    input::{Action, Device, InputSet, Intents},
    rules::Direction,
    window::pointer::PointerMotion,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MenuSound>();
    app.add_systems(PreUpdate, navigate.in_set(InputSet::Menus));
    app.add_observer(focus_under_pointer).add_observer(press_on_click).add_observer(press_at_once);
    app.add_observer(press).add_observer(adjust);
}

#[derive(Message)]
pub(in crate::window) enum MenuSound {
    Moved,
    Chose,
}

/// For a control that is clicked in quick succession. A whole click is lost if the page is built
/// anew in the middle of it.
#[derive(Component)]
pub(in crate::window) struct ActsOnPress;

#[derive(EntityEvent)]
struct Activate(Entity);

/// Changes the nearest control, at or above this entity, that can be adjusted.
#[derive(EntityEvent)]
#[entity_event(propagate, auto_propagate)]
pub(super) struct Adjust {
    pub entity: Entity,
    pub by: i32,
}

type Areas<'w, 's> = Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>;

fn navigate(
    mut commands: Commands,
    mut intents: ResMut<Intents>,
    mut page: ResMut<Page>,
    mut sounds: MessageWriter<MenuSound>,
    adjustable: Query<(), With<Adjustable>>,
    areas: Areas,
) {
    if page.is_stale {
        intents.hold_over();
    }
    while let Some(intent) = intents.peek().filter(|_| !intents.is_rebinding) {
        // Letters that follow a menu key are for the text box, on its next turn.
        if intents.is_typing && intent.text.chars().any(|letter| !letter.is_control()) {
            return intents.hold_over();
        }
        let (action, is_swipe) = (intent.action, intent.device == Device::Pointer);
        match (action, page.focused(), page.back.clone()) {
            (Action::Back, _, Some(back)) => {
                commands.queue(move |world: &mut World| back(world));
                sounds.write(MenuSound::Moved);
                intents.hold_over();
            }
            (Action::Back | Action::Pause | Action::Restart, ..) | (_, None, _)
                if !page.is_whole_screen =>
            {
                return;
            }
            (Action::Confirm, Some(entity), _) => {
                commands.trigger(Activate(entity));
                intents.hold_over();
            }
            (Action::Steer(way) | Action::Navigate(way), Some(entity), _) if !is_swipe => {
                let by = if matches!(way, Direction::Left | Direction::Up) { -1 } else { 1 };
                let is_across = matches!(way, Direction::Left | Direction::Right);
                if is_across && adjustable.contains(entity) {
                    commands.trigger(Adjust { entity, by });
                    intents.hold_over();
                } else if let Some(place) =
                    page.focus.and_then(|from| neighbour(&page, from, way, &areas))
                {
                    page.focus = Some(place);
                    sounds.write(MenuSound::Moved);
                }
            }
            (Action::Tab(by), Some(_), _) => {
                let count = page.controls.len() as i32;
                page.focus = page.focus.map(|place| (place as i32 + by).rem_euclid(count) as usize);
                sounds.write(MenuSound::Moved);
            }
            _ => {}
        }
        intents.drop_first();
    }
}

/// The nearest control on that side. Up from the top is the last, and down from the end the first.
fn neighbour(page: &Page, from: usize, way: Direction, areas: &Areas) -> Option<usize> {
    let area = |&entity: &Entity| {
        let (node, transform) = areas.get(entity).ok()?;
        Some(FocusableArea { entity, position: transform.translation, size: node.size() })
    };
    let (side, beyond) = match way {
        Direction::Up => (CompassOctant::North, Some(page.controls.len() - 1)),
        Direction::Down => (CompassOctant::South, Some(0)),
        Direction::Left => (CompassOctant::West, None),
        Direction::Right => (CompassOctant::East, None),
    };
    let from = area(page.controls.get(from)?)?;
    let is_in_line = |other: &FocusableArea| match beyond {
        Some(_) => {
            (other.position.y - from.position.y).abs() >= (other.size.y + from.size.y) / 2.0 - 1.0
        }
        None => {
            (other.position.y - from.position.y).abs() < (other.size.y + from.size.y) / 2.0 - 1.0
        }
    };
    let is_beside = |other: &FocusableArea| {
        (other.position.x - from.position.x).abs() >= (other.size.x + from.size.x) / 2.0
    };
    let nearest = |test: &dyn Fn(&FocusableArea) -> bool| {
        let others: Vec<_> = page.controls.iter().filter_map(area).filter(test).collect();
        let best = find_best_candidate(&from, side, &others, &AutoNavigationConfig::default())?;
        page.controls.iter().position(|&control| control == best)
    };
    nearest(&is_in_line).or(beyond).or_else(|| nearest(&is_beside))
}

/// Where a direction takes the focus, if it does not adjust the control instead.
#[cfg(test)]
pub(in crate::window) fn neighbour_of(
    world: &mut World,
    from: usize,
    way: Direction,
) -> Option<usize> {
    let mut state =
        bevy::ecs::system::SystemState::<(Res<Page>, Areas, Query<&Adjustable>)>::new(world);
    let (page, areas, adjustable) = state.get(world).unwrap();
    let adjusts = adjustable.contains(page.controls[from])
        && matches!(way, Direction::Left | Direction::Right);
    neighbour(&page, from, way, &areas).filter(|_| !adjusts)
}

/// On a move and not on entering, so that a resting mouse never takes the focus from the keys.
fn focus_under_pointer(
    moved: On<Pointer<Move>>,
    controls: Query<&Control>,
    mut page: ResMut<Page>,
    mut sounds: MessageWriter<MenuSound>,
    motion: Res<PointerMotion>,
) {
    if let Ok(control) = controls.get(moved.entity)
        && motion.has_moved
        && page.focus != Some(control.place)
        && !page.is_stale
    {
        page.focus = Some(control.place);
        sounds.write(MenuSound::Moved);
    }
}

/// Keeps a click from the widgets beneath, and says whether it was the main button.
pub(super) fn stop_at(click: &mut On<Pointer<Click>>) -> bool {
    click.propagate(false);
    click.button == PointerButton::Primary
}

fn press_on_click(
    mut click: On<Pointer<Click>>,
    mut commands: Commands,
    mut page: ResMut<Page>,
    pressable: Query<Option<&Control>, (With<Pressable>, Without<ActsOnPress>)>,
) {
    if let Ok(control) = pressable.get(click.entity)
        && stop_at(&mut click)
        && !page.is_stale
    {
        page.focus = control.map(|control| control.place).or(page.focus);
        commands.trigger(Activate(click.entity));
    }
}

fn press_at_once(
    down: On<Pointer<Press>>,
    mut commands: Commands,
    mut page: ResMut<Page>,
    controls: Query<&Control, With<ActsOnPress>>,
) {
    if let Ok(control) = controls.get(down.entity)
        && down.button == PointerButton::Primary
    {
        page.focus = Some(control.place);
        commands.trigger(Activate(down.entity));
    }
}

fn press(pressed: On<Activate>, mut commands: Commands, pressable: Query<&Pressable>) {
    if let Ok(Pressable(action)) = pressable.get(pressed.0) {
        let action = action.clone();
        commands.queue(move |world: &mut World| {
            action(world);
            world.resource_mut::<Page>().mark_stale();
            world.write_message(MenuSound::Chose);
        });
    }
}

fn adjust(
    mut adjusted: On<Adjust>,
    mut commands: Commands,
    mut page: ResMut<Page>,
    adjustable: Query<(&Adjustable, &Control)>,
) {
    if let Ok((Adjustable(change), control)) = adjustable.get(adjusted.entity) {
        adjusted.propagate(false);
        let (change, by) = (change.clone(), adjusted.by);
        page.turn(Some(control.place));
        commands.queue(move |world: &mut World| change(world, by));
        commands.write_message(MenuSound::Moved);
    }
}
