//! Finding a replay in text that has been through mail or a chat: quoted, wrapped, put on one
//! line, or set among other words.

use std::iter;

use crate::text::decode_by_line;

/// Each doubles the readings of a header.
const MOST_DOUBTFUL_BREAKS: usize = 8;
/// The header's values that can hold a space.
const TEXT_KEYS: [&str; 3] = [r#""name":"#, r#""player":"#, r#""twists":"#];

/// The text of a file, without the indents and the marks of quotation that begin its lines, and
/// without the escapes of a saved mail or web page.
pub(super) fn unquoted(bytes: &[u8]) -> String {
    let mut text = decode_by_line(bytes);
    // No line of a replay ends in `=`.
    if text.contains("=\n")
        && !text.lines().any(|line| line.starts_with('{') && line.ends_with('}'))
    {
        text = decode_by_line(&from_quoted_printable(&text));
    }
    if text.contains("{&quot;") {
        let entities =
            [("<br>", ""), ("&quot;", "\""), ("&gt;", ">"), ("&lt;", "<"), ("&amp;", "&")];
        text = entities.iter().fold(text, |text, (entity, plain)| text.replace(entity, plain));
    }
    let lines = text.lines().map(|line| line.trim_start_matches(is_filler).trim_end());
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn from_quoted_printable(text: &str) -> Vec<u8> {
    let text = text.replace("=\n", "");
    let mut pieces = text.split('=');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let escape = piece
            .split_at_checked(2)
            .and_then(|(hex, rest)| Some((u8::from_str_radix(hex, 16).ok()?, rest)));
        let (byte, rest) = escape.unwrap_or((b'=', piece));
        bytes.push(byte);
        bytes.extend(rest.bytes());
    }
    bytes
}

/// What mail and chats put between the characters of a replay.
pub(super) fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '|' | '\u{ad}' | '\u{200b}' | '\u{feff}')
}

/// The version that follows "copperhead replay", and the rest of the text.
pub(super) fn after_signature(text: &str) -> Option<(u32, &str)> {
    let signatures = || {
        text.match_indices(['c', 'C']).filter_map(|(at, _)| {
            let rest = skip_word(skip_word(&text[at..], "copperhead")?, "replay")?;
            let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
            let version = rest[..rest.len() - after.len()].parse().ok()?;
            let is_whole_line = (at == 0 || text[..at].ends_with('\n')) && after.starts_with('\n');
            Some((version, after.trim_start_matches(is_filler), is_whole_line))
        })
    };
    // A message may well speak of a "Copperhead replay" before it gives one.
    let found = (signatures().find(|(_, rest, _)| rest.starts_with('{')))
        .or_else(|| signatures().find(|&(.., is_whole_line)| is_whole_line));
    found.map(|(version, rest, _)| (version, rest))
}

fn skip_word<'t>(text: &'t str, word: &str) -> Option<&'t str> {
    let (first, rest) = text.split_at_checked(word.len())?;
    first.eq_ignore_ascii_case(word).then(|| rest.trim_start_matches(is_filler))
}

/// A header's JSON, which may have been wrapped.
pub(super) struct HeaderText<'t> {
    as_found: &'t str,
    /// What lies between the line breaks that may or may not stand for a space.
    pieces: Vec<String>,
}

impl<'t> HeaderText<'t> {
    /// The JSON object that the text starts with, and the rest. `None` if it is not closed.
    pub fn split_off(text: &'t str) -> Option<(Self, &'t str)> {
        // A word processor curls every quotation mark, and a name may hold curled ones of its own.
        let is_curled = text.starts_with("{“") || text.starts_with("{”");
        let (mut joined, mut breaks) = (String::new(), Vec::new());
        let (mut depth, mut in_string, mut in_text, mut is_escaped) = (0, false, false, false);
        for (at, letter) in text.char_indices() {
            let letter = if is_curled && matches!(letter, '“' | '”') { '"' } else { letter };
            match letter {
                '\n' if in_text => breaks.push(joined.len()),
                _ if !in_text && is_filler(letter) => {}
                '"' if !is_escaped => {
                    in_string ^= true;
                    in_text = in_string && TEXT_KEYS.iter().any(|key| joined.ends_with(key));
                    joined.push(letter);
                }
                _ => {
                    is_escaped = letter == '\\' && !is_escaped;
                    depth += i32::from(!in_string && letter == '{');
                    depth -= i32::from(!in_string && letter == '}');
                    joined.push(letter);
                }
            }
            if depth <= 0 {
                let (as_found, rest) = text.split_at(text.ceil_char_boundary(at + 1));
                breaks.truncate(MOST_DOUBTFUL_BREAKS);
                let mut pieces: Vec<_> =
                    breaks.iter().rev().map(|&at| joined.split_off(at)).collect();
                pieces.push(joined);
                pieces.reverse();
                return Some((Self { as_found, pieces }, rest));
            }
        }
        None
    }

    /// Every line that it may have been, the likeliest first. Only the checksum can tell which.
    pub fn readings(&self) -> impl Iterator<Item = String> {
        // Each bit of `spaces` says whether one of the line breaks stood for a space.
        let joined = |spaces: u32| {
            let gaps = (0..).map(move |gap| if spaces << 1 >> gap & 1 == 1 { " " } else { "" });
            iter::zip(gaps, &self.pieces).flat_map(|(gap, piece)| [gap, piece]).collect()
        };
        let unbroken = Some(self.as_found.to_owned()).filter(|it| !it.contains(['\n', '“']));
        unbroken.into_iter().chain((0..1 << (self.pieces.len() - 1)).rev().map(joined))
    }
}
