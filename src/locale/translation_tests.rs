//! Each folder of `assets/locales` is held against the English one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use ab_glyph::{Font, FontRef, GlyphId};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::functions::FUNCTIONS;
use crate::text;

/// These are in English, so a translation may leave them out.
const OPTIONAL_VALUES: [&str; 3] = ["$detail", "$recorded", "$found"];
const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// Messages, their attributes and terms: `id`, `id.attribute` and `-id`.
type Messages = BTreeMap<String, Pattern<String>>;

#[test]
fn every_translation_is_whole_and_valid() {
    let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales");
    let english = read(&locales.join("en"), &mut Vec::new());
    let mut report = String::new();
    for folder in entries(&locales).filter(|it| it.is_dir()) {
        let (code, mut faults) = (folder.file_name().unwrap().to_string_lossy(), Vec::new());
        let messages = read(&folder, &mut faults);
        compare(&english, &messages, &mut faults);
        check_plurals(&code.parse().expect(&code), &messages, &mut faults);
        check_letters(&messages, &mut faults);
        report.extend(faults.iter().map(|fault| format!("\n{code}: {fault}")));
    }
    assert!(report.is_empty(), "{report}");
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn read(folder: &Path, faults: &mut Vec<String>) -> Messages {
    let mut messages = Messages::new();
    for path in entries(folder).filter(|it| it.extension().is_some_and(|it| it == "ftl")) {
        let file = text::decode(&fs::read(&path).unwrap());
        let resource = parser::parse(file.clone()).unwrap_or_else(|(parsed, errors)| {
            for error in errors {
                let line = file.bytes().take(error.pos.start).filter(|&it| it == b'\n').count() + 1;
                faults.push(format!("{}:{line}: {error}", path.file_name().unwrap().display()));
            }
            parsed
        });
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name, it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), Vec::new()),
                _ => continue,
            };
            let attributes =
                attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in attributes.chain(value.map(|it| (id.clone(), it))) {
                if messages.insert(id.clone(), pattern).is_some() {
                    faults.push(format!("{id} is given twice"));
                }
            }
        }
    }
    messages
}

fn compare(english: &Messages, messages: &Messages, faults: &mut Vec<String>) {
    let is_term = |id: &str| id.starts_with('-');
    let missing = english.keys().filter(|id| !is_term(id) && !messages.contains_key(*id));
    faults.extend(missing.map(|id| format!("{id} is missing")));
    for (id, pattern) in messages.iter().filter(|(id, _)| !is_term(id)) {
        let Some(original) = english.get(id) else {
            faults.push(format!("{id} is not in English"));
            continue;
        };
        let (given, used) = (Contents::of(original), Contents::of(pattern));
        for name in &used.names {
            let is_function = FUNCTIONS.iter().any(|(function, _)| function == name);
            let is_value = name.starts_with('$') && given.names.contains(name);
            if !is_value && !is_function && !messages.contains_key(name) {
                faults.push(format!("{id} has no {name} to use"));
            }
        }
        let is_needed =
            |name: &&String| name.starts_with('$') && !OPTIONAL_VALUES.contains(&&***name);
        let left_out = given.shown.difference(&used.names).filter(is_needed);
        faults.extend(left_out.map(|name| format!("{id} leaves out {name}")));
    }
}

fn check_plurals(language: &LanguageIdentifier, messages: &Messages, faults: &mut Vec<String>) {
    let bare = LanguageIdentifier::from_parts(language.language, None, None, &[]);
    let rules = PluralRules::create(bare, PluralRuleType::CARDINAL).unwrap();
    let mut forms = BTreeMap::<String, Vec<usize>>::new();
    for number in 1..200 {
        let form = format!("{:?}", rules.select(number).unwrap()).to_lowercase();
        forms.entry(form).or_default().push(number);
    }
    for (id, pattern) in messages {
        for variants in Contents::of(pattern).choices {
            let named = |form: &str| {
                let is_named = |it: &&Variant<_>| matches!(&it.key, VariantKey::Identifier { name } if name == form);
                variants.iter().find(is_named)
            };
            if PLURAL_FORMS.iter().all(|form| named(form).is_none()) {
                continue;
            }
            let plurals = forms.keys().filter_map(|form| named(form));
            let most_shown = plurals.map(count_shown).max().unwrap_or_default();
            for (form, numbers) in &forms {
                match named(form) {
                    None => faults.push(format!("{id} has no [{form}]")),
                    // "One more apple" would be said of 21 too.
                    Some(it) if numbers.len() > 1 && count_shown(it) < most_shown => {
                        faults.push(format!(
                            "{id}: [{form}] is for {} too, so it must show its number",
                            numbers[1]
                        ))
                    }
                    Some(_) => {}
                }
            }
        }
    }
}

fn count_shown(variant: &Variant<String>) -> usize {
    Contents::of(&variant.value).shown.iter().filter(|name| name.starts_with('$')).count()
}

/// A letter that no font is sought for would be drawn as a box.
fn check_letters(messages: &Messages, faults: &mut Vec<String>) {
    if messages.get("language-scripts").is_some_and(|it| !Contents::of(it).text.is_empty()) {
        return;
    }
    let fonts =
        [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|it| FontRef::try_from_slice(it).unwrap());
    let is_lacking = |letter: &char| {
        *letter != '\n' && fonts.iter().any(|it| it.glyph_id(*letter) == GlyphId(0))
    };
    for (id, pattern) in messages {
        let lacking = Contents::of(pattern).text.chars().find(is_lacking);
        faults.extend(lacking.map(|letter| format!("{id} has {letter:?}, which our font lacks")));
    }
}

#[derive(Default)]
struct Contents<'p> {
    text: String,
    /// Values as `$name`, and terms, messages and functions.
    names: BTreeSet<String>,
    /// Those that do more than choose a variant.
    shown: BTreeSet<String>,
    choices: Vec<&'p [Variant<String>]>,
}

impl<'p> Contents<'p> {
    fn of(pattern: &'p Pattern<String>) -> Self {
        let mut contents = Self::default();
        contents.add_pattern(pattern);
        contents
    }

    fn add_pattern(&mut self, pattern: &'p Pattern<String>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &'p Expression<String>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                let shown = self.shown.clone();
                self.add_inline(selector);
                self.shown = shown;
                self.choices.push(variants);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &'p InlineExpression<String>) {
        let name = match inline {
            InlineExpression::StringLiteral { value } => return self.text += value,
            InlineExpression::NumberLiteral { .. } => return,
            InlineExpression::Placeable { expression } => return self.add_expression(expression),
            InlineExpression::VariableReference { id } => format!("${}", id.name),
            InlineExpression::TermReference { id, .. } => format!("-{}", id.name),
            InlineExpression::MessageReference { id, attribute: None } => id.name.clone(),
            InlineExpression::MessageReference { id, attribute: Some(attribute) } => {
                format!("{}.{}", id.name, attribute.name)
            }
            InlineExpression::FunctionReference { id, arguments } => {
                arguments.positional.iter().for_each(|value| self.add_inline(value));
                id.name.clone()
            }
        };
        self.names.insert(name.clone());
        self.shown.insert(name);
    }
}
