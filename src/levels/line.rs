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

    /// What follows `;` or `//`.
    pub fn comment(&self) -> Option<&'t str> {
        let text = self.text.trim_start();
        text.strip_prefix(';').or(text.strip_prefix("//"))
    }

    /// The words of `# a comment` or `### a heading ###`, but not of a row with a wall at each end.
    pub fn hashed_comment(&self, capitals: Capitals) -> Option<&'t str> {
        let text = self.text.trim();
        let words = text.trim_matches('#');
        let is_heading = text.starts_with("##") && words.starts_with(' ') && words.ends_with(' ');
        let is_remark = text.starts_with('#') && !text.starts_with("####") && !text.ends_with('#');
        let is_comment =
            (is_heading || is_remark) && !words.contains('#') && !words.starts_with('.');
        (is_comment && capitals.are_words(words)).then_some(words)
    }

    /// A title, a greeting or a signature.
    pub fn is_prose(&self, capitals: Capitals) -> bool {
        let text = self.text.trim();
        !text.starts_with(['.', '#']) && capitals.are_words(text)
    }

    /// The fence around a block of code, or the line under a title.
    pub fn is_divider(&self) -> bool {
        let text = self.text.trim();
        text.starts_with("```") || (text.len() > 1 && text.chars().all(|it| "-=~_".contains(it)))
    }
}

/// What a line of capitals is taken for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Capitals {
    Portals,
    Words,
}

impl Capitals {
    fn are_words(self, text: &str) -> bool {
        let may_be_title = self == Self::Words && !text.contains(['.', '>', '<']);
        is_words(text) || (may_be_title && is_words(&text.to_lowercase()))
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
