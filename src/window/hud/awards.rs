//! The feats and looks that have just been earned.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Hud;
use crate::{
    collection::{Award, Feat},
    locale::{Phrase, phrase},
    play::Awarded,
    profile::{Notices, Settings},
    theme::Cosmetic,
    window::{
        icons::{feat_icon, look_picture},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|awarded: On<Awarded>, notices: Res<Notices>| {
        notices.tell(match wording::collection::awards(&awarded.awards) {
            awards if awarded.is_from_before => phrase!("award-earlier", awards = awards),
            awards => awards,
        });
    });
    app.add_observer(|wear: On<Wear>, mut settings: ResMut<Settings>| {
        settings.outfit = settings.outfit.with(wear.0);
    });
    app.add_observer(show_next_feat);
}

/// They come after the score and the medal, one by one.
const FEAT_DELAY: f32 = 0.6;
const LOOK_DELAY: f32 = 0.9;
/// The names of more would push the buttons out of view. Beside a look it is one fewer.
const MOST_NAMED: usize = 3;

/// For a look that has been unlocked.
#[derive(Event, Clone)]
pub(in crate::window) struct Wear(pub Cosmetic);

#[derive(Event, Clone)]
struct NextFeat;

/// What the feats' card says in turn. The first is shown.
#[derive(Component)]
struct FeatPages(VecDeque<FeatPage>);

struct FeatPage {
    title: Phrase,
    note: Phrase,
}

#[derive(Component, PartialEq)]
enum FeatLine {
    Title,
    Note,
}

impl Hud<'_, '_> {
    /// One block of a results panel, with a card for the feats and one for a look. Nothing, if the
    /// game has earned neither.
    pub fn spawn_awards(&self, panel: &mut ChildSpawnerCommands) {
        if self.award_cards() == 0 {
            return;
        }
        let (feats, looks) = (self.new_feats(), self.new_looks());
        panel.spawn(column(4.0)).with_children(|cards| {
            if !feats.is_empty() {
                let most_named = MOST_NAMED - usize::from(!looks.is_empty());
                spawn_feat_card(cards, &feats, most_named);
            }
            if let [first, others @ ..] = &looks[..] {
                cards.spawn((look_card(*first, others.len()), PopsIn::after(LOOK_DELAY)));
            }
        });
    }

    /// From 0 to 2. Each takes about 45 units.
    pub fn award_cards(&self) -> usize {
        usize::from(!self.new_feats().is_empty()) + usize::from(!self.new_looks().is_empty())
    }

    /// All that the game has earned and the next medal, for a screen reader.
    pub fn spoken_awards(&self) -> Phrase {
        Phrase::list([wording::collection::awards(self.awards()), self.medal_line()])
    }

    fn awards(&self) -> &[Award] {
        self.game.awards.map_or(&[], |awards| awards)
    }

    fn new_feats(&self) -> Vec<&'static Feat> {
        let feat = |award: &Award| if let Award::Feat(feat) = *award { Some(feat) } else { None };
        self.awards().iter().filter_map(feat).collect()
    }

    fn new_looks(&self) -> Vec<Cosmetic> {
        let look = |award: &Award| if let Award::Look(look) = *award { Some(look) } else { None };
        self.awards().iter().filter_map(look).collect()
    }
}

fn card_node() -> Node {
    Node { padding: UiRect::axes(px(6), px(4)), ..row(7.0) }
}

/// One feat is explained. Several are listed, and each press then explains the next.
fn spawn_feat_card(cards: &mut ChildSpawnerCommands, feats: &[&Feat], most_named: usize) {
    let is_list = feats.len() > 1;
    let mut pages = VecDeque::from_iter(feats.iter().map(|feat| {
        // A list has said that these are feats, and its arrow leaves less room.
        let name = wording::collection::feat(feat);
        let title = if is_list { name } else { phrase!("award-feat", name = name) };
        FeatPage { title, note: wording::collection::feat_about(feat) }
    }));
    if is_list {
        let names =
            Phrase::list(feats.iter().take(most_named).map(|feat| wording::collection::feat(feat)));
        let is_cut = feats.len() > most_named;
        let note = if is_cut { phrase!("award-feats.cut", names = names) } else { names };
        pages.push_front(FeatPage { title: phrase!("award-feats", count = feats.len()), note });
    }
    let lines = children![
        (text(TextStyle::Label, pages[0].title.clone()), Ink(Tone::Accent), FeatLine::Title),
        (text(TextStyle::Note, pages[0].note.clone()), FeatLine::Note),
    ];
    let parts = children![feat_icon(true, 24.0), (growing(column(0.0)), lines)];
    let mut card = cards.spawn((PopsIn::after(FEAT_DELAY), parts));
    if is_list {
        let detail = Detail(phrase!("award-feats.detail"));
        card.insert((control(card_node()), triggers(NextFeat), detail, FeatPages(pages)));
        card.with_child((text(TextStyle::Heading, Phrase::verbatim('›')), Decorative));
    } else {
        card.insert((card_node(), Fill(Tone::Background), Corners(8.0)));
    }
}

fn show_next_feat(
    _: On<NextFeat>,
    mut commands: Commands,
    mut pages: Single<&mut FeatPages>,
    mut lines: Query<(&FeatLine, &mut Words)>,
) {
    pages.0.rotate_left(1);
    let FeatPage { title, note } = &pages.0[0];
    for (line, mut words) in &mut lines {
        words.0 = if *line == FeatLine::Title { title.clone() } else { note.clone() };
    }
    commands.trigger(Announce(Phrase::list([title.clone(), note.clone()])));
}

fn look_card(look: Cosmetic, others: usize) -> impl Bundle {
    let note = move |settings: &Settings| {
        Words(match others {
            _ if settings.outfit.has(look) => phrase!("collection-worn"),
            0 => phrase!("award-use"),
            _ => phrase!("award-use-and-more", count = others),
        })
    };
    let title = (
        text(TextStyle::Label, wording::collection::awards(&[Award::Look(look)])),
        Ink(Tone::Accent),
    );
    (
        (control(card_node()), triggers(Wear(look))),
        children![
            look_picture(look, false, px(36), 1.2),
            (growing(column(0.0)), children![title, (TextStyle::Note, bind(note))]),
        ],
    )
}
