//! Letters and digits only. Chats take base64's other characters for formatting, or break at them.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// How many digits a group of this many bytes takes. Groups keep the work linear.
const WIDTHS: [usize; 9] = [0, 2, 3, 5, 6, 7, 9, 10, 11];
const GROUP: usize = WIDTHS.len() - 1;

pub(super) fn encode(bytes: &[u8]) -> String {
    let digits = |group: &[u8]| {
        let number = group.iter().fold(0, |number, &byte| (number << 8) | u64::from(byte));
        encode_number(number, WIDTHS[group.len()])
    };
    bytes.chunks(GROUP).map(digits).collect()
}

pub(super) fn decode(digits: &str) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for group in digits.as_bytes().chunks(WIDTHS[GROUP]) {
        let count = WIDTHS.iter().position(|&width| width == group.len())?;
        bytes.extend(&decode_number(group)?.to_be_bytes()[GROUP - count..]);
    }
    Some(bytes)
}

/// The most significant digit comes first.
pub(super) fn encode_number(number: u64, width: usize) -> String {
    let digit = |place| char::from(DIGITS[(number / 62_u64.pow(place) % 62) as usize]);
    (0..width as u32).rev().map(digit).collect()
}

pub(super) fn decode_number(digits: &[u8]) -> Option<u64> {
    digits.iter().try_fold(0_u64, |number, digit| {
        let value = DIGITS.iter().position(|known| known == digit)?;
        number.checked_mul(62)?.checked_add(value as u64)
    })
}
