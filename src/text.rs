//! Small helpers for text that people read and write.

use std::{borrow::Cow, fmt::Display, time::Duration};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(crate) const MOST_NAME_LETTERS: usize = 16;

/// The choice that is displayed as this text, in any letter case.
pub(crate) fn find_named<T: Display>(
    choices: impl IntoIterator<Item = T>,
    text: &str,
) -> Option<T> {
    let mut choices = choices.into_iter();
    choices.find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()))
}

/// The text of a file, however an editor saved it, with `\n` for every line ending. A byte that is
/// not UTF-8 affects its own line and no other.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let text = match utf16_kind(bytes) {
        Some(encoding) => encoding.decode(bytes).0,
        None => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
            str::from_utf8(bytes)
                .map_or_else(|_| String::from_iter(lines.map(decode_line)).into(), Cow::from)
        }
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether [`decode`] has nothing to guess. In a file that the game wrote, anything else is damage.
pub(crate) fn is_unicode(bytes: &[u8]) -> bool {
    utf16_kind(bytes).is_some() || str::from_utf8(bytes).is_ok()
}

fn utf16_kind(bytes: &[u8]) -> Option<&'static Encoding> {
    // Text holds no NUL, and ASCII in UTF-16 has one in every pair.
    match bytes {
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        _ => None,
    }
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    let has_utf8 = line.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    let encoding = if has_utf8 { UTF_8 } else { WINDOWS_1252 };
    encoding.decode_without_bom_handling(line).0
}

/// "1 game", "1,200 games".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: &[impl Display]) -> String {
    match items {
        [] => String::new(),
        [only] => only.to_string(),
        [first, last] => format!("{first} and {last}"),
        [first, rest @ ..] => format!("{first}, {}", listed(rest)),
    }
}

/// Another library's error, in a line. Our font draws the backticks of its quotations as accents.
pub(crate) fn plain_error(error: impl Display) -> String {
    printable(&error.to_string(), 160).replace('`', "\"")
}

/// A number with its thousands set apart: 1,742.
pub(crate) fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A time as a clock shows it: 0:48, or 1:02:03.
pub(crate) fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// At most this many characters, with an ellipsis if some are left out.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.to_owned()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

/// Text from a file, safe for a terminal or a label: no control or direction characters, and no
/// longer than `most` characters.
pub fn printable(text: &str, most: usize) -> String {
    let is_hidden = |letter: &char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(|letter| !is_hidden(letter)).take(most).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let units = || "a = \"é\"\r\n".encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        let files = [
            "\u{feff}a = \"é\"\r".as_bytes().to_vec(),
            b"a = \"\xe9\"\n".to_vec(),
            [&[0xff, 0xfe], &little[..]].concat(),
            [&[0xfe, 0xff], &big[..]].concat(),
            little,
            big,
        ];
        for file in files {
            assert_eq!(decode(&file), "a = \"é\"\n", "{file:?}");
        }
    }

    #[test]
    fn a_stray_byte_spoils_nothing_but_itself() {
        let file = ["Зоя\nZo".as_bytes(), b"\xeb\n\xff", "Зоя".as_bytes()].concat();
        assert_eq!(decode(&file), "Зоя\nZoë\n\u{fffd}Зоя");
        assert_eq!(decode(b"a\0bc"), "a\0bc");
    }

    #[test]
    fn figures_are_easy_to_read() {
        assert_eq!([0, 999, 1_002_030].map(grouped), ["0", "999", "1,002,030"]);
        assert_eq!([0, 1, 2].map(|count| counted(count, "game")), ["0 games", "1 game", "2 games"]);
        assert_eq!([48, 3723].map(Duration::from_secs).map(clock_time), ["0:48", "1:02:03"]);
    }

    #[test]
    fn terminal_codes_are_taken_out_of_names() {
        assert_eq!(printable("Зо\u{1b}[2J\u{202e}я\n", 20), "Зо[2Jя");
    }
}
