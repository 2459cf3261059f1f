//! Other games' levels and pasted ones, as sheets to edit.

use std::{collections::BTreeMap, mem};

use crate::{
    levels::{LevelError, LevelFile, Sheet, Tile, nsnake},
    locale::{Phrase, phrase},
    text::printable,
};

pub(crate) struct Import {
    pub sheet: Sheet,
    /// A sentence for each kind of thing that our format cannot hold.
    pub lost: Vec<Phrase>,
}

impl Import {
    /// It need not be playable. The file's remarks, and keys that we do not have, become comments.
    pub fn of_nsnake(text: &str) -> Result<Self, LevelError> {
        let mut sheet = nsnake::parse(text)?;
        let lines = text.lines().map(str::trim);
        let is_not = |word: &'static str| move |line: &&str| !line.eq_ignore_ascii_case(word);
        let above = lines.clone().take_while(is_not("start"));
        let below = lines.skip_while(is_not("start")).skip_while(is_not("end")).skip(1);
        let is_read = |line: &str| {
            let key = line.split_once('=').map(|(key, _)| key.trim().to_lowercase());
            matches!(key.as_deref(), Some("name" | "author"))
        };
        let remarks = above.chain(below).filter(|line| !is_read(line));
        let remarks =
            remarks.map(|line| printable(line.trim_start_matches('#').trim(), usize::MAX));
        sheet.comments = remarks.filter(|it| !it.is_empty()).map(|it| format!(" {it}")).collect();
        Ok(Self { sheet, lost: Vec::new() })
    }

    /// A warp that leads both ways becomes a pair of portals for each of its cells.
    pub fn of_level(level: &LevelFile) -> Result<Self, LevelError> {
        if let Some(sheet) = level.to_sheet() {
            return Ok(Self { sheet, lost: Vec::new() });
        }
        let mut plain = level.clone();
        let warps = mem::take(&mut plain.level.portals);
        let leads = BTreeMap::from_iter(warps.iter().map(|warp| (warp.cell, warp.to)));
        let mut sheet = plain.to_sheet().ok_or(LevelError::of_file(phrase!("import-refused")))?;

        let (mut marks, mut lost) = (0..Tile::PORTAL_MARKS, Vec::new());
        for (&cell, &to) in &leads {
            let cause = match to {
                None => phrase!("import-lost-random"),
                Some(to) if to == cell || leads.get(&to) != Some(&Some(cell)) => {
                    phrase!("import-lost-one-way")
                }
                // Its other end has come first.
                Some(to) if to < cell => continue,
                Some(to) if let Some(mark) = marks.next() => {
                    sheet.tiles.extend([cell, to].map(|end| (end, Tile::Portal(mark))));
                    continue;
                }
                Some(_) => phrase!("import-lost-extra", most = Tile::PORTAL_MARKS),
            };
            if !lost.contains(&cause) {
                lost.push(cause);
            }
        }
        Ok(Self { sheet, lost })
    }
}
