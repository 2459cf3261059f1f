//! Things the player should be told.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use bevy::prelude::*;

use crate::{locale::Phrase, sync::lock};

/// Things the player should be told, from any thread.
#[derive(Resource, Clone, Default)]
pub struct Notices(Arc<Mutex<VecDeque<Phrase>>>);

impl Notices {
    pub(crate) fn tell(&self, notice: Phrase) {
        let mut waiting = lock(&self.0);
        if !waiting.contains(&notice) {
            waiting.push_back(notice);
        }
    }

    /// The oldest that has not been shown yet, in English.
    pub fn take(&self) -> Option<String> {
        self.take_phrase().as_ref().map(Phrase::to_string)
    }

    pub(crate) fn take_phrase(&self) -> Option<Phrase> {
        lock(&self.0).pop_front()
    }
}
