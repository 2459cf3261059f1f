//! A world's title, story and stars, and the arrows to its neighbours.

use bevy::{input_focus::AutoFocus, prelude::*};

use crate::{
    art::scenery,
    locale::phrase,
    profile::Campaign,
    rules::Biome,
    window::{screens::routes::GoBack, widgets::*, wording},
};

#[derive(Event, Clone)]
pub(super) struct TurnWorld {
    pub by: i32,
    pub is_by_arrow: bool,
}

pub(super) fn spawn_header(
    page: &mut ChildSpawnerCommands,
    biome: Biome,
    campaign: &Campaign,
    focused_arrow: Option<i32>,
) {
    let padding = Responsive(|layout, node| {
        node.padding = if layout.is_narrow() {
            UiRect::axes(px(6), px(3))
        } else {
            UiRect::axes(px(14), px(6))
        };
    });
    let node = Node { flex_shrink: 0.0, ..row(5.0) };
    page.spawn((node, padding)).with_children(|header| {
        header.spawn(back_button(GoBack));
        header.spawn(title(biome));
        header.spawn((
            Node { flex_shrink: 0.0, margin: UiRect::right(px(4)), ..row(4.0) },
            Caption(wording::campaign::world_and_stars(campaign, biome)),
            children![
                picture(Art::new(scenery::star_icon), px(18), 1.0),
                (
                    text(TextStyle::Label, wording::campaign::stars_in(campaign, biome)),
                    TextLayout::no_wrap(),
                    Decorative
                ),
            ],
        ));
        for (by, sign, name) in
            [(-1, '‹', phrase!("campaign-previous")), (1, '›', phrase!("campaign-next"))]
        {
            let arrow = arrow_button(sign, name, TurnWorld { by, is_by_arrow: true });
            header.spawn(arrow).insert_if(AutoFocus, || focused_arrow == Some(by));
        }
    });
}

/// Where room is short it is smaller, and has no story.
fn title(biome: Biome) -> impl Bundle {
    let narrow_only = Responsive(|layout, node| {
        node.display = shown_if(layout.is_narrow());
    });
    let whole = children![
        text(TextStyle::Title, wording::campaign::world(biome)),
        text(TextStyle::Note, wording::campaign::world(biome).attribute("story")),
    ];
    let short =
        children![(text(TextStyle::Label, wording::campaign::world(biome)), Ink(Tone::Accent))];
    (
        growing(Node { margin: UiRect::left(px(5)), ..column(0.0) }),
        children![(column(0.0), WideOnly, whole), (column(0.0), narrow_only, short)],
    )
}
