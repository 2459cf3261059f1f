//! Builds in each folder of `assets/locales`. On Windows, it also puts the icon into the programs.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

const LOCALES: &str = "assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("locales.rs"), locales()?)?;

    println!("cargo::rerun-if-changed=assets/package/icon.ico");
    #[cfg(windows)]
    if let Err(error) =
        winresource::WindowsResource::new().set_icon("assets/package/icon.ico").compile()
    {
        println!("cargo::warning=the programs will have no icon: {error}");
    }
    Ok(())
}

/// Rust for `src/locale/language.rs`. English stands apart, so that the CLI links no other.
fn locales() -> io::Result<String> {
    let (mut english, mut others) = (String::new(), String::new());
    for folder in entries(Path::new(LOCALES))?.iter().filter(|it| it.is_dir()) {
        let code = folder.file_name().unwrap_or_default();
        let mut files = entries(folder)?;
        files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
        let about = include(&folder.join("language.ftl"));
        let files = String::from_iter(files.iter().map(|file| include(file) + ", "));
        let value = format!("Folder {{ code: {code:?}, about: {about}, files: &[{files}] }}");
        if code == "en" { english = value } else { others += &(value + ",\n") }
    }
    Ok(format!("static ENGLISH: Folder = {english};\nstatic OTHERS: &[Folder] = &[\n{others}];\n"))
}

/// In order, less the hidden ones that editors and file managers leave.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn include(file: &Path) -> String {
    format!("include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?}))")
}
