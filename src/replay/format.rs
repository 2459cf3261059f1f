//! The `.replay` file. It is plain text, so it survives being pasted, mailed and checked out.
//! `docs/files.md` describes it.

use std::{fs::File, io::Read, path::Path};

use crc32fast::Hasher;

use super::{
    Checkpoints, Moves, Replay, ReplayError, code,
    error::Damage,
    game::Header,
    pasted::{self, HeaderText},
};
use crate::{
    code::{Code, CodeError},
    levels,
    rules::Setup,
    text::{self, MOST_PLAYER_NAME_LETTERS},
};

const SIGNATURE: &str = "copperhead replay ";
const VERSION: u32 = 1;
const CHECKSUM: &str = "crc32";
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LINE_LENGTH: usize = 76;

const MOST_HEADER_BYTES: u64 = 1 << 20;
/// Room for the most moves, even in UTF-16 with CRLF.
const MOST_BYTES: u64 = 72 << 20;

impl Replay {
    /// The most moves that a replay holds, counting each snake's.
    pub const MOST_MOVES: u64 = 100_000_000;

    /// Reads a file. One beyond the limits is refused from its header, with the rest unread.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        let mut file = File::open(path)?.take(MOST_HEADER_BYTES);
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        if file.limit() == 0 && Self::is_in(&bytes) {
            check_header(&find_header(&pasted::unquoted(&bytes))?.0)?;
            file.set_limit(MOST_BYTES - MOST_HEADER_BYTES);
            file.read_to_end(&mut bytes)?;
        }
        Self::from_bytes(&bytes)
    }

    /// Reads the contents of a file. It may have been quoted or wrapped, and have other text
    /// around it. It may hold the game as a code.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let text = pasted::unquoted(bytes);
        let (header, rest) = match find_header(&text) {
            Ok(found) => found,
            Err(error) => match Code::find_in(&text) {
                Err(CodeError::NotFound) => return Err(error),
                found => return Self::from_code(&found?),
            },
        };
        let (packed, recorded) = read_moves(rest, check_header(&header)?)?;

        let mut moves_hasher = Hasher::new();
        moves_hasher.update(&packed);
        let line = header.readings().find(|line| checksum(line, &moves_hasher) == recorded);
        let line = line.ok_or_else(|| Damage::Checksum.error())?;
        // Nothing is damaged, so what cannot be read was meant.
        let header = parse(&line).map_err(|it| ReplayError::Unknown(text::plain_error(it)))?;
        Self::from_parts(header, packed)
    }

    pub(crate) fn from_code(code: &Code) -> Result<Self, ReplayError> {
        let (header, packed) = code::unpack(code)?;
        Self::from_parts(header, packed)
    }

    fn from_parts(mut header: Header, packed: Vec<u8>) -> Result<Self, ReplayError> {
        check_limits(&header)?;
        let name = &mut header.setup.level.name;
        *name = text::printable(name, levels::MOST_LEVEL_NAME_LETTERS);
        header.player = text::printable(&header.player, MOST_PLAYER_NAME_LETTERS);

        let moves = Moves::from_packed(header.setup.snake_count(), header.result.steps, packed);
        let moves = moves.ok_or_else(|| Damage::StepCount.error())?;
        Ok(Self { header, moves, checkpoints: Checkpoints::default() })
    }

    /// Whether a file that starts with these bytes holds a replay, damaged or not.
    pub(crate) fn is_in(start: &[u8]) -> bool {
        pasted::after_signature(&pasted::unquoted(start)).is_some()
    }

    /// The contents of a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = serde_json::to_string(&self.header).expect("a header is plain data");
        let mut bytes = format!("{SIGNATURE}{VERSION}\n{header}\n").into_bytes();
        for line in self.moves.packed().chunks(LINE_LENGTH) {
            bytes.extend(line.iter().map(|&value| ALPHABET[usize::from(value)]));
            bytes.push(b'\n');
        }
        let mut moves_hasher = Hasher::new();
        moves_hasher.update(self.moves.packed());
        bytes.extend(format!("{CHECKSUM} {:08x}\n", checksum(&header, &moves_hasher)).bytes());
        bytes
    }
}

/// The header, and the text after it.
fn find_header(text: &str) -> Result<(HeaderText<'_>, &str), ReplayError> {
    match pasted::after_signature(text) {
        Some((0, _)) | None => Err(ReplayError::NotAReplay),
        Some((VERSION, "")) => Err(Damage::CutShort.error()),
        Some((VERSION, rest)) if !rest.starts_with('{') => Err(Damage::NoHeader.error()),
        Some((VERSION, rest)) => {
            HeaderText::split_off(rest).ok_or_else(|| Damage::HeaderCutShort.error())
        }
        Some((newer, _)) => Err(ReplayError::Newer(newer)),
    }
}

fn parse(header: &str) -> serde_json::Result<Header> {
    serde_json::from_str(header)
}

/// Refuses a header that is beyond the limits, before any moves are read. Gives the number of
/// characters that they take, if it can be read at all.
fn check_header(text: &HeaderText) -> Result<Option<usize>, ReplayError> {
    let Some(header) = text.readings().next().and_then(|line| parse(&line).ok()) else {
        return Ok(None);
    };
    check_limits(&header)?;
    Ok(Some(Moves::packed_length(header.setup.snake_count(), header.result.steps)))
}

fn check_limits(header: &Header) -> Result<(), ReplayError> {
    header.setup.check(1, Setup::LONGEST_SHOWN)?;
    let snakes = header.setup.snake_count();
    let moves = header.result.steps.saturating_mul(snakes as u64);
    if moves > Replay::MOST_MOVES {
        return Err(ReplayError::TooLong(moves));
    }
    if header.result.snakes.len() != snakes {
        return Err(Damage::SnakeCount.error());
    }
    Ok(())
}

/// The moves' values, and the checksum that ends them.
fn read_moves(text: &str, length: Option<usize>) -> Result<(Vec<u8>, u32), ReplayError> {
    let letters: String = text.chars().filter(|&letter| !pasted::is_filler(letter)).collect();
    let lower_case = letters.to_ascii_lowercase();
    let checksums = lower_case.match_indices(CHECKSUM).filter_map(|(at, _)| {
        let digits = letters[at + CHECKSUM.len()..].get(..8)?;
        Some((&letters[..at], u32::from_str_radix(digits, 16).ok()?))
    });
    // Moves can spell anything, a checksum included, so the one in the right place comes first.
    let checksum = checksums.min_by_key(|(moves, _)| Some(moves.len()) != length);
    let (moves, recorded) = checksum.ok_or_else(|| Damage::CutShort.error())?;
    let packed: Option<Vec<u8>> = moves.bytes().map(value_of).collect();
    Ok((packed.ok_or_else(|| Damage::GarbledMoves.error())?, recorded))
}

fn value_of(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    }
}

fn checksum(header: &str, moves: &Hasher) -> u32 {
    let mut hasher = Hasher::new();
    hasher.update(header.as_bytes());
    hasher.combine(moves);
    hasher.finalize()
}
