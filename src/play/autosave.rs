//! A game that is yet to be scored is saved as it goes, and can be continued.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::Timestamp;

use super::{
    Game, GamePlan, Phase,
    game::{Bookkeeping, GameLeft, GameStarted, end_game, signed},
    leave, replay_so_far,
    scoring::{GameClaim, Scorer},
};
use crate::{
    locale::phrase,
    profile::{Claimed, Disk, Folders, Notices, Settings, Subject, Unfinished, UnfinishedGames},
    replay::{Replay, ReplayError},
    rules::{GameView, Progress, Simulation},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnfinishedGames>().init_resource::<Notices>().add_observer(save_left_game);
    // Those that were left by closing the program count too.
    app.add_observer(|_: On<GameStarted>, mut commands: Commands| {
        commands.run_system_cached(give_up_oldest)
    });
    let after_step = save.with_input(Urgency::WhenDue).run_if(resource_changed::<Progress>);
    app.add_systems(PostUpdate, after_step.after(end_game).in_set(Bookkeeping));
    app.add_systems(OnEnter(Phase::Paused), save.with_input(Urgency::Now).in_set(Bookkeeping));
}

/// With the longest step and the write itself, this keeps a loss under five seconds.
const SAVE_EVERY: Duration = Duration::from_secs(3);
/// Leaving one more gives up the oldest, which then counts with the score it had.
const MOST_UNFINISHED: usize = 3;

/// The game's time when it was last written.
#[derive(Component)]
struct SavedAt(Duration);

#[derive(PartialEq)]
enum Urgency {
    Now,
    /// Until then it is left to be written at exit, however that comes.
    WhenDue,
}

fn save(
    InMut(urgency): InMut<Urgency>,
    mut commands: Commands,
    view: GameView,
    games: Query<(Entity, &GameClaim, Option<&SavedAt>)>,
    store: Store,
) {
    let Progress { steps, time, .. } = *view.progress();
    for (entity, GameClaim(claim), saved_at) in games.iter().filter(|_| steps > 0) {
        let is_due = time >= saved_at.map_or(Duration::ZERO, |it| it.0) + SAVE_EVERY;
        let game = Claimed { claim: claim.clone(), replay: replay_so_far(view.world()) };
        if is_due || *urgency == Urgency::Now {
            commands.entity(entity).insert(SavedAt(time));
            store.save(game, Urgency::Now);
        } else {
            store.save(game, Urgency::WhenDue);
        }
    }
}

fn save_left_game(
    left: On<GameLeft>,
    claims: Query<&GameClaim>,
    mut unfinished: ResMut<UnfinishedGames>,
    mut commands: Commands,
    store: Store,
) {
    if let Ok(GameClaim(claim)) = claims.get(left.entity) {
        let game = Claimed { claim: claim.clone(), replay: left.replay.clone() };
        store.save(game.clone(), Urgency::Now);
        unfinished.add(game.release());
        commands.run_system_cached(give_up_oldest);
    }
}

fn give_up_oldest(
    mut unfinished: ResMut<UnfinishedGames>,
    mut scorer: Scorer,
    store: Store,
    settings: Res<Settings>,
) {
    while unfinished.len() > MOST_UNFINISHED {
        if let Some(game) = store.claim(unfinished.remove(0))
            && let Some(played) = store.play_through(&game)
        {
            let replay = signed(Replay::clone(&game.replay), &settings, Timestamp::now());
            let world = played.world();
            scorer.enter(replay, game.claim, world.resource(), world.resource());
        }
    }
}

impl GamePlan {
    /// Brings back the game that was left last, or another if Home has been asked for one, paused at
    /// the very step. False if there is none.
    pub fn resume(world: &mut World) -> bool {
        let last = world.resource_mut::<UnfinishedGames>().take_offered();
        leave(world);
        let taken =
            last.and_then(|last| world.run_system_cached_with(load_unfinished, last).ok()?);
        let Some((Claimed { claim, replay }, played)) = taken else {
            return false;
        };
        Self::solo(replay.setup().clone(), replay.header.kind).begin(world);
        played.save().restore(world).expect("both have the replay's setup");
        let game = Game::find(world).expect("it has just begun").id();
        world.entity_mut(game).insert(GameClaim(claim));
        world.resource_mut::<NextState<Phase>>().set(Phase::Paused);
        true
    }
}

fn load_unfinished(In(game): In<Unfinished>, store: Store) -> Option<(Claimed, Simulation)> {
    let Some(game) = store.claim(game) else {
        store.notices.tell(phrase!("notice-unfinished-taken"));
        return None;
    };
    store.play_through(&game).map(|played| (game, played))
}

/// Where unfinished games are kept. With no profile, that is in memory only.
#[derive(SystemParam)]
struct Store<'w> {
    disk: Option<Res<'w, Disk>>,
    folders: Option<Res<'w, Folders>>,
    notices: Res<'w, Notices>,
}

impl Store<'_> {
    fn save(&self, game: Claimed, urgency: Urgency) {
        if let (Some(disk), Some(folders)) = (&self.disk, &self.folders) {
            let (subject, job) = (Subject::Unfinished(game.claim.id.clone()), game.save(folders));
            match urgency {
                Urgency::Now => disk.save(subject, job),
                Urgency::WhenDue => disk.save_at_exit(subject, job),
            }
        }
    }

    fn claim(&self, game: Unfinished) -> Option<Claimed> {
        game.claim(self.folders.as_deref(), &self.notices)
    }

    /// One that does not go as it says is set aside.
    fn play_through(&self, game: &Claimed) -> Option<Simulation> {
        let played = match game.replay.setup().level.is_puzzle() {
            // Puzzles keep their moves elsewhere, so this was put here by hand.
            true => Err(ReplayError::NotAReplay),
            false => game.replay.play_through(),
        };
        if let (Err(cause), Some(folders)) = (&played, &self.folders) {
            game.set_aside(cause, folders, &self.notices);
        }
        played.ok()
    }
}
