//! Games left in the middle. Each is a replay in a file of its own, so that neither a new game
//! nor a second copy of Copperhead can take its place.

use std::{
    fs,
    io::ErrorKind,
    sync::{Arc, Weak},
};

use bevy::prelude::*;

use super::{Claim, Folders, Notices, disk::Job, files};
use crate::{
    locale::phrase,
    replay::{Replay, ReplayError},
};

pub(super) fn plugin(app: &mut App) {
    let mut games = UnfinishedGames::default();
    games.refresh(app.world().resource(), app.world().resource());
    app.insert_resource(games);
}

/// Those that no copy of the game is playing, oldest first.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct UnfinishedGames {
    #[deref]
    games: Vec<Unfinished>,
    passed_over: usize,
}

impl UnfinishedGames {
    /// The one that Continue would bring back: the newest, unless another has been asked for.
    pub fn offered(&self) -> Option<&Unfinished> {
        self.iter().nth_back(self.passed_over())
    }

    /// How many are newer than the one that is offered.
    pub fn passed_over(&self) -> usize {
        self.passed_over.min(self.len().saturating_sub(1))
    }

    pub fn offer_another(&mut self) {
        self.passed_over = (self.passed_over() + 1) % self.len().max(1);
    }

    pub fn take_offered(&mut self) -> Option<Unfinished> {
        let place = self.len().checked_sub(self.passed_over() + 1)?;
        self.passed_over = 0;
        Some(self.remove(place))
    }

    pub fn add(&mut self, game: Unfinished) {
        self.passed_over = 0;
        self.push(game);
    }

    /// Takes in what other copies have left, taken up or finished.
    pub fn refresh(&mut self, folders: &Folders, notices: &Notices) {
        self.games.retain(|game| game.claim.strong_count() > 0);
        for entry in fs::read_dir(folders.unfinished()).into_iter().flatten().flatten() {
            if let Some(id) = entry.file_name().to_str().and_then(|it| it.strip_suffix(".replay"))
                && self.games.iter().all(|game| game.id != id)
                && !Claim::is_held(id, folders)
                && let Some(replay) = read(id, folders, notices)
            {
                self.games.push(Unfinished { id: id.to_owned(), replay, claim: Weak::new() });
            }
        }
        self.games.sort_by_key(|game| game.replay.header.date);
    }
}

/// A game that can be continued, as it was last seen.
pub(crate) struct Unfinished {
    id: String,
    pub replay: Arc<Replay>,
    /// It lives until the game is on the disk, and until then this is its latest state.
    claim: Weak<Claim>,
}

/// A game that is this copy's to play.
#[derive(Clone)]
pub(crate) struct Claimed {
    pub claim: Arc<Claim>,
    pub replay: Arc<Replay>,
}

impl Unfinished {
    /// The game as it now is, unless another copy is playing it or has finished it.
    pub fn claim(self, folders: Option<&Folders>, notices: &Notices) -> Option<Claimed> {
        let Self { id, replay, claim } = self;
        Some(match (claim.upgrade(), folders) {
            (Some(claim), _) => Claimed { claim, replay },
            (None, None) => Claimed { claim: Claim::new(id, None), replay },
            (None, Some(folders)) => {
                let claim = Claim::take(&id, folders)?;
                Claimed { claim, replay: read(&id, folders, notices)? }
            }
        })
    }
}

impl Claimed {
    pub fn save(self, folders: &Folders) -> impl Job + use<> {
        let path = folders.unfinished_game(&self.claim.id);
        move |_: &Notices| {
            // Saving without a lock beats not saving.
            self.claim.lock().ok();
            files::write(&path, &self.replay.to_bytes())
        }
    }

    /// Any copy can take it up, once it is saved.
    pub fn release(self) -> Unfinished {
        let Self { claim, replay } = self;
        Unfinished { id: claim.id.clone(), replay, claim: Arc::downgrade(&claim) }
    }

    /// Keeps a game that cannot be continued under another name, and says why.
    pub fn set_aside(&self, cause: &ReplayError, folders: &Folders, notices: &Notices) {
        set_aside(&self.claim.id, cause, folders, notices);
    }
}

fn set_aside(id: &str, cause: &ReplayError, folders: &Folders, notices: &Notices) {
    let cause = cause.phrase();
    notices.tell(match files::set_aside(&folders.unfinished_game(id)) {
        Ok(kept) => phrase!("notice-unfinished-kept", cause = cause, kept = kept.as_path()),
        Err(error) => phrase!("notice-unfinished-not-kept", cause = cause, error = error.phrase()),
    });
}

fn read(id: &str, folders: &Folders, notices: &Notices) -> Option<Arc<Replay>> {
    let path = folders.unfinished_game(id);
    match Replay::load(&path) {
        Ok(replay) => return Some(Arc::new(replay)),
        Err(ReplayError::Io(error)) if error.kind() == ErrorKind::NotFound => {}
        Err(cause @ (ReplayError::Damaged(_) | ReplayError::NotAReplay)) => {
            set_aside(id, &cause, folders, notices);
        }
        // A newer release may well be able to play it.
        Err(cause) => {
            let (path, cause) = (path.as_path(), cause.phrase());
            notices.tell(phrase!("notice-unfinished-left", path = path, cause = cause));
        }
    }
    None
}
