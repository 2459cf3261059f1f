//! The types that a game's state is made of, so that it can be saved without naming them.

use std::hash::{Hash, Hasher};

use bevy::{ecs::entity::EntityHashMap, prelude::*};

/// Each entity's place in an order that is the same wherever the game is played.
pub(super) type Places = EntityHashMap<u32>;

#[derive(Resource, Default)]
pub(super) struct SavedTypes {
    savers: Vec<fn(&World, &Places) -> Box<dyn Saved>>,
    resets: Vec<fn(&mut World)>,
    inits: Vec<fn(&mut World)>,
}

impl SavedTypes {
    pub fn add_component<C: Component + Clone + Hash>(&mut self) {
        self.savers.push(|world, places| {
            let mut column = Vec::new();
            if let Some(mut query) = world.try_query::<(Entity, &C)>() {
                let placed =
                    |(entity, value): (_, &C)| Some((*places.get(&entity)?, value.clone()));
                column.extend(query.iter(world).filter_map(placed));
            }
            column.sort_unstable_by_key(|&(place, _)| place);
            Box::new(SavedColumn(column))
        });
    }

    pub fn add_resource<R: Resource + Default + Clone + Hash>(&mut self) {
        self.savers.push(|world, _| Box::new(SavedResource(world.resource::<R>().clone())));
        self.resets.push(|world| world.insert_resource(R::default()));
        self.inits.push(|world| _ = world.init_resource::<R>());
    }

    /// Inserts the resources that are missing, or with `anew` all of them.
    pub fn insert_resources(&self, world: &mut World, anew: bool) {
        if anew { &self.resets } else { &self.inits }.iter().for_each(|insert| insert(world));
    }

    pub fn save(&self, world: &World, places: &Places) -> Vec<Box<dyn Saved>> {
        self.savers.iter().map(|save| save(world, places)).collect()
    }
}

/// All the values of one type.
pub(super) trait Saved: Send + Sync {
    /// `entities` are in the order of their places. The first `kept` of them are not new.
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
