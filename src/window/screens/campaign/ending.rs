//! The journey home, with a line for each world, and then the player's totals.

use bevy::{input_focus::AutoFocus, prelude::*, window::PrimaryWindow};

use super::totals::spawn_totals;
use crate::{
    art::scenery::Journey,
    locale::phrase,
    profile::{Campaign, Settings},
    rules::Biome,
    window::{
        ShownBiome,
        idle::Wakefulness,
        layout::Layout,
        look::Look,
        scene::{CellGrid, Illustration, area_of},
        screen::{Screen, ScreenSystems},
        screens::routes::GoBack,
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Ending), spawn_scene);
    app.add_screen_update(Screen::Ending, (travel, tell_story, draw));
    app.add_observer(|_: On<NextWorld>, mut travelled: Single<&mut Travelled>| {
        travelled.0 = (travelled.0.floor() + 1.0).min(Journey::WORLDS);
    });
    app.add_observer(skip);
}

/// Time to read its line twice.
const SECONDS_A_WORLD: f32 = 6.0;
const LONGEST_FRAME: f32 = 0.1;

/// On the stage: how many worlds are behind the snake.
#[derive(Component, Default)]
struct Travelled(f32);

/// Under the stage. It holds the story, and then the totals.
#[derive(Component)]
struct Foot;

#[derive(Component)]
#[require(Words)]
enum StoryLine {
    World,
    Story,
}

#[derive(Event, Clone)]
struct NextWorld;

/// To the totals, and from there to the map.
#[derive(Event, Clone)]
struct Skip;

fn spawn_scene(mut commands: Commands) {
    spawn_root(&mut commands, Screen::Ending, vec![Hint::choose()], |commands, root| {
        commands.entity(root).insert((on_back(Skip), Caption(phrase!("ending"))));
        let stage = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            justify_content: JustifyContent::End,
            ..column(0.0)
        };
        commands.spawn((stage, Travelled::default(), ChildOf(root), children![notice_bar()]));
        let lines = children![
            (TextStyle::Label, Ink(Tone::Accent), StoryLine::World),
            (TextStyle::Body, StoryLine::Story),
        ];
        let buttons = children![
            (button(phrase!("ending-next"), NextWorld), AutoFocus),
            button(phrase!("ending-skip"), Skip)
        ];
        let story = Node {
            min_height: px(84),
            padding: UiRect::new(px(14), px(14), px(8), px(2)),
            ..row(12.0)
        };
        let story = (
            story,
            children![
                (growing(column(2.0)), lines),
                (Node { flex_shrink: 0.0, ..column(4.0) }, buttons)
            ],
        );
        commands.spawn((
            Foot,
            Node { flex_shrink: 0.0, ..column(0.0) },
            ChildOf(root),
            children![story],
        ));
    });
}

fn skip(_: On<Skip>, mut commands: Commands, mut travelled: Single<&mut Travelled>) {
    if travelled.0 < Journey::WORLDS {
        travelled.0 = Journey::WORLDS;
    } else {
        commands.trigger(GoBack);
    }
}

/// With reduced motion, each world is a still that waits for Next.
fn travel(
    mut travelled: Single<&mut Travelled>,
    mut wakefulness: ResMut<Wakefulness>,
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    if travelled.0 < Journey::WORLDS && window.focused && !settings.reduced_motion {
        let more = time.delta_secs().min(LONGEST_FRAME) / SECONDS_A_WORLD;
        travelled.0 = (travelled.0 + more).min(Journey::WORLDS);
        wakefulness.stay_awake();
    }
}

fn tell_story(
    mut commands: Commands,
    mut lines: Query<(&StoryLine, &mut Words)>,
    mut shown: ResMut<ShownBiome>,
    foot: Single<(Entity, &mut Node), With<Foot>>,
    travelled: Single<&Travelled>,
    campaign: Res<Campaign>,
) {
    let biome = Journey::biome_at(travelled.0);
    let is_new_world = shown.set_if_neq(ShownBiome(Some(biome)));
    if travelled.0 >= Journey::WORLDS {
        if !lines.is_empty() {
            let (foot, mut node) = foot.into_inner();
            (node.flex_basis, node.max_height) = (px(215), percent(68));
            commands.entity(foot).despawn_children();
            spawn_totals(&mut commands, foot, &campaign);
        }
    } else if is_new_world {
        let story = wording::campaign::world(biome).attribute("homeward");
        for (line, mut words) in &mut lines {
            words.0 = match line {
                StoryLine::World => wording::campaign::world(biome),
                StoryLine::Story => story.clone(),
            };
        }
        commands.trigger(Announce(story));
    }
}

fn draw(
    mut illustration: ResMut<Illustration>,
    stage: Single<(Ref<Travelled>, Ref<ComputedNode>, &UiGlobalTransform)>,
    (layout, look, settings): (Res<Layout>, Res<Look>, Res<Settings>),
) {
    let (travelled, node, place) = stage.into_inner();
    let is_stale =
        travelled.is_changed() || node.is_changed() || layout.is_changed() || look.is_changed();
    if node.is_empty() || !is_stale {
        return;
    }
    let still = (travelled.0.floor() + 0.5).min(Journey::WORLDS);
    let journey = Journey {
        travelled: if settings.reduced_motion { still } else { travelled.0 },
        palettes: Biome::ALL.map(|biome| look.palette_in(Some(biome))),
    };
    let area = area_of(&node, place);
    let mut grid = CellGrid::fitting(Journey::STAGE, area, &layout);
    grid.origin.x -= (journey.stage_left() * grid.cell * layout.density).round() / layout.density;
    illustration.show(&layout, grid, |canvas| journey.draw(canvas, grid.view_of(area)));
}
