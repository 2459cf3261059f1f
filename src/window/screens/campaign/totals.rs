//! The ending's last page: what the player has done, and what is left to aim for.

use bevy::{input_focus::AutoFocus, prelude::*};

use crate::{
    art::scenery,
    levels::CampaignStop,
    locale::{Phrase, phrase},
    profile::Campaign,
    rules::Biome,
    window::{screens::routes::GoBack, widgets::*, wording},
};

pub(super) fn spawn_totals(commands: &mut Commands, parent: Entity, campaign: &Campaign) {
    let (count, stars) = (CampaignStop::all().count(), campaign.total_stars());
    let steps = Vec::from_iter(CampaignStop::all().filter_map(|stop| campaign.fewest_steps(stop)));
    let totals = phrase!(
        "ending-totals",
        levels = steps.len(),
        count = count,
        steps = steps.iter().fold(0, |sum: u64, &more| sum.saturating_add(more)),
        stars = phrase!("stars-earned", stars = stars, most = 3 * count),
    );
    let aim = match (count - steps.len(), 3 * count - stars) {
        (0, 0) => phrase!("ending-nothing-left"),
        (0, stars) => phrase!("ending-stars-left", stars = stars),
        (levels, _) => phrase!("ending-levels-left", levels = levels),
    };
    let last_line = phrase!("ending-last-line");
    commands.trigger(Announce(Phrase::sentences([last_line.clone(), totals.clone(), aim.clone()])));

    let node = Node { padding: UiRect::new(px(14), px(14), px(8), px(2)), ..column(6.0) };
    let page = spawn_scroll_area(commands, parent, node);
    commands.entity(page).with_children(|page| {
        page.spawn((
            row(8.0),
            children![
                (text(TextStyle::Title, phrase!("ending-title")), growing(Node::default())),
                (Node::default(), children![(button(phrase!("ending-leave"), GoBack), AutoFocus)]),
            ],
        ));
        page.spawn(text(TextStyle::Body, last_line));
        page.spawn(wrapping_row(6.0)).with_children(|worlds| {
            for (number, biome) in Biome::ALL.into_iter().enumerate() {
                worlds.spawn((world_tile(campaign, biome), PopsIn::after(0.15 * number as f32)));
            }
        });
        page.spawn(text(TextStyle::Strong, totals));
        page.spawn(text(TextStyle::Note, aim));
    });
}

fn world_tile(campaign: &Campaign, biome: Biome) -> impl Bundle + use<> {
    let scene = Node { width: percent(100), height: px(44), ..default() };
    let stars = (
        text(TextStyle::Label, wording::campaign::stars_in(campaign, biome)),
        TextLayout::no_wrap(),
    );
    let star = picture(Art::new(scenery::star_icon), px(13), 1.0);
    (
        Node { flex_grow: 1.0, flex_basis: px(88), align_items: AlignItems::Center, ..column(2.0) },
        Caption(wording::campaign::world_and_stars(campaign, biome)),
        children![
            (Art::vignette(biome), scene, Corners(6.0)),
            (row(3.0), Decorative, children![star, stars])
        ],
    )
}
