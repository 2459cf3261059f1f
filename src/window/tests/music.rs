//! What is asked of the synthesiser. `tests/window/sound.rs` listens to a device.

use bevy::prelude::{KeyCode::*, *};
use jiff::civil::date;
use tempfile::TempDir;

use super::harness::Desk;
use crate::{
    autopilot::{Autopilot, Player, Skill},
    levels::{self, Format, LevelFile},
    music::{Cue, Layers, Sound, Tune},
    play::{self, GamePlan, Phase},
    rules::{Biome, Direction, Mode, Setup},
    versus::Controller,
    window::{Opening, ShownBiome, audio::Soundtrack},
};

/// Every sound so far, and every change of tune.
#[derive(Resource, Default)]
struct Heard {
    sounds: Vec<Sound>,
    tunes: Vec<Tune>,
}

fn opening(plan: GamePlan) -> Desk {
    let mut desk = Desk::opening(TempDir::new().unwrap(), Opening::Game(plan), |_| {});
    let listen =
        |mut heard: ResMut<Heard>, mut sounds: MessageReader<Sound>, now: Res<Soundtrack>| {
            heard.sounds.extend(sounds.read());
            heard.tunes.push(now.tune);
            heard.tunes.dedup();
        };
    desk.app.init_resource::<Heard>().add_systems(Last, listen);
    desk
}

fn plain(mode: Mode) -> GamePlan {
    GamePlan::new(Setup::new(mode.rules(), 0)).unwrap()
}

fn level(text: &str) -> GamePlan {
    GamePlan::new(LevelFile::parse(text.as_bytes(), Format::Own).unwrap().setup(0)).unwrap()
}

fn cue(desk: &Desk) -> Cue {
    **desk.app.world().resource::<Soundtrack>()
}

fn tune_of(desk: &mut Desk, plan: GamePlan) -> Tune {
    plan.begin(desk.world());
    desk.settle();
    cue(desk).tune
}

fn play_until(desk: &mut Desk, layers: usize) {
    let mut pilot = Autopilot::default();
    while cue(desk).layers.count() < layers {
        let way = pilot.choose(desk.game(), 0);
        desk.step(way);
    }
}

#[test]
fn each_kind_of_game_and_each_world_has_its_tune() {
    let mut desk = Desk::new();
    assert_eq!(cue(&desk), Cue { tune: Tune::Menus, layers: Layers::ALL });
    let modes = Vec::from_iter(Mode::ALL.iter().map(|&mode| tune_of(&mut desk, plain(mode))));
    assert_eq!(modes, [Tune::Garden, Tune::Foundry, Tune::Marsh, Tune::Rush]);
    for world in levels::worlds() {
        for place in [world.levels[0], *world.levels.last().unwrap()] {
            let tune = tune_of(&mut desk, GamePlan::campaign(place).unwrap());
            assert_eq!(tune.name(), world.biome.to_string());
        }
    }
    let days = [1, 2].map(|day| tune_of(&mut desk, GamePlan::daily(date(2026, 12, day))));
    assert_ne!(days[0], days[1]);

    let round =
        GamePlan::versus(&[Controller::Computer(Skill::Easy); 2], default(), Some(0)).unwrap();
    assert_eq!(tune_of(&mut desk, round), Tune::Versus);
}

#[test]
fn a_screen_that_shows_a_world_plays_its_tune() {
    let mut desk = Desk::new();
    desk.world().insert_resource(ShownBiome(Some(Biome::Caverns)));
    desk.frame(0);
    assert_eq!(cue(&desk).tune, Tune::Caverns);
}

#[test]
fn layers_come_as_the_snake_grows_and_go_for_a_pause_and_a_retry_but_the_tune_stays() {
    let mut desk = opening(plain(Mode::Classic));
    assert_eq!(cue(&desk).layers, Layers::FIRST);
    play_until(&mut desk, 2);
    assert_eq!(desk.game().snake().score(), 3);
    desk.press([KeyP]);
    assert_eq!((desk.phase(), cue(&desk).layers), (Phase::Paused, Layers::FIRST));
    desk.click("Settings");
    desk.press([Escape, KeyP]);
    assert_eq!(cue(&desk).layers.count(), 2);

    play::play_again(desk.world());
    desk.settle();
    assert_eq!((desk.phase(), cue(&desk).layers), (Phase::Ready, Layers::FIRST));
    assert_eq!(desk.world().resource::<Heard>().tunes, [Tune::Garden]);
    desk.press([Escape]);
    assert_eq!(desk.world().resource::<Heard>().tunes, [Tune::Garden, Tune::Menus]);
}

#[test]
fn in_rush_a_layer_comes_with_the_multiplier() {
    let mut desk = opening(plain(Mode::Rush));
    play_until(&mut desk, 2);
    assert_eq!(desk.game().rush().unwrap().chain.multiplier(), 2);
}

#[test]
fn a_levels_pieces_are_each_heard_once_and_its_goal_brings_in_every_layer() {
    let rows = ["...........x", "...>kxs*..@x", "............", "............", "|..........."];
    let mut desk = opening(level(&format!("version: 3\ngoal: all\n\n{}", rows.join("\n"))));
    assert_eq!(cue(&desk).layers, Layers::FIRST);
    (0..5).for_each(|_| desk.step(Direction::Right));
    assert_eq!(cue(&desk).layers, Layers::ALL);
    let sounds = &mut desk.world().resource_mut::<Heard>().sounds;
    sounds.retain(|&sound| sound != Sound::Turn);
    use Sound::*;
    assert_eq!(*sounds, [KeyTaken, DoorOpened, GatesFlipped, Eat { streak: 0 }, ExitOpened]);
}

#[test]
fn music_and_effects_each_have_a_slider() {
    let mut desk = Desk::new();
    desk.click("Settings");
    desk.press([ArrowDown, ArrowDown, ArrowDown, ArrowLeft]);
    assert!(desk.focus().starts_with("Music"), "{}", desk.focus());
    desk.press([ArrowDown, ArrowLeft, ArrowLeft]);
    let mut desk = desk.reopen();
    let it = desk.settings();
    assert_eq!([it.volume, it.music_volume, it.effects_volume].map(|it| it.get()), [70, 70, 80]);
}
