//! A game that has ended is entered in the score book.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    earning::credit_game,
    game::{GameEnded, GameStarted},
};
use crate::{
    profile::{
        Change, Claim, Collection, Disk, Folders, GameRecord, SPLITS, Scores, Subject, new_id,
    },
    replay::{Recording, Replay},
    rules::Progress,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scores>().add_observer(claim_game).add_observer(enter_score);
}

/// Its result is kept.
#[derive(Component, Debug, Clone)]
pub(super) struct Scored;

/// This copy of the program is the one to enter its result, and has yet to.
#[derive(Component, Deref)]
pub(super) struct GameClaim(pub Arc<Claim>);

/// Where the game came on its table.
#[derive(Component, Clone, Copy)]
pub(crate) struct TablePlace {
    /// Counting from 1.
    pub place: Option<usize>,
    /// There was a best score, and this beats it.
    pub is_new_best: bool,
}

fn claim_game(
    started: On<GameStarted>,
    mut commands: Commands,
    scored: Query<(), With<Scored>>,
    folders: Option<Res<Folders>>,
) {
    if scored.contains(started.entity) {
        commands.entity(started.entity).insert(GameClaim(Claim::new(new_id(), folders.as_deref())));
    }
}

fn enter_score(
    ended: On<GameEnded>,
    mut commands: Commands,
    mut scorer: Scorer,
    claims: Query<&GameClaim>,
    progress: Res<Progress>,
    recording: Res<Recording>,
) {
    if let Ok(GameClaim(claim)) = claims.get(ended.entity) {
        let verdict = scorer.enter(ended.replay.clone(), claim.clone(), &progress, &recording);
        commands.entity(ended.entity).remove::<GameClaim>().insert(verdict);
    }
}

#[derive(SystemParam)]
pub(super) struct Scorer<'w> {
    scores: ResMut<'w, Scores>,
    collection: ResMut<'w, Collection>,
    disk: Option<Res<'w, Disk>>,
    folders: Option<Res<'w, Folders>>,
}

impl Scorer<'_> {
    /// Enters one person's game with the score it has.
    pub fn enter(
        &mut self,
        replay: Arc<Replay>,
        claim: Arc<Claim>,
        progress: &Progress,
        recording: &Recording,
    ) -> TablePlace {
        let splits = Vec::from_iter(SPLITS.iter().map_while(|&foods| recording.time_to(foods)));
        // With the id of its unfinished file, one result is entered only once, and that file can go.
        let game =
            GameRecord { id: claim.id.clone(), ..GameRecord::new(&replay, progress, &splits) };
        credit_game(&mut self.collection, &game, &replay);
        let scores = &mut *self.scores;
        let is_new_best =
            game.is_ranked && scores.best(&game.table).is_some_and(|best| game.score > best);
        scores.change(Change::Add(Box::new(game.clone()), replay, Some(claim)));
        let place = scores.table(&game.table).iter().position(|it| it.is_same_result(&game));

        if let (Some(disk), Some(folders)) = (&self.disk, &self.folders) {
            disk.forget(Subject::Unfinished(game.id));
            scores.save(disk, folders);
        }
        TablePlace { place: place.map(|place| place + 1), is_new_best }
    }
}
