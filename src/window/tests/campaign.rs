//! The campaign's maps, results and ending.

mod ending;
mod map;
mod results;

use std::{fs, path::Path};

use bevy::prelude::*;

use super::harness::Desk;
use crate::{
    levels::CampaignStop,
    play::GamePlan,
    profile::Campaign,
    replay::Replay,
    rules::{Biome, Setup},
    window::{ShownBiome, screen::Screen},
};

fn stop(number: usize) -> CampaignStop {
    CampaignStop::all().nth(number - 1).unwrap()
}

fn boss_of(biome: Biome) -> CampaignStop {
    CampaignStop::all_in(biome).next_back().unwrap()
}

/// How a stop's name begins.
fn name_of(stop: CampaignStop) -> String {
    format!("Level {}: {}", stop.number(), stop.level().name())
}

fn fixture(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)).unwrap()
}

/// It earns three stars.
fn recorded_win(stop: CampaignStop) -> Replay {
    Replay::from_bytes(&fixture(&format!("campaign/{:02}.replay", stop.place() + 1))).unwrap()
}

impl Desk {
    /// With one star each.
    fn finish_levels(&mut self, stops: impl IntoIterator<Item = CampaignStop>) {
        let mut campaign = self.world().resource_mut::<Campaign>();
        stops.into_iter().for_each(|stop| campaign.finish(stop.level().name(), 9999));
        self.until(|desk| !desk.earned().is_loading());
        self.wait();
    }

    fn begin_level(&mut self, stop: CampaignStop) {
        GamePlan::campaign(stop.place()).unwrap().begin(self.world());
        self.settle();
    }

    fn level_name(&mut self) -> String {
        self.world().resource::<Setup>().level.name.clone()
    }

    fn shown_biome(&mut self) -> Option<Biome> {
        self.world().resource::<ShownBiome>().0
    }

    #[track_caller]
    fn assert_map_is_on(&mut self, stop: CampaignStop) {
        assert_eq!((self.screen(), self.shown_biome()), (Screen::Campaign, Some(stop.biome())));
        assert!(self.focus().starts_with(&name_of(stop)), "{} for {stop:?}", self.focus());
        assert!(self.shows(&name_of(stop)), "{:?}", self.texts());
    }

    /// The corners of what is drawn behind the interface, if anything is.
    fn illustration(&mut self) -> Option<Vec<[f32; 3]>> {
        let world = self.world();
        let mut drawings = world.query::<(&Name, &Mesh2d, &Visibility)>();
        let (_, mesh, visibility) =
            drawings.iter(world).find(|it| it.0.as_str() == "Illustration")?;
        let mesh = world
            .resource::<Assets<Mesh>>()
            .get(mesh)
            .filter(|_| visibility != Visibility::Hidden)?;
        Some(mesh.attribute(Mesh::ATTRIBUTE_POSITION)?.as_float3()?.to_vec())
    }
}
