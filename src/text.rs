//! Small helpers for text that people read and write.

use std::{fmt::Display, time::Duration};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Of a player's name. A level's has a limit of its own.
pub(crate) const MOST_PLAYER_NAME_LETTERS: usize = 16;

/// The choice that is displayed as this text, in any letter case.
pub(crate) fn find_named<T: Display>(
    choices: impl IntoIterator<Item = T>,
    text: &str,
) -> Option<T> {
    let mut choices = choices.into_iter();
    choices.find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()))
}

/// The text of a file, however an editor saved it, with `\n` for every line ending.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = match (Encoding::for_bom(bytes), utf16_kind(bytes)) {
        (Some((marked, _)), _) | (None, Some(marked)) => marked,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    with_plain_line_ends(&encoding.decode(bytes).0)
}

/// As [`decode`], for a file that began as UTF-8: a stray byte affects its own line and no other.
pub(crate) fn decode_by_line(bytes: &[u8]) -> String {
    if is_unicode(bytes) {
        return decode(bytes);
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte)).map(|line| {
        let lossy = String::from_utf8_lossy(line);
        let (stray, non_ascii) =
            (lossy.matches('\u{fffd}').count(), lossy.matches(|it: char| !it.is_ascii()).count());
        // Two letters of Windows-1252 can happen to spell one of UTF-8.
        let is_utf8 = stray == 0 || non_ascii - stray >= stray.max(2);
        if is_utf8 { lossy } else { WINDOWS_1252.decode_without_bom_handling(line).0 }
    });
    with_plain_line_ends(&String::from_iter(lines))
}

/// Whether there is nothing to guess. In a file that the game wrote, anything else is damage.
pub(crate) fn is_unicode(bytes: &[u8]) -> bool {
    utf16_kind(bytes).is_some() || str::from_utf8(bytes).is_ok()
}

fn utf16_kind(bytes: &[u8]) -> Option<&'static Encoding> {
    // Text holds no NUL, and ASCII in UTF-16 has one in every pair. A lone one is a stray byte.
    let has_more = || bytes[2..].contains(&0);
    match bytes {
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] if has_more() => Some(UTF_16BE),
        [1..=255, 0, ..] if has_more() => Some(UTF_16LE),
        _ => None,
    }
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Another library's error, in a line, with our own quotation marks.
pub(crate) fn plain_error(error: impl Display) -> String {
    printable(&error.to_string(), 160).replace('`', "\"")
}

/// A time as a clock shows it: 0:48, or 1:02:03.
pub(crate) fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Rounded up, so that 0 is the end.
pub(crate) fn seconds_left(time: Duration) -> u32 {
    time.as_millis().div_ceil(1000) as u32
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
        assert_eq!(decode_by_line(&file), "Зоя\nZoë\n\u{fffd}Зоя");
        assert_eq!(decode_by_line(b"a\0bc"), "a\0bc");
        assert_eq!([decode, decode_by_line].map(|it| it(b"\x84Spa\xdf\x93")), ["„Spaß“"; 2]);
    }

    #[test]
    fn a_time_shows_hours_only_if_it_has_any() {
        assert_eq!([48, 3723].map(Duration::from_secs).map(clock_time), ["0:48", "1:02:03"]);
    }

    #[test]
    fn terminal_codes_are_taken_out_of_names() {
        assert_eq!(printable("Зо\u{1b}[2J\u{202e}я\n", 20), "Зо[2Jя");
    }
}
