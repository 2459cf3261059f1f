//! A match in a player's words.

use crate::{
    locale::{Phrase, phrase},
    play::Match,
    replay::Roster,
    rules::{
        Obstacle, Setup,
        party::{Knockout, Party, Pickup},
    },
};

fn is_coop(setup: &Setup) -> bool {
    setup.party.as_ref().is_some_and(Party::is_coop)
}

/// The team of these seats, or the one player.
fn side(setup: &Setup, roster: &Roster, seats: &[usize]) -> Option<Phrase> {
    let &seat = seats.first()?;
    let team = setup.party.as_ref().and_then(|party| party.teams.get(seat));
    Some(team.map_or_else(|| roster.name(seat), |team| team.name()))
}

pub(in crate::window) fn round_result(setup: &Setup, roster: &Roster, winners: &[usize]) -> Phrase {
    match (side(setup, roster, winners), is_coop(setup)) {
        (Some(_), true) => phrase!("match-coop-round-won"),
        (None, true) => phrase!("match-coop-round-lost"),
        (Some(name), false) => phrase!("match-round-won", name = name),
        (None, false) => phrase!("match-draw"),
    }
}

/// Only in co-op can a match end with no champions.
pub(in crate::window) fn match_result(
    setup: &Setup,
    roster: &Roster,
    champions: &[usize],
) -> Phrase {
    match side(setup, roster, champions) {
        Some(_) if is_coop(setup) => phrase!("match-coop-won"),
        Some(name) => phrase!("match-won", name = name),
        None => phrase!("match-coop-lost"),
    }
}

/// "First to 3".
pub(in crate::window) fn terms(standings: &Match) -> Phrase {
    let wins = standings.rules.wins_needed;
    match standings.is_coop() {
        true => phrase!(
            "match-coop-terms",
            won = standings.wins[0],
            lost = standings.rounds_lost,
            wins = wins
        ),
        false => phrase!("match-first-to", wins = wins),
    }
}

/// "Ran into Fang".
pub(in crate::window) fn fate(roster: &Roster, knockout: &Knockout) -> Phrase {
    match (knockout.by, knockout.obstacle) {
        (Some(by), _) => phrase!("match-fate-rival", name = roster.name(by)),
        (_, Obstacle::Itself) => phrase!("match-fate-itself"),
        (_, Obstacle::Edge) => phrase!("match-fate-edge"),
        (_, Obstacle::Wall) => phrase!("match-fate-wall"),
        _ => phrase!("match-fate-other"),
    }
}

pub(in crate::window) fn pickup(pickup: Pickup) -> Phrase {
    match pickup {
        Pickup::Shield => phrase!("pickup-shield"),
        Pickup::Ghost => phrase!("pickup-ghost"),
        Pickup::Scissors => phrase!("pickup-scissors"),
    }
}
