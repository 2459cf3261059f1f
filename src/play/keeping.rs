//! Nothing a player does is lost: a game is saved as it goes, and scored when it ends.

use std::{ops::ControlFlow, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{GamePlan, Phase, Recording, playback};
use crate::{
    levels,
    profile::{
        Campaign, Change, Claim, Claimed, Disk, Folders, GameRecord, Notices, Scores, Subject,
        UnfinishedGames, new_id,
    },
    replay::Occasion,
    rules::{Outcome, Progress},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Campaign>();
    app.init_resource::<Scores>().init_resource::<UnfinishedGames>().init_resource::<Notices>();
    let has_stepped = resource_exists::<OpenGame>.and_then(resource_changed::<Progress>);
    app.add_systems(PostUpdate, keep.run_if(has_stepped));
    app.add_systems(OnEnter(Phase::Paused), |world: &mut World| save(world, true));
}

/// With the longest step and the write itself, this keeps a loss under five seconds.
const SAVE_EVERY: Duration = Duration::from_secs(3);
/// Leaving one more gives up the oldest, which then counts with the score it had.
const MOST_UNFINISHED: usize = 3;

/// The game in hand is one person's, and has not been scored yet.
#[derive(Resource)]
pub(super) struct OpenGame {
    claim: Arc<Claim>,
    saved_at: Duration,
}

impl OpenGame {
    pub fn new(world: &World) -> Self {
        Self { claim: Claim::new(new_id(), world.get_resource()), saved_at: Duration::ZERO }
    }
}

/// Where the game that has just ended came on its table.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Verdict {
    /// Counting from 1.
    pub place: Option<usize>,
    /// There was a best score, and this beats it.
    pub is_new_best: bool,
}

fn keep(world: &mut World) {
    let progress = world.resource::<Progress>();
    if progress.is_over() {
        score(world);
    } else {
        save(world, progress.time >= world.resource::<OpenGame>().saved_at + SAVE_EVERY);
    }
}

/// The game as it stands, if there is something to lose.
fn snapshot(world: &World) -> Option<Claimed> {
    let open =
        world.get_resource::<OpenGame>().filter(|_| world.resource::<Progress>().steps > 0)?;
    Some(Claimed { claim: open.claim.clone(), replay: Arc::new(Recording::replay(world)) })
}

/// Writes the game now, or else leaves it to be written at exit, however that comes.
fn save(world: &mut World, now: bool) {
    let (Some(game), Some(folders)) = (snapshot(world), world.get_resource::<Folders>()) else {
        return;
    };
    let (subject, job) = (Subject::Unfinished(game.claim.id.clone()), game.save(folders));
    if now {
        world.resource_mut::<OpenGame>().saved_at = world.resource::<Progress>().time;
        world.resource::<Disk>().save(subject, job);
    } else {
        world.resource::<Disk>().save_at_exit(subject, job);
    }
}

/// Enters the game in hand with the score it has.
pub(super) fn score(world: &mut World) {
    let Some(Claimed { claim, replay }) = snapshot(world) else {
        return;
    };
    world.remove_resource::<OpenGame>();
    let splits = &world.resource::<Recording>().splits;
    // With the id of its unfinished file, one result is entered only once, and that file can go.
    let game =
        GameRecord { id: claim.id.clone(), ..GameRecord::new(&replay, world.resource(), splits) };

    if replay.header.occasion == Occasion::Campaign && game.outcome == Some(Outcome::Won) {
        world.resource_mut::<Campaign>().finish(&replay.setup().level.name, game.steps);
    }
    let mut scores = world.resource_mut::<Scores>();
    let is_new_best =
        game.is_ranked && scores.best(&game.table).is_some_and(|best| game.score > best);
    scores.change(Change::Add(Box::new(game.clone()), replay, Some(claim)));
    let place = scores.table(&game.table).iter().position(|placed| placed.is_same_result(&game));
    world.insert_resource(Verdict { place: place.map(|place| place + 1), is_new_best });

    if let Some(folders) = world.get_resource::<Folders>().cloned() {
        world.resource_scope(|world, disk: Mut<Disk>| {
            disk.forget(Subject::Unfinished(game.id));
            world.resource_mut::<Scores>().save(&disk, &folders);
        });
    }
}

/// Puts the game in hand aside, to be continued.
pub(super) fn suspend(world: &mut World) {
    if world.resource::<Progress>().is_over() {
        score(world);
    }
    save(world, true);
    let game = snapshot(world);
    world.remove_resource::<OpenGame>();
    world.resource_mut::<UnfinishedGames>().extend(game.map(Claimed::release));

    while world.resource::<UnfinishedGames>().len() > MOST_UNFINISHED {
        let oldest = world.resource_mut::<UnfinishedGames>().remove(0);
        let oldest = oldest.claim(world.get_resource(), world.resource());
        if oldest.is_some_and(|game| restore(world, game)) {
            score(world);
        }
        world.remove_resource::<OpenGame>();
    }
}

pub(super) fn resume(world: &mut World) -> bool {
    let game = world.resource_mut::<UnfinishedGames>().pop();
    GamePlan::leave(world);
    let claimed = game.map(|game| game.claim(world.get_resource(), world.resource()));
    if let Some(None) = claimed {
        world.resource::<Notices>().tell("That game has been continued in another window.");
    }
    let is_back = claimed.flatten().is_some_and(|game| restore(world, game));
    world.resource_mut::<NextState<Phase>>().set(if is_back { Phase::Paused } else { Phase::Idle });
    is_back
}

fn restore(world: &mut World, game: Claimed) -> bool {
    if let Err(cause) = game.replay.check(|_| ControlFlow::Continue(())) {
        if let Some(folders) = world.get_resource() {
            game.set_aside(&cause, folders, world.resource());
        }
        return false;
    }
    let (header, moves) = (&game.replay.header, &game.replay.moves);
    let plan = GamePlan { setup: header.setup.clone(), occasion: header.occasion, ..default() };
    let level = plan.campaign_level().map(|level| &levels::campaign()[level]);
    let plan = level.into_iter().fold(plan, GamePlan::with_hint_and_author);
    plan.lay_out(world);
    playback::skip_to(world, moves, moves.steps(), Duration::MAX);
    let saved_at = world.resource::<Progress>().time;
    world.insert_resource(OpenGame { claim: game.claim, saved_at });
    true
}
