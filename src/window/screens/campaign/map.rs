//! The stops of a world, as buttons over the drawing of its map.

use bevy::{
    input_focus::{AutoFocus, InputFocus, directional_navigation::DirectionalNavigationMap},
    prelude::*,
};

use super::{
    card,
    chosen::{Chosen, PlayStop},
    travel::{self, SnakeReach},
};
use crate::{
    art::scenery::{MapStop, StopMark, Way, WorldMap},
    levels::CampaignStop,
    locale::{Phrase, phrase},
    profile::Campaign,
    rules::Biome,
    window::{
        layout::{Layout, cover},
        look::Look,
        scene::{CellGrid, Illustration, area_of},
        screen::{Screen, ScreenSystems},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(travel::plugin);
    app.add_screen_update(
        Screen::Campaign,
        (
            choose_focused,
            measure,
            link_stops,
            place_stops,
            travel::move_snake,
            draw,
            card::show_chosen,
        ),
    );
    app.add_observer(
        |gone: On<Remove, StopButton>, mut links: ResMut<DirectionalNavigationMap>| {
            links.remove(gone.entity);
        },
    );
}

/// In cells, and at least in units.
const STOP_RADIUS: f32 = 0.56;
const LEAST_STOP_RADIUS: f32 = 10.0;
const BOSS_SCALE: f32 = 1.3;

/// The room that the header and the card leave.
#[derive(Component, Default, PartialEq)]
struct MapArea(Rect);

#[derive(Component)]
struct StopButton(CampaignStop);

pub(super) fn spawn_map(
    page: &mut ChildSpawnerCommands,
    biome: Biome,
    campaign: &Campaign,
    focused: Option<CampaignStop>,
) {
    let node = Node { flex_grow: 1.0, flex_basis: px(0), min_height: px(0), ..default() };
    page.spawn((Name::new("Map"), MapArea::default(), node)).with_children(|map| {
        for stop in CampaignStop::all_in(biome) {
            map.spawn(stop_button(stop, campaign))
                .insert(Corners(99.0))
                .insert_if(AutoFocus, || focused == Some(stop));
        }
    });
}

fn stop_button(stop: CampaignStop, campaign: &Campaign) -> impl Bundle + use<> {
    let is_open = campaign.is_open(stop);
    let standing = if is_open {
        phrase!("stars", stars = campaign.stars(stop))
    } else {
        phrase!("campaign-locked")
    };
    let boss = if stop.is_boss() { phrase!("campaign-boss") } else { Phrase::EMPTY };
    let tone = if is_open { Tone::Text } else { Tone::Faint };
    (
        (StopButton(stop), Visibility::Hidden, triggers(PlayStop(Some(stop)))),
        control(Node { justify_content: JustifyContent::Center, ..row(0.0) }),
        Caption(Phrase::list([wording::campaign::level(stop), boss, standing])),
        Detail(Phrase::sentences([
            wording::campaign::hint(campaign, stop),
            wording::campaign::steps(campaign, stop),
        ])),
        children![(text(TextStyle::Strong, stop.number()), Ink(tone), TextLayout::no_wrap())],
    )
}

fn choose_focused(mut chosen: ResMut<Chosen>, stops: Query<&StopButton>, focus: Res<InputFocus>) {
    if let Some(stop) = focus.get().and_then(|it| stops.get(it).ok()) {
        chosen.set_if_neq(Chosen(stop.0));
    }
}

/// A page that has yet to be laid out has the last one's room, so turning to it shows no gap.
fn measure(map: Single<(&mut MapArea, &ComputedNode, &UiGlobalTransform)>, mut last: Local<Rect>) {
    let (mut area, node, place) = map.into_inner();
    if !node.is_empty() {
        *last = area_of(node, place);
    }
    area.set_if_neq(MapArea(*last));
}

fn way_of(chosen: &Chosen, layout: &Layout) -> Way {
    Way::of(chosen.biome(), layout.size.y > 1.2 * layout.size.x)
}

/// In cells.
fn radius_of(stop: CampaignStop, grid: CellGrid) -> f32 {
    STOP_RADIUS.max(LEAST_STOP_RADIUS / grid.cell) * if stop.is_boss() { BOSS_SCALE } else { 1.0 }
}

/// A direction follows the way where it can. Any other leads to what is nearest, as on every screen.
fn link_stops(
    mut links: ResMut<DirectionalNavigationMap>,
    stops: Query<(Entity, Ref<StopButton>)>,
    chosen: Res<Chosen>,
    layout: Res<Layout>,
) {
    if !(layout.is_changed() || stops.iter().any(|(_, stop)| stop.is_added())) {
        return;
    }
    let mut stops = Vec::from_iter(stops.iter().map(|(button, stop)| (stop.0.index, button)));
    stops.sort_unstable();
    stops.iter().for_each(|&(_, button)| links.remove(button));
    let way = way_of(&chosen, &layout);
    for pair in stops.windows(2) {
        let [(index, from), (next, to)] = [pair[0], pair[1]];
        links.add_edge(from, to, octant(way.onward_from(index)));
        links.add_edge(to, from, octant(way.back_from(next)));
    }
}

fn place_stops(
    mut stops: Query<(&StopButton, &mut Node, &mut Visibility, &Children)>,
    mut numbers: Query<&mut TextStyle>,
    area: Single<Ref<MapArea>>,
    chosen: Res<Chosen>,
    layout: Res<Layout>,
) {
    if area.0.is_empty() || !(area.is_changed() || layout.is_changed()) {
        return;
    }
    let way = way_of(&chosen, &layout);
    let grid = CellGrid::fitting(way.size(), area.0, &layout);
    for (&StopButton(stop), mut node, mut visibility, children) in &mut stops {
        let middle = grid.origin + way.stop(stop.index) * grid.cell - area.0.min;
        let radius = radius_of(stop, grid) * grid.cell;
        cover(&mut node, Rect::from_center_half_size(middle, Vec2::splat(radius)));
        *visibility = Visibility::Inherited;
        if let Ok(mut style) = numbers.get_mut(children[0]) {
            style.set_if_neq(match radius {
                ..14.0 => TextStyle::Label,
                ..21.0 => TextStyle::Strong,
                _ => TextStyle::Heading,
            });
        }
    }
}

fn draw(
    mut illustration: ResMut<Illustration>,
    area: Single<Ref<MapArea>>,
    reach: Res<SnakeReach>,
    (chosen, campaign): (Res<Chosen>, Res<Campaign>),
    (layout, look): (Res<Layout>, Res<Look>),
) {
    let is_stale = area.is_changed()
        || chosen.is_changed()
        || reach.is_changed()
        || layout.is_changed()
        || look.is_changed();
    if area.0.is_empty() || !is_stale {
        return;
    }
    let (biome, way) = (chosen.biome(), way_of(&chosen, &layout));
    let grid = CellGrid::fitting(way.size(), area.0, &layout);
    let mark = |stop| match campaign.stars(stop) {
        0 if campaign.is_open(stop) => StopMark::Open,
        0 => StopMark::Locked,
        stars => StopMark::Stars(stars),
    };
    let map = WorldMap {
        biome,
        way: &way,
        palette: &look.palette_in(Some(biome)),
        interface: &look,
        view: grid.view_of(area.0),
        stops: CampaignStop::all_in(biome)
            .map(|stop| MapStop {
                mark: mark(stop),
                radius: radius_of(stop, grid),
                is_chosen: stop == **chosen,
            })
            .collect(),
        reach: reach.of(biome),
    };
    illustration.show(&layout, grid, |canvas| map.draw(canvas));
}
