//! Games earn medals, feats and looks. A replay, a race, a chosen seed and the autopilot earn none.

use bevy::prelude::*;

use super::{
    Bookkeeping, Challenges, Contender, Lineup, Match, Solo, daily,
    game::{GameEnded, GameStarted},
};
use crate::{
    autopilot::Skill,
    collection::{Award, MedalSlot, Stat, Stats, tally_moves},
    profile::{Campaign, Collection, GameRecord, Scores, Table},
    replay::{GameKind, Replay},
    rules::{Setup, Speed},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Collection>().add_observer(set_targets).add_observer(expect_awards);
    let has_news = resource_changed::<Collection>
        .or_eager(resource_changed::<Scores>)
        .or_eager(resource_changed::<Campaign>)
        .or_eager(resource_changed::<Challenges>);
    let systems = (daily::award_medals, give_awards).chain();
    app.add_systems(PostUpdate, systems.run_if(is_ready.and_then(has_news)).after(Bookkeeping));
}

/// Going through old scores can wait until the window is on screen.
const FRAMES_OF_START: u8 = 3;

/// Where the medal for the game's targets is kept. It is only on a game that can earn one.
#[derive(Component, Clone, Copy)]
pub(crate) struct MedalOnOffer {
    pub slot: MedalSlot,
    /// The speed that silver and gold take, if this game is slower.
    pub speed_lacking: Option<Speed>,
}

/// What a game that has ended has earned, for its results.
#[derive(Component, Default, Deref)]
pub(crate) struct Awards(Vec<Award>);

/// Something has been earned that no results will show: in a match, by a game that was given up, or
/// by scores from before.
#[derive(Event)]
pub(crate) struct Awarded {
    pub awards: Vec<Award>,
    /// By what was on the disk at the start.
    pub is_from_before: bool,
}

fn earns(kind: GameKind) -> bool {
    matches!(kind, GameKind::Ranked | GameKind::Daily(_) | GameKind::Campaign)
}

fn set_targets(
    started: On<GameStarted>,
    mut commands: Commands,
    kinds: Query<&GameKind, With<Solo>>,
    setup: Res<Setup>,
) {
    if kinds.get(started.entity) == Ok(&GameKind::Ranked)
        && let Some(game) = Table::of(&setup, GameKind::Ranked).medal_game()
    {
        let speed_lacking = game.speed_lacking(setup.rules.speed);
        let offer = MedalOnOffer { slot: MedalSlot::Game(game), speed_lacking };
        commands.entity(started.entity).insert((game.targets(), offer));
    }
}

/// For each game that is entered in the score book, in hand or not.
pub(super) fn credit_game(collection: &mut Collection, record: &GameRecord, replay: &Replay) {
    if earns(replay.header.kind) {
        let mut stats = Stats::default();
        tally_moves(replay.setup(), replay.moves(0), &mut stats);
        collection.raise(stats);
        collection.add(Stat::GAMES, 1);
        collection.add(Stat::ALL_APPLES, record.foods.into());
        collection.credit_game(record);
    }
}

/// [`give_awards`] fills them in.
fn expect_awards(
    ended: On<GameEnded>,
    mut commands: Commands,
    kinds: Query<&GameKind, With<Solo>>,
) {
    if kinds.get(ended.entity).is_ok_and(|&kind| earns(kind)) {
        commands.entity(ended.entity).insert(Awards::default());
    }
}

/// For a round that has ended, and has been added to its match.
pub(super) fn credit_round(
    collection: &mut Collection,
    lineup: &Lineup,
    winners: &[usize],
    standings: &Match,
) {
    let has_person = |seats: &[usize]| lineup.people().any(|seat| seats.contains(&seat));
    collection.add(Stat::ROUNDS_WON, has_person(winners).into());
    if standings.is_over() {
        let champions = standings.champions();
        let is_hard =
            |seat| matches!(lineup[seat], Contender::Computer(Skill::Hard | Skill::Expert));
        let has_hard = (0..lineup.len()).any(|seat| is_hard(seat) && !champions.contains(&seat));
        let mut stats = Stats::default();
        stats.note(Stat::MATCH_WITH_FRIEND, lineup.people().count() > 1);
        stats.note(Stat::MATCH_AGAINST_HARD, has_hard && has_person(&champions));
        collection.raise(stats);
    }
}

fn is_ready(mut frames: Local<u8>, collection: Res<Collection>) -> bool {
    *frames = frames.saturating_add(1);
    *frames > FRAMES_OF_START && !collection.is_loading()
}

fn give_awards(
    mut commands: Commands,
    mut collection: ResMut<Collection>,
    mut just_ended: Query<&mut Awards, Added<Awards>>,
    scores: Res<Scores>,
    campaign: Res<Campaign>,
    mut has_run: Local<bool>,
) {
    let is_from_before = !std::mem::replace(&mut *has_run, true);
    // A change makes this system run again, so only a real one is flagged.
    let untracked = collection.bypass_change_detection();
    let before = untracked.clone();
    if scores.is_changed() {
        untracked.credit_scores(&scores);
    }
    if campaign.is_changed() {
        untracked.credit_campaign(&campaign);
    }
    let news = untracked.settle();
    if **untracked != before {
        collection.set_changed();
    }
    match just_ended.single_mut() {
        Ok(mut awards) => awards.0 = news,
        Err(_) if news.is_empty() => {}
        Err(_) => commands.trigger(Awarded { awards: news, is_from_before }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{collection::Measure, input::Device, rules::party::Team, versus::MatchRules};

    #[test]
    fn a_match_counts_for_the_people_in_it() {
        let (person, hard) =
            (Contender::Person(Device::Keyboard.into()), Contender::Computer(Skill::Hard));
        let earned = |seats: [Contender; 2], winners: &[usize], wins| {
            let mut standings = Match::new(MatchRules::default(), Team::ALL.into(), 0);
            winners.iter().for_each(|&seat| standings.wins[seat] = wins);
            let mut collection = Collection::default();
            credit_round(&mut collection, &Lineup(seats.into()), winners, &standings);
            [Stat::ROUNDS_WON, Stat::MATCH_AGAINST_HARD, Stat::MATCH_WITH_FRIEND]
                .map(|stat| collection.measure(Measure::Stat(stat)))
        };
        assert_eq!(earned([person, hard], &[0], 1), [1, 0, 0]);
        assert_eq!(earned([person, hard], &[0], 3), [1, 1, 0]);
        assert_eq!(earned([person, hard], &[0, 1], 3), [1, 0, 0], "an ally is not beaten");
        assert_eq!(earned([person, hard], &[1], 3), [0, 0, 0]);
        assert_eq!(earned([hard, hard], &[1], 3), [0, 0, 0]);
        assert_eq!(earned([person, person], &[1], 3), [1, 0, 1]);
    }
}
