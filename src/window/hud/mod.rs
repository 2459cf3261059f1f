//! What the panel says of the game in hand: only what matters in that game.

mod awards;
pub(super) mod goal;
mod medal_track;
pub(super) mod pieces;
pub(super) mod puzzle;
mod readouts;
pub(super) mod rush;
mod scoreboard;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

pub(super) use self::{
    awards::{Wear, feat_icon, look_picture},
    readouts::Readout,
};
use super::{
    FrameSet, daily_wording,
    key_names::KeyNames,
    match_wording,
    widgets::{
        Art, Caption, Counter, Fill, Ink, TextStyle, Tone, Words, column, figure, meter, picture,
        text, wrapping_row,
    },
    wording,
};
use crate::{
    art,
    collection::Targets,
    daily,
    levels::{self, LevelFile},
    locale::{Phrase, phrase},
    play::{Awards, CampaignLevel, Game, Lineup, Match, OfDay, Racing, Solo, Stake},
    profile::{Collection, SPLITS, Settings},
    replay::{GameKind, Roster},
    rules::{Food, Meal, Progress, Rules, Score, Scoring, Setup, Twist, party::Team},
    theme::SeatLook,
    versus::MatchMode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((readouts::plugin, awards::plugin));
    app.add_systems(Update, medal_track::follow_game.in_set(FrameSet::Readouts));
    app.add_systems(
        Update,
        scoreboard::dim_the_dead.after(FrameSet::Screen).before(FrameSet::Readouts),
    );
}

#[derive(QueryData)]
struct Facts {
    kind: &'static GameKind,
    level: Option<&'static CampaignLevel>,
    standings: Option<(&'static Match, &'static Lineup)>,
    roster: Option<&'static Roster>,
    day: Option<&'static OfDay>,
    ghost: Option<&'static Racing>,
    medals: Option<(&'static Targets, &'static Stake)>,
    awards: Option<&'static Awards>,
    is_solo: Has<Solo>,
}

#[derive(SystemParam)]
pub(super) struct Hud<'w, 's> {
    game: Single<'w, 's, Facts, With<Game>>,
    scores: Query<'w, 's, &'static Score>,
    collection: Res<'w, Collection>,
    progress: Res<'w, Progress>,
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
            (Some((standings, _)), _) => match_wording::terms(standings),
            (_, Some(&OfDay(day))) => match self.kind() {
                GameKind::Practice => phrase!("daily-of.practice"),
                _ => phrase!("daily-of"),
            }
            .with("date", daily_wording::day_and_month(day)),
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
pub(super) fn spawn_restart_meter(parent: &mut ChildSpawnerCommands) {
    parent.spawn((meter(Tone::Accent), Readout::RestartHold)).insert(Fill(Tone::Clear));
}

pub(super) fn twist_icon(twist: Twist, side: f32) -> impl Bundle {
    picture(Art::new(move |palette, size| art::twist_icon(twist, palette, size)), px(side), 1.0)
}

/// Three stars, of which so many are earned.
pub(super) fn stars(earned: usize, height: f32) -> impl Bundle {
    picture(Art::new(move |palette, size| art::stars(earned, palette, size)), px(3.0 * height), 3.0)
}

pub(super) fn skin(look: SeatLook) -> Art {
    Art::new(move |palette, size| art::skin(look, palette, size))
}

pub(super) fn team_icon(team: Team, side: f32) -> impl Bundle {
    picture(
        Art::new(move |palette, size| art::party::team_icon(team, palette, size)),
        px(side),
        1.0,
    )
}
