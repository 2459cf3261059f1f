//! The types that a game's state is made of, so that it can be saved without naming them.

use std::{
    any::TypeId,
    collections::BTreeMap,
    hash::{Hash, Hasher},
};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

/// Each entity's place in an order that is the same wherever the game is played.
pub(super) type Order = EntityHashMap<u32>;

#[derive(Resource, Default)]
pub(super) struct SavedTypes {
    savers: Vec<fn(&World, &Order) -> Box<dyn Saved>>,
    resources: Vec<fn(&mut World, Values)>,
    removers: Removers,
}

type Removers = BTreeMap<TypeId, fn(&mut World)>;

/// Of this game, and of any earlier one whose systems may still run.
#[derive(Resource, Default)]
struct InsertedResources(Removers);

/// What becomes of the values of resources that are there already.
#[derive(Clone, Copy)]
pub(super) enum Values {
    Reset,
    Kept,
}

impl SavedTypes {
    pub fn add_component<C: Component + Clone + Hash>(&mut self) {
        self.savers.push(|world, order| {
            let mut column = Vec::new();
            if let Some(mut query) = world.try_query::<(Entity, &C)>() {
                let placed = |(entity, value): (_, &C)| Some((*order.get(&entity)?, value.clone()));
                column.extend(query.iter(world).filter_map(placed));
            }
            column.sort_unstable_by_key(|&(place, _)| place);
            Box::new(SavedColumn(column))
        });
    }

    pub fn add_resource<R: Resource + Default + Clone + Hash>(&mut self) {
        self.savers.push(|world, _| Box::new(SavedResource(world.resource::<R>().clone())));
        self.removers.insert(TypeId::of::<R>(), |world| _ = world.remove_resource::<R>());
        self.resources.push(|world, values| match values {
            Values::Reset => world.insert_resource(R::default()),
            Values::Kept => _ = world.init_resource::<R>(),
        });
    }

    /// One that is missing or reset gets its default value.
    pub fn insert_resources(&self, world: &mut World, values: Values) {
        self.resources.iter().for_each(|insert| insert(world, values));
        world.get_resource_or_init::<InsertedResources>().0.extend(&self.removers);
    }

    /// Takes away those that only earlier games had, so that whoever finds one knows that it is this
    /// game's.
    pub fn remove_other_resources(world: &mut World) {
        let own = world.resource::<Self>().removers.clone();
        let all = std::mem::replace(&mut world.resource_mut::<InsertedResources>().0, own.clone());
        all.iter().filter(|(id, _)| !own.contains_key(id)).for_each(|(_, remove)| remove(world));
    }

    pub fn save(&self, world: &World, order: &Order) -> Vec<Box<dyn Saved>> {
        self.savers.iter().map(|save| save(world, order)).collect()
    }
}

/// All the values of one type.
pub(super) trait Saved: Send + Sync {
    /// `entities` are in the [`Order`]. The first `kept` of them are not new.
    fn restore(&self, world: &mut World, entities: &[Entity], kept: usize);
    fn feed(&self, hasher: &mut dyn Hasher);
}

struct SavedColumn<C>(Vec<(u32, C)>);

impl<C: Component + Clone + Hash> Saved for SavedColumn<C> {
    fn restore(&self, world: &mut World, entities: &[Entity], kept: usize) {
        entities[..kept].iter().for_each(|&entity| _ = world.entity_mut(entity).remove::<C>());
        let values = self.0.iter().map(|(place, value)| (entities[*place as usize], value.clone()));
        world.insert_batch(values);
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.0.hash(&mut hasher);
    }
}

struct SavedResource<R>(R);

impl<R: Resource + Clone + Hash> Saved for SavedResource<R> {
    fn restore(&self, world: &mut World, _: &[Entity], _: usize) {
        world.insert_resource(self.0.clone());
    }

    fn feed(&self, mut hasher: &mut dyn Hasher) {
        self.0.hash(&mut hasher);
    }
}
