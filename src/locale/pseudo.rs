//! A language for tests of layout: English, two fifths longer.

use std::borrow::Cow;

/// Each word grows by itself, so that lines break where they would in a real language.
pub(super) fn lengthen(text: &str) -> Cow<'_, str> {
    let (mut longer, mut owed) = (String::new(), 0.5);
    for word in text.split_inclusive(' ') {
        owed += 0.4 * word.chars().count() as f32;
        let end = word.rfind(char::is_alphabetic).map(|last| word.ceil_char_boundary(last + 1));
        let Some((letters, rest)) = end.map(|end| word.split_at(end)) else {
            longer += word;
            continue;
        };
        longer.extend([letters, &"é".repeat(owed as usize), rest]);
        owed = owed.fract();
    }
    longer.into()
}
