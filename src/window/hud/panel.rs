//! The heading and the figures that every panel of a game begins with.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{Readout, goal, rush};
use crate::{
    collection::Targets,
    daily,
    levels::{self, LevelFile},
    locale::{Phrase, phrase},
    play::{Awards, CampaignLevel, Game, Lineup, Match, MedalOnOffer, OfDay, Racing, Solo},
    profile::{Collection, SPLITS, Settings},
    replay::{GameKind, Roster},
    rules::{Food, Meal, Progress, Rules, Score, Scoring, Setup},
    versus::MatchMode,
    window::{icons::twist_icon, key_names::KeyNames, widgets::*, wording},
};

#[derive(QueryData)]
pub(super) struct Facts {
    pub(super) kind: &'static GameKind,
    pub(super) level: Option<&'static CampaignLevel>,
    pub(super) standings: Option<(&'static Match, &'static Lineup)>,
    pub(super) roster: Option<&'static Roster>,
    pub(super) day: Option<&'static OfDay>,
    pub(super) ghost: Option<&'static Racing>,
    pub(super) medals: Option<(&'static Targets, &'static MedalOnOffer)>,
    pub(super) awards: Option<&'static Awards>,
    pub(super) is_solo: Has<Solo>,
}

#[derive(SystemParam)]
pub(in crate::window) struct Hud<'w, 's> {
    pub(super) game: Single<'w, 's, Facts, With<Game>>,
    pub(super) scores: Query<'w, 's, &'static Score>,
    pub(super) collection: Res<'w, Collection>,
    pub(super) progress: Res<'w, Progress>,
    pub setup: Res<'w, Setup>,
    pub settings: Res<'w, Settings>,
    pub keys: KeyNames<'w>,
}

impl Hud<'_, '_> {
    pub fn kind(&self) -> GameKind {
        *self.game.kind
    }

    pub fn level(&self) -> Option<&'static LevelFile> {
        self.game.level.map(|level| &levels::campaign()[level.0])
    }

    pub fn standings(&self) -> Option<(&Match, &Lineup)> {
        self.game.standings
    }

    pub fn name(&self) -> Phrase {
        match (self.game.day, &self.setup.party) {
            (Some(&OfDay(day)), _) => daily::title(day),
            (_, Some(party)) => MatchMode::of(party.contest).name(),
            _ => wording::game_name(&self.setup, self.kind()),
        }
    }

    pub fn heading(&self) -> impl Bundle {
        let terms = match (self.standings(), self.game.day) {
            (Some((standings, _)), _) => wording::versus::terms(standings),
            (_, Some(&OfDay(day))) => match self.kind() {
                GameKind::Practice => phrase!("daily-of.practice"),
                _ => phrase!("daily-of"),
            }
            .with("date", wording::daily::day_and_month(day)),
            _ => wording::board_and_speed(&self.setup.rules),
        };
        let name = (text(TextStyle::Heading, self.name()), Ink(Tone::Accent));
        (column(0.0), children![name, text(TextStyle::Note, terms)])
    }

    /// How the game stands, as blocks of a panel.
    pub fn spawn_figures(&self, panel: &mut ChildSpawnerCommands) {
        if self.setup.snake_count() > 1 {
            return self.spawn_round_figures(panel);
        }
        let by_steps = self.level().is_some_and(|level| level.stars.is_some());
        panel.spawn(column(0.0)).with_children(|main| {
            let (name, value, mark) = match by_steps {
                true => (phrase!("panel-steps"), Readout::Steps, Readout::Stars),
                false => (phrase!("score"), Readout::Score, Readout::Best),
            };
            let style = if by_steps { TextStyle::Huge } else { self.score_style() };
            main.spawn(text(TextStyle::Note, name));
            main.spawn((style, Counter::default(), value, TextLayout::no_wrap()));
            main.spawn((TextStyle::Small, mark));
            if self.game.ghost.is_some() {
                main.spawn((TextStyle::Strong, Ink(Tone::Accent), Readout::Race));
            }
        });
        self.spawn_medal_track(panel);
        let is_rush = self.setup.rules.is_rush();
        if is_rush {
            rush::spawn_figures(panel);
        }
        let has_splits = self.settings.splits && self.game.is_solo && !by_steps && !is_rush;
        panel.spawn(column(4.0)).with_children(|figures| {
            if let Some(ghost) = self.game.ghost {
                let name = match ghost.player() {
                    "" => phrase!("race-ghost"),
                    name => phrase!("race-ghost-of", name = Phrase::verbatim(name)),
                };
                figures.spawn(figure(name, Words(ghost.summary().snakes[0].score.into())));
            }
            goal::spawn_figures(figures, &self.setup);
            if !by_steps && !is_rush {
                spawn_worth(figures, &self.setup.rules);
                figures.spawn(figure(phrase!("time"), Readout::Time));
            }
            for (number, &apples) in SPLITS.iter().enumerate().filter(|_| has_splits) {
                let name = phrase!("panel-split", apples = apples);
                figures.spawn(figure(name, Readout::Split(number)));
            }
        });
    }

    pub fn spawn_twist_icons(&self, panel: &mut ChildSpawnerCommands) {
        if self.setup.twists_in_play().next().is_some() {
            panel.spawn(wrapping_row(3.0)).with_children(|icons| {
                for twist in self.setup.twists_in_play() {
                    let name = Caption(wording::twist(twist));
                    icons.spawn((Node::default(), name, children![twist_icon(twist, 26.0)]));
                }
            });
        }
    }

    /// Scores that can reach seven figures are set smaller.
    pub fn score_style(&self) -> TextStyle {
        let rules = &self.setup.rules;
        if rules.is_rush() {
            return TextStyle::Title;
        }
        let most_a_food = Meal::Food(Food { appeared: 0 }).worth(rules, 0);
        match most_a_food * u64::from(rules.size.area()) {
            0..100_000 => TextStyle::Huge,
            100_000..10_000_000 => TextStyle::Title,
            _ => TextStyle::Strong,
        }
    }
}

/// Only where it changes as the game goes.
fn spawn_worth(figures: &mut ChildSpawnerCommands, rules: &Rules) {
    if rules.scoring == Scoring::Decay {
        figures.spawn(figure(phrase!("panel-next-apple"), Readout::AppleWorth));
        figures.spawn((meter(Tone::Food), Readout::AppleWorth));
    }
    if rules.bonus.is_some() {
        figures.spawn(figure(phrase!("bonus"), Readout::BonusWorth));
        figures.spawn((meter(Tone::Bonus), Readout::BonusWorth));
    }
}

/// It fills while the restart key is held, and cannot be seen until then.
pub(in crate::window) fn spawn_restart_meter(parent: &mut ChildSpawnerCommands) {
    parent.spawn((meter(Tone::Accent), Readout::RestartHold)).insert(Fill(Tone::Clear));
}
