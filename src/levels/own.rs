//! Our own levels: `key: value` lines, then a picture.

use super::{
    LevelError, Sheet, Tile,
    header::{self, Entry},
    line::Line,
    typed,
};

impl Sheet {
    /// A file with a version is read just as it stands. One without was typed, and may have slips.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let mut lines = Line::all(text);
        lines.iter().try_for_each(refuse_control_characters)?;
        let mut sheet = Self::default();
        typed::unquote(&mut lines, &mut sheet.source.warnings);
        let is_versioned = lines.iter().filter_map(|&it| Entry::of(it)).any(|it| it.is_version());

        let is_prose = |line: &Line| line.is_prose(is_versioned) && Entry::of(*line).is_none();
        let is_drawn = |line: &Line| {
            !line.is_blank()
                && line.comment().is_none()
                && Entry::of(*line).is_none()
                && !is_prose(line)
        };
        let first = lines.iter().position(is_drawn).unwrap_or(lines.len());
        let last = lines.iter().rposition(is_drawn).unwrap_or(first);

        let (mut entries, mut rows) = (Vec::new(), Vec::new());
        for (place, &line) in lines.iter().enumerate() {
            match (line.comment(), Entry::of(line)) {
                (Some(comment), _) => sheet.comments.push(comment.trim_end().to_owned()),
                (_, Some(entry)) if place < first => entries.push(entry),
                (_, Some(_)) => {
                    let cause = "a header line must come before the picture";
                    return Err(LevelError::new(line.number, 1, cause));
                }
                _ if (first..=last).contains(&place) => rows.push(line),
                _ if line.text.contains(char::is_alphabetic) && !line.text.contains("```") => {
                    let cause =
                        "this line is skipped. A title follows \"name:\", and a comment \";\"";
                    sheet.source.warnings.push(LevelError::new(line.number, 1, cause));
                    sheet.comments.push(format!(" {}", line.text.trim()));
                }
                _ => {}
            }
        }
        header::apply(entries, &mut sheet)?;
        if !is_versioned {
            sheet.source.columns = typed::tidy(&mut rows, &mut sheet.source.warnings);
        }
        sheet.draw(&rows, lines.len(), |_, letter| Tile::of(letter))?;
        Ok(sheet)
    }
}

fn refuse_control_characters(line: &Line) -> Result<(), LevelError> {
    let mut letters = line.text.chars().zip(1..);
    letters.find(|&(it, _)| it.is_control() && it != '\t').map_or(Ok(()), |(letter, column)| {
        let cause = format!("{letter:?} is a control character, and a level is plain text");
        Err(LevelError::new(line.number, column, cause))
    })
}
