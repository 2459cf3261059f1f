//! The `.replay` file. It is plain text, so it survives being pasted, mailed and checked out.
//! `docs/files.md` describes it.

use std::{fs::File, io::Read, path::Path};

use super::{Header, Moves, Replay, ReplayError};
use crate::{
    levels,
    rules::Setup,
    text::{self, MOST_NAME_LETTERS},
};

const SIGNATURE: &str = "copperhead replay ";
const VERSION: u32 = 1;
const CHECKSUM: &str = "crc32 ";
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
        read_header(&mut text::decode(&bytes).lines())?;

        file.set_limit(MOST_BYTES - MOST_HEADER_BYTES);
        file.read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// Reads the contents of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let text = text::decode(bytes);
        let mut lines = text.lines();
        let (header, header_line) = read_header(&mut lines)?;

        let mut packed = Vec::new();
        let recorded_checksum = loop {
            let line = lines.next().ok_or_else(|| damaged("it is cut short"))?.trim();
            if let Some(checksum) = line.strip_prefix(CHECKSUM) {
                break checksum;
            }
            for letter in line.bytes() {
                packed.push(value_of(letter).ok_or_else(|| damaged("its moves are garbled"))?);
            }
        };
        if !recorded_checksum.eq_ignore_ascii_case(&checksum(header_line, &packed)) {
            return Err(damaged("its checksum does not match"));
        }
        let moves = Moves::from_packed(header.setup.snake_count(), header.result.steps, packed);
        let moves = moves.ok_or_else(|| damaged("its moves do not match its count of steps"))?;
        Ok(Self { header, moves })
    }

    /// The contents of a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = serde_json::to_string(&self.header).expect("a header is plain data");
        let mut bytes = format!("{SIGNATURE}{VERSION}\n{header}\n").into_bytes();
        for line in self.moves.packed().chunks(LINE_LENGTH) {
            bytes.extend(line.iter().map(|&value| ALPHABET[usize::from(value)]));
            bytes.push(b'\n');
        }
        bytes.extend(format!("{CHECKSUM}{}\n", checksum(&header, self.moves.packed())).bytes());
        bytes
    }
}

fn read_header<'t>(lines: impl Iterator<Item = &'t str>) -> Result<(Header, &'t str), ReplayError> {
    let mut lines = lines.map(str::trim).filter(|line| !line.is_empty());
    match lines.next().and_then(|line| line.strip_prefix(SIGNATURE)?.parse().ok()) {
        Some(VERSION) => {}
        Some(0) | None => return Err(ReplayError::NotAReplay),
        Some(newer) => return Err(ReplayError::Newer(newer)),
    }

    let line = lines.next().ok_or_else(|| damaged("it is cut short"))?;
    let mut header: Header = serde_json::from_str(line).map_err(|error| match error.is_eof() {
        true => damaged("its header is cut short, or over 1 MB"),
        false => damaged(&format!("in its header, {}", text::printable(&error.to_string(), 160))),
    })?;
    header.setup.check(1, Setup::LONGEST_SHOWN)?;
    let snakes = header.setup.snake_count();
    let moves = header.result.steps.saturating_mul(snakes as u64);
    if moves > Replay::MOST_MOVES {
        return Err(ReplayError::TooLong(moves));
    }
    if header.result.snakes.len() != snakes {
        return Err(damaged("its result does not have one entry for each snake"));
    }
    header.setup.level.name = text::printable(&header.setup.level.name, levels::MOST_NAME_LETTERS);
    header.player = text::printable(&header.player, MOST_NAME_LETTERS);
    Ok((header, line))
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

fn checksum(header: &str, packed: &[u8]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(header.as_bytes());
    hasher.update(packed);
    format!("{:08x}", hasher.finalize())
}

fn damaged(how: &str) -> ReplayError {
    ReplayError::Damaged(how.to_owned())
}
