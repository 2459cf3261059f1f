//! Every public item of a release is still there, as it was.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use serde_json::Value;

use crate::released;

/// Traits that the compiler implements and no program can name.
const INTERNAL: [&str; 3] =
    ["marker::Freeze", "marker::UnsafeUnpin", "marker::StructuralPartialEq"];

#[test]
#[ignore = "runs rustdoc, so scripts/test runs it"]
fn no_released_item_has_gone_or_changed() {
    let now = listing();
    let written = Path::new(env!("CARGO_TARGET_TMPDIR")).join("items.txt");
    fs::write(&written, String::from_iter(now.iter().map(|line| format!("{line}\n")))).unwrap();

    let mut lost = released("items.txt");
    assert!(lost.len() > 1000, "the released listing has been cut");
    lost.retain(|line| !now.contains(line));
    assert!(lost.is_empty(), "these are not in {}:\n{}", written.display(), lost.join("\n"));
}

/// A line for each thing that a program can count on.
fn listing() -> BTreeSet<String> {
    let root = env!("CARGO_MANIFEST_DIR");
    let status = Command::new(env!("CARGO"))
        .args(["rustdoc", "--quiet", "--locked", "--lib", "--", "-Zunstable-options"])
        // A released item may since have been hidden from the docs.
        .args(["--output-format=json", "--document-hidden-items"])
        .env("RUSTDOC", format!("{root}/scripts/rustdoc-json"))
        .current_dir(root)
        .status();
    assert!(status.unwrap().success());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("doc/copperhead.json");
    let json: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let api =
        public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true).build().unwrap();

    let mut lines = BTreeSet::new();
    for item in api.items() {
        // Bevy's prelude has an alias of the same name.
        let line = item.to_string().replace("bevy_ecs::error::Result", "core::result::Result");
        let parent = item.parent_id().map_or(&Value::Null, |id| &json["index"][id.0.to_string()]);
        let is_set_by_trait =
            !parent["inner"]["impl"]["trait"].is_null() && !line.starts_with("pub type");
        if is_set_by_trait || INTERNAL.iter().any(|name| line.contains(name)) {
            continue;
        }
        if let Some(members) =
            closed_members(&json["index"], &json["index"][item.id().0.to_string()])
        {
            lines.insert(format!("{line} takes just [{}]", members.join(", ")));
        }
        lines.insert(line);
    }
    lines
}

/// What a program must name in full, to match, build or implement this item. One more would
/// break it, though nothing has gone.
fn closed_members<'j>(index: &'j Value, item: &Value) -> Option<Vec<&'j str>> {
    let (kind, inner) = item["inner"].as_object()?.iter().next()?;
    let is_open = item["attrs"].to_string().contains("non_exhaustive");
    let fields =
        [&inner["kind"]["plain"], &inner["kind"]["struct"]].into_iter().find(|it| !it.is_null());
    let ids = match kind.as_str() {
        "trait" => &inner["items"],
        "struct" if !is_open && inner["kind"] == "unit" => return Some(Vec::new()),
        "enum" if !is_open => &inner["variants"],
        _ => &fields.filter(|it| !is_open && it["has_stripped_fields"] == false)?["fields"],
    };
    let members = ids.as_array()?.iter().map(|id| &index[id.to_string()]);
    let required = members.filter(|member| member["inner"]["function"]["has_body"] != true);
    Some(required.filter_map(|member| member["name"].as_str()).collect())
}
