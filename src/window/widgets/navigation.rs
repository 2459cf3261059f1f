//! Intents work Bevy's navigation and widgets.
//!
//! Bevy would hand each key straight to the focused widget. Going by the queue of intents instead
//! gives pads and rebound keys the same menus, and keeps quick presses in order across screens.

use std::iter;

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::{AutoNavigationConfig, DirectionalNavigationPlugin},
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    picking::hover::Hovered,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigator,
    ui_widgets::{Activate, ScrollArea},
};

use super::{Adjust, Control, MenuSound, focus::HasScrolled, scroll, stepper::Adjustable};
use crate::{
    input::{Action, Device, InputSet, Intents},
    play::Phase,
    rules::Direction,
    window::screen::{Screen, pending},
};

/// How many pixels layout may put between two distances that are meant to be equal.
const ROUNDING: f32 = 2.5;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin);
    // Only to a control that is in line, however little.
    app.insert_resource(AutoNavigationConfig { min_alignment_factor: 0.05, ..default() });
    app.add_systems(PreUpdate, wait_for_screen.in_set(InputSet::Wait));
    app.add_systems(PreUpdate, (wait_for_screen, navigate).chain().in_set(InputSet::Menus));
}

/// On the root of a screen that observes [`Back`].
#[derive(Component)]
pub(super) struct TakesBack;

/// Down leads from it to the next control in the order of Tab, though that is not in line, and Up
/// leads back.
#[derive(Component)]
pub(in crate::window) struct LeadsOn;

#[derive(EntityEvent)]
pub(super) struct Back(Entity);

/// What follows a change of screen is for the new one.
fn wait_for_screen(
    mut intents: ResMut<Intents>,
    screen: Res<State<Screen>>,
    next: Res<NextState<Screen>>,
) {
    if pending(&next).is_some() {
        intents.hold_over();
    }
    if screen.is_changed() {
        intents.stop_repeats();
    }
}

fn navigate(
    mut commands: Commands,
    mut intents: ResMut<Intents>,
    mut navigator: AutoDirectionalNavigator,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition, &Hovered), With<ScrollArea>>,
    mut sounds: MessageWriter<MenuSound>,
    mut scrolled: ResMut<HasScrolled>,
    tabs: TabNavigation,
    controls: Query<(Has<Adjustable>, &ComputedNode, &UiGlobalTransform), With<Control>>,
    leads_on: Query<(), With<LeadsOn>>,
    takes_back: Query<Entity, With<TakesBack>>,
    screen: Res<State<Screen>>,
    phase: Res<State<Phase>>,
) {
    let is_over_list = *phase != Phase::Running
        && areas.iter().any(|(area, _, hovered)| hovered.get() && scroll::range(area) > 0.0);
    let mut scroll = |by| {
        areas.iter_mut().any(|(area, mut position, _)| scroll::turn_pages(area, &mut position, by))
    };
    let center = |it| controls.get(it).map_or(Vec2::ZERO, |(.., at)| at.translation);
    while let Some(intent) = intents.peek().filter(|_| !intents.is_rebinding) {
        let focus = navigator.input_focus().filter(|&control| controls.contains(control));
        let is_swipe = intent.device == Device::Pointer;
        let mut next = None;
        match (intent.action, focus) {
            (Action::Back, _) if let Ok(root) = takes_back.single() => {
                commands.trigger(Back(root));
                sounds.write(MenuSound::Moved);
                intents.hold_over();
            }
            (Action::Scroll(by), _) => scrolled.0 |= scroll(by),
            (Action::Steer(_), _) if is_swipe && is_over_list => {}
            (Action::Back | Action::Pause | Action::Restart, _) | (_, None)
                if screen.shows_game() =>
            {
                return;
            }
            (Action::Confirm, Some(entity)) => {
                commands.trigger(Activate { entity });
                intents.hold_over();
            }
            (Action::Tab(by), Some(control)) => next = in_tab_order(&tabs, control, by).next(),
            (Action::Steer(way) | Action::Navigate(way), Some(entity)) if !is_swipe => {
                let by = if matches!(way, Direction::Left | Direction::Up) { -1 } else { 1 };
                let is_across = matches!(way, Direction::Left | Direction::Right);
                let offset = |it| center(it) - center(entity);
                if is_across && controls.get(entity).is_ok_and(|(adjusts, ..)| adjusts) {
                    commands.trigger(Adjust { entity, by });
                    sounds.write(MenuSound::Moved);
                    intents.hold_over();
                } else if !is_across
                    && let Some(beside) = in_tab_order(&tabs, entity, by).next()
                    && leads_on.contains(if by > 0 { entity } else { beside })
                {
                    next = Some(beside);
                } else if let Ok(nearest) = navigator.navigate(octant(way)) {
                    // Of two that are as near, the first: rounding to pixels must not choose.
                    let mirrored = offset(nearest) * Vec2::new(-1.0, 1.0);
                    let before = in_tab_order(&tabs, nearest, -1).next();
                    let tied = before.filter(|&it| offset(it).abs_diff_eq(mirrored, ROUNDING));
                    next = tied.filter(|_| !is_across).or(Some(nearest));
                } else if !is_across {
                    // A row with nothing in line comes next, then text at the end, then the other end.
                    let reach = controls.get(entity).map_or(0.0, |(_, it, _)| it.size().y / 2.0);
                    let ahead = |it: Entity| offset(it).y * by as f32;
                    next = in_tab_order(&tabs, entity, by).find(|&it| ahead(it).abs() > reach);
                    next =
                        next.filter(|&it| ahead(it) > 0.0).or_else(|| next.filter(|_| !scroll(by)));
                }
            }
            _ => {}
        }
        if let Some(control) = next {
            navigator.manual_directional_navigation.focus.set(control, FocusCause::Navigated);
            sounds.write(MenuSound::Moved);
        }
        intents.drop_first();
    }
}

/// All the other controls, onward from this one or back.
fn in_tab_order(tabs: &TabNavigation, from: Entity, by: i32) -> impl Iterator<Item = Entity> {
    let action = if by > 0 { NavAction::Next } else { NavAction::Previous };
    let next =
        move |&control: &Entity| tabs.navigate(&InputFocus::from_entity(control), action).ok();
    iter::successors(next(&from), next).take_while(move |&control| control != from)
}

pub(in crate::window) fn octant(way: Direction) -> CompassOctant {
    match way {
        Direction::Up => CompassOctant::North,
        Direction::Right => CompassOctant::East,
        Direction::Down => CompassOctant::South,
        Direction::Left => CompassOctant::West,
    }
}
