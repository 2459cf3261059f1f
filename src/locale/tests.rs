use std::{collections::BTreeSet, fs, path::Path};

use jiff::civil::date;

use super::{Catalogue, Language, Phrase, phrase, pseudo::lengthen, translate_template};

fn english() -> String {
    Language::ENGLISH.files().collect()
}

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn catalogue_of(code: &str, file: &str) -> Catalogue {
    Catalogue::of_files(language(code), [file.into()], None)
}

/// Messages and their attributes, as `id` and `id.attribute`.
fn defined() -> BTreeSet<String> {
    let (english, mut ids, mut message) = (english(), BTreeSet::new(), "");
    for line in english.lines() {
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
        path if path.file_stem().is_some_and(|name| name.to_string_lossy().ends_with("tests")) => {
            String::new()
        }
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
        (source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")), english());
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
            let is_used = [' ', ')'].iter().any(|end| message.contains(&format!("${name}{end}")));
            assert!(is_used, "{id} has no ${name}");
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}

#[test]
fn each_language_has_its_own_plurals_numbers_and_dates() {
    let say = |code, phrase: Phrase| Catalogue::of(language(code)).format(&phrase);
    let apples = |code, count: u32| say(code, phrase!("tally-apples", count = count));
    let polish = [1, 22, 12_345].map(|count| apples("pl", count));
    assert_eq!(polish, ["1 jabłko", "22 jabłka", "12\u{a0}345 jabłek"]);
    let ukrainian = [21, 3, 11].map(|count| apples("uk", count));
    assert_eq!(ukrainian, ["21 яблуко", "3 яблука", "11 яблук"]);
    assert_eq!(apples("fr", 0), "0 pomme");
    assert_eq!(say("de", 1_234_567.into()), "1.234.567");
    assert_eq!(Phrase::from(u64::MAX).to_string(), "18,446,744,073,709,551,615");
    assert_eq!(say("tr", phrase!("percent", percent = 70)), "%70");
    let dates = ["en", "de", "fr", "ja"].map(|code| say(code, date(2027, 3, 4).into()));
    assert_eq!(dates, ["2027-03-04", "04.03.2027", "04/03/2027", "2027/03/04"]);
}

#[test]
fn capitals_follow_the_language() {
    let file = "both = { UPPER_FIRST($one) } { LOWER_FIRST($other) } { UPPER_FIRST($count) }";
    let [one, other] = ["iki", "Işık"].map(Phrase::verbatim);
    let both = phrase!("both", one = one, other = other, count = 1000);
    assert_eq!(catalogue_of("tr", file).format(&both), "İki ışık 1.000");
    assert_eq!(catalogue_of("en", file).format(&both), "Iki işık 1,000");
}

#[test]
fn what_a_translation_lacks_or_garbles_is_said_in_english() {
    let german = catalogue_of("de", "help = { $nothing }\nquit = }\nback = Zurück");
    let words = [phrase!("help"), phrase!("quit"), phrase!("back"), phrase!("play")];
    assert_eq!(words.map(|it| german.format(&it)), ["Help", "Quit", "Zurück", "Play"]);
}

#[test]
fn a_language_is_known_by_any_regions_code_and_by_its_names() {
    for (text, code) in [
        ("DE", "de"),
        ("de_AT.UTF-8@euro", "de"),
        ("pt", "pt-BR"),
        ("pt-PT", "pt-BR"),
        ("es-419", "es"),
        ("zh", "zh-CN"),
        ("zh-Hans-HK", "zh-CN"),
        ("french", "fr"),
        ("русский", "ru"),
    ] {
        assert_eq!(language(text).code(), code, "{text}");
    }
    for text in ["", "nl", "zh-TW", "zh-Hant", "../de"] {
        assert!(text.parse::<Language>().unwrap_err().to_string().contains("de, es"), "{text}");
    }
}

#[test]
fn the_systems_language_is_its_first_choice_that_we_speak() {
    let preferred = |codes: &str| Language::preferred(codes.split(' ')).code();
    let choices = ["nl-BE fr-BE en", "nl", "C de-DE", "zh-TW ja", ""].map(preferred);
    assert_eq!(choices, ["fr", "en", "en", "ja", "en"]);
}

#[test]
fn the_desktop_is_told_of_the_game_in_every_language() {
    let entry = translate_template(include_str!("../../assets/package/copperhead.desktop"));
    let types = translate_template(include_str!("../../assets/package/mime.xml"));
    let about = translate_template(include_str!("../../assets/package/metainfo.xml"));
    assert!(entry.contains("\nGenericName=Snake\n") && entry.contains("\nComment[pt_BR]="));
    assert!(types.contains("<comment>Copperhead replay<") && about.contains("<p xml:lang=\"uk\">"));
    assert_eq!(entry.matches("\nKeywords").count(), Language::all().count());
    assert!(![entry, types, about].concat().contains('@'));
}

#[test]
fn a_players_text_stays_text() {
    let english = catalogue_of("en", "hello = Hello, { $name }!");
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
