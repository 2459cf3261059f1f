//! Bevy's `InputFocus` is always on a control, if there is one, and that is always in view.

use std::iter;

use bevy::{
    a11y::AccessibilitySystems,
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, FocusGained, InputFocus,
        tab_navigation::{NavAction, TabNavigation},
    },
    prelude::*,
    text::EditableText,
    ui::UiSystems,
    ui_widgets::{Button, ScrollArea, ScrollIntoView},
};

use super::{Caption, Control, Decorative, MenuSound, Words};
use crate::{
    locale::Phrase,
    play::Bookkeeping,
    window::{layout::Layout, pointer::PointerMotion},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WantedFocus>().init_resource::<NeedsScrollIntoView>();
    app.add_observer(focus_under_pointer).add_observer(focus_on_press).add_observer(note_focus);
    app.init_resource::<HasScrolled>();
    let after_layout =
        (reveal, follow_scroll).chain().after(UiSystems::PostLayout).after(Bookkeeping);
    app.add_systems(PostUpdate, after_layout.after(AccessibilitySystems::Update));
}

/// Finds a control again by its words, once its screen has been spawned anew.
#[derive(Clone, Default)]
pub(in crate::window) struct Bookmark(Vec<Phrase>);

/// Where the focus goes on the coming screen, in place of its `AutoFocus`.
#[derive(Resource, Default)]
pub(in crate::window) struct WantedFocus(pub Option<Bookmark>);

/// A list that is still being filled, so the wanted control may be yet to come.
#[derive(Component)]
pub(in crate::window) struct Filling;

/// The focus has moved by keys, and may be out of view.
#[derive(Resource, Default)]
struct NeedsScrollIntoView(bool);

/// A page has been turned by keys, and the focus is not to be left behind.
#[derive(Resource, Default)]
pub(super) struct HasScrolled(pub bool);

#[derive(SystemParam)]
pub(in crate::window) struct ControlNames<'w, 's> {
    captions: Query<'w, 's, &'static Caption>,
    parts: Query<
        'w,
        's,
        (Option<&'static Words>, Option<&'static Caption>, Option<&'static Children>),
        (Without<Decorative>, Without<Button>),
    >,
    children: Query<'w, 's, &'static Children>,
}

impl ControlNames<'_, '_> {
    /// Its caption, or else the texts and captions within it, in order.
    pub fn phrases(&self, control: Entity) -> Vec<Phrase> {
        match self.captions.get(control) {
            Ok(caption) => vec![caption.0.clone()],
            Err(_) => self.texts_in(self.children.get(control).ok()),
        }
    }

    fn texts_in(&self, children: Option<&Children>) -> Vec<Phrase> {
        let texts = self.parts.iter_many(children.into_iter().flatten()).flat_map(
            |(words, caption, inner)| {
                let own = words.map(|words| &words.0).or(caption.map(|caption| &caption.0));
                own.cloned().into_iter().chain(self.texts_in(inner))
            },
        );
        texts.collect()
    }

    pub fn bookmark(&self, control: Entity) -> Bookmark {
        Bookmark(self.phrases(control))
    }
}

pub(super) fn keep_focus(
    mut focus: ResMut<InputFocus>,
    mut wanted: ResMut<WantedFocus>,
    controls: Query<Entity, With<Control>>,
    filling: Query<(), With<Filling>>,
    names: ControlNames,
    tabs: TabNavigation,
) {
    let marked = wanted.0.as_ref().and_then(|Bookmark(words)| {
        // Its last words may have changed, as a best score does.
        let in_common = |control| {
            iter::zip(words, names.phrases(control)).take_while(|(old, new)| *old == new).count()
        };
        controls.iter().max_by_key(|&it| in_common(it)).filter(|&it| in_common(it) > 0)
    });
    if marked.is_some() || filling.is_empty() {
        wanted.0 = None;
    }
    let current = focus.get().filter(|&control| controls.contains(control));
    // A game has no controls, and the search would go through every node in every frame.
    let first = || {
        let search = || tabs.navigate(&InputFocus::default(), NavAction::First).ok();
        (!controls.is_empty()).then(search).flatten()
    };
    match marked.or(current).or_else(first) {
        control if control == focus.get() => {}
        Some(control) => focus.set(control, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// On a move and not on entering, so that a resting mouse never takes the focus from the keys.
fn focus_under_pointer(
    moved: On<Pointer<Move>>,
    mut focus: ResMut<InputFocus>,
    mut sounds: MessageWriter<MenuSound>,
    controls: Query<(), With<Control>>,
    text_boxes: Query<(), With<EditableText>>,
    motion: Res<PointerMotion>,
    buttons: Res<ButtonInput<MouseButton>>,
) {
    let is_busy = buttons.pressed(MouseButton::Left)
        || focus.get().is_some_and(|it| it == moved.entity || text_boxes.contains(it));
    if controls.contains(moved.entity) && motion.has_moved && !is_busy {
        focus.set(moved.entity, FocusCause::Pressed);
        sounds.write(MenuSound::Moved);
    }
}

/// An arrow or a slider keeps the press from its control, so that is looked for here.
fn focus_on_press(
    press: On<Pointer<Press>>,
    mut focus: ResMut<InputFocus>,
    controls: Query<Entity, With<Control>>,
    parents: Query<&ChildOf>,
) {
    let outward = iter::once(press.entity).chain(parents.iter_ancestors(press.entity));
    if let Some(control) = controls.iter_many(outward).next().filter(|&it| focus.get() != Some(it))
    {
        focus.set(control, FocusCause::Pressed);
    }
}

fn note_focus(gained: On<FocusGained>, mut unrevealed: ResMut<NeedsScrollIntoView>) {
    unrevealed.0 = gained.cause == FocusCause::Navigated;
}

fn reveal(
    mut commands: Commands,
    mut unrevealed: ResMut<NeedsScrollIntoView>,
    mut areas: Query<&mut ScrollPosition, With<ScrollArea>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
    focus: Res<InputFocus>,
    layout: Res<Layout>,
) {
    let is_due = std::mem::take(&mut unrevealed.0) || layout.is_changed();
    let Some(entity) = focus.get().filter(|_| is_due) else {
        return;
    };
    let area = parents.iter_ancestors(entity).find(|&it| areas.contains(it));
    let Some((area, Ok([(view, view_at), (control, control_at)]))) =
        area.map(|area| (area, nodes.get_many([area, entity])))
    else {
        return;
    };
    let top = view_at.translation.y - view.size().y / 2.0 - view.scroll_position.y;
    let depth = control_at.translation.y + control.size().y / 2.0 - top;
    match areas.get_mut(area) {
        // The title has no focus to bring it back, so it comes with whatever fits beneath it.
        Ok(mut position) if depth < view.size().y / 2.0 => position.y = 0.0,
        _ => commands.trigger(ScrollIntoView { entity }),
    }
}

/// The focus goes to the first control that is wholly in view.
fn follow_scroll(
    mut scrolled: ResMut<HasScrolled>,
    mut focus: ResMut<InputFocus>,
    areas: Query<(Entity, &ComputedNode, &UiGlobalTransform), With<ScrollArea>>,
    controls: Query<(&ComputedNode, &UiGlobalTransform), With<Control>>,
    children: Query<&Children>,
) {
    if !std::mem::take(&mut scrolled.0) {
        return;
    }
    for (area, view, view_at) in &areas {
        let is_in_view = |control| {
            controls.get(control).is_ok_and(|(node, at)| {
                let reach = (at.translation.y - view_at.translation.y).abs() + node.size().y / 2.0;
                !node.is_empty() && reach <= view.size().y / 2.0
            })
        };
        let within = || children.iter_descendants_depth_first(area);
        if focus.get().is_some_and(|it| !is_in_view(it) && within().any(|other| other == it))
            && let Some(first) = within().find(|&it| is_in_view(it))
        {
            focus.set(first, FocusCause::Pressed);
        }
    }
}
