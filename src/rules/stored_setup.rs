//! A setup as it is stored and compared. A game that no correction concerns names no revision, so
//! earlier releases can play it.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Level, Revision, Rules, Setup, modules::is_revised, party::Party};

#[derive(Serialize, Deserialize, PartialEq, Hash)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredSetup<L> {
    rules: Rules,
    level: L,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    revision: Option<Revision>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    party: Option<Party>,
}

impl<'s> StoredSetup<&'s Level> {
    pub fn of(setup: &'s Setup) -> Self {
        let revision = Some(setup.revision).filter(|&it| it > Revision::FIRST && is_revised(setup));
        let party = setup.party.clone();
        Self { rules: setup.rules, level: &setup.level, seed: setup.seed, revision, party }
    }
}

/// Two setups are equal if they make the same game.
impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        StoredSetup::of(self) == StoredSetup::of(other)
    }
}

impl Serialize for Setup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredSetup::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Setup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSetup { rules, level, seed, revision, party } =
            Deserialize::deserialize(deserializer)?;
        Ok(Self { rules, level, seed, revision: revision.unwrap_or(Revision::FIRST), party })
    }
}
