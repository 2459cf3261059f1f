//! The state of a boss, and what it is up to.

use std::{collections::VecDeque, time::Duration};

use super::{
    Boss,
    body::{EnemyBody, Link},
    debris::{CrownGap, Debris},
    scripts::{Aim, Weakness},
};
use crate::rules::{CLEARANCE, Cell, GameView};

/// A cell is marked for this long before a boss or its attack can be on it.
const WARNING: Duration = Duration::from_secs(1);

#[derive(Clone, Hash)]
pub(crate) struct Fight {
    pub boss: Boss,
    pub body: EnemyBody,
    pub phase: BossPhase,
    /// The step on which the phase began.
    pub since: u64,
    pub bites: u32,
    /// What is left of its [full stamina](Self::full_stamina).
    pub stamina: u32,
    /// The cells that it will enter, next first.
    pub route: VecDeque<RouteMark>,
    pub debris: Vec<Debris>,
    pub crown_gap: Option<CrownGap>,
    pub last_bite: Option<ShedSkin>,
    /// Where it last dived or came up.
    pub hole: Option<Hole>,
    /// Its script's, unless the level lacks what that needs.
    pub(super) weakness: Weakness,
    pub(super) next_act: usize,
    /// How many corners or gates it has passed.
    pub(super) waypoint: usize,
    /// The steps for which something has stood on its route.
    pub(super) waited: u32,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) enum BossPhase {
    /// With this many cells of the walk yet to be marked.
    Walking {
        cells_left: u32,
    },
    /// It stands until what it has thrown lands.
    Throwing,
    /// It waits out its lane's warning, and then dashes. A reckless one is stunned by what stops it.
    Charging {
        is_reckless: bool,
    },
    /// Its body follows its head into the hole.
    Diving(Aim),
    /// Nothing of it is on the board.
    Buried,
    /// Its tail can be bitten, up to this step.
    Resting {
        until: u64,
        is_stunned: bool,
    },
    Beaten,
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct RouteMark {
    pub link: Link,
    /// The step on which it was marked, and the first on which it may be entered.
    pub marked: u64,
    pub ready: u64,
}

/// A bite takes the whole body, so the head that bit has nothing in its way.
#[derive(Clone, Hash)]
pub(crate) struct ShedSkin {
    pub step: u64,
    /// From head to tail.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Hash)]
pub(crate) struct Hole {
    pub cell: Cell,
    pub step: u64,
}

impl Fight {
    pub(super) fn new(boss: Boss, body: EnemyBody, has_gates: bool) -> Self {
        let weakness = match boss.script().weakness {
            Weakness::Gates if !has_gates => Weakness::Naps,
            weakness => weakness,
        };
        let mut fight = Self {
            boss,
            body,
            phase: BossPhase::Throwing,
            since: 0,
            bites: 0,
            stamina: 0,
            route: VecDeque::new(),
            debris: Vec::new(),
            crown_gap: None,
            last_bite: None,
            hole: None,
            weakness,
            next_act: 0,
            waypoint: 0,
            waited: 0,
        };
        fight.stamina = fight.full_stamina();
        fight
    }

    /// Whether apples and time wear it out. If not, no apples come.
    pub fn tires(&self) -> bool {
        self.weakness != Weakness::Gates
    }

    /// One that does not tire still runs down in the end, in case no gate can be shut on it.
    pub fn full_stamina(&self) -> u32 {
        self.boss.script().stamina * if self.tires() { 1 } else { 3 }
    }

    /// Where its tail can be bitten now.
    pub fn bait(&self) -> Option<Cell> {
        matches!(self.phase, BossPhase::Resting { .. }).then(|| self.body.tail())
    }

    /// The cells of its body that a head would crash into.
    pub(super) fn solid_body(&self) -> impl DoubleEndedIterator<Item = Cell> {
        let (is_there, bait) =
            (!matches!(self.phase, BossPhase::Buried | BossPhase::Beaten), self.bait());
        self.body.cells().filter(move |&cell| is_there && Some(cell) != bait)
    }

    pub(super) fn begin(&mut self, phase: BossPhase, game: GameView) {
        (self.phase, self.since, self.waited) = (phase, game.progress().steps, 0);
    }
}

impl GameView<'_> {
    /// The steps from a warning to what it warns of, at the present speed.
    pub(super) fn warning_steps(self) -> u64 {
        let step_millis = self.progress().step_time.as_millis().max(1);
        (WARNING.as_millis().div_ceil(step_millis) as u64).max(u64::from(CLEARANCE) + 1)
    }
}
