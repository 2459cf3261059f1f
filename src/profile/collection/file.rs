//! `progress.json`: one object, with a number on each line, so that damage to a line costs no more.

use serde_json::{Map, Value};

use crate::{
    collection::{Earned, Edit},
    locale::phrase,
    profile::{FileError, Folders, Notices, files, json::whole_number},
    text,
};

const VERSION: u64 = 1;
const MOST_BYTES: u64 = 4 << 20;

#[derive(Default)]
pub(super) struct Found {
    /// `None` if the file cannot be read.
    pub earned: Option<Earned>,
    pub is_damaged: bool,
}

#[derive(Default)]
struct ProgressFile {
    earned: Earned,
    /// A newer release's keys, which are written back.
    unknown: Map<String, Value>,
    is_damaged: bool,
}

/// The file is only ever replaced whole, so reading needs no lock, nor a folder to write in.
pub(super) fn peek(folders: &Folders, notices: &Notices) -> Found {
    match read(folders) {
        Ok(file) => Found { earned: Some(file.earned), is_damaged: file.is_damaged },
        Err(error) => {
            notices.tell(phrase!("notice-progress-unreadable", error = error.phrase()));
            Found::default()
        }
    }
}

/// Makes these edits to the file as it is now. `None` if it is a newer release's, and left alone.
pub(super) fn update(
    folders: &Folders,
    edits: &[Edit],
    notices: &Notices,
) -> Result<Option<Earned>, FileError> {
    let path = folders.progress();
    let _lock = files::lock(&path)?;
    let mut file = match read(folders) {
        Err(error) if error.is_newer() => return Ok(None),
        file => file?,
    };
    let kept = file.is_damaged.then(|| files::copy_aside(&path)).transpose()?;
    edits.iter().for_each(|edit| _ = file.earned.apply(edit));
    files::write(&path, &file.to_bytes())?;
    if let Some(kept) = kept {
        notices.tell(phrase!("notice-progress-rescued", kept = kept.as_path()));
    }
    Ok(Some(file.earned))
}

fn read(folders: &Folders) -> Result<ProgressFile, FileError> {
    let path = folders.progress();
    let Some(bytes) = files::read(&path, MOST_BYTES)? else {
        return Ok(ProgressFile::default());
    };
    let text = text::decode_by_line(&bytes);
    let whole = serde_json::from_str::<Map<String, Value>>(&text).ok();
    let is_damaged = whole.is_none() || !text::is_unicode(&bytes);
    let mut file = ProgressFile { is_damaged, ..ProgressFile::default() };
    for (name, value) in whole.unwrap_or_else(|| rescue(&text)) {
        match whole_number(&value) {
            Some(version) if name == "version" && version > VERSION => {
                return Err(FileError::newer(&path));
            }
            _ if !Earned::is_own_name(&name) => _ = file.unknown.insert(name, value),
            Some(number) => _ = file.earned.0.insert(name, number),
            None => file.is_damaged = true,
        }
    }
    Ok(file)
}

/// Whichever entries are sound by themselves.
fn rescue(text: &str) -> Map<String, Value> {
    let entry = |part: &str| serde_json::from_str::<Map<_, _>>(&format!("{{{part}}}")).ok();
    text.split(['\n', '\r', ',', '{', '}']).filter_map(entry).flatten().collect()
}

impl ProgressFile {
    fn to_bytes(&self) -> Vec<u8> {
        let mut all = self.unknown.clone();
        all.insert("version".into(), VERSION.into());
        all.extend(self.earned.0.iter().map(|(name, &number)| (name.clone(), number.into())));
        format!("{:#}\n", Value::from(all)).into_bytes()
    }
}
