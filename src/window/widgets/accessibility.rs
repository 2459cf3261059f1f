//! What a screen reader is told, and what it may ask for.
//!
//! Bevy sends each `AccessibilityNode` with those of its children, in order. So every node gets one,
//! or its children would come loose, in no order at all.

use std::time::Duration;

use accesskit::{Action, ActionData, Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::EditableText,
    ui_widgets::{
        Activate, Button, Checkbox, ScrollIntoView, SetSliderValue, SliderRange, SliderStep,
        SliderValue, SliderValueChange,
    },
};

use super::{
    Adjust, Aside, Caption, Control, ControlNames, Decorative, Detail, Selection, TextStyle, Words,
    stepper::Adjustable,
};
use crate::{
    input::InputSet,
    locale::{Catalogue, Phrase},
    window::layout::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>().add_observer(announce);
    app.add_systems(
        PreUpdate,
        (handle_requests, forget_announcements).chain().in_set(InputSet::ScreenReader),
    );
}

/// Long enough for a reader to hear of it.
const ANNOUNCEMENT_LASTS: Duration = Duration::from_secs(5);

/// Has a screen reader say this, wherever the focus is.
#[derive(Event)]
pub(in crate::window) struct Announce(pub Phrase);

#[derive(Component)]
struct Announcement {
    made: Duration,
}

fn announce(
    announce: On<Announce>,
    mut commands: Commands,
    catalogue: Res<Catalogue>,
    time: Res<Time<Real>>,
) {
    let mut node = accesskit::Node::new(Role::Status);
    node.set_label(catalogue.format(&announce.0));
    node.set_live(Live::Polite);
    commands.spawn((AccessibilityNode(node), Announcement { made: time.elapsed() }));
}

fn forget_announcements(
    mut commands: Commands,
    announcements: Query<(Entity, &Announcement)>,
    time: Res<Time<Real>>,
) {
    for (entity, announcement) in &announcements {
        if time.elapsed() > announcement.made + ANNOUNCEMENT_LASTS {
            commands.entity(entity).despawn();
        }
    }
}

#[derive(bevy::ecs::query::QueryData)]
pub(super) struct Widget {
    node: &'static Node,
    text: Option<(&'static Text, &'static TextStyle)>,
    text_box: Option<&'static EditableText>,
    detail: Option<&'static Detail>,
    aside: Option<&'static Aside>,
    selection: Option<&'static Selection>,
    children: Option<&'static Children>,
    has_caption: Has<Caption>,
    is_decorative: Has<Decorative>,
    is_control: Has<Control>,
    is_button: Has<Button>,
    is_switch: Has<Checkbox>,
    is_adjustable: Has<Adjustable>,
}

type Sliders<'w, 's> =
    Query<'w, 's, (Entity, &'static SliderValue, &'static SliderRange, &'static SliderStep)>;

pub(super) fn has_reader(requested: Res<AccessibilityRequested>) -> bool {
    requested.get()
}

pub(super) fn describe(
    mut commands: Commands,
    mut described: Query<(Entity, Widget, Option<&mut AccessibilityNode>)>,
    changed: Query<
        (),
        Or<(
            Added<Node>,
            Changed<Words>,
            Changed<Caption>,
            Changed<Detail>,
            Changed<Aside>,
            Changed<Selection>,
            Changed<SliderValue>,
            Changed<EditableText>,
        )>,
    >,
    named: Query<(), Or<(With<Control>, With<Button>)>>,
    parents: Query<&ChildOf>,
    sliders: Sliders,
    names: ControlNames,
    catalogue: Res<Catalogue>,
    layout: Res<Layout>,
) {
    // This runs only while there is a reader, so at first everything counts as changed.
    if changed.is_empty() && !catalogue.is_changed() && !layout.is_changed() {
        return;
    }
    for (entity, widget, old) in &mut described {
        // Bevy keeps its bounds there, and whether it is checked.
        let mut node = old.as_ref().map(|old| old.0.clone()).unwrap_or_default();
        let is_part = parents.iter_ancestors(entity).any(|it| named.contains(it));
        let slider = sliders.iter_many(widget.children.into_iter().flatten()).next();
        node.set_role(role_of(&widget, is_part, slider.is_some()));
        node.set_language(catalogue.language().code());
        match widget.is_decorative || widget.node.display == Display::None {
            true => node.set_hidden(),
            false => node.clear_hidden(),
        }

        if named.contains(entity) || widget.has_caption {
            node.set_label(catalogue.format(&Phrase::list(names.phrases(entity))));
        }
        match (node.role(), widget.text) {
            (Role::Heading, Some((text, _))) => node.set_label(text.as_str()),
            (Role::Label, Some((text, _))) => node.set_value(text.as_str()),
            _ => {}
        }
        if let Some(text_box) = widget.text_box {
            node.set_value(text_box.value().to_string());
        }
        if let Some(Detail(detail)) = widget.detail {
            let aside = widget.aside.map(|aside| aside.0.clone()).unwrap_or_default();
            node.set_description(catalogue.format(&Phrase::sentences([detail.clone(), aside])));
        }
        if let Some(&Selection(is_chosen)) = widget.selection {
            node.set_toggled(is_chosen.into());
        }
        if let Some((_, value, range, step)) = slider.filter(|_| widget.is_adjustable) {
            node.set_numeric_value(value.0.into());
            node.set_min_numeric_value(range.start().into());
            node.set_max_numeric_value(range.end().into());
            node.set_numeric_value_step(step.0.into());
        }
        actions_of(&widget, node.role()).for_each(|action| node.add_action(action));

        match old {
            Some(mut old) => old.0 = node,
            None => _ = commands.entity(entity).insert(AccessibilityNode(node)),
        }
    }
}

/// A text within a control is part of that control's name.
fn role_of(widget: &WidgetItem, is_part: bool, has_slider: bool) -> Role {
    match widget.text {
        _ if widget.text_box.is_some() => Role::TextInput,
        _ if widget.is_switch => Role::CheckBox,
        _ if widget.is_adjustable && has_slider => Role::Slider,
        _ if widget.is_adjustable => Role::SpinButton,
        _ if widget.selection.is_some() => Role::RadioButton,
        _ if widget.is_button => Role::Button,
        _ if is_part => Role::GenericContainer,
        _ if widget.is_control || widget.has_caption => Role::Group,
        Some((_, TextStyle::Title | TextStyle::Heading)) => Role::Heading,
        Some(_) => Role::Label,
        None => Role::GenericContainer,
    }
}

fn actions_of(widget: &WidgetItem, role: Role) -> impl Iterator<Item = Action> {
    let actions = [
        (Action::Click, widget.is_button || widget.is_switch),
        (Action::Focus, widget.is_control),
        (Action::ScrollIntoView, widget.is_control),
        (Action::Increment, widget.is_adjustable),
        (Action::Decrement, widget.is_adjustable),
        (Action::SetValue, matches!(role, Role::Slider | Role::TextInput)),
    ];
    actions.into_iter().filter_map(|(action, is_offered)| is_offered.then_some(action))
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<ActionRequest>,
    mut focus: ResMut<InputFocus>,
    mut text_boxes: Query<&mut EditableText>,
    widgets: Query<(&AccessibilityNode, Option<&Children>, Has<Control>)>,
    sliders: Sliders,
) {
    for request in requests.read() {
        let Some((entity, (_, children, is_control))) =
            Entity::try_from_bits(request.target_node.0)
                .and_then(|entity| Some((entity, widgets.get(entity).ok()?)))
                .filter(|(_, (node, ..))| node.supports_action(request.action))
        else {
            continue;
        };
        if is_control && request.action != Action::ScrollIntoView {
            focus.set(entity, FocusCause::Navigated);
        }
        match (request.action, &request.data) {
            (Action::Click, _) => commands.trigger(Activate { entity }),
            (Action::Increment, _) => commands.trigger(Adjust { entity, by: 1 }),
            (Action::Decrement, _) => commands.trigger(Adjust { entity, by: -1 }),
            (Action::ScrollIntoView, _) => commands.trigger(ScrollIntoView { entity }),
            (Action::SetValue, &Some(ActionData::NumericValue(value))) if value.is_finite() => {
                for (entity, ..) in sliders.iter_many(children.into_iter().flatten()) {
                    let change = SliderValueChange::Absolute(value as f32);
                    commands.trigger(SetSliderValue { entity, change });
                }
            }
            (Action::SetValue, Some(ActionData::Value(text))) => {
                if let Ok(mut text_box) = text_boxes.get_mut(entity) {
                    text_box.queue_edit(bevy::text::TextEdit::SelectAll);
                    text_box.queue_edit(bevy::text::TextEdit::Insert(text.as_ref().into()));
                }
            }
            _ => {}
        }
    }
}
