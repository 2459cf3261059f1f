//! A bar that runs through bronze, silver and gold, and says what the next one takes.

use bevy::prelude::*;

use super::Hud;
use crate::{
    collection::{Award, Medal, Targets},
    locale::{Phrase, phrase},
    play::{Awards, MedalOnOffer},
    profile::Collection,
    rules::{Progress, Score},
    window::{widgets::*, wording},
};

const SIDE: f32 = 22.0;
/// On the results, the score has all but finished counting by then.
const RESULTS_DELAY: f32 = 0.35;

#[derive(Component, Clone, Copy)]
pub(super) enum TrackPart {
    Bar,
    Medal(Medal),
    Line,
    /// What a slow game cannot earn, until the line itself says so.
    SpeedLimit,
}

/// How the game in hand stands toward its medals.
struct MedalProgress {
    targets: Targets,
    offer: MedalOnOffer,
    amount: u64,
    /// By this game or an earlier one.
    best: Option<Medal>,
    is_over: bool,
}

impl MedalProgress {
    fn new(
        targets: Targets,
        offer: MedalOnOffer,
        held: &Collection,
        now: &Progress,
        score: u64,
    ) -> Self {
        let amount = targets.amount(now.foods_eaten, score);
        let best = targets
            .medal_at_speed(amount, offer.speed_lacking.is_some())
            .max(held.medal(offer.slot));
        Self { targets, offer, amount, best, is_over: now.is_over() }
    }

    fn line(&self) -> Phrase {
        match (Medal::after(self.best), self.offer.speed_lacking) {
            (None, _) => phrase!("target-none-left"),
            (Some(next), Some(speed)) if next > Medal::Bronze => {
                wording::collection::speed_needed(speed)
            }
            (Some(next), _) if self.is_over => {
                wording::collection::fell_short(self.targets, next, self.amount)
            }
            (Some(next), _) => wording::collection::still_to_go(self.targets, next, self.amount),
        }
    }
}

fn medal_won(awards: Option<&Awards>) -> Option<Medal> {
    awards?.iter().find_map(|award| match *award {
        Award::Medal(_, medal) => Some(medal),
        _ => None,
    })
}

impl Hud<'_, '_> {
    /// One block of any panel, which keeps itself up to date. Nothing, if the game has no medals.
    pub fn spawn_medal_track(&self, panel: &mut ChildSpawnerCommands) {
        if self.game.medals.is_none() {
            return;
        }
        panel.spawn(column(1.0)).with_children(|block| {
            let margin = UiRect::right(px(SIDE / 2.0));
            let centred = Node {
                height: px(SIDE),
                margin,
                justify_content: JustifyContent::Center,
                ..column(0.0)
            };
            block.spawn((centred, Decorative)).with_children(|track| {
                track.spawn((progress_bar(0.0), TrackPart::Bar));
                for medal in Medal::ALL {
                    let node = Node {
                        position_type: PositionType::Absolute,
                        left: percent(100.0 * medal.rank() as f32 / 3.0),
                        margin: UiRect::left(px(-SIDE / 2.0)),
                        ..medal_node(SIDE)
                    };
                    track.spawn((node, TrackPart::Medal(medal)));
                }
            });
            if let Some(won) = medal_won(self.game.awards) {
                let cheer = text(
                    TextStyle::Strong,
                    phrase!("award-medal", medal = wording::collection::medal(won)),
                );
                block.spawn((cheer, Ink(Tone::Accent)));
            }
            self.spawn_medal_line(block);
        });
    }

    pub fn has_won_medal(&self) -> bool {
        medal_won(self.game.awards).is_some()
    }

    /// The track's words alone, for where room is short.
    pub fn spawn_medal_line(&self, parent: &mut ChildSpawnerCommands) {
        parent.spawn((text(TextStyle::Label, Phrase::EMPTY), TrackPart::Line));
        parent.spawn((text(TextStyle::Note, Phrase::EMPTY), TrackPart::SpeedLimit));
    }

    /// What the track says, for a screen reader.
    pub fn medal_line(&self) -> Phrase {
        let score = self.scores.iter().next().map_or(0, |score| **score);
        let standing = |(&targets, &offer): (&Targets, &MedalOnOffer)| {
            MedalProgress::new(targets, offer, &self.collection, &self.progress, score).line()
        };
        self.game.medals.map(standing).unwrap_or_default()
    }
}

pub(super) fn follow_game(
    mut commands: Commands,
    parts: Query<(Entity, &TrackPart, Option<&MedalIcon>)>,
    game: Single<(&Targets, &MedalOnOffer, Option<&Awards>)>,
    score: Single<&Score>,
    collection: Res<Collection>,
    progress: Res<Progress>,
) {
    let (&targets, &offer, awards) = *game;
    let standing = MedalProgress::new(targets, offer, &collection, &progress, ***score);
    for (entity, &part, shown) in &parts {
        let mut node = commands.entity(entity);
        match part {
            TrackPart::Bar => node.insert_if_neq(Meter(targets.part_of_track(standing.amount))),
            TrackPart::Line => node.insert_if_neq(Words(standing.line())),
            TrackPart::SpeedLimit => {
                let lacking =
                    offer.speed_lacking.filter(|_| standing.best.is_none() && !standing.is_over);
                node.insert_if_neq(Words(
                    lacking.map(wording::collection::speed_needed).unwrap_or_default(),
                ))
            }
            TrackPart::Medal(medal) => {
                let icon = MedalIcon(Some(medal).filter(|&it| Some(it) <= standing.best));
                match shown {
                    Some(&shown) if shown == icon => continue,
                    Some(_) if standing.amount > 0 => node.insert((icon, PopsIn::after(0.0))),
                    None if medal_won(awards) == Some(medal) => {
                        node.insert((icon, PopsIn::after(RESULTS_DELAY)))
                    }
                    _ => node.insert(icon),
                }
            }
        };
    }
}
