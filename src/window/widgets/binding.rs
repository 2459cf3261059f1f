//! A widget's value follows a resource, in place.

use bevy::prelude::*;

use crate::window::FrameSet;

/// The plugin that a resource needs, for widgets to be bound to it.
pub(in crate::window) fn bindings<R: Resource>(app: &mut App) {
    app.add_systems(Update, refresh::<R>.in_set(FrameSet::Bind));
}

#[derive(Component)]
pub(in crate::window) struct Binding<R: Resource>(
    Box<dyn Fn(&R, &mut EntityCommands) + Send + Sync>,
);

/// Gives its entity this component, anew whenever the resource makes it another:
/// `bind(|settings: &Settings| IsOn(settings.muted))`.
pub(in crate::window) fn bind<R: Resource, C: Component + PartialEq>(
    read: impl Fn(&R) -> C + Send + Sync + 'static,
) -> Binding<R> {
    Binding(Box::new(move |resource, widget| {
        update(widget, read(resource));
    }))
}

impl<R: Resource> Binding<R> {
    /// An entity has one binding to a resource, so this is how it gets a further component of it.
    pub fn and<C: Component + PartialEq>(
        self,
        read: impl Fn(&R) -> C + Send + Sync + 'static,
    ) -> Self {
        Self(Box::new(move |resource, widget| {
            self.0(resource, widget);
            update(widget, read(resource));
        }))
    }
}

/// Another binding may have despawned the widget by then, as when it fills its parent anew.
fn update<C: Component + PartialEq>(widget: &mut EntityCommands, value: C) {
    widget.queue_silenced(|mut widget: EntityWorldMut| {
        if widget.get::<C>() != Some(&value) {
            widget.insert(value);
        }
    });
}

fn refresh<R: Resource>(
    mut commands: Commands,
    widgets: Query<(Entity, Ref<Binding<R>>)>,
    If(resource): If<Res<R>>,
) {
    for (widget, binding) in &widgets {
        if binding.is_added() || resource.is_changed() {
            binding.0(&resource, &mut commands.entity(widget));
        }
    }
}
