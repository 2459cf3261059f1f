//! The licences of everything that is built into the programs.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;

use crate::Result;

const FONT_LICENCE: &str = "OFL-1.1";

/// Fonts that crates carry, which their own licences do not cover.
const FONTS: [Font; 2] = [
    Font { package: "notosans", name: "Noto Sans", copyright: "Copyright 2012 Google Inc." },
    Font {
        package: "sctk-adwaita",
        name: "Cantarell",
        copyright: "Copyright 2009-2011 Understanding Limited, and 2010-2011 Jakub Steiner.",
    },
];

struct Font {
    package: &'static str,
    name: &'static str,
    copyright: &'static str,
}

/// Every crate and font with its licence, and then each licence text once.
pub fn text() -> Result<String> {
    let used = cargo("tree --locked --edges normal --prefix none")?;
    let metadata: Value = serde_json::from_str(&cargo("metadata --locked --format-version 1")?)?;
    let mut list = String::from("Copperhead includes these crates and fonts.\n\n");
    let mut texts: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if field("source").is_empty() || !used.lines().any(|line| line.starts_with(&name)) {
            continue;
        }
        list += &format!("{name}: {} {}\n", field("license"), field("repository"));

        let files = licence_files(&Path::new(field("manifest_path")).with_file_name(""), 2);
        for file in &files {
            let text = String::from_utf8_lossy(&fs::read(file)?).trim().to_owned();
            texts.entry(text).or_default().push(name.clone());
        }
        if files.is_empty() {
            let authors =
                package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
            let authors = Vec::from_iter(authors).join(", ");
            list += &format!(
                "    Copyright {}\n",
                if authors.is_empty() { "its authors" } else { &authors }
            );
            for text in standard_texts(field("license")).map_err(|it| format!("{name}: {it}"))? {
                texts.entry(text).or_default().push(name.clone());
            }
        }
        for Font { name, copyright, .. } in FONTS.iter().filter(|it| it.package == field("name")) {
            list += &format!("    The {name} font: {FONT_LICENCE}. {copyright}\n");
            for text in standard_texts(FONT_LICENCE)? {
                texts.entry(text).or_default().push(format!("the {name} font"));
            }
        }
    }
    let section = |(text, names): (&String, &Vec<String>)| {
        format!("\n{:=<80}\n{}\n\n{text}\n", "", names.join(", "))
    };
    Ok(list + &texts.iter().map(section).collect::<String>())
}

/// For a crate that names its licences and ships no file.
fn standard_texts(licences: &str) -> Result<Vec<String>> {
    let licences = spdx::Expression::parse_mode(licences, spdx::ParseMode::LAX)?;
    let ids = licences.requirements().filter_map(|it| it.req.license.id());
    Ok(ids.map(|id| id.text().trim().to_owned()).collect())
}

fn cargo(arguments: &str) -> Result<String> {
    let output = Command::new(env!("CARGO")).args(arguments.split(' ')).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn licence_files(folder: &Path, depth: u32) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_dir() && depth > 0 {
            files.extend(licence_files(&path, depth - 1));
        } else if path.is_file()
            && ["LICEN", "COPYING", "NOTICE", "OFL"].iter().any(|word| name.starts_with(word))
            && !name.ends_with(".RS")
        {
            files.push(path);
        }
    }
    files
}
