//! The word itself: marker, version, kind, length, body and checksum.

use super::{
    base62, deflate,
    error::{CodeError, MOST_LETTERS, MOST_UNPACKED_BYTES},
};

/// No sentence spells it, even with its spaces taken out.
const MARKER: &str = "CPRHD";
const VERSION: u32 = 1;
const LENGTH_DIGITS: usize = 3;
const CHECKSUM_DIGITS: usize = 6;
/// The marker, the version, the kind and the length.
const HEAD_LETTERS: usize = MARKER.len() + 2 + LENGTH_DIGITS;

/// Each may cost a checksum of the longest code.
const MOST_TRIES: usize = 100;
/// What a saved page or mail puts between letters, and that has letters or digits of its own.
const MARKUP: [&str; 9] =
    ["<br>", "<br/>", "<br />", "<wbr>", "&gt;", "&nbsp;", "&shy;", "=20\n", "=20\r"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CodeKind {
    Game,
    Level,
}

impl CodeKind {
    fn letter(self) -> char {
        match self {
            Self::Game => 'G',
            Self::Level => 'L',
        }
    }
}

/// What a code holds, unpacked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Code {
    pub kind: CodeKind,
    pub bytes: Vec<u8>,
}

impl Code {
    /// Fails if no reader would take it.
    pub fn to_text(&self) -> Result<String, CodeError> {
        if self.bytes.len() > MOST_UNPACKED_BYTES {
            return Err(CodeError::TooLarge);
        }
        encode(self.kind.letter(), &deflate::compress(&self.bytes))
    }

    /// The first valid code in any text, or else what is wrong with the first that is not.
    pub fn find_in(text: &str) -> Result<Self, CodeError> {
        // Whatever else is within a code was put there on its way.
        let mut letters = MARKUP.iter().fold(text.to_owned(), |text, it| text.replace(it, ""));
        letters.retain(|letter| letter.is_ascii_alphanumeric());
        // A code whose case was changed is still found, so as to be called damaged.
        let capitals = letters.to_ascii_uppercase();
        let mut first_error = None;
        for (at, _) in capitals.match_indices(MARKER).take(MOST_TRIES) {
            match decode(&letters[at..]) {
                Ok((kind, body)) => return Self::unpack(kind, body),
                Err(CodeError::NotFound) => {}
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or(CodeError::NotFound))
    }

    fn unpack(letter: char, body: &str) -> Result<Self, CodeError> {
        let kind = [CodeKind::Game, CodeKind::Level].into_iter().find(|it| it.letter() == letter);
        let kind = kind.ok_or(CodeError::Unknown)?;
        let packed = base62::decode(body).ok_or(CodeError::Malformed)?;
        Ok(Self { kind, bytes: deflate::decompress(&packed)? })
    }
}

fn encode(kind: char, packed: &[u8]) -> Result<String, CodeError> {
    let body = base62::encode(packed);
    let length = HEAD_LETTERS + body.len() + CHECKSUM_DIGITS;
    if length > MOST_LETTERS {
        return Err(CodeError::TooLarge);
    }
    let length = base62::encode_number(length as u64, LENGTH_DIGITS);
    let word = format!("{MARKER}{VERSION}{kind}{length}{body}");
    Ok(format!("{word}{}", checksum(&word)))
}

/// The kind and the body of the code that these ASCII letters and digits begin with. It states its
/// length, because words may follow with no space between.
fn decode(letters: &str) -> Result<(char, &str), CodeError> {
    let mut fields = letters[MARKER.len()..].chars();
    match fields.next().and_then(|digit| digit.to_digit(10)) {
        None | Some(0) => return Err(CodeError::NotFound),
        Some(VERSION) => {}
        Some(newer) => return Err(CodeError::Newer(newer)),
    }
    let kind = fields.next().ok_or(CodeError::CutShort)?;
    let length = fields.as_str().get(..LENGTH_DIGITS).ok_or(CodeError::CutShort)?;
    let length = base62::decode_number(length.as_bytes()).ok_or(CodeError::Damaged)? as usize;
    if !(HEAD_LETTERS + CHECKSUM_DIGITS..=MOST_LETTERS).contains(&length) {
        return Err(CodeError::Damaged);
    }
    let word = letters.get(..length).ok_or(CodeError::CutShort)?;
    let (checked, recorded) = word.split_at(length - CHECKSUM_DIGITS);
    if checksum(checked) != recorded {
        return Err(CodeError::Damaged);
    }
    Ok((kind, &checked[HEAD_LETTERS..]))
}

fn checksum(letters: &str) -> String {
    base62::encode_number(crc32fast::hash(letters.as_bytes()).into(), CHECKSUM_DIGITS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn zeros(count: usize) -> Code {
        Code { kind: CodeKind::Game, bytes: vec![0; count] }
    }

    #[test]
    fn a_code_unpacks_as_far_as_the_limit_and_no_further() {
        let largest = zeros(MOST_UNPACKED_BYTES);
        assert!(Code::find_in(&largest.to_text().unwrap()) == Ok(largest));
        assert_eq!(zeros(MOST_UNPACKED_BYTES + 1).to_text(), Err(CodeError::TooLarge));
        for count in [MOST_UNPACKED_BYTES + 1, 20 * MOST_UNPACKED_BYTES] {
            let word = encode('G', &deflate::compress(&zeros(count).bytes)).unwrap();
            assert_eq!(Code::find_in(&word), Err(CodeError::TooLarge));
        }
    }

    #[test]
    fn a_code_has_only_so_many_characters() {
        assert_eq!(encode('G', &vec![0; MOST_LETTERS]), Err(CodeError::TooLarge));
        assert_eq!(Code::find_in("CPRHD1Gzzz"), Err(CodeError::Damaged));
    }

    #[test]
    fn a_valid_code_may_still_hold_nothing_known() {
        let find = |kind, packed: &[u8]| Code::find_in(&encode(kind, packed).unwrap());
        assert_eq!(find('P', &deflate::compress(b"")), Err(CodeError::Unknown));
        assert_eq!(find('G', b"\xff\xff"), Err(CodeError::Malformed));
        assert_eq!(find('G', b""), Err(CodeError::Malformed));
    }
}
