//! Level files: our own plain text, and those of nSnake and GNOME Nibbles.
//!
//! ```
//! use copperhead::levels::{Format, LevelFile};
//!
//! let level = LevelFile::parse(b"name: Pillar\n\n.....\n.>.#.\n.....", Format::Own)?;
//! assert_eq!((level.name(), level.walls().len()), ("Pillar", 1));
//! # Ok::<(), copperhead::levels::LevelError>(())
//! ```

mod campaign_stop;
mod code;
mod complete;
pub(crate) mod draft;
mod error;
mod file;
mod header;
mod line;
mod load;
mod nibbles;
mod nsnake;
mod own;
mod playable;
mod puzzles;
mod sheet;
mod shipped;
mod shown;
mod tile;
mod typed;
mod worlds;

pub use error::LevelError;
pub use file::LevelFile;
pub use load::Format;
pub use shipped::{campaign, mazes};
#[doc(hidden)]
pub use worlds::campaign_order;

pub(crate) use campaign_stop::CampaignStop;
pub(crate) use draft::{Draft, Symmetry, Tool};
pub(crate) use file::{MOST_HINT_LETTERS, MOST_LENGTH, MOST_LEVEL_NAME_LETTERS, stars_for};
pub(crate) use load::read;
pub(crate) use puzzles::{puzzle_id, puzzle_place};
pub(crate) use sheet::Sheet;
pub(crate) use shipped::{arenas, puzzles};
pub(crate) use shown::{shown_hint, shown_name};
pub(crate) use tile::Tile;
pub(crate) use worlds::{biome_of, campaign_place, worlds};
