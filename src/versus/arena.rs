//! Where a round is played: one of our arenas, or any level with enough starts.

use std::{path::PathBuf, str::FromStr, sync::Arc};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{
    levels::{self, LevelError, LevelFile},
    locale::{Phrase, phrase},
    rules::{BoardSize, Cell, Level, ParseError, Piece, Portal, Setup, Start},
};

/// The board of a match.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Arena {
    /// Another of ours in each round.
    #[default]
    Shuffle,
    /// A place among ours.
    Shipped(usize),
    /// A level, and the file that it came from.
    Level(Arc<LevelFile>, PathBuf),
}

impl Arena {
    /// A level file, by its whole path so that it is found again.
    pub fn open(path: PathBuf) -> Result<Self, LevelError> {
        let level = LevelFile::load(&path)?;
        Ok(Self::Level(level.into(), std::path::absolute(&path).unwrap_or(path)))
    }

    /// Shuffle, and then each of ours.
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        [Self::Shuffle].into_iter().chain((0..levels::arenas().len()).map(Self::Shipped))
    }

    pub(crate) fn name(&self) -> Phrase {
        match self {
            Self::Shuffle => phrase!("arena-shuffle"),
            Self::Shipped(place) => levels::shown_name(levels::arenas()[*place].name()),
            Self::Level(file, _) => Phrase::verbatim(file.name()),
        }
    }

    /// Its name on a command line and in a file. A level has none.
    pub(crate) fn key(&self) -> Option<String> {
        match self {
            Self::Shuffle => Some("shuffle".into()),
            Self::Shipped(place) => {
                Some(levels::arenas()[*place].name().to_lowercase().replace(' ', "-"))
            }
            Self::Level(..) => None,
        }
    }

    /// How many snakes it has starts for.
    pub(crate) fn start_count(&self) -> usize {
        self.file(0, 0).starts().len()
    }

    /// A shuffle goes through all the arenas before any comes again.
    fn file(&self, round: usize, seed: u64) -> &LevelFile {
        let arenas = levels::arenas();
        match self {
            Self::Shuffle => {
                let mut order = Vec::from_iter(arenas);
                order.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
                order[round % order.len()]
            }
            Self::Shipped(place) => &arenas[*place],
            Self::Level(file, _) => file,
        }
    }

    /// The board of a round, with as many starts as there are snakes, if it has so many. They pass
    /// round the seats from one round to the next.
    pub(super) fn setup(&self, snakes: usize, round: usize, seed: u64) -> Setup {
        let file = self.file(round, seed);
        let mut setup = Setup::new(file.rules, 0);
        setup.level = file.setup(0).level;
        setup.level.starts = file.starts().to_vec();
        // A goal, and what serves one, is for one snake. A world would change the snakes' colours.
        setup.level.set_objective(None);
        setup.level.biome = None;
        setup.level.pieces.retain(|it| !matches!(it.piece, Piece::Exit | Piece::Enemy));
        if !matches!(self, Self::Level(..)) {
            crop(&mut setup, margin_for(snakes));
        }
        let mut starts = spread(&setup.level.starts, snakes);
        // In a shuffle, each arena's turn must not always find the seats on the same starts.
        let laps = if *self == Self::Shuffle { round / levels::arenas().len() } else { 0 };
        let turns = (round + laps) % starts.len();
        starts.rotate_left(turns);
        setup.level.starts = starts;
        setup
    }
}

impl FromStr for Arena {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let wanted = text.trim().to_lowercase().replace([' ', '_'], "-");
        Self::built_in().find(|arena| arena.key().as_ref() == Some(&wanted)).ok_or_else(|| {
            let arenas =
                Phrase::one_of(Self::built_in().filter_map(|it| it.key()).map(Phrase::verbatim));
            ParseError::new(text, phrase!("error-not-arena", arenas = arenas))
        })
    }
}

/// Our arenas are drawn for eight. Fewer snakes get the middle, so that they meet as soon.
fn margin_for(snakes: usize) -> u16 {
    match snakes {
        ..=2 => 4,
        3..=4 => 2,
        _ => 0,
    }
}

fn crop(Setup { rules, level, .. }: &mut Setup, margin: u16) {
    let size = BoardSize::new(rules.size.width - 2 * margin, rules.size.height - 2 * margin);
    let shift =
        |cell: Cell| Cell::new(cell.row - i32::from(margin), cell.column - i32::from(margin));
    let Level { walls, starts, portals, .. } = level;
    walls.iter_mut().for_each(|wall| *wall = shift(*wall));
    walls.retain(|&wall| size.contains(wall));
    starts.iter_mut().for_each(|start| start.cell = shift(start.cell));
    starts.retain(|start| size.contains(start.cell));
    for portal in portals.iter_mut() {
        *portal = Portal::new(shift(portal.cell), portal.to.map(shift), portal.mark);
    }
    portals.retain(|portal| size.contains(portal.cell));
    rules.size = size;
}

/// So many of the starts, each as far as can be from those before it.
fn spread(starts: &[Start], count: usize) -> Vec<Start> {
    let (mut left, mut chosen) = (starts.to_vec(), Vec::<Start>::new());
    while chosen.len() < count && !left.is_empty() {
        let gap =
            |from: Cell, to: Cell| (from.row - to.row).pow(2) + (from.column - to.column).pow(2);
        let room = |start: &Start| chosen.iter().map(|it| gap(it.cell, start.cell)).min();
        let farthest = (0..left.len()).rev().max_by_key(|&place| room(&left[place]));
        chosen.push(left.remove(farthest.unwrap_or(0)));
    }
    chosen
}
