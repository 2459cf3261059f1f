//! Builds in each folder of `assets/locales`. On Windows, it also puts the icon into the programs.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use miniz_oxide::deflate::compress_to_vec;

const LOCALES: &str = "assets/locales";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("locales.rs"), locales(&out)?)?;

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
fn locales(out: &Path) -> io::Result<String> {
    let (mut english, mut others) = (String::new(), String::new());
    for folder in entries(Path::new(LOCALES))?.iter().filter(|it| it.is_dir()) {
        let code = folder.file_name().unwrap_or_default();
        let mut files = entries(folder)?;
        files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
        let about = include(&folder.join("language.ftl"), out)?;
        let files: io::Result<Vec<_>> = files.iter().map(|file| include(file, out)).collect();
        let files = files?.join(", ");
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

/// Deflates a file into `out`, which saves the game most of a megabyte.
fn include(file: &Path, out: &Path) -> io::Result<String> {
    let named = |error: io::Error| io::Error::other(format!("{}: {error}", file.display()));
    let deflated = out.join(file);
    fs::create_dir_all(deflated.with_file_name(""))?;
    fs::write(&deflated, compress_to_vec(&fs::read(file).map_err(named)?, 9))?;
    Ok(format!("Deflated(include_bytes!(concat!(env!(\"OUT_DIR\"), \"/\", {file:?})))"))
}
