//! The lines of a level file, and telling words from a picture.

/// A line of a file, or what is left of it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Line<'t> {
    pub text: &'t str,
    /// Counting from 1.
    pub number: usize,
}

impl<'t> Line<'t> {
    pub fn all(text: &'t str) -> Vec<Self> {
        text.lines().zip(1..).map(|(text, number)| Self { text, number }).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// What follows `;`, or `#` or `//` where that is words and not walls.
    pub fn comment(&self) -> Option<&'t str> {
        let text = self.text.trim_start();
        let words = text.trim_matches('#');
        let hashed = Some(words).filter(|_| text.starts_with('#') && is_words(words));
        text.strip_prefix(';').or(text.strip_prefix("//")).or(hashed)
    }

    /// A title, a greeting, or the fence around a block of code.
    pub fn is_prose(&self, is_versioned: bool) -> bool {
        let text = self.text.trim();
        // Capitals alone could be portals, so a stored file keeps them.
        let is_shouted =
            !is_versioned && !text.contains(['.', '#', '>', '<']) && is_words(&text.to_lowercase());
        let is_fence = text.starts_with("```") || text.starts_with("~~~");
        is_fence || is_words(text) || is_shouted
    }
}

/// Mostly letters, and among them two that no picture holds.
fn is_words(text: &str) -> bool {
    let letters = text.chars().filter(|it| it.is_alphabetic());
    let mut foreign = letters.clone().filter(|&it| !it.is_ascii_uppercase() && it != 'v');
    2 * letters.count() > text.chars().filter(|it| !it.is_whitespace()).count()
        && foreign.next().is_some_and(|first| {
            foreign.any(|other| other != first) || text.contains(char::is_uppercase)
        })
}
