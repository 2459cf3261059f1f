//! The panel of a game with several snakes.

use std::{cmp::Reverse, time::Duration};

use bevy::prelude::*;

use super::{Hud, Readout};
use crate::{
    locale::{Phrase, phrase},
    play::Game,
    replay::Roster,
    rules::{
        Crash, GameView, ROUND_STEPS, Seat,
        party::{Closing, Contest, Party, Team},
    },
    text::seconds_left,
    window::{
        icons::{skin, team_icon},
        look::Look,
        widgets::*,
        wording,
    },
};

/// Under the board the panel has columns, and each takes this many snakes.
const ROWS_A_BLOCK: usize = 4;

/// A figure of a round.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::window) enum RoundFigure {
    /// What this seat's snake has done, or what became of it.
    Seat(usize),
    Points(usize),
    TeamPoints(Team),
    /// Until the round ends, or the walls next close in.
    TimeLeft,
    Apples,
    Lives,
}

/// The picture of this seat's snake, which is dim while that is dead.
#[derive(Component)]
pub(super) struct Portrait(usize);

pub(super) fn dim_the_dead(
    mut portraits: Query<(&Portrait, &mut ImageNode)>,
    dead: Query<&Seat, With<Crash>>,
    look: Res<Look>,
) {
    // Blending is linear, so a light card shows through far more than a dark one.
    let dim = if look.is_dark() { 0.2 } else { 0.6 };
    for (portrait, image) in &mut portraits {
        let opacity = if dead.iter().any(|seat| seat.0 == portrait.0) { dim } else { 1.0 };
        image.map_unchanged(|image| &mut image.color).set_if_neq(Color::WHITE.with_alpha(opacity));
    }
}

impl Hud<'_, '_> {
    pub fn roster(&self) -> Roster {
        self.game.roster.cloned().unwrap_or_default()
    }

    pub fn seat_name(&self, seat: usize) -> Phrase {
        self.roster().name(seat)
    }

    pub(super) fn spawn_round_figures(&self, panel: &mut ChildSpawnerCommands) {
        let name = match Closing::of(&self.setup) {
            Some(_) => phrase!("panel-walls"),
            None => phrase!("panel-time-left"),
        };
        panel.spawn(figure(name, Readout::Round(RoundFigure::TimeLeft)));
        self.spawn_shared_goal(panel);
        self.spawn_scoreboard(panel);
    }

    /// What several snakes add to: the goal and the lives of co-op, or the teams' points in a feast.
    pub fn spawn_shared_goal(&self, panel: &mut ChildSpawnerCommands) {
        let line = |name, of| figure(name, Readout::Round(of));
        match &self.setup.party {
            Some(Party { contest: Contest::Coop { .. }, .. }) => {
                let bar = (meter(Tone::Food), Readout::Round(RoundFigure::Apples));
                let (apples, lives) = (phrase!("panel-shared-apples"), phrase!("panel-lives"));
                panel.spawn((
                    column(2.0),
                    children![
                        line(apples, RoundFigure::Apples),
                        bar,
                        line(lives, RoundFigure::Lives)
                    ],
                ));
            }
            Some(Party { contest: Contest::Feast, teams, .. }) if !teams.is_empty() => {
                let [sun, moon] =
                    Team::ALL.map(|team| line(team.name(), RoundFigure::TeamPoints(team)));
                panel.spawn((column(0.0), children![sun, moon]));
            }
            _ => {}
        }
    }

    pub fn spawn_scoreboard(&self, panel: &mut ChildSpawnerCommands) {
        let teams = self.setup.party.as_ref().map_or(&[][..], |party| &party.teams);
        let mut seats = Vec::from_iter(0..self.setup.snake_count());
        // A result has the leaders first. In play, each keeps the row that its eyes know.
        let rank = |seat| Reverse(self.wins(seat).filter(|_| self.progress.is_over()));
        seats.sort_by_key(|&seat| (rank(seat), teams.get(seat).map(|&team| team as u8)));
        for block in seats.chunks(ROWS_A_BLOCK) {
            // Two blocks, one under the other, read as one list.
            let node = Node { margin: UiRect::bottom(px(-8)), ..column(2.0) };
            let node = if block.last() == seats.last() { column(2.0) } else { node };
            panel.spawn(node).with_children(|rows| {
                block.iter().for_each(|&seat| self.spawn_row(rows, seat, teams.get(seat).copied()));
            });
        }
    }

    fn spawn_row(&self, rows: &mut ChildSpawnerCommands, seat: usize, team: Option<Team>) {
        let (wins, name) = (self.wins(seat), text(TextStyle::Label, self.seat_name(seat)));
        // Until a feast's result, its points are what everyone wants to know.
        let is_feast = self.setup.party.as_ref().is_some_and(|it| it.contest == Contest::Feast);
        let leads_with_points = is_feast && (wins.is_none() || !self.progress.is_over());
        rows.spawn(row(6.0)).with_children(|row| {
            row.spawn((picture(skin(self.roster().look(seat)), px(46), 2.7), Portrait(seat)));
            let mut words = row.spawn((growing(column(0.0)), children![name]));
            if !leads_with_points {
                words.with_child((TextStyle::Note, Readout::Round(RoundFigure::Seat(seat))));
            } else if let Some(wins) = wins {
                words.with_child(text(TextStyle::Note, phrase!("match-wins", wins = wins)));
            }
            team.into_iter().for_each(|team| {
                _ = row.spawn((
                    Node::default(),
                    Caption(team.name()),
                    children![team_icon(team, 15.0)],
                ))
            });
            let mut number = row.spawn((TextStyle::Heading, TextLayout::no_wrap()));
            match leads_with_points {
                true => number.insert(Readout::Round(RoundFigure::Points(seat))),
                false => number.insert(Words(wins.map(Phrase::from).unwrap_or_default())),
            };
        });
    }

    /// In co-op, no seat has wins of its own.
    fn wins(&self, seat: usize) -> Option<u32> {
        let (standings, _) = self.standings()?;
        (!standings.is_coop()).then_some(standings.wins[seat])
    }
}

impl RoundFigure {
    pub(super) fn words(self, game: GameView) -> Phrase {
        let (contest, round) = (game.party().map(|party| party.contest), game.round());
        match (self, contest.zip(round)) {
            (Self::Seat(seat), _) => seat_status(game, seat).unwrap_or_default(),
            (Self::Points(seat), _) => game.snakes().nth(seat).map_or(0, |it| it.score()).into(),
            (Self::TimeLeft, _) => time_left(game).map_or(phrase!("nothing"), wording::time),
            (Self::TeamPoints(team), _) => {
                let is_in_team =
                    |seat| game.party().and_then(|it| it.teams.get(seat)) == Some(&team);
                game.snakes()
                    .filter(|it| is_in_team(it.seat()))
                    .map(|it| it.score())
                    .sum::<u64>()
                    .into()
            }
            (Self::Apples, Some((Contest::Coop { apples, .. }, round))) => {
                phrase!("part-of", part = round.apples().min(apples), whole = apples)
            }
            (Self::Lives, Some((contest, round))) => round.lives_left(contest).unwrap_or(0).into(),
            _ => Phrase::EMPTY,
        }
    }

    /// For a meter.
    pub(super) fn part(self, game: GameView) -> Option<f32> {
        let Contest::Coop { apples, .. } = game.party()?.contest else { return None };
        Some(game.round()?.apples() as f32 / apples.max(1) as f32)
    }
}

fn time_left(game: GameView) -> Option<Duration> {
    let progress = game.progress();
    let until = |step: u64| progress.step_time * step.saturating_sub(progress.steps) as u32;
    let left = match (game.party(), Closing::in_game(game)) {
        (_, Some(closing)) => until(closing.next_after(progress.steps)?),
        (Some(party), _) => party.contest.time_limit()?.saturating_sub(progress.time),
        (None, _) => until(ROUND_STEPS),
    };
    Some(Duration::from_secs(seconds_left(left).into()))
}

fn seat_status(game: GameView, seat: usize) -> Option<Phrase> {
    let snake = game.snakes().nth(seat)?;
    let Some((party, round)) = game.party().zip(game.round()) else {
        return Some(match snake.crash() {
            Some(_) => phrase!("match-eaten-and-out", apples = snake.score()),
            None => phrase!("match-eaten", apples = snake.score()),
        });
    };
    let state = &round.seats[seat];
    Some(match party.contest {
        Contest::Coop { .. } if state.is_out() => {
            phrase!("match-eaten-and-out", apples = state.tally.apples)
        }
        Contest::Coop { .. } => phrase!("match-eaten", apples = state.tally.apples),
        _ if state.is_out() => {
            let roster = Game::find(game.world()).and_then(|it| it.get::<Roster>());
            wording::versus::fate(
                roster.unwrap_or(&Roster::default()),
                round.knockouts.iter().rfind(|it| it.seat == seat)?,
            )
        }
        Contest::Survival => phrase!("match-length", length = snake.full_length()),
        Contest::Feast => phrase!("match-points", points = snake.score()),
    })
}
