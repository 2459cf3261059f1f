//! Opening, saving, duplicating and deleting the draft. None of them ever loses work.

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::state::{Editor, Finding};
use crate::{
    levels::{Draft, LevelFile, MOST_LEVEL_NAME_LETTERS, Sheet, draft::Import},
    locale::{Phrase, phrase},
    profile::{DraftFile, Folders, Notices, SavedLevel},
    window::{
        screen::{Screen, pending},
        screens::{
            naming::{AskText, TextField},
            routes::{GoBack, Open, SwitchTo},
        },
        widgets::{Refuse, WantedFocus},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(open_copy).add_observer(leave).add_observer(save);
    app.add_observer(bring_back).add_observer(follow_file);
}

/// On this file, or else where it was left.
#[derive(Event, Clone)]
pub(in crate::window) struct OpenEditor(pub Option<PathBuf>);

/// Opens the editor on a level that has no file.
#[derive(Event, Clone)]
pub(in crate::window::screens) struct EditCopy(pub Arc<LevelFile>);

/// The list of levels has renamed or deleted a file, which the editor may have open.
#[derive(Event)]
pub(in crate::window::screens) struct LevelFileChanged {
    pub path: PathBuf,
    pub now: Option<SavedLevel>,
}

#[derive(Event, Clone)]
pub(super) struct Leave;

#[derive(Event, Clone)]
pub(super) struct Save;

/// The level that has just been deleted.
#[derive(Event, Clone)]
pub(super) struct BringBack;

/// The editor with the player's files. Each method tells the player what came of it.
#[derive(SystemParam)]
pub(super) struct EditorFiles<'w> {
    pub editor: ResMut<'w, Editor>,
    folders: Option<Res<'w, Folders>>,
    notices: Res<'w, Notices>,
}

impl EditorFiles<'_> {
    /// Unsaved work goes into a file of its own first. If it cannot, it stays on the board.
    pub fn replace(&mut self, sheet: Sheet, source: Option<SavedLevel>) -> Option<()> {
        if self.editor.unsaved().is_some() {
            let file = self.write(None)?;
            self.notices.tell(phrase!("editor-set-aside", path = file.path.as_path()));
        }
        self.editor.replace(sheet, source);
        Some(())
    }

    pub fn save(&mut self) -> Option<()> {
        let file = self.write(self.editor.source.as_ref())?;
        let name = Phrase::verbatim(file.path.file_name().unwrap_or_default().display());
        self.notices.tell(phrase!("editor-saved", file = name));
        self.editor.note_saved(file);
        Some(())
    }

    /// The copy takes the board, and the first stays as it was last saved.
    pub fn duplicate(&mut self) -> Option<()> {
        if self.editor.source.is_none() {
            self.editor.source = Some(self.write(None)?);
        }
        let (sheet, source) = (self.editor.sheet(), self.editor.source.as_ref()?);
        let name = if sheet.name.is_empty() { source.name() } else { sheet.name.clone() };
        let copy =
            self.attempt(|to| SavedLevel::duplicate(sheet, &name, to).map_err(|it| it.phrase()))?;
        self.notices.tell(phrase!("editor-duplicated", name = Phrase::verbatim(copy.name())));
        // With no history, or undo would give the copy the first one's name.
        let cursor = self.editor.cursor;
        self.editor.replace(copy.sheet.clone(), Some(copy));
        self.editor.cursor = cursor;
        Some(())
    }

    /// Unsaved work goes as a file of its own. An imported file stays where it is.
    pub fn delete(&mut self) -> Option<()> {
        let source = self.editor.source.as_ref().filter(|source| !source.is_imported);
        let saved = source.map(|it| it.path.clone()).filter(|path| path.exists());
        let has_both = saved.is_some() && self.editor.unsaved().is_some();
        let path = saved.or_else(|| Some(self.write(None)?.path))?;
        if has_both {
            let copy = self.write(None)?.path;
            self.attempt(|folders| SavedLevel::delete(&copy, folders))?;
        }
        let file = self.attempt(|folders| SavedLevel::delete(&path, folders))?;
        let folder = path.parent().map(PathBuf::from).unwrap_or_default();
        let unsaved = has_both.then(|| Box::new(self.editor.sheet().clone()));
        self.editor.replace(Draft::blank(), None);
        self.editor.finding = Some(Finding::Deleted { file, folder, unsaved });
        Some(())
    }

    fn write(&self, over: Option<&SavedLevel>) -> Option<SavedLevel> {
        self.attempt(|to| SavedLevel::save(self.editor.sheet(), over, to).map_err(|it| it.phrase()))
    }

    fn attempt<T>(&self, work: impl FnOnce(&Folders) -> Result<T, Phrase>) -> Option<T> {
        let result = self.folders.as_deref().ok_or(phrase!("no-folder")).and_then(work);
        result.map_err(|cause| self.notices.tell(cause)).ok()
    }

    fn tell_of_copy(&self, lost: Vec<Phrase>) {
        self.notices.tell(Phrase::sentences([phrase!("import-copy")].into_iter().chain(lost)));
    }
}

/// The draft as a level. If it is none, the player is told why.
pub(super) fn playable(editor: &Editor, commands: &mut Commands) -> Option<LevelFile> {
    let refuse = |cause| commands.trigger(Refuse(phrase!("editor-unplayable", cause = cause)));
    editor.playable.clone().map_err(|problem| problem.cause).map_err(refuse).ok()
}

fn open(open: On<OpenEditor>, mut commands: Commands, notices: Res<Notices>) {
    match open.0.as_deref().map(SavedLevel::open).transpose() {
        Ok(file) => {
            commands.run_system_cached(start_editor);
            file.into_iter().for_each(|file| commands.run_system_cached_with(take_file, file));
        }
        Err(cause) => notices.tell(cause.phrase()),
    }
}

fn open_copy(copy: On<EditCopy>, mut commands: Commands, notices: Res<Notices>) {
    match Import::of_level(&copy.0) {
        Ok(import) => {
            commands.run_system_cached(start_editor);
            commands.run_system_cached_with(take_import, import);
        }
        Err(cause) => notices.tell(cause.phrase()),
    }
}

fn start_editor(
    mut commands: Commands,
    editor: Option<Res<Editor>>,
    folders: Option<Res<Folders>>,
    notices: Res<Notices>,
    (screen, next): (Res<State<Screen>>, Res<NextState<Screen>>),
) {
    if editor.is_none() {
        let draft = folders.as_deref().map(DraftFile::claim);
        commands.insert_resource(Editor::new(draft.as_ref().and_then(|it| it.load(&notices))));
        draft.into_iter().for_each(|draft| commands.insert_resource(draft));
    }
    if pending(&next).unwrap_or(**screen) == Screen::Levels {
        commands.trigger(SwitchTo(Screen::Editor));
        // The board gets the focus, as whenever a level is opened.
        commands.run_system_cached(|mut wanted: ResMut<WantedFocus>| wanted.0 = None);
    } else {
        commands.trigger(Open(Screen::Editor));
    }
}

fn take_file(In(file): In<SavedLevel>, mut files: EditorFiles) {
    // Its draft may have changes, which are not to be set aside.
    if files.editor.source.as_ref() == Some(&file)
        || files.replace(file.sheet.clone(), Some(file.clone())).is_none()
    {
        return;
    }
    // The panel tells of those that are about the board.
    let warnings = files.editor.playable.iter().flat_map(LevelFile::warnings);
    for warning in warnings.filter(|warning| warning.cell.is_none()) {
        files.notices.tell(warning.clone().in_file(&file.path).phrase());
    }
    if file.is_imported {
        files.tell_of_copy(file.lost);
    }
}

fn take_import(In(Import { sheet, lost }): In<Import>, mut files: EditorFiles) {
    if files.replace(sheet, None).is_some() {
        files.editor.saved_text.clear();
        files.tell_of_copy(lost);
    }
}

fn leave(_: On<Leave>, mut commands: Commands, editor: Res<Editor>, notices: Res<Notices>) {
    if editor.unsaved().is_some() {
        notices.tell(phrase!("editor-draft-kept"));
    }
    commands.trigger(GoBack);
}

fn save(_: On<Save>, mut commands: Commands, mut files: EditorFiles) {
    files.editor.end_stroke();
    if files.editor.sheet().name.is_empty() && files.editor.source.is_none() {
        let title = phrase!("editor-name");
        commands.trigger(AskText::words(
            TextField::LevelToSave,
            title,
            "",
            MOST_LEVEL_NAME_LETTERS,
        ));
    } else {
        files.save();
    }
}

fn bring_back(_: On<BringBack>, mut commands: Commands, mut files: EditorFiles) {
    if let Some(Finding::Deleted { file, folder, unsaved }) = files.editor.finding.take()
        && let Some(path) = files.attempt(|_| SavedLevel::move_into(&file, &folder))
    {
        commands.trigger(OpenEditor(Some(path)));
        if let Some(sheet) = unsaved {
            commands.queue(|world: &mut World| world.resource_mut::<Editor>().draft.sheet = *sheet);
        }
    }
}

fn follow_file(changed: On<LevelFileChanged>, mut editor: If<ResMut<Editor>>) {
    let Some(mut old) = editor.source.take_if(|source| source.path == changed.path) else {
        return;
    };
    // A file that something else has changed must not be saved over.
    let is_only_renamed = |file: &SavedLevel| {
        old.sheet.name.clone_from(&file.sheet.name);
        old.sheet.to_string() == file.sheet.to_string()
    };
    match changed.now.clone().filter(is_only_renamed) {
        Some(file) => {
            editor.draft.sheet.name.clone_from(&file.sheet.name);
            editor.note_saved(file);
        }
        None if editor.unsaved().is_none() => {
            let sheet = changed.now.as_ref().map_or_else(Draft::blank, |file| file.sheet.clone());
            editor.replace(sheet, changed.now.clone());
        }
        None => editor.saved_text.clear(),
    }
}
