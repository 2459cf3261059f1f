//! How one person's game ended, and how that compares.

use std::cmp::{Ordering, Reverse};

use bevy::prelude::*;

use super::{
    actions::{Actions, PlayAgain, RaceGame},
    level_finished::is_campaign_level,
};
use crate::{
    locale::{Phrase, phrase},
    play::{Game, Puzzle, Racing, StarMarks, TablePlace},
    profile::{GameRecord, Scores, Table},
    replay::{GameKind, Replay},
    rules::{Body, Crash, Outcome, Progress, Score, rush::Rush},
    window::{
        hud::{Hud, rush::spawn_tally},
        layout::Layout,
        screen::GamePanel,
        screens::{daily::copy_result_button, player_name::AskPlayerName},
        widgets::*,
        wording,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GamePanel::Results), spawn_panel.run_if(not(is_campaign_level)));
}

const TOP_ROWS: usize = 3;

/// With several snakes there is no single one, and the round has a panel of its own.
fn spawn_panel(
    mut commands: Commands,
    snake: Single<(&Score, &Body, Option<&Crash>)>,
    game: Single<
        (Option<&TablePlace>, Option<&Racing>, Option<&StarMarks>),
        (With<Game>, Without<Puzzle>),
    >,
    hud: Hud,
    actions: Actions,
    progress: Res<Progress>,
    scores: Res<Scores>,
    rush: Option<Res<Rush>>,
) {
    let ((score, body, crash), (verdict, racing, marks)) = (*snake, *game);
    let (score, goal) = (**score, hud.setup.level.goal);
    let title = match (crash, hud.setup.level.objective()) {
        _ if progress.outcome == Some(Outcome::Lost) => phrase!("results-lost"),
        _ if progress.outcome == Some(Outcome::TimeUp) => phrase!("rush-over"),
        (Some(crash), _) => wording::crash(crash.obstacle),
        (None, Some(_)) => phrase!("results-goal"),
        (None, None) => phrase!("results-full"),
    };
    let table = match hud.kind().is_ranked() {
        true => scores.table(&Table::of(&hud.setup, hud.kind())),
        false => Vec::new(),
    };
    let place = verdict.and_then(|verdict| verdict.place).filter(|&place| place <= table.len());
    let is_new_best = verdict.is_some_and(|verdict| verdict.is_new_best);
    let day = Table::of(&hud.setup, hud.kind()).day;
    let comparison = match (racing, goal) {
        _ if day.is_some() && place.is_none() && !table.is_empty() => {
            gap_to_best(score, place, is_new_best, &table)
        }
        // A day's gold takes more points than the ghost has, in however many steps.
        (Some(ghost), _) if day.is_some() => race_result(score, ghost.summary().steps, ghost),
        (Some(ghost), _) => race_result(score, progress.steps, ghost),
        _ if let Some(marks) = marks.filter(|_| progress.outcome == Some(Outcome::Won)) => {
            let stars = phrase!("stars-earned", stars = marks.stars_for(progress.steps), most = 3);
            Phrase::list([stars, phrase!("results-steps", steps = progress.steps)])
        }
        (_, Some(goal)) if table.is_empty() && crash.is_some() && goal > progress.foods_eaten => {
            phrase!("results-short-of-goal", apples = goal.saturating_sub(progress.foods_eaten))
        }
        _ if hud.kind() == GameKind::Practice => phrase!("results-practice"),
        _ if hud.kind().is_ranked() && table.is_empty() => phrase!("results-no-score"),
        _ => gap_to_best(score, place, is_new_best, &table),
    };
    let figures = match progress.outcome {
        // The time played leaves out what crashes have cost, so it would not be three minutes.
        Some(Outcome::TimeUp) => phrase!("rush-length"),
        _ => phrase!("results-figures", time = wording::time(progress.time)),
    }
    .with("length", body.length());

    let placing = place.map(|place| phrase!("results-place", place = place)).unwrap_or_default();
    let spoken = [
        title.clone(),
        phrase!("results-score", score = score),
        placing,
        comparison.clone(),
        hud.spoken_awards(),
    ];
    let panel = actions.spawn_results(&mut commands, Phrase::list(spoken));
    commands.entity(panel).with_children(|panel| {
        let beside = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::SpaceBetween,
            row_gap: px(0),
            ..wrapping_row(6.0)
        };
        let count = (hud.score_style(), Counter::tally(score), TextLayout::no_wrap());
        panel.spawn((
            column(1.0),
            children![
                text(TextStyle::Heading, title),
                (beside, children![count, text(TextStyle::Note, figures)]),
                (text(TextStyle::Label, comparison), Ink(Tone::Accent)),
            ],
        ));
        hud.spawn_medal_track(panel);
        if let Some(rush) = &rush {
            // Under a medal's line and both cards, the lowest panels have no room for any of it.
            let (whole, end) = match hud.award_cards() {
                2 if hud.has_won_medal() => (shown_from::<460>(), shown_from::<530>()),
                cards => (shown_from::<0>(), giving_way_to(cards)),
            };
            spawn_tally(panel, rush, progress.foods_eaten, end).insert(whole);
        } else if !table.is_empty() {
            let mut rows = panel.spawn((column(1.0), giving_way_to(hud.award_cards())));
            rows.with_children(|rows| spawn_table(rows, &table, place));
        }
        hud.spawn_awards(panel);
        actions.spawn_buttons(panel, button(phrase!("play-again"), PlayAgain), |others| {
            if let Some(day) = day.filter(|&day| scores.best_of_day(day).is_some()) {
                others.spawn(copy_result_button(day));
            } else if hud.kind().is_ranked() && score > 0 {
                others.spawn(small_button(phrase!("race"), RaceGame));
            }
            // It can wait for a game with less to tell, since a name signs earlier scores too.
            if place.is_some() && hud.settings.name.0.is_empty() && hud.award_cards() < 2 {
                others.spawn(small_button(phrase!("results-sign"), AskPlayerName));
            }
        });
    });
}

/// Where the panel is too low for both, what has just been earned takes the place of the table, or
/// of the end of the tally.
fn giving_way_to(award_cards: usize) -> Responsive {
    [shown_from::<0>, shown_from::<480>, shown_from::<500>][award_cards.min(2)]()
}

/// Only in a panel that is at least this high.
fn shown_from<const HEIGHT: u16>() -> Responsive {
    Responsive(|layout: &Layout, node| {
        let has_room = layout.panel.height() >= HEIGHT.into();
        node.display = shown_if(has_room);
    })
}

fn gap_to_best(
    score: u64,
    place: Option<usize>,
    is_new_best: bool,
    table: &[&GameRecord],
) -> Phrase {
    let other = table.get(usize::from(place == Some(1))).map(|game| game.score);
    match other.map(|best| (score.cmp(&best), score.abs_diff(best))) {
        Some((Ordering::Greater, points)) => phrase!("results-over-best", points = points),
        Some((Ordering::Less, points)) => phrase!("results-under-best", points = points),
        Some((Ordering::Equal, _)) => phrase!("results-equals-best"),
        // A day's table keeps only its best.
        None if is_new_best => phrase!("new-best"),
        None if place.is_some() => phrase!("results-first"),
        None => Phrase::EMPTY,
    }
}

/// As on a table, the higher score wins, and then the fewer steps.
fn race_result(score: u64, steps: u64, ghost: &Replay) -> Phrase {
    let (theirs, their_steps) = (ghost.summary().snakes[0].score, ghost.summary().steps);
    let result = match (score, Reverse(steps)).cmp(&(theirs, Reverse(their_steps))) {
        Ordering::Greater => phrase!("race-won"),
        Ordering::Less => phrase!("race-lost"),
        Ordering::Equal => phrase!("race-drawn"),
    };
    result.with("points", score.abs_diff(theirs))
}

/// The top of the table, and this game's own row wherever it is.
fn spawn_table(rows: &mut ChildSpawnerCommands, table: &[&GameRecord], own: Option<usize>) {
    for (game, place) in table.iter().zip(1..).filter(|&(_, it)| it <= TOP_ROWS || Some(it) == own)
    {
        let is_own = Some(place) == own;
        let style = if is_own { TextStyle::Label } else { TextStyle::Note };
        rows.spawn((
            Node { padding: UiRect::axes(px(7), px(2)), ..row(7.0) },
            (Fill(if is_own { Tone::Surface } else { Tone::Clear }), Corners(5.0)),
            children![
                (text(style, place), TextLayout::no_wrap()),
                (text(style, wording::player(&game.name)), growing(Node::default())),
                (text(style, game.score), TextLayout::no_wrap()),
            ],
        ));
    }
}
