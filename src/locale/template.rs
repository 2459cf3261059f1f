//! The files that tell a Linux desktop about the game, in every language.

use super::{Catalogue, Language, phrase};

/// A desktop entry or an XML file, with each line that holds a message such as `@comment@` given
/// once for each language. `@locale@` and `@xml-lang@` stand where the line names its language.
pub fn translate_template(template: &str) -> String {
    let catalogues = Vec::from_iter(Language::all().map(Catalogue::of));
    let mut file = String::new();
    for line in template.split_inclusive('\n') {
        match line.contains("@locale@") || line.contains("@xml-lang@") {
            true => file.extend(catalogues.iter().map(|catalogue| translate(line, catalogue))),
            false => file += line,
        }
    }
    file
}

fn translate(line: &str, catalogue: &Catalogue) -> String {
    let (language, is_xml) = (catalogue.language(), line.contains("@xml-lang@"));
    let locale = language.code().replace('-', "_");
    let mut line = match language == Language::ENGLISH {
        true => line.replace("@locale@", "").replace("@xml-lang@", ""),
        false => (line.replace("@locale@", &format!("[{locale}]")))
            .replace("@xml-lang@", &format!(" xml:lang=\"{locale}\"")),
    };
    for (mark, message) in [
        ("@generic-name@", phrase!("desktop-generic-name")),
        ("@comment@", phrase!("desktop-comment")),
        ("@keywords@", phrase!("desktop-keywords")),
        ("@description@", phrase!("desktop-description")),
        ("@replay@", phrase!("desktop-replay")),
    ] {
        let words = catalogue.format(&message).replace('\n', " ");
        let words = match is_xml {
            true => words.replace('&', "&amp;").replace('<', "&lt;"),
            false => words.replace('\\', "\\\\"),
        };
        line = line.replace(mark, &words);
    }
    line
}
