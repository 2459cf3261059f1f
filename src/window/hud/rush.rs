//! The panel of a game of Rush.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    art,
    locale::{Phrase, phrase},
    rules::{
        Progress,
        rush::{Perk, Rush},
    },
    window::{FrameSet, screen::GamePanel, widgets::*, wording},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (list_perks, show_figures).chain().run_if(resource_exists::<Rush>);
    app.add_systems(Update, systems.after(FrameSet::Readouts).before(FrameSet::Bind));
}

#[derive(Component, Clone, Copy)]
#[require(Node)]
enum Figure {
    TimeLeft,
    Multiplier,
    Chain,
    Meter,
}

/// Its children show these perks.
#[derive(Component)]
#[require(Node)]
struct PerkList {
    is_offer: bool,
    shown: Option<Vec<Perk>>,
}

impl PerkList {
    const HELD: Self = Self { is_offer: false, shown: None };
    const OFFERED: Self = Self { is_offer: true, shown: None };
}

pub(super) fn spawn_figures(panel: &mut ChildSpawnerCommands) {
    let multiplier =
        (TextStyle::Title, Ink(Tone::Bonus), Figure::Multiplier, TextLayout::no_wrap());
    let chain = (TextStyle::Note, Figure::Chain);
    let between = Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) };
    panel.spawn((
        column(4.0),
        children![
            figure(phrase!("panel-time-left"), (Figure::TimeLeft, Ink(Tone::Text))),
            (between, children![multiplier, chain]),
            (meter(Tone::Bonus), Figure::Meter),
        ],
    ));
    panel.spawn(PerkList::HELD);
    panel.spawn(PerkList::OFFERED);
}

/// Each has an `about`.
pub(in crate::window) fn lessons() -> [Phrase; 5] {
    [
        phrase!("rush-lines"),
        phrase!("rush-chain"),
        phrase!("rush-grazes"),
        phrase!("rush-perks"),
        phrase!("rush-crash"),
    ]
}

/// For the ready board. Perks explain themselves when they come.
pub(in crate::window) fn spawn_lessons(panel: &mut ChildSpawnerCommands) {
    let mut list = panel.spawn(column(4.0));
    for lesson in lessons().into_iter().filter(|it| *it != phrase!("rush-perks")) {
        let about = text(TextStyle::Note, wording::about(lesson.clone()));
        list.with_child((column(0.0), children![text(TextStyle::Label, lesson), about]));
    }
}

/// Where the points came from, for the results. `extras` says when the lines under those show.
pub(in crate::window) fn spawn_tally<'a>(
    panel: &'a mut ChildSpawnerCommands,
    rush: &Rush,
    apples: u32,
    extras: Responsive,
) -> EntityCommands<'a> {
    let tally = &rush.tally;
    let sources = [
        (phrase!("tally-apples", count = apples), tally.apple_points),
        (phrase!("tally-lines", count = tally.clean_lines), tally.line_points),
        (phrase!("tally-grazes", count = tally.grazes), tally.graze_points),
    ];
    let summary = phrase!("tally-summary", chain = tally.longest_chain, crashes = tally.crashes);
    let mut block = panel.spawn(column(1.0));
    block.with_children(|rows| {
        for (name, points) in sources {
            let points = (TextStyle::Label, Counter::tally(points), TextLayout::no_wrap());
            let name = (text(TextStyle::Note, name), growing(Node::default()));
            rows.spawn((row(6.0), children![name, points]));
        }
        rows.spawn((
            column(1.0),
            extras,
            children![text(TextStyle::Note, summary), PerkList::HELD],
        ));
    });
    block
}

fn show_figures(
    mut commands: Commands,
    mut figures: Query<(Entity, &Figure, Option<&mut Meter>)>,
    rush: Res<Rush>,
    progress: Res<Progress>,
) {
    let (chain, left) = (rush.chain, rush.time_left(&progress));
    for (widget, figure, meter) in &mut figures {
        let mut widget = commands.entity(widget);
        let words = match figure {
            Figure::TimeLeft => {
                let tone = if left <= Rush::LAST_SECONDS { Tone::Food } else { Tone::Text };
                widget.insert_if_neq(Ink(tone));
                wording::time(Duration::from_secs(rush.seconds_left(&progress).into()))
            }
            Figure::Multiplier => phrase!("rush-multiplier", times = chain.multiplier()),
            Figure::Chain if chain.apples == 0 => Phrase::EMPTY,
            Figure::Chain => phrase!("rush-chain-of", apples = chain.apples),
            Figure::Meter => {
                meter.map(|mut it| it.set_if_neq(Meter(chain.meter() as f32 / 100.0)));
                continue;
            }
        };
        widget.insert_if_neq(Words(words));
    }
}

fn list_perks(
    mut commands: Commands,
    mut lists: Query<(Entity, &mut PerkList, &mut Node)>,
    rush: Res<Rush>,
    panel: Res<State<GamePanel>>,
) {
    // The pause menu gives time to read what is held.
    let is_paused = *panel == GamePanel::Paused;
    for (entity, mut list, mut node) in &mut lists {
        let offered = rush.offer.as_ref().map_or(&[][..], |offer| &offer.perks);
        let perks = if list.is_offer { offered } else { &rush.perks };
        if list.shown.as_deref() == Some(perks) {
            continue;
        }
        list.shown = Some(perks.to_vec());
        let is_explained = list.is_offer || is_paused;
        *node = if is_explained { column(5.0) } else { wrapping_row(3.0) };
        node.display = shown_if(!perks.is_empty());
        commands.entity(entity).despawn_children().with_children(|children| {
            if is_paused {
                let title =
                    if list.is_offer { phrase!("rush-perks") } else { phrase!("rush-perks-held") };
                children.spawn((text(TextStyle::Label, title), Ink(Tone::Accent)));
            }
            for &perk in perks {
                match is_explained {
                    true => children.spawn(explained(perk)),
                    false => children.spawn((
                        Node::default(),
                        Caption(wording::perk(perk)),
                        children![icon(perk)],
                    )),
                };
            }
        });
    }
}

fn icon(perk: Perk) -> impl Bundle {
    picture(Art::new(move |palette, size| art::rush::perk_icon(perk, palette, size)), px(24), 1.0)
}

fn explained(perk: Perk) -> impl Bundle {
    let name = wording::perk(perk);
    let words = children![
        text(TextStyle::Label, name.clone()),
        text(TextStyle::Note, wording::about(name))
    ];
    (row(7.0), children![icon(perk), (growing(column(0.0)), words)])
}
