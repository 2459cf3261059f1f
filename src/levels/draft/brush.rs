//! The tool in hand, with what has been chosen for it.

use super::Tool;
use crate::{
    levels::{Sheet, Tile},
    rules::{Boss, Direction, Directions, KeyColour, Objective, Piece},
};

/// The foods to outscore a new rival by.
const RIVAL_FOODS: u32 = 10;

/// Tools share their choices, so a door has the colour of the key that was painted last.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Brush {
    pub tool: Tool,
    facing: Direction,
    spikes: Directions,
    colour: KeyColour,
    number: u8,
    boss: Boss,
}

/// A choice that a tool offers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Variant {
    Facing(Direction),
    /// Up to three of these are on at once.
    Spikes(Direction),
    Colour(KeyColour),
    Number(u8),
    Boss(Boss),
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            tool: Tool::Wall,
            facing: Direction::Right,
            spikes: Directions::from_iter([Direction::Up]),
            colour: KeyColour::First,
            number: 1,
            boss: Boss::ALL[0],
        }
    }
}

impl Brush {
    pub fn with_tool(self, tool: Tool) -> Self {
        Self { tool, ..self }
    }

    pub fn variants(self) -> Vec<Variant> {
        match self.tool {
            Tool::Start | Tool::ExtraStart | Tool::Arrow => {
                Direction::ALL.map(Variant::Facing).into()
            }
            Tool::Spiked => Direction::ALL.map(Variant::Spikes).into(),
            Tool::Key | Tool::Door => KeyColour::ALL.map(Variant::Colour).into(),
            Tool::Numbered => (1..=Piece::MOST_NUMBERED).map(Variant::Number).collect(),
            Tool::Boss => Boss::ALL.map(Variant::Boss).into(),
            _ => Vec::new(),
        }
    }

    pub fn has(self, variant: Variant) -> bool {
        match variant {
            Variant::Spikes(side) => self.spikes.contains(side),
            _ => self.with_only(variant) == self,
        }
    }

    pub fn with_only(self, variant: Variant) -> Self {
        match variant {
            Variant::Facing(facing) => Self { facing, ..self },
            Variant::Spikes(side) => Self { spikes: Directions::from_iter([side]), ..self },
            Variant::Colour(colour) => Self { colour, ..self },
            Variant::Number(number) => Self { number, ..self },
            Variant::Boss(boss) => Self { boss, ..self },
        }
    }

    /// A side's spikes go on or off. `None` if that would leave no spikes, or no way in.
    pub fn with(self, variant: Variant) -> Option<Self> {
        let Variant::Spikes(side) = variant else {
            return Some(self.with_only(variant));
        };
        let spikes = Directions::such_that(|way| self.spikes.contains(way) != (way == side));
        (1..=3).contains(&spikes.iter().count()).then_some(Self { spikes, ..self })
    }

    /// With the next variant, or with -1 the one before. Spikes all turn.
    pub fn turned(self, by: i32) -> Self {
        if self.tool == Tool::Spiked {
            let turn = if by > 0 { Direction::clockwise } else { Direction::anticlockwise };
            return Self { spikes: self.spikes.iter().map(turn).collect(), ..self };
        }
        let variants = self.variants();
        let place = variants.iter().position(|&variant| self.has(variant));
        let next = place.map(|place| (place as i32 + by).rem_euclid(variants.len() as i32));
        next.map_or(self, |next| self.with_only(variants[next as usize]))
    }

    /// The brush that paints this tile, in a level with this goal.
    pub fn picking(self, tile: Tile, goal: Option<Objective>) -> Self {
        let brush = self.with_tool(Tool::of(tile, goal));
        match (tile, goal) {
            (Tile::Start(facing) | Tile::Piece(Piece::Arrow(facing)), _) => {
                Self { facing, ..brush }
            }
            (Tile::Piece(Piece::Guarded(spikes)), _) => Self { spikes, ..brush },
            (Tile::Piece(Piece::Key(colour) | Piece::Door(colour)), _) => Self { colour, ..brush },
            (Tile::Piece(Piece::Numbered(number)), _) => Self { number, ..brush },
            (Tile::Piece(Piece::Enemy), Some(Objective::Boss(boss))) => Self { boss, ..brush },
            _ => brush,
        }
    }

    /// What it would put on this sheet next. `None` is floor, or that all portals are in use.
    pub fn tile(self, sheet: &Sheet) -> Option<Tile> {
        let piece = match self.tool {
            Tool::Erase => return None,
            Tool::Wall => return Some(Tile::Wall),
            Tool::Start | Tool::ExtraStart => return Some(Tile::Start(self.facing)),
            Tool::Portal => return next_portal(sheet),
            Tool::Food => Piece::Food,
            Tool::Exit => Piece::Exit,
            Tool::Crate => Piece::Crate,
            Tool::Mark => Piece::Mark,
            Tool::Spiked => Piece::Guarded(self.spikes),
            Tool::Numbered => Piece::Numbered(self.number),
            Tool::Poison => Piece::Poison,
            Tool::Arrow => Piece::Arrow(self.facing),
            Tool::Key => Piece::Key(self.colour),
            Tool::Door => Piece::Door(self.colour),
            Tool::Switch => Piece::Switch,
            Tool::Plate => Piece::Plate,
            Tool::ShutGate => Piece::Gate { is_open: false },
            Tool::OpenGate => Piece::Gate { is_open: true },
            Tool::Hurdle => Piece::Hurdle,
            Tool::PatrolAcross => Piece::Patrol(Direction::Right),
            Tool::PatrolDown => Piece::Patrol(Direction::Down),
            Tool::Rival | Tool::Boss => Piece::Enemy,
        };
        Some(Tile::Piece(piece))
    }

    /// The goal that an enemy snake brings to a level that has this one.
    pub fn goal(self, goal: Option<Objective>) -> Option<Objective> {
        match (self.tool, goal) {
            (Tool::Rival, Some(Objective::Outscore(_))) => goal,
            (Tool::Rival, _) => Some(Objective::Outscore(RIVAL_FOODS)),
            (Tool::Boss, _) => Some(Objective::Boss(self.boss)),
            _ => None,
        }
    }
}

/// The other end of one that lacks it, or else the first end of a new pair.
fn next_portal(sheet: &Sheet) -> Option<Tile> {
    let mut ends = [0; Tile::PORTAL_MARKS as usize];
    for tile in sheet.tiles.values() {
        if let &Tile::Portal(mark) = tile {
            ends[usize::from(mark % Tile::PORTAL_MARKS)] += 1;
        }
    }
    let with_ends = |count| ends.iter().position(|&it| it == count);
    with_ends(1).or(with_ends(0)).map(|mark| Tile::Portal(mark as u8))
}
