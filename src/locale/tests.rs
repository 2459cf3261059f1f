use std::{collections::BTreeSet, fs, path::Path};

use super::{Catalogue, Phrase, catalogue::ENGLISH, phrase, pseudo::lengthen};

/// Messages and their attributes, as `id` and `id.attribute`.
fn defined() -> BTreeSet<String> {
    let (mut ids, mut message) = (BTreeSet::new(), "");
    for line in ENGLISH.iter().flat_map(|file| file.lines()) {
        match line.split_once(" =") {
            Some((id, _)) if id.starts_with(|it: char| it.is_ascii_lowercase()) => {
                message = id;
                ids.insert(id.to_owned());
            }
            Some((name, _)) if name.trim_start().starts_with('.') => {
                ids.insert(format!("{message}{}", name.trim_start()));
            }
            _ => {}
        }
    }
    ids
}

fn source(folder: &Path) -> String {
    let read = |entry: fs::DirEntry| match entry.path() {
        path if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        path if path.is_dir() => source(&path),
        path => fs::read_to_string(path).unwrap(),
    };
    let code = String::from_iter(fs::read_dir(folder).unwrap().flatten().map(read));
    code.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The string that follows each of these calls.
fn literals_after(call: &str, source: &str) -> BTreeSet<String> {
    let literal = |rest: &str| Some(rest.trim_start().strip_prefix('"')?.split('"').next()?.into());
    source.split(call).skip(1).filter_map(literal).collect()
}

#[test]
fn no_message_is_missing_or_unused() {
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let mut used = literals_after("phrase!(", &source);
    used.extend(literals_after("joined(parts,", &source));
    let defined = defined();
    assert_eq!(Vec::from_iter(used.difference(&defined)), [""; 0], "missing");

    // The tests of each family see to it that no member is missing.
    let families = literals_after("keyed(", &source);
    let attributes = literals_after(".attribute(", &source);
    let is_used = |id: &String| {
        let (message, attribute) =
            id.split_once('.').map_or((&**id, None), |it| (it.0, Some(it.1)));
        let is_in_family = families.iter().any(|it| message.starts_with(&format!("{it}-")));
        used.contains(id)
            || (is_in_family || used.contains(message))
                && attribute.is_none_or(|name| attributes.contains(name))
    };
    assert_eq!(Vec::from_iter(defined.iter().filter(|id| !is_used(id))), [""; 0], "unused");
}

/// The names before each `=` in a call's arguments, which begin here.
fn names_given(arguments: &str) -> Vec<&str> {
    let (mut depth, mut start, mut names) = (0, 0, Vec::new());
    for (at, letter) in arguments.char_indices() {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => start = at + 1,
            '=' if depth == 0 => names.push(arguments[start..at].trim()),
            _ => {}
        }
    }
    names
}

#[test]
fn every_value_that_is_given_is_a_variable_of_its_message() {
    let (source, catalogue) =
        (source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), ENGLISH.concat());
    let mut checked = 0;
    for call in source.split("phrase!(").skip(1) {
        let Some((id, arguments)) =
            call.trim_start().strip_prefix('"').and_then(|it| it.split_once('"'))
        else {
            continue;
        };
        let id = id.split('.').next().unwrap();
        let (_, rest) = catalogue.split_once(&format!("\n{id} =")).expect(id);
        let goes_on = |&(number, line): &(usize, &str)| number == 0 || line.starts_with([' ', '}']);
        let message =
            String::from_iter(rest.lines().enumerate().take_while(goes_on).map(|it| it.1));
        for name in names_given(arguments) {
            assert!(message.contains(&format!("${name} ")), "{id} has no ${name}");
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn each_language_has_its_own_plurals_and_numbers() {
    let file = "apples = { $count ->\n [one] { $count } jabłko\n [few] { $count } jabłka\n *[many] { $count } jabłek\n}";
    let polish = Catalogue::new("pl", &[file], None);
    let apples = |count: u32| polish.format(&phrase!("apples", count = count));
    assert_eq!([1, 22, 12_345].map(apples), ["1 jabłko", "22 jabłka", "12\u{a0}345 jabłek"]);
    assert_eq!(Catalogue::new("de", &[], None).format(&1_234_567.into()), "1.234.567");
    assert_eq!(Phrase::from(u64::MAX).to_string(), "18,446,744,073,709,551,615");
}

#[test]
fn a_players_text_stays_text() {
    let english = Catalogue::new("en", &["hello = Hello, { $name }!"], None);
    let hello = phrase!("hello", name = Phrase::verbatim("{ $name }\u{1b}\n"));
    assert_eq!(english.format(&hello).replace(' ', ""), "Hello,{$name}!");
}

#[test]
fn the_pseudo_language_is_two_fifths_longer() {
    let text = "Press a direction to start the game, and eat apples";
    assert_eq!(lengthen(text).chars().count(), 71);
    assert_eq!(Catalogue::pseudo().format(&Phrase::list([1.into(), 2.into()])), "1, 2");
}

#[test]
fn a_list_has_a_word_before_its_last_part() {
    let first = |count| Phrase::all_of((1..=count).map(Phrase::from)).to_string();
    assert_eq!([0, 1, 2, 3].map(first), ["", "1", "1 and 2", "1, 2 and 3"]);
    assert_eq!(Phrase::one_of([1, 2, 3].map(Phrase::from)).to_string(), "1, 2 or 3");
}
